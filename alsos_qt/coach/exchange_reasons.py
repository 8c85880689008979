"""What speaks for a swap or against it, and what a discard spoils."""

from collections.abc import Iterable, Iterator, Sequence

from alsos_qt.engine import Action, Card, Meld, View
from alsos_qt.engine.actions import SWAP_BOTH
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.melds import BELA, find_melds, meld_points
from alsos_qt.engine.phases.exchange import key_card

from .figure_cards import to_capture, to_hold
from .hand_reasons import telling, trump_length
from .reasons import CoachReason
from .reasons import melds as meld_reasons


def taken_by(view: View, swap: Action) -> tuple[Card, ...]:
    """The face-up cards that the swap takes."""
    talon = view.table.talon
    return (talon.under, talon.top) if swap == SWAP_BOTH and talon.top else (talon.under,)


def for_swap(view: View, action: Action) -> Iterator[CoachReason]:
    key, took = key_card(view.table), taken_by(view, action)
    assert key
    yield meld_reasons.SwapGains(took, total_points(took, view.trump), key)
    before = find_melds(view.hand, view.trump, view.rules)
    after = find_melds(
        [*(card for card in view.hand if card != key), *took], view.trump, view.rules
    )
    made = telling(_using(after, took, view), view)
    if made and (BELA in made or meld_points(after, view.rules) > meld_points(before, view.rules)):
        yield meld_reasons.SwapMakes(made)


def _using(melds: Iterable[Meld], cards: Sequence[Card], view: View) -> tuple[Meld, ...]:
    return tuple(meld for meld in melds if not set(meld.cards(view.trump)).isdisjoint(cards))


def against_swap(view: View) -> Iterator[CoachReason]:
    key = key_card(view.table)
    assert key
    before = find_melds(view.hand, view.trump, view.rules)
    swapped = [*(card for card in view.hand if card != key), view.table.talon.under]
    after = find_melds(swapped, view.trump, view.rules)
    broken = _using(before, [key], view)
    if broken and meld_points(after, view.rules) < meld_points(before, view.rules):
        yield meld_reasons.SwapBreaks(broken)
    rules, trump = view.rules, view.trump
    # A card that is only to be captured may come back; one that must be held is worth a word.
    if holding := [each for each in rules.figures if key in to_hold(each, rules, trump)]:
        named = {each: set(to_capture(rules.goal(each), trump)) for each in rules.figures}
        buried = view.table.talon.face_up
        capturing = [
            each for each in named if key in named[each] and named[each].isdisjoint(buried)
        ]
        yield meld_reasons.KeepsKey(key, tuple(dict.fromkeys(holding + capturing)))
        yield from trump_length(view)


def broken_by(view: View, card: Card) -> tuple[Meld, ...]:
    """The melds that a discard of this card would spoil."""
    kept = find_melds([each for each in view.hand if each != card], view.trump, view.rules)
    held = find_melds(view.hand, view.trump, view.rules)
    spoilt = meld_points(kept, view.rules) < meld_points(held, view.rules)
    return _using(held, [card], view) if spoilt else ()
