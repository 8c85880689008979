"""The wording of questions on melds."""

from alsos_qt.coach.drills import questions as q

from ..text.cards import meld_name, points_text
from ..text.language import translate
from .exhibits import Use, Wording, asked, hand_of, meld_cards, names_at

_CARDS_ABREAST = 10


def find_the_melds(question: q.FindTheMelds) -> Wording:
    view, table = question.view, question.view.table
    task = translate("Drill", "Select every card that is part of a meld, if there is any.")
    why = translate("Drill", "There is no run of three, no four of a rank and no béla.")
    if question.melds:
        why = translate("Drill", "The melds are worth {points} in all.")
    return Wording(
        asked(table, translate("Drill", "The béla is a meld too.") * bool(table.trump), task),
        [[hand_of(view, Use.TICK)]],
        why.format(points=points_text(sum(meld.points for meld in question.melds))),
        proof=[meld_cards(meld, table) for meld in question.melds],
    )


def meld_contest(question: q.MeldContest) -> Wording:
    table, names = question.table, names_at(question.table)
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
        why += ", ".join(f"{meld_name(meld)} +{meld.points}" for meld in standing) + "."
    rows = [
        [meld_cards(meld, table, names[seat]) for meld in melds] for seat, melds in question.entries
    ]
    if sum(len(each.cards) for row in rows for each in row) <= _CARDS_ABREAST:
        rows = [[each for row in rows for each in row]]
    order = translate("Drill", "The players speak in this order.")
    return Wording(asked(table, order, task), rows, why, choices)
