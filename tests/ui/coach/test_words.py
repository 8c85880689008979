import pytest

from alsos_qt.coach.why import Kind, Why
from alsos_qt.engine import Action, Bet, Figure
from alsos_qt.ui.coach.review_parts import last_words
from alsos_qt.ui.text.coach.choices import how_often, percent, signed
from alsos_qt.ui.text.coach.reasons import why_text
from alsos_qt.ui.text.language import set_language
from tests.positions import dealt

VIEW, NAMES = dealt("", "", said="take").view(0), ("You", "<b>{Ilonka}")


@pytest.mark.parametrize("choice", ["play M7", "take"])
def test_every_reason_has_its_own_sentence_in_both_languages(prefs, choice):
    facts = {
        "cards": ("M7", "PA"),
        "count": 3,
        "other": 2,
        "suit": "M",
        "seat": 1,
        "bet": Bet(Figure.ULTIMO, 1, 5),
        "melds": Action.parse("meld terc:MA").melds,
        "action": Action.parse(choice),
        "figures": (0.7, 0.2),
    }
    said = set()
    for code in ("en", "hu"):
        set_language(code)
        said |= {why_text(Why(kind, **facts), VIEW, NAMES) for kind in Kind}
    assert len(said) == 2 * len(Kind)


def test_hungarian_inflects_cards_and_figures(prefs):
    set_language("hu")
    why = Why(Kind.BREAKS, ("M8", "MU"), bet=Bet(Figure.TULETROA, 1, 2))
    assert why_text(why, VIEW, ("Te", "Ilonka")) == (
        "Ezzel elbukik Ilonka tulétroája, mert elviszed előle a makk nyolcast és a makk alsót."
    )
    assert signed(-1.26) == "−1,3"


def test_a_reviewed_decision_recalls_what_the_others_had_just_said(prefs):
    table = dealt("", "", "", said="pass, pass, pass, bid Z, bid T, bid P").table
    assert last_words(table, ("You", "A", "B")) == "A: Tök (bells)! B: Piros (hearts)!"


def test_an_estimate_is_never_worded_as_a_certainty(prefs):
    assert [percent(chance) for chance in (0, 0.52, 1)] == ["1%", "50%", "99%"]
    assert [how_often(chance) for chance in (0, 1)] == [
        "less than once in 10",
        "more than 9 times in 10",
    ]
    assert [signed(value) for value in (-0.04, 0.5, 2)] == ["0.0", "+0.5", "+2"]
