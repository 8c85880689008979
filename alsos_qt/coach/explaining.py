"""Sets the best choice against the player's own, or else against its most tempting rival."""

from typing import TYPE_CHECKING

from alsos_qt.ai.turns import clash
from alsos_qt.engine import Action, Phase, Verb, View
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.melds import BELA

from .bid_choices import for_bid
from .card_choices import for_card
from .explanation import Explanation, Found, as_rival
from .grades import clearly_worse
from .hand_choices import for_discard, for_exchange, for_melds, may_count
from .reasons import CoachReason, chances
from .rivals import falls_short, tempting
from .word_choices import (
    BETTING,
    against_word,
    bet_of,
    for_gyerunk,
    for_words,
    likeliest,
    most_luring,
    word_chance,
)

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option

_SETTLED = 0.04  # chance
_BIDDING = (Phase.TAKING, Phase.BIDDING, Phase.BETLI_BIDDING)


def explain(view: View, analysis: "Analysis", instead_of: Action | None = None) -> Explanation:
    """Why the best option and not `instead_of`. Without that, it finds a rival itself."""
    best, *others = analysis.options
    if not others:
        return Explanation((chances.OnlyChoice(),))
    equals: tuple[Action, ...] = ()
    if instead_of and instead_of != best.action:
        rival = analysis.option(instead_of)
    else:
        others = _comparable(analysis)
        worse = [
            each
            for each in others
            if falls_short(view, best, each) or _is_plain_gain(view, best, each)
        ]
        equals = tuple(as_rival(best.action, each.action) for each in others if each not in worse)
        if not worse:
            return Explanation((_equal(analysis, equals, every=True),), equals=equals)
        if best.action == PASS and (close := _close_call(view, analysis, worse)):
            return Explanation(close, equals=equals)
        if best.action.verb in BETTING and PASS in equals:
            return as_good(analysis, PASS)
        rival = _rival(view, analysis, worse)
    idea, reasons = _contrast(view, analysis, rival, chosen=rival.action == instead_of)
    if chances.NoPlainCause() in reasons and not clearly_worse(view, best, rival):
        return as_good(analysis, rival.action)
    return Explanation(reasons, rival.action, idea, equals)


def as_good(analysis: "Analysis", chosen: Action) -> Explanation:
    """For a choice that is not the advised one, and not known to be worse."""
    equals = (as_rival(analysis.options[0].action, chosen),)
    return Explanation((_equal(analysis, equals, every=False),), equals=equals)


def best_turn(analysis: "Analysis") -> tuple[Action, ...]:
    """The words that are still to be said, or else the one best action."""
    best = analysis.options[0].action
    return analysis.words if best in analysis.words else (best,)


def _equal(analysis: "Analysis", equals: tuple[Action, ...], every: bool) -> chances.Equal:
    odds = analysis.options[0].chances.values()
    played = analysis.options[0].action.verb is Verb.PLAY and bool(odds)
    return chances.Equal(equals, every, played and all(min(o, 1 - o) < _SETTLED for o in odds))


def _comparable(analysis: "Analysis") -> list["Option"]:
    """In a first trick a card is weighed against cards, and a word against the best card."""
    best, *others = analysis.options
    cards = [each for each in others if each.action.verb is Verb.PLAY]
    if best.action.verb is Verb.PLAY:
        return cards or others
    turn = best_turn(analysis)
    others = [each for each in others if each.action not in turn and each not in cards[1:]]
    if any(word.verb in BETTING for word in turn):
        return [each for each in others if each.action.verb is not Verb.MELD]
    if best.action.verb is Verb.MELD:
        return [each for each in others if each.action.verb not in BETTING]
    return others


def _close_call(view: View, analysis: "Analysis", worse: list["Option"]) -> tuple[CoachReason, ...]:
    """If the word that tempts most is as good as silence, that is the thing to know."""
    word = likeliest(view, analysis, analysis.options)
    chance = word_chance(view, analysis, word.action) if word and word not in worse else None
    if word is None or chance is None:
        return ()
    odds = chances.BetChance(bet_of(view, word.action), chance)
    return odds, _equal(analysis, (word.action,), every=False)


def _is_plain_gain(view: View, best: "Option", other: "Option") -> bool:
    """Even in a deal that is safe, a meld's points and a higher trump are a plain difference."""
    if best.action.verb is Verb.SWAP:
        return other.action == PASS
    return not other.action.melds and any(may_count(view, meld) for meld in best.action.melds)


def _rival(view: View, analysis: "Analysis", worse: list["Option"]) -> "Option":
    best = analysis.options[0].action
    quiet = [each for each in worse if as_rival(best, each.action) == PASS]
    with_bela = [each for each in worse if {*each.action.melds} - {*best.melds} == {BELA}]
    if with_bela:
        return with_bela[0]
    if best.verb in (*BETTING, Verb.MELD) and quiet:
        return quiet[0]
    if view.phase in _BIDDING and quiet and quiet[0] is not worse[-1]:
        return quiet[0]
    if view.phase in _BIDDING and best == PASS:
        return max(worse[:-1] or worse, key=lambda each: each.chances.get("game", 0))
    return most_luring(view, analysis, worse) or tempting(view, worse)


def _contrast(view: View, analysis: "Analysis", rival: "Option", chosen: bool) -> Found:
    best, turn = analysis.options[0], best_turn(analysis)
    if view.phase in _BIDDING:
        return for_bid(view, best, rival)
    if view.phase is Phase.GYERUNK:
        return for_gyerunk(view, analysis, rival)
    if view.phase is Phase.EXCHANGE:
        return for_exchange(view, best, rival)
    if view.phase is Phase.DISCARD:
        return for_discard(view, best, rival)
    if best.action.verb is rival.action.verb is Verb.PLAY:
        return for_card(view, analysis, rival)
    words = [word for word in turn if word.verb in BETTING]
    spare = [each for each in analysis.options if each.action.verb in BETTING]
    spare = [each for each in spare if each.action not in turn]
    if rival.action.verb in BETTING:
        replaces = any(clash(word, rival.action) for word in words)
        if not words or (chosen and not replaces):
            first = not chosen and len(spare) > 1 and rival is likeliest(view, analysis, spare)
            return against_word(view, analysis, rival, several=first)
    elif not words:
        return for_melds(view, best, rival)
    spare = [each for each in spare if falls_short(view, best, each)]
    said = for_words(
        view, analysis, words, rival, None if chosen else likeliest(view, analysis, spare)
    )
    if best.action.verb is Verb.MELD:
        return Found(said.idea, (*for_melds(view, best, rival).reasons[:1], *said.reasons))
    return said
