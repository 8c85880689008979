"""Checks a reason against the real deal, which the coach does not see, by playing it on."""

from alsos_qt.coach.knowledge import opposed
from alsos_qt.coach.reasons import bets, chances, ducking, hand, melds, named_tricks, tricks
from alsos_qt.engine import Contract, Phase, Verb
from alsos_qt.engine.actions import PASS, announce
from alsos_qt.engine.cards import points, strength, total_points
from alsos_qt.engine.melds import BELA, find_melds
from alsos_qt.engine.progress import progress


def plays(deal):
    return [action for action in deal.legal_actions() if action.verb is Verb.PLAY]


def trick_ends(deal, action):
    """The table after each way in which the trick can be finished."""
    later = deal.after(action)
    if len(later.table.tricks) > len(deal.table.tricks):
        return [later.table]
    return [table for reply in plays(later) for table in trick_ends(later, reply)]


def holds(reason, deal, action):
    """Of a reason for a card. None if it says nothing about the other hands or the trick's end."""
    seat, card, trump = deal.to_act, action.what, deal.table.trump
    ends = trick_ends(deal, action)
    finished = [table.tricks[-1] for table in ends]
    winners = {trick.winner for trick in finished}
    beaten_by = {trick.card_of(trick.winner) for trick in finished} - {card}
    seats = range(deal.table.players)
    against = [c for each in seats if opposed(deal.table, each, seat) for c in deal.hands[each]]
    legal = {each.what for each in plays(deal)}

    def verdicts(bet):
        return {progress(table, bet).made for table in ends}

    def number_of(bet):
        return deal.table.tricks_in_deal + 1 - deal.table.goal_of(bet).from_end

    match reason:
        case tricks.SureWinner() | tricks.LowestWinner():
            return winners == {seat}
        case tricks.TakesTrick(worth):
            return winners == {seat} and worth == total_points(finished[0].cards, trump)
        case tricks.CannotWin():
            others = (t for each in plays(deal) for t in trick_ends(deal, each))
            return all(table.tricks[-1].winner != seat for table in others)
        case tricks.Ducks() | ducking.StaysUnder() | ducking.ThrowsOff():
            return seat not in winners
        case tricks.OnlyTheseBeat(threats):
            return beaten_by <= set(threats)
        case tricks.MayLose(higher):
            return bool(higher) and {c for c in beaten_by if c[0] == card[0]} <= set(higher)
        case tricks.OnlyTrumpsBeat():
            return all(each[0] == trump for each in beaten_by)
        case tricks.FeedsPartner(pooled=pooled):
            return deal.table.declarer not in winners and pooled == _pools(deal)
        case tricks.DrawsTrumps(most_against=most):
            return sum(each[0] == trump for each in against) <= most
        case tricks.ForcesTrump(void, suit):
            return all(each[0] != suit for each in deal.hands[void])
        case tricks.WouldBeTrumped(kept, void):
            return all(each[0] != kept[0] for each in deal.hands[void])
        case tricks.FewestPoints(worth):
            return worth == min(points(each, trump) for each in legal)
        case bets.Breaks(bet) | bets.DeniesPoints(bet) | named_tricks.ShutsOut(bet):
            return verdicts(bet) == {False}
        case bets.ReachesPoints(bet, need):
            return verdicts(bet) == {True} and need == deal.table.goal_of(bet).needed(trump)
        case bets.KeepsForBet(_, cards):
            return card not in cards and set(cards) <= legal
        case bets.Captures(cards=cards):
            return all(set(cards) <= set(table.captured(seat)) for table in ends)
        case named_tricks.DecidesBet(bet):
            return verdicts(bet) == {bet.seat == seat}
        case named_tricks.NowOrNever(bet):
            return verdicts(bet) == {winner == seat for winner in winners}
        case named_tricks.GivesUp(bet, _, number):
            return verdicts(bet) == {False} and number == number_of(bet)
        case named_tricks.KeepsForTrick(bet, needed, number):
            return needed in legal - {card} and len(ends[0].tricks) < number == number_of(bet)
        case named_tricks.KeepsTrumps(guarded=guarded, until=until):
            later = (until or deal.table.tricks_in_deal) > len(ends[0].tricks)
            return later and card[0] != trump == guarded[0] and guarded in deal.hands[seat]
        case named_tricks.DrawsForTrick(bet, needed):
            return card[0] == trump != needed[0] and verdicts(bet) == {None}
        case named_tricks.GainsLead(bet):
            return winners == {seat} and len(ends[0].tricks) + 1 == number_of(bet)
        case named_tricks.ForcesOut(bet, needed, surely):
            return needed in deal.hands[bet.seat] and (not surely or verdicts(bet) == {False})
        case ducking.CannotDuck() | ducking.MustOvertake():
            top = max(deal.table.strength(each) for each in deal.table.trick if each[0] == card[0])
            suit = [each for each in deal.hands[seat] if each[0] == card[0]]
            lower = tuple(each for each in suit if deal.table.strength(each) < top)
            return lower == getattr(reason, "lower", ()) and legal.isdisjoint(lower)
        case ducking.OthersMustOvertake(suit):
            later = range(1, len(seats) - len(deal.table.trick))
            cards = [c for step in later for c in deal.hands[deal.table.after(seat, step)]]
            above = [c for c in cards if c[0] == suit and _is_above(deal, c, card)]
            return seat not in winners if above else None
        case ducking.LeadRank(suit, higher, lower):
            above = [_is_above(deal, each, card) for each in against if each[0] == suit]
            return above.count(True) <= higher and above.count(False) <= lower
        case ducking.LeavesDeclarer():
            return card not in {trick.card_of(trick.winner) for trick in finished}
    return None


def word_holds(reason, deal, action):
    """Of a reason for any other action. None if the engine has nothing to compare it with."""
    seat, table, rules = deal.to_act, deal.table, deal.rules
    after = deal.after(action)
    match reason:
        case bets.DoubledByBela(plain, doubled):
            stakes = rules.stake(action.what), after.table.bets[-1].stake
            return (plain, doubled) == stakes and any(BELA in each for each in table.melds)
        case bets.StakeRises(before, doubled) if action.verb is Verb.KONTRA:
            return (before, doubled) == tuple(
                t.bet(action.what).stake for t in (table, after.table)
            )
        case bets.PointsPooled():
            return _pools(deal)
        case bets.IfAllPass(thrown_in):
            contract = _passed_through(deal).table.contract
            return contract is (Contract.THROWN_IN if thrown_in else Contract.KLOPITZKY)
        case chances.OtherRung(bet, _, stake):
            other = deal.after(announce(bet.figure)).table.bets[-1]
            alone = announce(bet.figure) not in after.view(seat).legal_actions()
            return (bet, stake) == (other, after.table.bets[-1].stake) and alone
        case hand.LowestCards(cards) | hand.HighestCards(cards):
            others = [c for each in deal.hands if each is not deal.hands[seat] for c in each]
            order, low = rules.base.betli_order, isinstance(reason, hand.LowestCards)
            pairs = [(own, other) for own in cards for other in others if own[0] == other[0]]
            return all(
                (strength(a, None, order) < strength(b, None, order)) == low for a, b in pairs
            )
        case hand.NoDucking():
            return rules.betli_overtake
        case melds.MeldsAdd(worth) | melds.BelaCounts(worth) if deal.phase is Phase.MELDS:
            counted = _passed_through(after, Phase.MELDS).table.melds[seat]
            aside = [each for each in counted if each == BELA and rules.bela_always_counts]
            meant = aside if isinstance(reason, melds.BelaCounts) else {*counted} - {*aside}
            return 0 < worth == sum(each.points(rules) for each in meant)
        case melds.MeldsOnlyBlock():
            return not any(each.points(rules) for each in action.melds if each != BELA)
        case melds.MeldBalance(declarer, defenders, pooled):
            game = progress(table._replace(tricks=()), table.bets[0])
            return (declarer, defenders + 1, pooled) == (game.have, game.need, _pools(deal))
        case melds.SwapMakes(made):
            found = (find_melds(each.hands[seat], table.trump, rules) for each in (deal, after))
            before, now = map(set, found)
            # The long exchange may bring more cards than were in sight.
            return before.isdisjoint(made) and (rules.base.long_exchange or now >= set(made))
        case melds.KeepsKey(figures=figures):
            return not any(map(rules.is_off, figures))
        case named_tricks.SuitGuards(suit, held, most_out):
            lengths = [sum(card[0] == suit for card in each) for each in deal.hands]
            return lengths.pop(seat) == held + 1 and sum(lengths) <= most_out
    return None


def _is_above(deal, one, other):
    return deal.table.strength(one) > deal.table.strength(other)


def _pools(deal):
    return deal.table.players == 3 and deal.rules.points_to_beat([1, 1]) == 2


def _passed_through(deal, phase=Phase.BETLI_BIDDING):
    while deal.phase is phase:
        deal = deal.after(PASS)
    return deal
