from dataclasses import fields
from typing import get_args

import pytest

from alsos_qt.coach.reasons import CoachReason
from alsos_qt.coach.reasons.bets import Breaks
from alsos_qt.coach.reasons.chances import WorthMore
from alsos_qt.coach.reasons.melds import KeepsKey
from alsos_qt.coach.reasons.named_tricks import KeepsTrumps
from alsos_qt.engine import Action, Bet, Card, Contract, Figure, Meld
from alsos_qt.ui.text.coach.choices import percent, signed
from alsos_qt.ui.text.coach.reasons import reason_text
from alsos_qt.ui.text.coach.review import last_words, replays_text
from alsos_qt.ui.text.language import set_language
from tests.positions import dealt
from tests.ui.signs import with_signs

VIEW, NAMES = dealt("", "", said="take").view(0), ("You", "<b>{Ilonka}")


def example(kind, choice):
    """A reason of this class, with each field filled by its type."""
    by_type = {
        int: 2,
        int | None: 11,
        float: 0.7,
        bool: False,
        tuple[Action, ...]: (Action.parse(choice),),
        tuple[Card, ...]: ("M7", "PA"),
        tuple[Meld, ...]: Action.parse("meld terc:MA").melds,
        tuple[Figure, ...]: (Figure.ULTIMO,),
        Figure: Figure.ULTIMO,
        Bet: Bet(Figure.ULTIMO, 1, 5),
        Contract: Contract("M"),
        Action: Action.parse(choice),
    }
    by_name = {"suit": "M", "rival": "PA", "falls_to": "ZA"}  # a card's type is a suit's
    return kind(
        *(
            by_name.get(each.name, "M7") if each.type in (str, str | None) else by_type[each.type]
            for each in fields(kind)
        )
    )


@pytest.mark.parametrize("choice", ["play M7", "take"])
def test_every_reason_has_its_own_sentence_in_both_languages(prefs, choice):
    said, kinds = set(), get_args(CoachReason)
    for code in ("en", "hu"):
        set_language(code)
        said |= {reason_text(example(kind, choice), VIEW, NAMES) for kind in kinds}
    assert len(said) == 2 * len(kinds) > 100


@pytest.mark.parametrize(
    ("reason", "english", "hungarian"),
    [
        (
            KeepsTrumps(Figure.NEGYVENNEGYES, "MA", 11, ("M8",)),
            with_signs(
                "For the negyvennégyes the ace must last until trick 11, and the acorn eight"
                " would spend one of the trumps that guard it."
            ),
            with_signs(
                "A negyvennégyeshez az ásznak ki kell tartania a 11. ütésig, a makk nyolcassal"
                " pedig az egyik őrző adudat használnád el."
            ),
        ),
        (
            KeepsKey("M7", (Figure.ULTIMO, Figure.TULETROA)),
            with_signs("You keep the acorn seven, which ultimó and tulétroá need."),
            with_signs("Megtartod a makk hetest, amely az ultimóhoz és a tulétroához kell."),
        ),
        (
            KeepsKey("M7", (Figure.KASSZA,)),
            with_signs("You keep the acorn seven, which kassza needs."),
            with_signs("Megtartod a makk hetest, amely a kasszához kell."),
        ),
        (
            WorthMore(Action.parse("play PX"), 1.26, 0.14),
            with_signs("All in all this way gains 1.2 units on average over the heart ten."),
            with_signs(
                "Mindent összevéve így átlagosan 1,2 egységgel jobban jársz,"
                " mint ha a piros tízest választod."
            ),
        ),
    ],
)
def test_a_sentence_fits_its_figure_its_card_and_its_count(prefs, reason, english, hungarian):
    for code, expected in (("en", english), ("hu", hungarian)):
        set_language(code)
        assert reason_text(reason, VIEW, NAMES) == expected


def test_hungarian_inflects_cards_and_figures(prefs):
    set_language("hu")
    reason = Breaks(Bet(Figure.TULETROA, 1, 2), ("M8", "MU"))
    assert reason_text(reason, VIEW, ("Te", "Ilonka")) == (
        with_signs(
            "Ezzel elbukik Ilonka tulétroája, mert elviszed előle a makk nyolcast és a makk alsót."
        )
    )
    assert signed(-1.26) == "−1,3"


def test_a_reviewed_decision_recalls_what_the_others_had_just_said(prefs):
    table = dealt("", "", "", said="pass, pass, pass, bid Z, bid T, bid P").table
    assert last_words(table, 0, ("You", "A", "B")) == with_signs("A: Bells! B: Hearts!")


def test_an_estimate_is_never_worded_as_a_certainty(prefs):
    assert [percent(chance) for chance in (0, 0.52, 1)] == ["1%", "50%", "99%"]
    assert [signed(value) for value in (-0.04, 0.5, 2)] == ["0.0", "+0.5", "+2"]


def test_masters_replays_are_counted_in_the_plural(prefs):
    assert [replays_text([2]), replays_text([2, -1])] == ["in 1 replay: +2", "in 2 replays: +2, −1"]
