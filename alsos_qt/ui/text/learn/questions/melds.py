"""The wording of questions on melds."""

from alsos_qt.coach.drills import questions as q
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Meld, Rules
from alsos_qt.engine.melds import meld_points

from ...cards import bela_name, meld_kind_name, meld_list, points_text
from ...language import translate
from ...message import Message, Personal
from .wording import Wording, names_at, question_text

_COUNTED = Personal(
    Message("LearnQuestionsMelds", "You count {melds}."),
    Message("LearnQuestionsMelds", "{name} counts {melds}."),
)


def find_the_melds(question: q.FindTheMelds) -> Wording:
    table = question.view.table
    bela = bela_name(table.rules)
    reminder = translate("LearnQuestionsMelds", "The {bela} is a meld too.").format(bela=bela)
    task = translate(
        "LearnQuestionsMelds", "Select every card that is part of a meld, if there is any."
    )
    why = translate("LearnQuestionsMelds", "There is no run of three, no vannak and no {bela}.")
    if question.melds:
        why = translate("LearnQuestionsMelds", "The melds are worth {points} in all.")
    why = why.format(bela=bela, points=points_text(meld_points(question.melds, table.rules)))
    if question.void_four:
        why += " " + translate(
            "LearnQuestionsMelds", "Under these rules four {ranks_7} or four {ranks_8} are no meld."
        )
    return Wording(question_text(table, reminder if table.trump else "", task), why)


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
        q.Margin.KIND: _better_kind(*question.leading, table.rules),
        q.Margin.TRUMP_FIRST: translate(
            "LearnQuestionsMelds",
            "The best sequences are equally long, so under these rules the one in trumps wins, "
            "whatever their top cards.",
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
            held = meld_list(melds, table.rules)
            why += f" {_COUNTED(seat == LEARNER, name=names[seat], melds=held)}"
    order = translate("LearnQuestionsMelds", "The players speak in this order.")
    return Wording(question_text(table, order, task), why, choices)


def _better_kind(best: Meld, second: Meld, rules: Rules) -> str:
    pattern = translate("LearnQuestionsMelds", "Any {better} beats any {worse}.")
    if best.points(rules) <= second.points(rules):
        pattern = translate(
            "LearnQuestionsMelds", "Any {better} beats any {worse}, though it is worth no more."
        )
    better, worse = (meld_kind_name(each.kind, rules) for each in (best, second))
    return pattern.format(better=better, worse=worse)
