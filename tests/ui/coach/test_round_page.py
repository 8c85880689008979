"""Rounds of judgement drills and of the player's own mistakes."""

from datetime import timedelta

import pytest

from alsos_qt.engine import Deal, Rules
from alsos_qt.engine.actions import TAKE
from alsos_qt.ui.learn.drills_page import DrillsPage
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import chosen_rules
from alsos_qt.ui.shell.autoplay import click, wait_until
from alsos_qt.ui.widgets.entry_tile import EntryTile
from tests.coach.advising import opinion
from tests.ui.coach.answering import answer, asked
from tests.ui.gestures import press


@pytest.fixture
def window(coaching):
    coaching.window.go(routes.Drills())
    return coaching.window


def tile(window, title):
    return next(e for e in window.page.findChildren(EntryTile) if e.accessibleName() == title)


def keep(window, *numbers, days_ago=1, **changes):
    mistakes = window.store.mistakes
    for number in numbers:
        new = mistakes.new(Deal.numbered(Rules.preset(), number), [TAKE], "", "bidding", 2)
        mistakes.keep([new._replace(due=new.due - timedelta(days_ago), **changes)])
    return mistakes


def test_a_round_of_ten_has_both_answers_and_ends_with_its_result(window, analyser):
    analyser.think = lambda view, *_: opinion(view, {"take": 1 if "MA" in view.hand else -1})
    click(tile(window, "Take or pass?"))
    page = window.page
    asked(window)
    wait_until(lambda: len(page.state.ready) == 9, "the later questions")
    for _ in range(10):
        view = asked(window).controller.view
        assert (view.rules, view.open_hands) == (chosen_rules(window.prefs), None)
        board = answer(window, "pass")
        assert board.sheet.text.startswith("✗ Your answer" if "MA" in view.hand else "✓ Right")
        click(board.go_on)
    assert page.content.score.text() == "5 right out of 10"
    click(page.content.back)
    assert isinstance(window.page, DrillsPage)
    assert tile(window, "Take or pass?").standing == "5/10"


def test_due_mistakes_are_asked_in_other_suits_and_rescheduled(window, analyser):
    analyser.believe({"take": -2})
    mistakes = keep(window, 1, 2)
    keep(window, 3, days_ago=0)
    window.go(routes.Drills())
    assert tile(window, "Your own mistakes").standing == "2 due"
    click(tile(window, "Your own mistakes"))
    packs = [Deal.numbered(Rules.preset(), number).pack for number in (1, 2)]
    for choice in ("pass", "take"):
        assert asked(window).controller.deal.pack not in packs
        click(answer(window, choice).go_on)
    assert window.page.content.score.text() == "1 right out of 2"
    assert "tomorrow" in window.page.content.note.text()
    waits = [((each.due - mistakes.today).days, each.asked) for each in mistakes.waiting()]
    assert sorted(waits) == [(1, 0), (1, 1), (3, 1)]


def test_mistakes_can_be_practised_early_without_counting_as_learnt(window, analyser):
    analyser.believe({"take": -2})
    window.go(routes.OwnMistakes())
    assert window.page.content.line.text().startswith("Review a deal")
    mistakes = keep(window, 1, days_ago=0)
    before = mistakes.waiting()
    window.go(routes.OwnMistakes())
    press(window.page, "Practise them now")
    assert answer(window, "pass").sheet.text.startswith("✓")
    assert mistakes.waiting() == before


def test_a_mistake_that_is_unreadable_or_a_fault_no_more_is_dropped(window, analyser):
    analyser.believe({"take": 1})
    keep(window, 1)
    keep(window, 2, chosen="nonsense")
    mistakes = keep(window, 3, stage="nonsense")
    window.go(routes.OwnMistakes())
    wait_until(lambda: not window.page.state.unmade, "the search")
    assert mistakes.waiting() == []
    assert window.page.content.line.text().startswith("Review a deal")
