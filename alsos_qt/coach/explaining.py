"""Picks the reasons for the best choice, from the view's facts and the analysis' chances."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from alsos_qt.engine import Action, Bet, Card, Contract, Figure, Meld, Phase, Verb, View
from alsos_qt.engine.actions import PASS, TAKE, play
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.melds import BELA, holds_bela, meld_points
from alsos_qt.engine.phases.betting import after_kontra, new_bet

from . import exchange_reasons, hand_reasons
from .card_reasons import card_reasons
from .figure_cards import asks_more, gives_up_trick
from .grades import clearly_worse
from .reasons import CoachReason, bets, chances, melds, named_tricks, tricks

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option

_MOST_FACTS = 3
_BETTING = (Verb.ANNOUNCE, Verb.KONTRA)
_PLAYING_ON = (Verb.PASS, Verb.ACCEPT)
_ABOUT_AS_GOOD = 0.3  # of payoff
_TELLING_CHANCE = 0.055  # a smaller difference between two chances is not worth a sentence
_BIDDING = (Phase.TAKING, Phase.BIDDING, Phase.BETLI_BIDDING)


def explain(
    view: View, analysis: "Analysis", instead_of: Action | None = None
) -> list[CoachReason]:
    """The reasons for the best option, against `instead_of` or else against the next best."""
    best, *others = analysis.options
    if not others:
        return [chances.OnlyChoice()]
    rival = analysis.option(instead_of) if instead_of and instead_of != best.action else None
    found = list(_for_action(view, analysis, best, rival))[: _MOST_FACTS + 1]
    if best.action.verb in (Verb.PLAY, Verb.MELD):
        others = [each for each in others if each.action.verb not in _BETTING]
    worse = [each for each in ([rival] if rival else others) if clearly_worse(view, best, each)]
    if others and not worse and not rival:
        near = best.value - others[-1].value < _ABOUT_AS_GOOD
        return [*found[:_MOST_FACTS], chances.AllEqual() if near else chances.Unsure()]
    # A good chance for a bid is no reason to pass it up; its value is.
    unsaid = best.action == PASS and view.phase in _BIDDING
    if worse and (unsaid or not any(isinstance(reason, chances.ChanceReason) for reason in found)):
        return [*found[:_MOST_FACTS], _comparison(view, best, worse[0])]
    return found


def _for_action(
    view: View, analysis: "Analysis", best: "Option", rival: "Option | None"
) -> Iterator[CoachReason]:
    action, table = best.action, view.table
    match action.verb:
        case Verb.PLAY:
            if rival and rival.action.verb in _BETTING:
                yield from _against_word(view, analysis, rival)
            else:
                found = card_reasons(view, action.what)
                yield from (fact for fact in found if _borne_out(view, analysis, fact))
        case Verb.DISCARD:
            yield from exchange_reasons.for_discard(view, action.what)
        case Verb.SWAP:
            yield from exchange_reasons.for_swap(view, action)
        case Verb.TAKE | Verb.BID:
            contract = _contract(view, action)
            if (chance := best.chances.get("game")) is not None:
                yield chances.BidChance(contract, chance)
            yield from hand_reasons.for_contract(view, contract)
            yield from _if_all_pass(view)
        case Verb.ANNOUNCE | Verb.KONTRA:
            bet = bet_of(view, action)
            yield from _bet_chance(view, analysis, action)
            if action.verb is Verb.KONTRA:
                doubled = after_kontra(table, view.seat, bet).stake
                yield bets.StakeRises(bet.stake, doubled)
            else:
                yield from _doubled_by_bela(view, bet)
            facts = hand_reasons.for_bet(view, bet)
            yield from islice(facts, 1)  # what it asks, before another figure is spoken of
            if action.verb is Verb.ANNOUNCE:
                yield from _other_rung(view, analysis, bet, rival)
            yield from facts
        case Verb.MELD:
            yield from _meld_worth(view, action.melds)
            if any(BELA in each.action.melds for each in analysis.options):
                yield melds.BelaDoubles()
                yield from _side_chance(view, best)
        case _ if view.phase is Phase.GYERUNK:
            # After a gyerünk or a raise, a fold would count as a win.
            playing_on = (each for each in analysis.options if each.action.verb in _PLAYING_ON)
            yield from _side_chance(view, next(playing_on))
            stake = sum(bet.stake for bet in table.bets)
            if action != PASS:
                yield (bets.FoldCosts if table.proposal else bets.StakeRises)(stake, 2 * stake)
            yield from hand_reasons.for_bet(view, table.bets[0])
        case _:
            yield from _for_pass(view, analysis, rival)


def _borne_out(view: View, analysis: "Analysis", reason: CoachReason) -> bool:
    """Holding a card back is a reason only if the analysis finds that playing it loses."""
    match reason:
        case tricks.TenWaits(ten=kept) | tricks.WouldBeTrumped(kept=kept):
            spared: tuple[Card, ...] = (kept,)
        case named_tricks.KeepsTrumps():
            spared = reason.spared
        case _:
            return True
    best = analysis.options[0]
    return any(clearly_worse(view, best, analysis.option(play(card))) for card in spared)


def _for_pass(view: View, analysis: "Analysis", rival: "Option | None") -> Iterator[CoachReason]:
    others = analysis.options[1:]
    if view.phase in _BIDDING:
        bid = rival or max(others, key=lambda each: each.chances.get("game", 0))
        contract, chance = _contract(view, bid.action), bid.chances.get("game")
        if chance is not None:
            yield chances.PassedBidChance(bid.action, contract, chance)
        if (chance or 0) < 1 / 2:
            yield from hand_reasons.against_contract(view, contract)
        if view.phase is Phase.TAKING:
            yield from hand_reasons.longer_suit(view)
        yield from _if_all_pass(view)
    elif view.phase is Phase.EXCHANGE:
        yield from exchange_reasons.against_swap(view)
    elif view.phase is Phase.MELDS:
        if BELA in others[0].action.melds:
            yield melds.BelaDoubles()
            yield from _side_chance(view, others[0])
        else:
            yield melds.MeldsShow()
    elif rival:
        yield from _against_word(view, analysis, rival)
    else:
        figures = [each.action for each in others if each.action.verb is Verb.ANNOUNCE]
        if figures:
            likeliest = max(
                _easiest(view, figures), key=lambda word: word_chance(view, analysis, word) or 0
            )
            if (chance := word_chance(view, analysis, likeliest)) is not None:
                yield chances.LikeliestFigure(bet_of(view, likeliest), chance)
        for option in [each for each in others if each.action.verb is Verb.KONTRA][:2]:
            yield from _bet_chance(view, analysis, option.action)
            yield from _reopening(view, analysis, option)


def _reopening(view: View, analysis: "Analysis", option: "Option") -> Iterator[CoachReason]:
    """Why a kontra that would probably succeed is not advised."""
    from alsos_qt.ai.parts import OTHERS  # needs the compiled solver

    if option.action.verb is Verb.KONTRA:
        cost = analysis.options[0].parts.get(OTHERS, 0) - option.parts.get(OTHERS, 0)
        chance = _own_way(view, bet_of(view, option.action), option) or 0
        if chance > 1 / 2 and cost >= _ABOUT_AS_GOOD:
            yield chances.ReopensTalk(cost)


def _easiest(view: View, words: list[Action]) -> list[Action]:
    """Without the figures that ask more than another. Estimates may rank them the other way."""
    goals = {word: view.rules.goal(Figure(word.what)) for word in words}
    return [
        word
        for word in words
        if not any(asks_more(goals[word], other, view.trump) for other in goals.values())
    ]


def _if_all_pass(view: View) -> Iterator[CoachReason]:
    if view.phase is Phase.BETLI_BIDDING:
        yield bets.IfAllPass(thrown_in=Phase.THROW_IN in view.rules.phases)


def _meld_worth(view: View, declared: tuple[Meld, ...]) -> Iterator[CoachReason]:
    rules = view.rules
    contested = [each for each in declared if each != BELA or not rules.bela_always_counts]
    if points := meld_points(contested, rules):
        yield melds.MeldsAdd(points)
    elif any(each != BELA for each in contested):  # the béla beats no other meld
        yield melds.MeldsOnlyBlock()
    if len(contested) < len(declared) and BELA.points(rules):
        yield melds.BelaCounts(BELA.points(rules))


def _other_rung(
    view: View, analysis: "Analysis", bet: Bet, rival: "Option | None"
) -> Iterator[CoachReason]:
    """The rung of the figure's ladder that was chosen instead, or else the next best one."""
    for option in (rival, *analysis.options[1:]) if rival else analysis.options[1:]:
        if option.action.verb is not Verb.ANNOUNCE:
            continue
        other, chance = bet_of(view, option.action), word_chance(view, analysis, option.action)
        if bet.figure.row.rung and other.figure.row.rung and chance is not None:
            close = not clearly_worse(view, analysis.options[0], option)
            yield chances.OtherRung(other, chance, bet.stake, close)
            return


def _doubled_by_bela(view: View, bet: Bet) -> Iterator[CoachReason]:
    """What the béla does to a figure that is about to be announced."""
    if any(each.cause is Cause.BELA for each in bet.doublings):
        yield bets.DoubledByBela(bet.stake // 2, bet.stake)
    elif view.rules.bela_doubles_all and bet.early and holds_bela(view.hand, view.trump):
        yield melds.BelaDoubles()


def _against_word(view: View, analysis: "Analysis", rival: "Option") -> Iterator[CoachReason]:
    yield from _bet_chance(view, analysis, rival.action)
    yield from _reopening(view, analysis, rival)
    if rival.action.what == Figure.BETLI:
        yield from hand_reasons.against_contract(view, Contract.BETLI)
    else:
        yield from hand_reasons.for_bet(view, bet_of(view, rival.action))


def bet_of(view: View, word: Action) -> Bet:
    """The bet that an announcement would make, or that a kontra would double."""
    if word.verb is Verb.ANNOUNCE:
        return new_bet(view.table, view.seat, Figure(word.what))
    bet = view.table.bet(word.what)
    assert bet
    return bet


def word_chance(view: View, analysis: "Analysis", word: Action) -> float | None:
    """The chance that the bet which the word is about is made, if the word is said."""
    if word.what == Figure.BETLI:
        return analysis.chances.get("betli", analysis.option(word).chances.get("game"))
    bet_id = bet_of(view, word).id
    return analysis.option(word).chances.get(bet_id, analysis.chances.get(bet_id))


def _contract(view: View, bid: Action) -> Contract:
    return Contract(view.table.talon.indicator[0] if bid == TAKE else bid.what)


def _bet_chance(view: View, analysis: "Analysis", word: Action) -> Iterator[CoachReason]:
    if (chance := word_chance(view, analysis, word)) is not None:
        yield chances.BetChance(bet_of(view, word), chance)


def _own_way(view: View, bet: Bet, option: "Option") -> float | None:
    """The chance that the bet ends as this seat's side wants."""
    made = option.chances.get(bet.id)
    return made if made is None or view.table.same_side(view.seat, bet.seat) else 1 - made


def _side_chance(view: View, option: "Option") -> Iterator[CoachReason]:
    if (chance := _own_way(view, view.table.bets[0], option)) is not None:
        yield chances.SideChance(chance)


def _comparison(view: View, best: "Option", rival: "Option") -> CoachReason:
    """The bet that the choice matters most to, or else the bare difference in payoff.

    Chances are noisier than values, so they are quoted only where the two tell one story.
    """
    table, gap = view.table, best.value - rival.value
    swing = 2 * (table.players - 1 if view.seat == table.declarer else 1)
    # Beside a word, a card of the first trick stands for saying nothing.
    silence = rival.action.verb is Verb.PLAY and best.action.verb is not Verb.PLAY
    other, gains = PASS if silence else rival.action, {}
    for bet in table.bets:
        ours, theirs = _own_way(view, bet, best), _own_way(view, bet, rival)
        if ours is not None and theirs is not None:
            own_card = bet.seat == view.seat and other.verb is Verb.PLAY
            lost = own_card and gives_up_trick(table.goal_of(bet), other.what, table)
            better = chances.BetterChance(bet, other, ours, theirs, lost)
            gains[better] = (ours - theirs) * bet.stake * swing
    if gains and gap / 3 <= max(gains.values()) <= gap * 3:
        better = max(gains, key=gains.__getitem__)
        if better.advised - better.otherwise >= _TELLING_CHANCE:
            return better
    return chances.WorthMore(other, gap)
