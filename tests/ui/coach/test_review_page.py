"""The review's key moments, of a deal and of a match."""

import pytest
from PySide6.QtWidgets import QWidget

from alsos_qt.engine import Length, Match, Phase
from alsos_qt.storage.sitting import Computer, Person, Sitting
from alsos_qt.ui.coach.review_ending import ReviewEnding
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.shell.autoplay import click, take_turn, wait_for_turn, wait_until
from tests.coach.advising import opinion
from tests.positions import dealt, played_out, until
from tests.ui.coach.answering import all_decisions, answer, asked
from tests.ui.gestures import choose, press
from tests.ui.seating import sit

LEAD = until(dealt("MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK", "", said="take"), Phase.PLAY)
END = played_out(LEAD.after("play ZX"))
SEATS = (Person(), Computer("club"))


@pytest.fixture
def window(coaching, analyser):
    def think(view, *_):
        leads = {"play MU": 3, "play M9": 3, "play P7": 2}
        return opinion(view, leads if view == LEAD.view(0) else {})

    analyser.think, analyser.replays = think, (END,) * 3
    return coaching.window


def review(window, *deals):
    sitting = Sitting(Match(END.rules, Length(deals=9), deals or (END,)), SEATS)
    window.go(routes.MatchReview(sitting) if deals else routes.DealReview(sitting, 0))
    wait_until(window.page.all.isVisible, "the review")
    return window.page


def all_that_shows(board):
    texts = [
        (each.accessibleName(), each.accessibleDescription(), each.toolTip(), each.property("text"))
        for each in board.findChildren(QWidget)
    ]
    return [each for each in texts if any(each)], list(board.play.table.cards.rows)


def test_nothing_on_the_page_depends_on_the_answer_before_the_try(window, analyser):
    review(window)
    board = asked(window)
    one = all_that_shows(board)
    assert not any(place.lit for place in one[1])
    assert board.controller.view == LEAD.view(0)
    analyser.think = lambda view, *_: opinion(view, {"play TK": 7} if view == LEAD.view(0) else {})
    window.go(
        routes.DealReview(
            Sitting(Match(END.rules, Length(), (played_out(LEAD.after("play PX")),)), SEATS), 0
        )
    )
    assert all_that_shows(asked(window)) == one


def test_a_wrong_try_gets_one_more_and_then_both_cards_are_marked(window):
    review(window)
    board = answer(window, "play ZX")
    assert "as in the deal. There is something better" in board.note.text()
    assert (board.sheet.text, board.tags.marks) == ("", [])
    answer(window, "play P7")
    assert "costs 1.0 units. ✗ In the deal you chose:" in board.sheet.text
    assert [mark[:2] for mark in board.tags.marks] == [("ZX", "✗ You played"), ("M9", "✓ Better")]
    assert board.controller.view == LEAD.view(0)
    assert window.focusWidget() is board.go_on


def test_no_card_is_lit_when_a_click_leads_to_the_next_question(window):
    page = review(window, END, played_out(LEAD.after("play PX")))
    click(answer(window, "play MU").go_on)
    table = asked(window).play.table
    assert (page.state.at, window.focusWidget(), table.scene().focused) == (1, table, None)
    assert not any(place.lit for place in table.cards.rows)


def test_show_me_leads_back_to_the_answer(window):
    review(window)
    board = answer(window, "play MU")
    text = board.sheet.text
    press(board, "Show me")
    press(window.page, "Back")
    assert window.page.board.sheet.text == text


def test_any_card_that_is_as_good_is_right_and_the_review_ends_with_one_thing(window):
    page = review(window)
    board = answer(window, "play MU")
    assert board.sheet.text.startswith("✓ Right: ")
    click(board.go_on)
    assert isinstance(page.content, ReviewEnding)
    assert page.content.text.startswith("One thing to remember")
    assert window.any_table is None
    press(page, "Once more")
    assert asked(window).sheet.text == ""


def test_the_moment_stays_as_it_was_left(window, analyser):
    review(window)
    text, looks = answer(window, "play MU").sheet.text, len(analyser.seen)
    assert all_decisions(window).step.position == LEAD
    press(window.page, "Back")
    wait_until(lambda: window.page.board.tags.marks, "the marks")
    assert window.page.board.sheet.text == text
    window.prefs[LANGUAGE] = "hu"
    wait_until(lambda: window.page.board.sheet.text.startswith("✓ Helyes"), "Hungarian")
    assert len(analyser.seen) == looks


def test_the_list_does_not_open_at_a_moment_that_is_still_asked(window):
    review(window)
    assert all_decisions(window).step.position == END.rewound()


def test_a_deal_without_a_fault_is_praised_and_not_quizzed(window, analyser):
    analyser.believe({"take": 2})
    board = review(window).board
    assert board.sheet.text.startswith("✓ Well chosen: I take it.")
    assert not board.give_up.isVisible()
    click(board.go_on)
    assert "One thing that you did well" in window.page.content.text
    assert window.store.mistakes.waiting() == []


def test_a_practice_deal_is_reviewed_from_where_the_player_sat_down(window, analyser):
    analyser.believe({"take": -5})
    window.go(routes.PracticeTable(LEAD, SEATS, str, window.way_back()))
    window.page.state.controller.set_deal(END)
    for _ in range(2):  # the second time from the review's own list
        choose(window, "Review the deal")
        found = all_decisions(window).review
        assert (found.decisions[0].position, found.loss) == (LEAD, 0)


def test_a_match_is_reviewed_over_its_finished_deals_and_none_twice(window, analyser):
    review(window)
    looks = len(analyser.seen)
    thrown_in = played_out(END.rewound())
    page = review(window, thrown_in, END, LEAD)
    assert asked(window).heading.text() == "Deal 2 · Trick 1"
    assert len(page.state.reviews) == 2
    assert LEAD.view(0) not in analyser.seen[looks:]
    listing = all_decisions(window)
    assert listing.review.deal == END
    listing.chooser.activated.emit(0)
    assert window.page.review.deal == thrown_in


def test_a_matchs_review_is_offered_at_its_end_and_in_the_history(window):
    table = sit(window, END.rewound(len(END.actions) - 2), length=Length(deals=1))
    take_turn(table, table.controller.deal.legal_actions())
    wait_for_turn(table)
    click(table.dialog.default)
    press(table.dialog, "Review the match")
    assert asked(window).heading.text() == "Deal 1 · Trick 1"
    choose(window, "History")
    press(window.page, "Review")
    assert asked(window).heading.text() == "Deal 1 · Trick 1"
