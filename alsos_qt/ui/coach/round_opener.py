"""Starts the rounds of judgement drills and of the player's own mistakes."""

from collections import deque
from functools import partial

from alsos_qt.coach.analyser import Analyser

from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.match_setup import chosen_rules
from ..text.coach import problems as words
from ..text.coach.judgement import JUDGEMENT, OWN_MISTAKES
from .round_page import RoundPage, RoundState
from .round_tasks import drill_tasks, mistake_tasks


def open_drill(window: Host, analyser: Analyser, kind: str | None, back: Way) -> None:
    tasks = drill_tasks(kind, chosen_rules(window.prefs), window.store, analyser)
    again = partial(open_drill, window, analyser, kind, back)
    state = RoundState(
        JUDGEMENT,
        back,
        deque(tasks),
        another=lambda: again if state.answers else None,
        remark=lambda: "" if state.answers else words.NONE_FOUND(),
    )
    window.open_page(partial(RoundPage, window, analyser, state))


def open_mistakes(window: Host, analyser: Analyser, back: Way, early: bool = False) -> None:
    mistakes = window.store.mistakes

    def another() -> Way | None:
        due = mistakes.due_count(mistakes.today)
        ahead = not state.answers and mistakes.waiting()
        return partial(open_mistakes, window, analyser, back, not due) if due or ahead else None

    def remark() -> str:
        days = [each.due for each in mistakes.waiting() if each.due]
        return words.schedule_text(days, mistakes.today, bool(state.answers))

    tasks = deque(mistake_tasks(mistakes, analyser, early))
    state = RoundState(OWN_MISTAKES, back, tasks, another, remark, words.FROM_YOUR_GAME)
    window.open_page(partial(RoundPage, window, analyser, state))
