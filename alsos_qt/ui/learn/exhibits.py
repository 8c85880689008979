"""Which cards a drill's question lays out, and which explain its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, assert_never

from alsos_qt.coach.drills import Question
from alsos_qt.coach.drills import questions as q
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Card, Meld, Table, View
from alsos_qt.engine.cards import RANKS, points
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import BELA

from ..play.models.cards import sorted_hand
from ..text.bets import trick_name
from ..text.cards import capital, card_name
from ..text.learn import exhibits as words
from ..text.learn.questions.wording import names_at

_CARDS_ABREAST = 8


class CardUse(Enum):
    """What the learner does with the cards of an exhibit."""

    LOOK = auto()
    GUESS = auto()  # its name is not given away
    CLICK = auto()
    TICK = auto()


@dataclass(frozen=True)
class Exhibit:
    """Cards under one title. `answer_captions` and the `lit` cards show once it is answered."""

    title: str
    cards: Sequence[Card]
    use: CardUse = CardUse.LOOK
    captions: Mapping[Card, str] | None = None
    answer_captions: Mapping[Card, str] | None = None
    lit: Sequence[Card] = ()


class Exhibits(NamedTuple):
    """All the cards of a question: `rows` stand with it, and `proof` with the explanation."""

    rows: Sequence[Sequence[Exhibit]]
    proof: Sequence[Exhibit] = ()


def exhibits_of(question: Question) -> Exhibits:
    match question:
        case q.NameTheCard(answer=card, choices=choices):
            others = [Exhibit(capital(card_name(each)), [each]) for each in choices if each != card]
            return Exhibits([[Exhibit("", [card], CardUse.GUESS)]], others)
        case q.PlayableCards(view=view):
            table = view.table
            players = _played_by(table, table.leader, table.trick)
            trick = Exhibit(words.ON_THE_TABLE(), table.trick, captions=players)
            return Exhibits([[trick], [_hand(view, CardUse.TICK)]])
        case q.TrickWinner():
            return _trick_winner(question)
        case q.CountPoints(table=table, cards=cards):
            return Exhibits([[_counted("", cards, table)]])
        case q.FindTheMelds(view=view, melds=melds):
            found = [_meld(meld, view.table) for meld in melds]
            return Exhibits([[_hand(view, CardUse.TICK)]], found)
        case q.MeldContest():
            return _meld_contest(question)
        case q.MayExchange():
            return _may_exchange(question)
        case q.FigureMade():
            return Exhibits([[_figure_made(question)]])
        case q.SettleTheDeal():
            return Exhibits([], _settle_the_deal(question))
        case _:
            assert_never(question)


def table_of(question: Question) -> Table | None:
    """None if the question is about no deal."""
    if isinstance(question, q.NameTheCard):
        return None
    if isinstance(question, q.PlayableCards | q.FindTheMelds | q.MayExchange):
        return question.view.table
    return question.table


def _trick_winner(question: q.TrickWinner) -> Exhibits:
    table, best = question.table, question.answer
    trick = table.tricks[-1]
    suit = sorted(
        (best[0] + rank for rank in RANKS),
        key=lambda card: -table.strength(card),
    )
    return Exhibits(
        [[Exhibit("", trick.cards, CardUse.CLICK, _played_by(table, trick.leader, trick.cards))]],
        [Exhibit(words.SUIT_IN_ORDER(), suit, lit=[best])],
    )


def _meld_contest(question: q.MeldContest) -> Exhibits:
    table = question.table
    rows = [[_meld(meld, table, seat) for meld in melds] for seat, melds in question.entries]
    abreast = [each for row in rows for each in row]
    fits = sum(len(each.cards) for each in abreast) <= _CARDS_ABREAST
    return Exhibits([abreast] if fits else rows)


def _may_exchange(question: q.MayExchange) -> Exhibits:
    talon, key = question.view.table.talon, question.key
    assert talon.top
    face_up = [
        Exhibit(words.INDICATOR(), [talon.indicator]),
        Exhibit(words.TOP_CARD(), [talon.top]),
    ]
    return Exhibits([face_up, [_hand(question.view, lit=[key] if key and question.taken else [])]])


def _figure_made(question: q.FigureMade) -> Exhibit:
    """The cards that decide the figure."""
    table, bet = question.table, question.bet.bet
    match goal := table.goal_of(bet):
        case WinTrick(from_end=from_end):
            trick, title = table.tricks[-from_end], capital(trick_name(from_end))
            players = _played_by(table, trick.leader, trick.cards)
            return Exhibit(title, trick.cards, captions=players, lit=[trick.card_of(trick.winner)])
        case ReachPoints() | WinGame():
            return _captured_points(table, bet.seat)
        case Capture(cards):
            wanted = cards.under(table.trump)
            return Exhibit(words.CAPTURED(), _captured(table, bet.seat), lit=wanted)
        case AllTricks() | NoTrick():
            return Exhibit(words.CAPTURED(), _captured(table, bet.seat))
        case _:
            assert_never(goal)


def _settle_the_deal(question: q.SettleTheDeal) -> list[Exhibit]:
    """The melds if they are few, or just the béla; failing these, the learner's points."""
    table = question.table
    melds = [(seat, meld) for seat, held in enumerate(question.result.melds) for meld in held]
    shown = [_meld(m, table, seat) for seat, m in melds if len(melds) < 3 or m == BELA]
    return shown or [_captured_points(table, LEARNER)]


def _hand(view: View, use: CardUse = CardUse.LOOK, lit: Sequence[Card] = ()) -> Exhibit:
    cards = sorted_hand(view.hand, view, "strength" if view.table.trick else "sequence")
    return Exhibit(words.YOUR_HAND(), cards, use, lit=lit)


def _meld(meld: Meld, table: Table, seat: int | None = None) -> Exhibit:
    owner = "" if seat is None else names_at(table)[seat]
    title = words.meld_title(meld, table.rules, owner, yours=seat == LEARNER)
    return Exhibit(title, meld.cards(table.trump))


def _counted(title: str, cards: Sequence[Card], table: Table) -> Exhibit:
    """Cards whose points stand under them after the answer."""
    worth = {card: str(points(card, table.trump)) for card in cards}
    return Exhibit(title, cards, answer_captions=worth)


def _captured(table: Table, seat: int) -> list[Card]:
    cards = table.captured(seat)
    return sorted(cards, key=lambda c: (c[0] != table.trump, c[0], -RANKS.index(c[1])))


def _captured_points(table: Table, seat: int) -> Exhibit:
    with_points = [card for card in _captured(table, seat) if points(card, table.trump)]
    return _counted(words.CAPTURED_POINTS(), with_points, table)


def _played_by(table: Table, leader: int, cards: Sequence[Card]) -> dict[Card, str]:
    names = names_at(table)
    return {card: names[table.after(leader, place)] for place, card in enumerate(cards)}
