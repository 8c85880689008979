"""Why to bid and not to pass, or the other way round, and why one bid and not another."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import fmean
from typing import TYPE_CHECKING

from alsos_qt.engine import Action, Contract, View
from alsos_qt.engine.actions import PASS, TAKE

from .explanation import TELLING_GAP, Found, course_count, found
from .figure_cards import to_hold
from .hand_reasons import for_contract, suit_held
from .ideas import Idea
from .reasons import CoachReason, bids, chances
from .reasons.melds import MaySwap
from .value_parts import KONTRAS, OTHERS, figures_to_come, gains

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option

EVEN = 0.475  # a chance from here up reads as 50% or more
_WEIGHTY = 0.3  # of the difference in value
_LEAST = 0.15  # of payoff
_OFTEN = 0.2
_FEW_TRUMPS = 2
_NAMED = 3
_OWN_IDEAS = {Contract.SZANZADU: Idea.SZANZADU, Contract.BETLI: Idea.BETLI}


def contract_of(view: View, bid: Action) -> Contract:
    return Contract(view.table.talon.indicator[0] if bid == TAKE else bid.what)


def for_bid(view: View, best: "Option", rival: "Option") -> Found:
    if best.action == PASS:
        return _passing(view, best, rival)
    contract, chance = contract_of(view, best.action), best.chances.get("game")
    figures, stops = figure_gain(view, best, rival), _stopping(best, rival)
    first: CoachReason | None
    last: list[CoachReason | None]
    if rival.action == PASS:
        first = None if chance is None else bids.BidChance(contract, chance)
        facts = list(islice(for_contract(view, contract, strong=True), 2))
        facts = [f for f in facts if f is facts[0] or not figures or _swap_beside(view, f, figures)]
        last = [
            course_count(view, best.action, advised=True),
            figures,
            _after_pass(view, rival),
            stops,
        ]
    else:
        other, odds = contract_of(view, rival.action), rival.chances.get("game")
        unknown = chance is None or odds is None
        first = None if unknown else bids.TwoContracts(contract, other, chance or 0, odds or 0)
        facts = [*islice(for_contract(view, contract, strong=True), 1)]
        facts += islice(for_contract(view, other, strong=False), 1)
        last = [figures, stops]
        if not (figures or stops or (chance or 0) - (odds or 0) >= TELLING_GAP):
            last = [_by_stake(view, contract, other, best, rival)]
    idea = _OWN_IDEAS.get(contract)
    chief = max(figures.gain if figures else 0, stops.cost if stops else 0)
    if not idea and chief >= (best.value - rival.value) / 2:
        for_figures = figures and (not stops or figures.gain > stops.cost)
        idea = Idea.BID_FOR_FIGURES if for_figures else Idea.BID_TO_STOP
    return found(idea or Idea.VALUE_HAND, first, *facts, *last)


def _swap_beside(view: View, fact: CoachReason, brings: bids.BringsFigures) -> bool:
    """Whether it tells of a swap that would not give away a card of those figures."""
    trump = view.table.talon.indicator[0]
    held = (card for figure in brings.figures for card in to_hold(figure, view.rules, trump))
    return isinstance(fact, MaySwap) and fact.key not in held


def _passing(view: View, best: "Option", rival: "Option") -> Found:
    contract, chance = contract_of(view, rival.action), rival.chances.get("game")
    first = None if chance is None else bids.PassedBidChance(contract, chance)
    after = _after_pass(view, best, own_share=_OFTEN)
    later: Iterator[CoachReason] = iter(())
    if isinstance(after, bids.DeclaresLater) and after.contract.trump:
        later = islice(for_contract(view, after.contract, strong=True), 1)
    idea = _OWN_IDEAS.get(contract)
    likely = (chance or 0) >= EVEN
    few = contract.trump and len(suit_held(view, contract.trump)) <= _FEW_TRUMPS
    facts = islice(for_contract(view, contract, strong=False), bool(few) if likely else 2)
    reasons = first, *facts, course_count(view, rival.action, advised=False), after, *later
    odds_after = after.chance if isinstance(after, bids.OthersDeclare | bids.DeclaresLater) else 1
    # Where the chances alone do not speak for the pass, something else has to.
    plain = not likely and odds_after - (chance or 0) >= TELLING_GAP
    usual = Idea.WAIT_TO_BID if likely else Idea.VALUE_HAND
    return found(idea or usual, *reasons, None if plain else _gain_of_pass(view, best, rival))


def _gain_of_pass(view: View, best: "Option", rival: "Option") -> CoachReason:
    gained = gains(best, rival)
    if figures := figure_gain(view, best, rival) or _stopping(best, rival):
        return figures
    if _weighs(doubling := gained.get(KONTRAS, 0), best, rival, _LEAST / 3):
        return bids.GainsByKontras(doubling)
    if view.table.players > 2 and rival.chances.get("game", 1) < EVEN:
        return bids.PaysBoth()
    return chances.WorthMore(rival.action, best.value, rival.value)


def _by_stake(
    view: View, contract: Contract, other: Contract, best: "Option", rival: "Option"
) -> CoachReason:
    """For a bid that is no likelier than its rival."""
    if contract is Contract.SZANZADU and best.chances.get("game", 0) > 1 / 2:
        return bids.HigherStake(advised=True)
    if other is Contract.SZANZADU and rival.chances.get("game", 1) < 1 / 2:
        return bids.HigherStake(advised=False)
    figures = figure_gain(view, best, rival, least=_LEAST / 3)
    return figures or chances.WorthMore(rival.action, best.value, rival.value)


def _weighs(gain: float, best: "Option", rival: "Option", least: float = _LEAST) -> bool:
    return gain >= max(least, _WEIGHTY * (best.value - rival.value))


def figure_gain(
    view: View, best: "Option", rival: "Option", least: float = _LEAST
) -> bids.BringsFigures | None:
    """If the seat's figures to come are much of the difference."""
    figures = figures_to_come(view, gains(best, rival))
    if not _weighs(total := sum(figures.values()), best, rival, least):
        return None
    chief = [figure for figure, gain in figures.items() if gain >= max(figures.values()) / 3]
    return bids.BringsFigures(tuple(chief[:_NAMED]), total)


def _stopping(best: "Option", rival: "Option") -> bids.StopsFigures | None:
    cost = gains(best, rival).get(OTHERS, 0)
    return bids.StopsFigures(cost) if _weighs(cost, best, rival) else None


def _after_pass(view: View, passing: "Option", own_share: float = 1) -> CoachReason | None:
    """The commonest thing to follow it, or else one's own contract if it has this share."""
    stories = list(passing.stories)
    by_declarer = [
        story.contract if story.declarer in (view.seat, None) else None for story in stories
    ]
    common = Counter(by_declarer).most_common()
    own = [p for p in common if p[0] and p[0].counts_points and p[1] >= own_share * len(stories)]
    for contract, times in (own or common)[:1]:
        share = times / len(stories)
        if contract in (Contract.THROWN_IN, Contract.KLOPITZKY):
            return bids.NobodyDeclares(share, contract is Contract.THROWN_IN)
        alike = (
            story for story, each in zip(stories, by_declarer, strict=True) if each is contract
        )
        made = fmean(story.game_made for story in alike)
        if contract:
            return bids.DeclaresLater(contract, share, made)
        return bids.OthersDeclare(share, 1 - made)
    return None
