import pytest

from alsos_qt.engine import Action, Meld, Phase
from alsos_qt.engine.events import Swapped, Trick, TrickWon
from alsos_qt.ui.text.cards import claim_text, unsigned
from alsos_qt.ui.text.grammar import grammar_of
from alsos_qt.ui.text.language import set_language, translate
from alsos_qt.ui.text.phrases import cards_phrase, quoted_phrase
from alsos_qt.ui.text.talk import action_text, log_line
from tests.positions import dealt, say, until
from tests.ui.signs import with_signs


@pytest.mark.parametrize(
    "forms",
    [
        "parti|a parti|partit|partija|partival",
        "tulétroá|a tulétroá|tulétroát|tulétroája|tulétroával",
        "család|a család|családot|családja|családdal",
        "abszolút|az abszolút|abszolútot|abszolútja|abszolúttal",
        "százas|a százas|százast|százasa|százassal",
        "negyvennégyes|a negyvennégyes|negyvennégyest|negyvennégyese|negyvennégyessel",
        "ultimó|az ultimó|ultimót|ultimója|ultimóval",
        "összes adu|az összes adu|összes adut|összes aduja|összes aduval",
        "betli|a betli|betlit|betlije|betlivel",
        "kassza|a kassza|kasszát|kasszája|kasszával",
        "négy király|a négy király|négy királyt|négy királya|négy királlyal",
        "ász|az ász|ászt|ásza|ásszal",
        "passz|a passz|passzt|passza|passzal",
        "tök|a tök|tököt|tökje|tökkel",
        "zöld|a zöld|zöldet|zöldje|zölddel",
        "makk|a makk|makkot|makkja|makkal",
        "csendes fecske|a csendes fecske|csendes fecskét|csendes fecskéje|csendes fecskével",
    ],
)
def test_hungarian_inflects_a_name_by_its_sounds(forms):
    name = forms.partition("|")[0]
    assert grammar_of("hu").format("{0}|{0:a}|{0:t}|{0:j}|{0:val}", name) == forms


def test_each_card_of_a_series_takes_the_form(prefs):
    pattern = translate("Test", "{cards:t}; {cards:any}; {choice:t}")

    def filled():
        return pattern.format(cards=cards_phrase(["M7", "ZA"]), choice=quoted_phrase("Emelek"))

    assert filled() == with_signs(
        "the acorn seven and the leaf ace; the acorn seven or the leaf ace; “Emelek”"
    )
    set_language("hu")
    assert filled() == (
        with_signs(
            "a makk hetest és a zöld ászt; a makk VII vagy a zöld ász; az „Emelek” lehetőséget"
        )
    )


def test_a_value_is_never_read_as_a_pattern_and_a_number_keeps_its_layout():
    filled = grammar_of("hu").format("{name:a} {gain:.1f}", name="{gain} %n", gain=1.26)
    assert filled == "a {gain} %n 1.3"


def test_hungarian_articles_fit_the_figure(prefs):
    set_language("hu")
    deal = say(
        until(dealt("M7", "", said="take"), Phase.LATE_TALK), "announce ultimo, announce volat"
    )
    said = [action_text(Action.parse(f"kontra {bet.id}"), deal.table) for bet in deal.table.bets]
    assert said == ["Kontra a partira", "Kontra az ultimóra", "Kontra a volátra"]


def test_the_table_is_spoken_of_in_whole_sentences(prefs):
    set_language("hu")
    table, names = dealt("M7", "", said="take").table, ("Gábor", "Ilonka")

    def lines(event):
        return [unsigned(log_line(event, table, names, you)) for you in (0, 1)]

    assert lines(Swapped(0, "M7", ("MA",))) == [
        "Kicserélted a makk hetest a makk ászra.",
        "Gábor kicserélte a makk hetest a makk ászra.",
    ]
    assert lines(TrickWon(Trick(0, ("ZK", "Z7"), 0))) == [
        "Te vitted: 4 pont",
        "Gábor vitte: 4 pont",
    ]
    assert claim_text(Meld.parse("terc:Z9").claim("M"), table.rules) == "terc kilencesig"
