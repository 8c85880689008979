"""The wording of questions on the exchange, the figures and the settlement."""

from alsos_qt.coach.drills import questions as q
from alsos_qt.engine import Card, Figure, Table
from alsos_qt.engine.bets import POINT_FIGURES, cards_to_capture
from alsos_qt.engine.cards import RANKS, points
from alsos_qt.engine.melds import BELA
from alsos_qt.engine.phases.exchange import is_prize

from ..text import bets
from ..text.cards import capital, card_name, points_text
from ..text.figures import figure_condition, figure_name
from ..text.language import translate
from .exhibits import (
    Exhibit,
    Wording,
    asked,
    hand_of,
    meld_cards,
    names_at,
    numbers,
    played_by,
    worth_of,
)


def may_exchange(question: q.MayExchange) -> Wording:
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
        asked(table, how, translate("Drill", "May you exchange?")),
        [[indicator, top], [hand_of(view, lit=[key] if key and question.taken else [])]],
        why.format(key=card_name(key) if key else ""),
        {
            q.Swap.NONE: translate("Drill", "No"),
            q.Swap.INDICATOR: translate("Drill", "Only for the indicator"),
            q.Swap.BOTH: translate("Drill", "Yes, even for both cards"),
        },
    )


def _captured(table: Table) -> list[Card]:
    return sorted(table.captured(0), key=lambda c: (c[0] != table.trump, c[0], -RANKS.index(c[1])))


def _captured_points(table: Table) -> Exhibit:
    rich = [card for card in _captured(table) if points(card, table.trump)]
    title = translate("Drill", "The cards with points in your tricks")
    return Exhibit(title, rich, later=worth_of(rich, table))


def figure_made(question: q.FigureMade) -> Wording:
    table, figure = question.table, question.bet.bet.figure
    wanted = cards_to_capture(figure, table.trump)
    shown = Exhibit(translate("Drill", "The cards in your tricks"), _captured(table), lit=wanted)
    given = []
    if figure is Figure.ULTIMO:
        last = table.tricks[-1]
        players = played_by(table, last.leader, last.cards)
        title, lit = translate("Drill", "The last trick"), [last.card_of(last.winner)]
        shown = Exhibit(title, last.cards, captions=players, lit=lit)
    elif figure in POINT_FIGURES:
        shown = _captured_points(table)
        given.append(
            translate("Drill", "You took the last trick.")
            if table.last_trick_winner == 0
            else translate("Drill", "You did not take the last trick.")
        )
        melds = translate("Drill", "Your melds: {points}.")
        given.append(melds.format(points=points_text(table.meld_points(0))))
    if figure is Figure.VOLAT or not shown.cards:
        given.append(translate("Drill", "Your tricks: {count}.").format(count=table.tricks_won(0)))
    condition = figure_condition(figure, table.rules, table.trump)
    said = translate("Drill", "Your figure: {figure}.")
    if question.reminder:
        said = translate("Drill", "Your figure: {figure} (“{task}”).")
    said = said.format(figure=figure_name(figure), task=condition.removesuffix("."))
    why = translate("Drill", "**The task:** {task} **The result:** {result}.")
    return Wording(
        asked(table, said, *given, translate("Drill", "Did you make it?")),
        [[shown]],
        why.format(
            task=condition,
            result=bets.outcome_reason(question.bet.progress, table.rules.goal(figure)),
        ),
        {True: translate("Drill", "Yes"), False: translate("Drill", "No")},
    )


def settle_the_deal(question: q.SettleTheDeal) -> Wording:
    table, result, names = question.table, question.result, names_at(question.table)
    total = translate("Drill", "**{name}**: {tricks} in tricks, {melds} in melds")
    facts = [
        total.format(name=name, tricks=result.trick_points[seat], melds=result.meld_points(seat))
        for seat, name in enumerate(names)
    ]
    why = []
    for settled in result.bets:
        bet, name = settled.bet, capital(bets.bet_name(settled.bet, table))
        arithmetic, verdict = bets.stake_arithmetic(bet), bets.verdict_text(settled.made)
        known = translate("Drill", "stake {stake}").format(stake=arithmetic.partition(" = ")[0])
        if bet.figure is not Figure.GAME:
            known += f", {verdict}"
        facts.append(f"**{name}**: {known}")
        reason = bets.outcome_reason(settled.progress, table.goal_of(bet))
        why.append(f"**{name} ({bet.stake})**: {verdict}; {reason}.")
    sum_up = translate("Drill", "You score {mine}, and the other side {theirs}.")
    declarer = translate("Drill", "You are the declarer.")
    if len(result.bets) > 1:
        declarer = translate("Drill", "You are the declarer, and the figures are yours.")
    melds = [(seat, meld) for seat, held in enumerate(result.melds) for meld in held]
    shown = [meld_cards(m, table, names[seat]) for seat, m in melds if len(melds) < 3 or m == BELA]
    return Wording(
        asked(table, declarer, translate("Drill", "How much goes on your score sheet?")),
        [],
        "\n".join([sum_up.format(mine=question.answer, theirs=result.scores[1]), *why]),
        numbers(question.choices),
        shown or [_captured_points(table)],
        "\n".join(facts),
    )
