"""The rule book says what the rules in force say."""

import re
from random import Random

import pytest

from alsos_qt.coach.lessons import course
from alsos_qt.coach.lessons.book import section_of, source
from alsos_qt.engine import Figure, Phase, Rules
from alsos_qt.engine.figures import SIDE_FIGURES
from alsos_qt.engine.rules import SWITCHES
from alsos_qt.ui.learn.book_html import section_html
from alsos_qt.ui.text.figures import figure_name
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.learn.book import book_sections
from alsos_qt.ui.text.learn.book_tables import TABLES
from alsos_qt.ui.text.settings.questions import QUESTIONS
from tests.positions import random_rules
from tests.ui.signs import with_signs

pytestmark = pytest.mark.usefixtures("prefs")

# These compare the usual rule sets, and so speak of rules that may not be in force.
COMPARING = ("sets", "readings")


def text(name, rules, language="en"):
    set_language(language)
    return " ".join(next(each.lines for each in book_sections(rules) if each.name == name))


def pages(rules):
    """The sections as they are read, with their tables, by name."""
    return {each.name: section_html(each, rules, 16, 700) for each in book_sections(rules)}


def task(figure, rules):
    return next(row[1] for row in TABLES["figures"](rules) if row[0] == f"**{figure}**")


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_every_link_leads_to_a_section(preset):
    book = book_sections(Rules.preset(preset))
    links = set(re.findall(r"\]\((\w+)\)", source("en")))
    links |= {lesson.section for lesson in course()} | set(map(section_of, Phase))
    assert links <= {section.name for section in book if section.lines}


def test_the_numbers_are_those_of_the_active_rules():
    assert "takes 8 cards" in text("dealing", Rules.preset("house", 2))
    assert "takes 6 cards" in text("dealing", Rules.preset("house", 3))
    assert "the other side 17" in text("score", Rules.preset(stake_ultimo=17))
    assert "162 pont van, adu nélkül 130" in text("cards", Rules.preset(), "hu")


def test_the_text_follows_the_rule_set_and_its_options():
    assert "must also be a trump or an ace" in text("exchange", Rules.preset())
    assert "must also be" not in text("exchange", Rules.preset(plain_swap=True))
    assert "always counts" in text("melds", Rules.preset(bela_always_counts=True))
    assert "klopitzky" in text("bidding", Rules.preset("classic"))
    assert "klopitzky" not in text("bidding", Rules.preset("house"))


def test_the_text_speaks_only_of_the_defenders_and_doublings_that_there_are():
    for name in ("score", "summary"):
        assert "each defender" not in text(name, Rules.preset("house", 2))
        assert "each defender" in text(name, Rules.preset("house", 3))
    assert "rekontra" in text("kontra", Rules.preset(kontra_limit=2))
    assert "rekontra" not in text("kontra", Rules.preset(kontra_limit=1))
    assert "Kontra" not in text("summary", Rules.preset(kontra_limit=0))
    assert "always counts" in text("summary", Rules.preset(bela_always_counts=True))


@pytest.mark.parametrize(
    ("option", "section", "usually", "instead"),
    [
        ("tuletroa_ace", "figures", "@cards MU M9 M7", "@cards MA M9 M7"),
        ("tuletroa_ace", "glossary", "trump under, nine and seven", "trump ace, nine and seven"),
        ("declarer_first", "melds", "Forehand speaks first", "The declarer speaks first"),
        ("declarer_first", "play", "Forehand leads", "The declarer leads to the first trick"),
        ("trump_meld_wins", "melds", "if those are equal", "**the one in trumps wins**"),
        ("bela_doubles_all", "melds", "Figures are not doubled", "**double every bet**"),
        ("bela_doubles_all", "summary", "doubles the game.", "doubles the game and the figures"),
        ("low_vannak", "glossary", "one rank. |", "one rank. Not sevens or eights."),
        ("defenders_pool", "overview", "than any other player", "than the other two together"),
        ("defenders_pool", "score", "**alone**", "**together**"),
        ("defenders_pool", "summary", "each defender alone", "both defenders together"),
        ("betli_overtake", "play", "Nobody has to overtake.", "**must do so**"),
        ("betli_overtake", "summary", "Nobody has to overtake", "overtake only in betli"),
        ("betli_overtake", "glossary", "never required", "required only in betli"),
        ("betli_bid", "bidding", "bids The deal is thrown in", "If all pass again"),
    ],
)
def test_a_switch_changes_its_sentences(option, section, usually, instead):
    usual = Rules.preset("house", 3)
    before = text(section, usual)
    after = text(section, usual.changed(**{option: not usual.options[option]}))
    assert usually in before and instead not in before
    assert instead in after and usually not in after


@pytest.mark.parametrize("language", ["en", "hu"])
def test_under_any_rules_the_book_is_whole_and_describes_only_the_figures_that_are_on(language):
    set_language(language)
    chance = Random(3)
    mixed = [random_rules(chance) for _ in range(16)]
    bare = [
        each.changed(**{f"stake_{f}": 0 for f in each.figures if f is not Figure.GAME})
        for each in mixed[:4]
    ]
    for rules in mixed + bare:
        lines = [line for section in book_sections(rules) for line in section.lines]
        assert not any(line[0] in "+?" or "{" in line for line in lines)
        book = "".join(page for name, page in pages(rules).items() if name not in COMPARING)
        # It may name what is off, and the béla kassza.
        told = r"<ul>.*?</ul>(?=<p[^>]*><b>(The game|A játék)<)|béla kassz"
        told += r"|<b>(Switched off|ki van kapcsolva|Unlike the usual|Eltérés)[^<]*</b>[^<]*"
        book = re.sub(told, "", book, flags=re.IGNORECASE).lower()
        for figure in (*SIDE_FIGURES, Figure.BETLI):
            if figure in rules.base.figures:
                named = re.search(rf"\b{figure_name(figure)}", book)
                assert bool(named) == (figure in rules.figures), (rules, figure)


def test_the_book_opens_with_what_differs_from_the_usual_rules():
    changed = Rules.preset(points_terc=30, stake_volat=0)
    assert text("overview", changed).startswith(
        "**These rules differ from the usual ones:** - Without volát. - Terc counts 30."
    )
    assert "without volát; terc counts 30" in text("summary", changed)
    assert "differ" not in text("overview", Rules.preset(players=2, defenders_pool=True))
    moot = Rules.preset(stake_betli=0, betli_bid=True, betli_overtake=True)
    assert "ones:** - Without betli. ## The game" in text("overview", moot)


def test_melds_have_the_values_and_the_name_that_the_rules_give_them():
    rules = Rules.preset(points_kvint=150, points_bela=40, low_vannak=False)
    melds = {name: rest for name, *rest in TABLES["melds"](rules)}
    assert (melds["**szept**"][1], melds["**béla kassza**"][1]) == (150, 40)
    assert "Not sevens or eights" in melds["**vannak**"][0]
    assert "in a row 150, vannak 80, béla kassza 40" in text("summary", rules)
    assert "vannak 80, béla 20" in text("summary", Rules.preset("classic"))


def test_the_early_figures_and_the_ladder_are_those_that_are_on():
    house = Rules.preset(stake_szazas=0, stake_szazhusz=8)
    assert "**abszolút or százhúsz**, or else pass" in text("early", house)
    classic = Rules.preset("classic", stake_szaztizenegy=3, stake_szazhusz=4)
    assert "abszolút, százas, száztizenegy, százhúsz. A player" in text("figures", classic)
    assert "ladder" not in text("figures", house)
    assert "ladder" not in text("figures", Rules.preset("classic", stake_szazas=0))


def test_the_table_of_figures_tells_which_cards_must_be_in_hand():
    rules = Rules.preset("classic", stake_uhu=2)
    assert task("ultimó", rules).endswith("trump seven. To announce it, you must hold that card.")
    assert task("uhu", rules).endswith(
        with_signs("heart ace. To announce it, you must hold that card.")
    )
    assert "you must hold the trump king and the trump over" in task("kassza", rules)
    assert "hold" not in task("család", rules)


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_readings_name_their_settings_as_the_editor_does(language):
    readings = text("readings", Rules.preset("classic"), language)
    for switch in SWITCHES:
        assert QUESTIONS[switch].text() in readings, switch
