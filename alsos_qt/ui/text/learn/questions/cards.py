"""The wording of questions on single cards and tricks."""

from collections.abc import Iterator
from typing import assert_never

from alsos_qt.coach.drills import questions as q
from alsos_qt.engine import Contract, Figure, Table, View
from alsos_qt.engine.cards import LAST_TRICK_POINTS, points
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.phases.play import overtaking

from ...bets import trick_name
from ...cards import capital, card_name, card_title, order_text, points_text
from ...figures import figure_name
from ...language import translate
from ...phrases import named_cards_phrase
from ...reasons import refusal_text
from .wording import Wording, numbered, question_text, your_figure


def name_the_card(question: q.NameTheCard) -> Wording:
    card = question.answer
    mark = {
        "U": translate("LearnQuestionsCards", "The {rank_U} has his suit sign down by his waist."),
        "O": translate("LearnQuestionsCards", "The {rank_O} has his suit sign up by his head."),
        "K": translate("LearnQuestionsCards", "The {rank_K} wears a crown and rides a horse."),
        "A": translate("LearnQuestionsCards", "The {rank_A} shows a season of the year."),
    }.get(card[1], translate("LearnQuestionsCards", "A number card carries its Roman numeral."))
    sign = {
        "Z": translate("LearnQuestionsCards", "The sign of {suits_Z} is green and veined."),
        "T": translate("LearnQuestionsCards", "The sign of {suits_T} is round, with a slit."),
        "P": translate("LearnQuestionsCards", "The sign of {suits_P} is all red."),
        "M": translate("LearnQuestionsCards", "The sign of {suits_M} is long, and sits in a cup."),
    }[card[0]]
    return Wording(
        "**" + translate("LearnQuestionsCards", "Which card is this?") + "**",
        f"{card_title(card)}. {sign} {mark}",
        {each: card_title(each) for each in question.choices},
    )


def playable_cards(question: q.PlayableCards) -> Wording:
    view, table = question.view, question.view.table
    binding = dict.fromkeys(table.kept_cards(view.seat).values())
    announced = [_announced(figure, table) for figure in binding]
    task = translate("LearnQuestionsCards", "Select every card that you may play.")
    why = " ".join(refusal_text(reason, table) for reason in question.reasons)
    if len({card[0] for card in view.hand}) == 1:
        why = why or translate(
            "LearnQuestionsCards", "You hold only one suit, so any of your cards will do."
        )
    why = why or translate(
        "LearnQuestionsCards", "You can neither follow suit nor trump, so any card will do."
    )
    return Wording(question_text(table, *announced, task), " ".join([why, *_on_overtaking(view)]))


def _on_overtaking(view: View) -> Iterator[str]:
    """Where one must overtake, what shows whether the hand can."""
    table = view.table
    if table.contract is Contract.BETLI and table.rules.betli_overtake:
        if not overtaking(table, view.hand):
            yield translate(
                "LearnQuestionsCards", "You cannot beat the cards on the table, so you need not."
            )
        yield f"{order_text(table)}."


def _announced(figure: Figure, table: Table) -> str:
    """Reminds the learner of a figure of theirs, and of what it asks."""
    name = figure_name(figure)
    match goal := table.rules.goal(figure):
        case WinTrick(card, from_end):
            pattern = translate(
                "LearnQuestionsCards", "You announced {figure}: you must take {trick} with {card}."
            )
            trick = trick_name(from_end)
            named = named_cards_phrase(card, table.trump)
            return capital(pattern.format(figure=name, trick=trick, card=named))
        case WinGame() | Capture() | ReachPoints() | AllTricks() | NoTrick():
            return your_figure(figure, table, with_task=True)
        case _:
            assert_never(goal)


def trick_winner(question: q.TrickWinner) -> Wording:
    table, best = question.table, question.answer
    why = translate(
        "LearnQuestionsCards", "There is no trump, and the {card} is the highest of the suit led."
    )
    if best[0] == table.trump:
        why = translate("LearnQuestionsCards", "The {card} is the highest trump in the trick.")
    elif not table.trump:
        why = translate("LearnQuestionsCards", "The {card} is the highest card of the suit led.")
    led = card_name(table.tricks[-1].cards[0])
    lead = translate("LearnQuestionsCards", "The {card} was led.").format(card=led)
    return Wording(
        question_text(
            table, lead, translate("LearnQuestionsCards", "Click the card that takes the trick.")
        ),
        why.format(card=card_name(best)),
    )


def count_points(question: q.CountPoints) -> Wording:
    table = question.table
    last = (
        translate("LearnQuestionsCards", "One of these was the last trick of the deal.")
        * question.last_trick
    )
    terms = [str(worth) for card in question.cards if (worth := points(card, table.trump))] or ["0"]
    if question.last_trick:
        terms.append(
            translate("LearnQuestionsCards", "{points} (last trick)").format(
                points=LAST_TRICK_POINTS
            )
        )
    why = f"{' + '.join(terms)} = {points_text(question.answer)}."
    if any(points(card, table.trump) != points(card, None) for card in question.cards):
        why += " " + translate(
            "LearnQuestionsCards", "The {rank_U} and the {rank_9} are worth more in trumps."
        )
    task = translate("LearnQuestionsCards", "How many points do these tricks bring?")
    return Wording(question_text(table, last, task), why, numbered(question.choices))
