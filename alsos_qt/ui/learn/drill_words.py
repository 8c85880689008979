"""A drill's question, its cards and its explanation, in the player's language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from alsos_qt.coach.drills import Question
from alsos_qt.coach.drills import questions as q
from alsos_qt.engine import Card, Figure, Meld, Table, View
from alsos_qt.engine.bets import POINT_FIGURES, cards_to_capture
from alsos_qt.engine.cards import LAST_TRICK_POINTS, RANKS, points, strength
from alsos_qt.engine.events import Trick
from alsos_qt.engine.melds import BELA
from alsos_qt.engine.phases.exchange import is_prize

from ..language import translate
from ..models.cards import sorted_hand
from ..words import bets
from ..words.cards import capital, card_name, card_title, meld_name, points_text, trumps_text
from ..words.people import seat_names
from ..words.reasons import refusal_text


class Use(Enum):
    LOOK = auto()
    GUESS = auto()  # its name is not given away
    CLICK = auto()
    TICK = auto()


@dataclass(frozen=True)
class Exhibit:
    """`later` are the captions, and `lit` the cards, that explain the answer."""

    title: str
    cards: Sequence[Card]
    use: Use = Use.LOOK
    captions: Mapping[Card, str] | None = None
    later: Mapping[Card, str] | None = None
    lit: Sequence[Card] = ()


@dataclass(frozen=True)
class Wording:
    """`rows` are shown with the question and `proof` with the explanation."""

    question: str
    rows: Sequence[Sequence[Exhibit]]
    explanation: str
    choices: Mapping[object, str] = field(default_factory=dict)
    proof: Sequence[Exhibit] = ()
    facts: str = ""


def wording(question: Question) -> Wording:
    match question:
        case q.NameTheCard():
            return _name(question)
        case q.PlayableCards():
            return _playable(question)
        case q.TrickWinner():
            return _trick(question)
        case q.CountPoints():
            return _count(question)
        case q.FindTheMelds():
            return _melds(question)
        case q.MeldContest():
            return _contest(question)
        case q.MayExchange():
            return _exchange(question)
        case q.FigureMade():
            return _figure(question)
        case q.SettleTheDeal():
            return _settle(question)


def _names(table: Table) -> tuple[str, ...]:
    return seat_names([""] * table.players)


def _asked(table: Table, *sentences: str) -> str:
    *given, question = filter(None, sentences)
    return " ".join([f"{trumps_text(table)}.", *given, f"**{question}**"])


def _hand(view: View, use: Use = Use.LOOK, lit: Sequence[Card] = ()) -> Exhibit:
    cards = sorted_hand(view.hand, view, "sequence" if not view.table.trick else "strength")
    return Exhibit(translate("Drill", "Your hand"), cards, use, lit=lit)


def _players(table: Table, leader: int, cards: Sequence[Card]) -> dict[Card, str]:
    return {card: _names(table)[table.after(leader, place)] for place, card in enumerate(cards)}


def _worth(cards: Iterable[Card], table: Table) -> dict[Card, str]:
    return {card: str(points(card, table.trump)) for card in cards}


def _numbers(choices: Iterable[int]) -> dict[object, str]:
    return {number: str(number) for number in choices}


def _meld(meld: Meld, table: Table, owner: str = "") -> Exhibit:
    title = f"{owner}: {meld_name(meld)}" if owner else f"{capital(meld_name(meld))}, {meld.points}"
    return Exhibit(title, meld.cards(table.trump))


def _name(question: q.NameTheCard) -> Wording:
    card = question.answer
    mark = {
        "U": translate("Drill", "The alsó has his suit sign low down."),
        "O": translate("Drill", "The felső has his suit sign up by his head."),
        "K": translate("Drill", "Only the király rides a horse."),
        "A": translate("Drill", "The ász shows a season of the year."),
    }.get(card[1], translate("Drill", "A number card carries its Roman numeral."))
    others = [each for each in question.choices if each != card]
    return Wording(
        "**" + translate("Drill", "Which card is this?") + "**",
        [[Exhibit("", [card], Use.GUESS)]],
        f"{card_title(card)}. {mark}",
        {each: card_title(each) for each in question.choices},
        [Exhibit(capital(card_name(each)), [each]) for each in others],
    )


def _playable(question: q.PlayableCards) -> Wording:
    view, table = question.view, question.view.table
    ultimo = translate("Drill", "You have announced ultimó.") if table.bet("ultimo@0") else ""
    task = translate("Drill", "Select every card that you may play.")
    players = _players(table, table.leader, table.trick)
    trick = Exhibit(translate("Drill", "On the table"), table.trick, captions=players)
    why = " ".join(refusal_text(reason, table) for reason in question.reasons)
    if len({card[0] for card in view.hand}) == 1:
        why = why or translate("Drill", "You hold only one suit, so any of your cards will do.")
    why = why or translate("Drill", "You can neither follow suit nor trump, so any card will do.")
    return Wording(_asked(table, ultimo, task), [[trick], [_hand(view, Use.TICK)]], why)


def _trick(question: q.TrickWinner) -> Wording:
    table, best = question.table, question.answer
    trick: Trick = table.tricks[-1]
    led = trick.cards[0]
    why = translate("Drill", "There is no trump, and the {card} is the highest of the suit led.")
    if best[0] == table.trump:
        why = translate("Drill", "The {card} is the highest trump in the trick.")
    elif not table.trump:
        why = translate("Drill", "The {card} is the highest card of the suit led.")
    suit = sorted(
        (best[0] + rank for rank in RANKS),
        key=lambda card: -strength(card, table.trump, table.plain_order),
    )
    lead = translate("Drill", "The {card} was led.").format(card=card_name(led))
    return Wording(
        _asked(table, lead, translate("Drill", "Click the card that takes the trick.")),
        [[Exhibit("", trick.cards, Use.CLICK, _players(table, trick.leader, trick.cards))]],
        why.format(card=card_name(best)),
        proof=[Exhibit(translate("Drill", "Its suit, from high to low"), suit, lit=[best])],
    )


def _count(question: q.CountPoints) -> Wording:
    table, worth = question.table, _worth(question.cards, question.table)
    last = translate("Drill", "One of these was the last trick of the deal.") * question.last_trick
    terms = [each for each in worth.values() if each != "0"] or ["0"]
    if question.last_trick:
        terms.append(translate("Drill", "{points} (last trick)").format(points=LAST_TRICK_POINTS))
    why = f"{' + '.join(terms)} = {points_text(question.answer)}."
    if any(points(card, table.trump) != points(card, None) for card in question.cards):
        why += " " + translate("Drill", "The alsó and the IX are worth more in trumps.")
    return Wording(
        _asked(table, last, translate("Drill", "How many points do these tricks bring?")),
        [[Exhibit("", question.cards, later=worth)]],
        why,
        _numbers(question.choices),
    )


def _melds(question: q.FindTheMelds) -> Wording:
    view, table = question.view, question.view.table
    task = translate("Drill", "Select every card that is part of a meld, if there is any.")
    why = translate("Drill", "There is no run of three, no four of a rank and no béla.")
    if question.melds:
        why = translate("Drill", "The melds are worth {points} in all.")
    return Wording(
        _asked(table, translate("Drill", "The béla is a meld too.") * bool(table.trump), task),
        [[_hand(view, Use.TICK)]],
        why.format(points=points_text(sum(meld.points for meld in question.melds))),
        proof=[_meld(meld, table) for meld in question.melds],
    )


def _contest(question: q.MeldContest) -> Wording:
    table, names = question.table, _names(question.table)
    task = translate("Drill", "Whose melds count?")
    tie = translate("Drill", "The best melds are equal, so the earlier speaker wins.")
    choices: dict[object, str] = {seat: names[seat] for seat, _ in question.entries}
    if question.split:
        sequences = question.entries[0][1][0].kind.is_sequence
        task = translate("Drill", "Whose vannaks count?")
        if sequences:
            task = translate("Drill", "Whose sequences count?")
        tie = translate("Drill", "The best sequences are equal, so no sequence counts.")
        choices[None] = translate("Drill", "Nobody's")
    why = {
        q.Margin.POINTS: translate("Drill", "The best meld is the one worth the most points."),
        q.Margin.SIZE: translate("Drill", "The points are equal, so the meld of more cards wins."),
        q.Margin.RANK: translate("Drill", "The best melds are of a kind, so the higher one wins."),
        q.Margin.TRUMP: translate("Drill", "The best melds are equal, so the one in trumps wins."),
        q.Margin.TIE: tie,
    }[question.margin]
    standing = (
        dict(question.entries).get(question.answer, ()) if question.answer is not None else ()
    )
    if standing:
        why += f" {names[question.answer or 0]}: "
        why += ", ".join(f"{meld_name(meld)} ({meld.points})" for meld in standing) + "."
    rows = [[_meld(meld, table, names[seat]) for meld in melds] for seat, melds in question.entries]
    order = translate("Drill", "The players speak in this order.")
    return Wording(_asked(table, order, task), rows, why, choices)


def _exchange(question: q.MayExchange) -> Wording:
    view, table, key = question.view, question.view.table, question.key
    talon = table.talon
    assert talon.top
    how = translate("Drill", "It was taken in the first round of bidding.")
    if not question.taken:
        how = translate("Drill", "It was named in the second round of bidding.")
        why = translate("Drill", "There is an exchange only if the indicator's suit was taken.")
    elif key is None:
        why = translate("Drill", "Every trump that could be the key lies face up on the talon.")
    elif key not in view.hand:
        why = translate("Drill", "The key is the {key}, and you do not hold it.")
    elif is_prize(table, talon.top):
        why = translate(
            "Drill", "You hold the key, the {key}, and the top card is a trump or an ace."
        )
    else:
        why = translate(
            "Drill", "You hold the key, the {key}, but the top card is neither a trump nor an ace."
        )
    indicator = Exhibit(translate("Drill", "Indicator"), [talon.indicator])
    top = Exhibit(translate("Drill", "Top card"), [talon.top])
    return Wording(
        _asked(table, how, translate("Drill", "May you exchange?")),
        [[indicator, top], [_hand(view, lit=[key] if key and question.taken else [])]],
        why.format(key=card_name(key) if key else ""),
        {
            q.Swap.NONE: translate("Drill", "No"),
            q.Swap.INDICATOR: translate("Drill", "Only for the indicator"),
            q.Swap.BOTH: translate("Drill", "Yes, even for both cards"),
        },
    )


def _figure(question: q.FigureMade) -> Wording:
    table, figure = question.table, question.bet.bet.figure
    taken = sorted(table.captured(0), key=lambda c: (c[0] != table.trump, c[0], -RANKS.index(c[1])))
    wanted = cards_to_capture(figure, table.trump)
    shown = Exhibit(translate("Drill", "The cards in your tricks"), taken, lit=wanted)
    given = []
    if figure is Figure.ULTIMO:
        last = table.tricks[-1]
        players = _players(table, last.leader, last.cards)
        title, lit = translate("Drill", "The last trick"), [last.card_of(last.winner)]
        shown = Exhibit(title, last.cards, captions=players, lit=lit)
    elif figure in POINT_FIGURES:
        rich = [card for card in taken if points(card, table.trump)]
        title = translate("Drill", "The cards with points in your tricks")
        shown = Exhibit(title, rich, later=_worth(rich, table))
        given.append(
            translate("Drill", "You took the last trick.")
            if table.last_trick_winner == 0
            else translate("Drill", "You did not take the last trick.")
        )
        melds = translate("Drill", "Your melds: {points}.")
        given.append(melds.format(points=points_text(table.meld_points(0))))
    elif figure is Figure.VOLAT:
        given.append(translate("Drill", "Your tricks: {count}.").format(count=table.tricks_won(0)))
    said = translate("Drill", "Your figure: {figure}.").format(figure=bets.figure_name(figure))
    condition = bets.figure_condition(figure, table.rules, table.trump)
    return Wording(
        _asked(table, said, *given, translate("Drill", "Did you make it?")),
        [[shown]],
        f"{condition} {capital(bets.outcome_reason(question.bet.progress))}.",
        {True: translate("Drill", "Yes"), False: translate("Drill", "No")},
    )


def _settle(question: q.SettleTheDeal) -> Wording:
    table, result, names = question.table, question.result, _names(question.table)
    total = translate("Drill", "**{name}**: {tricks} in tricks, {melds} in melds")
    facts = [
        total.format(name=name, tricks=result.trick_points[seat], melds=result.meld_points(seat))
        for seat, name in enumerate(names)
    ]
    why = []
    for settled in result.bets:
        bet, name = settled.bet, capital(bets.bet_name(settled.bet, table))
        arithmetic, verdict = bets.stake_arithmetic(bet), bets.verdict_text(settled.made)
        base, *doublings = arithmetic.split(" × ")
        causes = [each[each.index("(") + 1 : each.index(")")] for each in doublings]
        known = [bets.stake_text(int(base)), *causes, *[verdict] * (bet.figure is not Figure.GAME)]
        facts.append(f"**{name}**: {', '.join(known)}")
        why.append(f"{name}: {verdict} ({bets.outcome_reason(settled.progress)}); {arithmetic}.")
    sum_up = translate("Drill", "You write {mine}, and the other side {theirs}.")
    declarer = translate("Drill", "You are the declarer, and the figures are yours.")
    shown = [(seat, meld) for seat, melds in enumerate(result.melds) for meld in melds]
    return Wording(
        _asked(table, declarer, translate("Drill", "How much do you write?")),
        [],
        "\n".join([sum_up.format(mine=question.answer, theirs=result.scores[1]), *why]),
        _numbers(question.choices),
        [_meld(meld, table, names[seat]) for seat, meld in shown if len(shown) < 4 or meld == BELA],
        "\n".join(facts),
    )
