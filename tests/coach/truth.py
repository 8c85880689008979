"""Checks a reason against the real deal, which the coach does not see, by playing it on."""

from alsos_qt.coach.knowledge import opposed
from alsos_qt.coach.reasons import bets, chances, ducking, hand, melds, named_tricks, tricks
from alsos_qt.engine import Phase, Verb
from alsos_qt.engine.actions import PASS, announce, play
from alsos_qt.engine.cards import points, strength, total_points, winning_place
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
    legal = {each.what for each in plays(deal)}

    def verdicts(bet):
        return {progress(table, bet).made for table in ends}

    def number_of(bet):
        return deal.table.tricks_in_deal + 1 - deal.table.goal_of(bet).from_end

    match reason:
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
    return None


def contrast_holds(reason, deal):
    """Of a reason that sets a card against its rival: true of the one, and not so of the other."""
    table, seat, trump = deal.table, deal.to_act, deal.table.trump
    seats = range(table.players)
    against = [c for each in seats if opposed(table, each, seat) for c in deal.hands[each]]
    if isinstance(reason, ducking.SuitRank):
        above = [
            _is_above(deal, each, reason.card) for each in against if each[0] == reason.card[0]
        ]
        return above.count(True) <= reason.higher and above.count(False) <= reason.lower
    if isinstance(reason, ducking.MustOvertake):
        return {play(card) for card in reason.lower}.isdisjoint(plays(deal))
    if isinstance(reason, tricks.TenIsFree):
        ace = reason.ten[0] + "A"
        fell = not reason.trick or ace in table.tricks[reason.trick - 1].cards
        return fell and not any(ace in cards for cards in deal.hands)
    if not isinstance(reason, tricks.TwoCards):
        return None
    cards = card, rival = reason.card, reason.rival
    winners = [{end.tricks[-1].winner for end in trick_ends(deal, play(each))} for each in cards]
    places = [winning_place((*table.trick, each), trump, table.plain_order) for each in cards]
    holders = [table.after(table.leader, place) for place in places]
    ahead, worths = [each == seat for each in holders], [points(each, trump) for each in cards]
    partner = [each != seat and not opposed(table, each, seat) for each in holders]

    def length(suit, pile=deal.hands[seat]):
        return sum(each[0] == suit for each in pile)

    def trumps_are(held, most):
        return held == length(trump) and length(trump, against) <= most

    match reason:
        case tricks.TakesTrick(points=lying):
            lost = all(opposed(table, each, seat) for each in winners[1])
            return winners[0] == {seat} and lost and lying == total_points(table.trick, trump)
        case tricks.Contends() | ducking.TakesLead():
            return ahead == [True, False]
        case tricks.TakesOver(last=last):
            later = table.after(seat) == table.declarer and len(table.trick) == 1
            return ahead[0] and partner[1] and (winners[0] == {seat} if last else later)
        case tricks.Ducks(points=lost):
            return ahead == [False, True] and lost == total_points((*table.trick, card), trump)
        case tricks.LeavesToPartner():
            return partner[0] and ahead[1]
        case tricks.BanksPoints(points=worth):
            return all(ahead) and worth == worths[0] > worths[1]
        case tricks.WinsCheaply():
            return all(ahead) and _is_above(deal, rival, card)
        case tricks.Feeds(surely=surely):
            safe = not surely or table.declarer not in winners[0]
            return (
                safe
                and not any(ahead)
                and reason.points == worths[0] > reason.rival_points == worths[1]
            )
        case tricks.GivesLess() | tricks.RisksLess():
            leads = isinstance(reason, tricks.RisksLess)
            return (
                ahead == [leads] * 2
                and reason.points == worths[0] < reason.rival_points == worths[1]
            )
        case tricks.KeepsWinner():
            return winners[1] == {seat}
        case tricks.KeepsRival():
            return not any(ahead)
        case tricks.Guards(guarded=guarded):
            return card[0] != rival[0] == guarded[0] and _is_above(deal, guarded, rival)
        case tricks.DrawsTrumps(_, _, held, most):
            return card[0] == trump != rival[0] and trumps_are(held, most)
        case tricks.SavesTrump(_, _, held, most):
            return card[0] != trump == rival[0] and trumps_are(held, most)
        case (
            tricks.DrivesOut(higher=higher)
            | tricks.Beatable(higher=higher)
            | tricks.HighestLeft(higher=higher)
        ):
            real = {
                each for each in against if each[0] == rival[0] and _is_above(deal, each, rival)
            }
            top = not any(each[0] == card[0] and _is_above(deal, each, card) for each in against)
            return real <= set(higher) and (top or not isinstance(reason, tricks.HighestLeft))
        case tricks.CostsMore(higher=higher):
            real = {each for each in against if each[0] == card[0] and _is_above(deal, each, card)}
            return real <= set(higher) and _is_above(deal, card, rival)
        case tricks.LongSuit(_, _, held, most):
            return held == length(card[0]) > most >= length(card[0], against)
        case tricks.SaferSuit(_, _, held, most, rival_held, rival_most):
            real = length(card[0], against) <= most and length(rival[0], against) <= rival_most
            counted = (held, rival_held) == (length(card[0]), length(rival[0]))
            return real and counted and held - most > rival_held - rival_most
        case tricks.Exits():
            return card[0] == trump != rival[0]
        case tricks.Voids():
            return length(card[0]) == 1 < length(rival[0]) and length(trump) > 0
        case tricks.Shortens(left=left):
            return left + 1 == length(rival[0]) < length(card[0])
        case ducking.StaysUnder():
            return seat not in winners[0] and ahead[1]
        case ducking.LeavesDeclarer():
            return holders == [table.declarer, seat]
        case ducking.ShedsHigher():
            return ahead[0] == ahead[1] and _is_above(deal, card, rival)
    return None


def word_holds(reason, deal, action):
    """Of a reason for any other action. None if the engine has nothing to compare it with."""
    seat, table, rules = deal.to_act, deal.table, deal.rules
    after = deal.after(action)
    others = [card for each, cards in enumerate(deal.hands) if each != seat for card in cards]
    match reason:
        case bets.DoubledByBela(plain, doubled):
            stakes = rules.stake(action.what), after.table.bets[-1].stake
            return (plain, doubled) == stakes and any(BELA in each for each in table.melds)
        case bets.PointsPooled():
            return _pools(deal)
        case chances.OtherRung(bet, _, stake):
            other = deal.after(announce(bet.figure)).table.bets[-1]
            alone = announce(bet.figure) not in after.view(seat).legal_actions()
            return (bet, stake) == (other, after.table.bets[-1].stake) and alone
        case hand.LowestCards(cards) | hand.HighestCards(cards):
            order, low = rules.base.betli_order, isinstance(reason, hand.LowestCards)
            pairs = [(own, other) for own in cards for other in others if own[0] == other[0]]
            return all(
                (strength(a, None, order) < strength(b, None, order)) == low for a, b in pairs
            )
        case chances.WorthDoubling(bet, _, stake) if action.verb is Verb.KONTRA:
            return (bet.stake, stake) == tuple(
                t.bet(action.what).stake for t in (table, after.table)
            )
        case bets.Uncatchable(cards, held):
            beaten = any(_is_above(deal, o, c) for c in cards for o in others if o[0] == c[0])
            return not beaten and held == (set(cards) <= set(deal.hands[seat]))
        case bets.Catchable(cards, by):
            hunted = all(any(o[0] == c[0] and _is_above(deal, o, c) for o in by) for c in cards)
            return (
                hunted
                and set(cards) <= set(deal.hands[seat])
                and set(by).isdisjoint(deal.hands[seat])
            )
        case bets.MustCapture(cards) | hand.Lacks(cards):
            return set(cards).isdisjoint(deal.hands[seat])
        case hand.TrumpLength(held, most_out):
            trumps = [
                sum(card[0] == table.trump for card in each) for each in (deal.hands[seat], others)
            ]
            return trumps[0] == held and trumps[1] <= most_out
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
