from dataclasses import fields
from typing import get_args

import pytest

from alsos_qt.coach.reasons import CoachReason
from alsos_qt.coach.reasons.bets import Breaks
from alsos_qt.coach.reasons.chances import SideChance
from alsos_qt.coach.reasons.melds import KeepsKey
from alsos_qt.coach.reasons.named_tricks import KeepsTrumps
from alsos_qt.engine import Action, Bet, Card, Contract, Figure, Meld
from alsos_qt.ui.text.coach.choices import how_often, percent, signed
from alsos_qt.ui.text.coach.reasons import reason_text
from alsos_qt.ui.text.coach.review import last_words, replays_text
from alsos_qt.ui.text.language import set_language
from tests.positions import dealt
from tests.ui.signs import with_signs

VIEW, NAMES = dealt("", "", said="take").view(0), ("You", "<b>{Ilonka}")


def example(kind, choice):
    """A reason of this class, with each field filled by its type."""
    by_type = {
        int: 1,
        int | None: 11,
        float: 0.7,
        bool: False,
        str: "M",
        tuple[Card, ...]: ("M7", "PA"),
        tuple[Meld, ...]: Action.parse("meld terc:MA").melds,
        tuple[Figure, ...]: (Figure.ULTIMO,),
        Figure: Figure.ULTIMO,
        Bet: Bet(Figure.ULTIMO, 1, 5),
        Contract: Contract("M"),
        Action: Action.parse(choice),
    }
    cards = {
        "kept",
        "ten",
        "trump",
        "guarded",
        "key",
        "indicator",
        "needed",
    }  # a card's type is a suit's
    return kind(*("M7" if each.name in cards else by_type[each.type] for each in fields(kind)))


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
            KeepsTrumps(Figure.ULTIMO, "M7", None, 3, ()),
            "You keep your 3 trumps: for the ultimó the seven must last to the end.",
            "Megtartod 3 adudat: az ultimóhoz a hetesnek a végéig ki kell tartania.",
        ),
        (
            KeepsTrumps(Figure.NEGYVENNEGYES, "MA", 11, 1, ()),
            "You keep your trump: for the negyvennégyes the ace must last until trick 11.",
            "Megtartod 1 adudat: a negyvennégyeshez az ásznak ki kell tartania a 11. ütésig.",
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
            SideChance(0.1),
            "Your side wins the game about once in 10.",
            "A partit tízből nagyjából egyszer a te oldalad nyeri.",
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
    assert [how_often(chance) for chance in (0, 1)] == [
        "less than once in 10",
        "more than 9 times in 10",
    ]
    assert [signed(value) for value in (-0.04, 0.5, 2)] == ["0.0", "+0.5", "+2"]


def test_masters_replays_are_counted_in_the_plural(prefs):
    assert [replays_text([2]), replays_text([2, -1])] == ["in 1 replay: +2", "in 2 replays: +2, −1"]
