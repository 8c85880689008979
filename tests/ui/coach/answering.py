"""Answers the question on a page's board, as a player does."""

from alsos_qt.engine import Verb
from alsos_qt.ui.play.dialogs.figures import FiguresDialog
from alsos_qt.ui.shell.autoplay import choose, click, click_card, wait_until
from tests.coach.advising import words
from tests.ui.gestures import press


def asked(window):
    """The board, once it waits for an answer."""
    wait_until(
        lambda: window.page.board.isVisible() and window.page.board.play.asking, "a question"
    )
    return window.page.board


def answer(window, *texts):
    board, turn = asked(window), words(*texts)
    dialog = board.play.dialog
    if turn[0].verb is Verb.PLAY:
        click_card(board.play, turn[0].what)
    elif isinstance(dialog, FiguresDialog):
        for word in turn:
            if word.verb is not Verb.PASS:
                choose(dialog, word)
        click(dialog.default)
    else:
        choose(dialog, turn[0])
    wait_until(lambda: not board.job.busy, "the grade")
    return board


def all_decisions(window):
    """From the review's first page to the full list, with master's replays done."""
    wait_until(window.page.all.isVisible, "the review")
    press(window.page, "All decisions")
    wait_until(lambda: not window.page.job.busy, "the replays")
    return window.page
