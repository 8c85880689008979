"""What the course says to say: bids, the exchange, melds, figures and kontra."""

from typing import NamedTuple

from alsos_qt.engine import Action, Bet, Card, Contract, Figure, Phase, Verb, View
from alsos_qt.engine.actions import ACCEPT, PASS, SWAP, SWAP_BOTH, announce, bid
from alsos_qt.engine.cards import SUITS, points
from alsos_qt.engine.goals import AllTricks
from alsos_qt.engine.melds import BELA, find_melds
from alsos_qt.engine.phases.betting import new_bet
from alsos_qt.engine.phases.exchange import key_card
from alsos_qt.engine.progress import progress

from ..figure_cards import to_capture
from .card_rules import higher_out, is_small
from .numbers import COUNT_FOR, COUNTS, need
from .terms import terms, total

# Each shuts out the others of its turn, and comes before them.
OUTRANKING = (announce(Figure.BETLI), announce(Figure.SZAZAS), bid(Contract.SZANZADU))


class CountedWord(NamedTuple):
    """The decision that a word is, by its name in `COUNTS`, and the trumps to count with."""

    decision: str
    trump: str | None


def question(view: View, word: Action) -> CountedWord | None:
    """None where the course has no count."""
    table, trump, name = view.table, view.trump, ""
    plain = "" if trump else "_plain"
    if word.verb is Verb.TAKE:
        name, trump = "take", table.talon.indicator[0]
    elif word.verb is Verb.BID and Contract(word.what).counts_points:
        trump = Contract(word.what).trump
        names = ("bid", "overcall") if trump else ("szanzadu", "szanzadu_over")
        name = names[table.contract is not None]
    elif word.what == Figure.BETLI:
        name = "betli"
    elif word.verb is Verb.ANNOUNCE:
        if progress(table, new_bet(table, view.seat, Figure(word.what))).made is not False:
            name = word.what + plain
    elif word.verb is Verb.KONTRA and table.contract is not Contract.BETLI:
        bet = table.bet(word.what)
        assert bet
        figure = "" if bet.figure is Figure.GAME else f"_{bet.figure}"
        name = f"{'re' * bet.kontras}kontra{figure}{plain}"
    elif BELA in word.melds and view.seat != table.declarer:
        name = "bela"
    return CountedWord(name, trump) if name in COUNT_FOR else None


def surplus(view: View, word: Action) -> int | None:
    """How far the hand's count is above what the word needs."""
    if not (asked := question(view, word)):
        return None
    have = total(COUNT_FOR[asked.decision], terms(view, asked.trump))
    return have - need(asked.decision, view.rules.players)


def advised_word(view: View) -> Action:
    """The next word. In a first trick, a pass stands for playing a card."""
    legal = view.legal_actions()
    if view.phase is Phase.EXCHANGE:
        return _exchange(view, legal)
    if view.phase is Phase.DISCARD:
        return min(legal, key=lambda action: _worth_keeping(view, action.what))
    if melds := [each for each in legal if each.melds and (surplus(view, each) or 0) >= 0]:
        return max(melds, key=lambda action: len(action.melds))
    surpluses = {word: over for word in legal if (over := surplus(view, word)) is not None}
    if worthy := [word for word, over in surpluses.items() if over >= 0 and not word.melds]:
        return max(worthy, key=lambda word: (word in OUTRANKING, surpluses[word]))
    for word in legal:
        bet = view.table.bet(word.what) if word.verb is Verb.KONTRA else None
        if bet and not bet.kontras and _is_stopped(view, bet):
            return word
    return ACCEPT if ACCEPT in legal else PASS


def hand_facts(view: View) -> dict[str, int]:
    """The hand's counts, by the names that lessons quote: with each suit, and as trumps stand."""
    standing = terms(view, view.trump)
    return {
        **{f"count_{name}": total(name, standing) for name in COUNTS},
        **{f"count_{suit}": total("suit", terms(view, suit)) for suit in SUITS},
        "count_plain": total("plain", terms(view, None)),
    }


def _exchange(view: View, legal: tuple[Action, ...]) -> Action:
    """Both cards, unless that gives up the VII of a hand that is good for an ultimó."""
    ultimo = total("ultimo", terms(view, view.trump)) >= need("ultimo", view.rules.players)
    if ultimo and key_card(view.table) in Figure.ULTIMO.held_cards(view.trump):
        return PASS
    return next((action for action in (SWAP_BOTH, SWAP) if action in legal), PASS)


def _worth_keeping(view: View, card: Card) -> tuple[bool, bool, int, int]:
    """The discard is the lowest card of the shortest suit, but no ace, X or card of a meld."""
    melds = find_melds(view.hand, view.trump, view.rules)
    melded = any(card in meld.cards(view.trump) for meld in melds)
    length = sum(each[0] == card[0] for each in view.hand)
    return melded, not is_small(view, card), length, points(card, view.trump)


def _is_stopped(view: View, bet: Bet) -> bool:
    """Whether it is already lost, or needs one of the seat's trumps that cannot be drawn out."""
    trumps = [card for card in view.hand if card[0] == view.trump]
    safe = {card for card in trumps if higher_out(view, card) < len(trumps)}
    goal = view.table.goal_of(bet)
    if safe.intersection(trumps if isinstance(goal, AllTricks) else to_capture(goal, view.trump)):
        return True
    return progress(view.table, bet).made is False
