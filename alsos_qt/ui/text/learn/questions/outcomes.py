"""The wording of questions on the exchange, the figures and the settlement."""

from collections.abc import Iterator
from typing import assert_never

from alsos_qt.coach.drills import questions as q
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Figure, Table
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.phases.exchange import is_prize

from ... import bets
from ...cards import capital, card_name, points_text, units_text
from ...figures import ANY_TRUMP, figure_condition
from ...language import translate
from ...play.outcome import Teller
from .wording import Wording, names_at, numbered, question_text, your_figure


def may_exchange(question: q.MayExchange) -> Wording:
    view, table, key = question.view, question.view.table, question.key
    talon = table.talon
    assert talon.top
    how = translate("LearnQuestionsOutcomes", "It was taken in the first round of bidding.")
    if not question.taken:
        how = translate("LearnQuestionsOutcomes", "It was named in the second round of bidding.")
        why = translate(
            "LearnQuestionsOutcomes", "There is an exchange only if the indicator's suit was taken."
        )
    elif key is None:
        why = translate(
            "LearnQuestionsOutcomes", "Every trump that could be the key lies face up on the talon."
        )
    elif key not in view.hand:
        why = translate("LearnQuestionsOutcomes", "The key is the {key}, and you do not hold it.")
    elif is_prize(table, talon.top):
        why = translate(
            "LearnQuestionsOutcomes",
            "You hold the key, the {key}, and the top card is a trump or {rank_A:an}.",
        )
    else:
        why = translate(
            "LearnQuestionsOutcomes",
            "You hold the key, the {key}, but the top card is neither a trump nor {rank_A:an}.",
        )
    return Wording(
        question_text(table, how, translate("LearnQuestionsOutcomes", "May you exchange?")),
        why.format(key=card_name(key) if key else ""),
        {
            q.Swap.NONE: translate("LearnQuestionsOutcomes", "No"),
            q.Swap.INDICATOR: translate("LearnQuestionsOutcomes", "Only for the indicator"),
            q.Swap.BOTH: translate("LearnQuestionsOutcomes", "Yes, even for both cards"),
        },
    )


def figure_made(question: q.FigureMade) -> Wording:
    table, bet = question.table, question.bet.bet
    figure, goal = table.figure_of(bet), table.goal_of(bet)
    said = your_figure(figure, table, with_task=question.reminder)
    task = translate("LearnQuestionsOutcomes", "Did you make it?")
    why = translate(
        "LearnQuestionsOutcomes", "**The task:** {task} **The result:** {result}."
    ).format(
        task=figure_condition(figure, table.rules, table.trump and ANY_TRUMP),
        result=bets.outcome_reason(question.bet.progress, goal, table.trump),
    )
    return Wording(
        question_text(table, said, *_beside_the_cards(goal, table, bet.seat), task),
        why,
        {
            True: translate("LearnQuestionsOutcomes", "Yes"),
            False: translate("LearnQuestionsOutcomes", "No"),
        },
    )


def _beside_the_cards(goal: Goal, table: Table, seat: int) -> Iterator[str]:
    """What one must be told to judge a bet with this goal, since the cards shown do not tell it."""
    tricks = translate("LearnQuestionsOutcomes", "You took {count} of the tricks.").format(
        count=table.tricks_won(seat)
    )
    match goal:
        case ReachPoints():
            if table.last_trick_winner == seat:
                yield translate("LearnQuestionsOutcomes", "You took the last trick.")
            else:
                yield translate("LearnQuestionsOutcomes", "You did not take the last trick.")
            melds = points_text(table.meld_points(seat))
            yield translate("LearnQuestionsOutcomes", "You have {points} in melds.").format(
                points=melds
            )
            if not total_points(table.captured(seat), table.trump):
                yield tricks
        case Capture():
            if not table.captured(seat):
                yield tricks
        case AllTricks() | NoTrick():
            yield tricks
        case WinGame():
            for each, name in enumerate(names_at(table)):
                yield _totals(name, table.trick_points(each), table.meld_points(each)) + "."
        case WinTrick():
            pass
        case _:
            assert_never(goal)


def _totals(name: str, tricks: int, melds: int) -> str:
    pattern = translate(
        "LearnQuestionsOutcomes", "**{name}**: {tricks} in tricks, {melds} in melds"
    )
    return pattern.format(name=name, tricks=tricks, melds=melds)


def settle_the_deal(question: q.SettleTheDeal) -> Wording:
    table, result = question.table, question.result
    facts = [
        _totals(name, result.trick_points[seat], result.meld_points[seat])
        for seat, name in enumerate(names_at(table))
    ]
    sum_up = translate("LearnQuestionsOutcomes", "You score {mine}, and the other side {theirs}.")
    why = [sum_up.format(mine=question.answer, theirs=result.scores[table.after(LEARNER)])]
    teller = Teller(table, result, LEARNER, names_at(table))
    for settled in result.bets:
        bet, name = settled.bet, capital(bets.bet_name(settled.bet, table))
        arithmetic, verdict = bets.stake_arithmetic(bet), bets.verdict_text(settled.made)
        known = translate("LearnQuestionsOutcomes", "stake {stake}").format(
            stake=arithmetic.partition(" = ")[0]
        )
        if bet.figure is not Figure.GAME:
            known += f", {verdict}"
        facts.append(f"**{name}**: {known}")
        worth = translate("LearnQuestionsOutcomes", "That is worth {units}.")
        why.append(f"{teller.sentence(settled)} {worth.format(units=units_text(bet.stake))}")
    declarer = translate("LearnQuestionsOutcomes", "You are the declarer.")
    if len(result.bets) > 1:
        declarer = translate(
            "LearnQuestionsOutcomes", "You are the declarer, and the figures are yours."
        )
    return Wording(
        question_text(
            table,
            declarer,
            translate("LearnQuestionsOutcomes", "How many units do you score?"),
        ),
        "\n".join(why),
        numbered(question.choices),
        "\n".join(facts),
    )
