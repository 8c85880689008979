"""The wording of questions on melds."""

from alsos_qt.coach.drills import questions as q
from alsos_qt.engine.melds import meld_points

from ...cards import meld_list, points_text
from ...language import translate
from .wording import Wording, names_at, question_text


def find_the_melds(question: q.FindTheMelds) -> Wording:
    table = question.view.table
    bela = translate("LearnQuestionsMelds", "The béla is a meld too.") if table.trump else ""
    task = translate(
        "LearnQuestionsMelds", "Select every card that is part of a meld, if there is any."
    )
    why = translate(
        "LearnQuestionsMelds", "There is no run of three, no four of a rank and no béla."
    )
    if question.melds:
        why = translate("LearnQuestionsMelds", "The melds are worth {points} in all.")
    worth = points_text(meld_points(question.melds, table.rules))
    return Wording(question_text(table, bela, task), why.format(points=worth))


def meld_contest(question: q.MeldContest) -> Wording:
    table, names = question.table, names_at(question.table)
    task = translate("LearnQuestionsMelds", "Whose melds count?")
    tie = translate("LearnQuestionsMelds", "The best melds are equal, so the earlier speaker wins.")
    choices: dict[object, str] = {seat: names[seat] for seat, _ in question.entries}
    if question.split:
        sequences = question.entries[0][1][0].kind.is_sequence
        task = translate("LearnQuestionsMelds", "Whose vannaks count?")
        if sequences:
            task = translate("LearnQuestionsMelds", "Whose sequences count?")
        tie = translate(
            "LearnQuestionsMelds", "The best sequences are equal, so no sequence counts."
        )
        choices[None] = translate("LearnQuestionsMelds", "Nobody's")
    why = {
        q.Margin.POINTS: translate(
            "LearnQuestionsMelds", "The best meld is the one worth the most points."
        ),
        q.Margin.SIZE: translate(
            "LearnQuestionsMelds", "The points are equal, so the meld of more cards wins."
        ),
        q.Margin.RANK: translate(
            "LearnQuestionsMelds", "The best melds are of a kind, so the higher one wins."
        ),
        q.Margin.TRUMP: translate(
            "LearnQuestionsMelds", "The best melds are equal, so the one in trumps wins."
        ),
        q.Margin.TIE: tie,
    }[question.margin]
    for seat, melds in question.entries:
        if seat == question.answer:
            why += f" {names[seat]}: {meld_list(melds, table.rules)}."
    order = translate("LearnQuestionsMelds", "The players speak in this order.")
    return Wording(question_text(table, order, task), why, choices)
