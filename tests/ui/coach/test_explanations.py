"""An advice on the table: its value by parts, its plan, and where its links lead."""

from PySide6.QtWidgets import QScrollArea

from alsos_qt.coach.ideas import Idea
from alsos_qt.engine import Deal, Phase, Rules
from alsos_qt.ui.coach.demonstration_page import DemonstrationPage
from alsos_qt.ui.learn.lesson_page import LessonPage
from alsos_qt.ui.shell.autoplay import click, wait_until
from alsos_qt.ui.text.coach.ideas import idea_maxim, idea_name
from alsos_qt.ui.text.language import set_language
from tests.coach.test_contrast import WHY_TAKE
from tests.positions import dealt, until
from tests.ui.coach.test_table_coach import LEAD, hinted
from tests.ui.gestures import press
from tests.ui.seating import sit

TAKING = Deal.start(Rules.preset("house", 2), WHY_TAKE.split()).after("pass")


def follow(coaching, link):
    wait_until(link.isVisible, "the link")
    coaching.coach.panel.findChild(QScrollArea).ensureWidgetVisible(link)
    click(link)
    return coaching.window.page


def test_a_bid_is_shown_by_its_parts(coaching, analyser):
    analyser.careful = 0.25
    sit(coaching.window, TAKING)
    text = hinted(coaching)
    assert "Why not pass?" in text and "Idea: Bid for the figures" in text
    assert text.index("The game") < text.index("Ultimó") < text.index("In all")


def test_the_first_lead_has_a_plan(coaching):
    sit(coaching.window, LEAD)
    plan = hinted(coaching).partition("The plan ")[2]
    assert plan.startswith("Aim above all to make the game")


def test_show_me_plays_the_rival_and_then_the_advice_and_returns_to_the_hint(coaching, analyser):
    analyser.careful = 0.25
    sit(coaching.window, TAKING)
    hinted(coaching)
    page = follow(coaching, coaching.coach.panel.show_me)
    assert isinstance(page, DemonstrationPage)
    wait_until(lambda: page.tiles and page.tiles[-1].isVisible(), "the two lines")
    for place, tile in enumerate(page.tiles):
        click(tile.button)
        assert (page.place, tile.is_revealed) == (place, False)
        page.scrubber.slider.setValue(page.scrubber.slider.maximum())
        assert page.table.frame.view.table == tile.line.positions[-1].table
        assert "The deal brings you" in tile.outcome.text() and tile.is_revealed
    assert [str(tile.line.choice[0]) for tile in page.tiles] == ["pass", "take"]
    click(page.back)
    assert coaching.window.controller.deal.actions == TAKING.actions
    wait_until(lambda: coaching.coach.turn, "the hint again")


def test_an_idea_leads_to_its_lesson_and_back(coaching, analyser):
    analyser.believe({"meld terc:ZA": 1})
    deal = until(dealt("ZA ZK ZO P7 P9 T7 T9 M7 M9 PA TA MA", "", said="take"), Phase.MELDS)
    sit(coaching.window, deal)
    hinted(coaching)
    page = follow(coaching, coaching.coach.panel.sheet.lesson)
    assert isinstance(page, LessonPage) and page.lesson.name == "melds"
    press(page, "← Return")
    assert coaching.window.table_page.controller.deal.actions == deal.actions


def test_every_idea_has_its_own_name_and_maxim_in_both_languages(prefs):
    said = set()
    for code in ("en", "hu"):
        set_language(code)
        said |= {words(idea) for idea in Idea for words in (idea_name, idea_maxim)}
    assert len(said) == 4 * len(Idea)
