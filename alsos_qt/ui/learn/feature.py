"""Joins the course, the drills and the rule book to the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Rules

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..navigation.suggestion import Suggestion
from ..play.match_setup import chosen_rules
from ..text.learn import menu as words
from .learner import Learner

if TYPE_CHECKING:
    from .book_window import RuleBook


class LearnFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self.learner = Learner(window)
        self.book: RuleBook | None = None
        window.router.serve(routes.Course, self._show_course)
        window.router.serve(routes.CourseLesson, self._show_lesson)
        window.router.serve(routes.LessonNamed, self._show_named)
        window.router.serve(routes.Drills, self._show_drills)
        window.router.serve(routes.DrillQuestions, self._show_questions)
        window.router.serve(routes.RuleBookSection, self._show_book)

    def commands(self) -> list[Command]:
        return [
            Command(
                Menu.LEARN,
                words.LESSONS(),
                self.window.way_to(routes.Course()),
                "Ctrl+L",
                home=HomePlace.FIRST,
                short=words.LEARN(),
                group=0,
            ),
            Command(
                Menu.LEARN,
                words.DRILLS(),
                self.window.way_to(routes.Drills()),
                home=HomePlace.SPARE,
                group=0,
            ),
            Command(
                Menu.HELP,
                words.RULE_BOOK(),
                self._help,
                "F1",
                home=HomePlace.SPARE,
                group=0,
            ),
        ]

    def suggestion(self) -> Suggestion | None:
        from .suggesting import suggestion

        return suggestion(self.window, self.learner)

    def _show_course(self, _: routes.Course) -> None:
        from .course_page import CoursePage

        self.window.open_page(partial(CoursePage, self.window, self.learner))

    def _show_lesson(self, route: routes.CourseLesson) -> None:
        from .lesson_page import LessonPage, LessonState

        state = LessonState(route.lesson)
        self.window.open_page(partial(LessonPage, self.window, self.learner, state))

    def _show_named(self, route: routes.LessonNamed) -> None:
        from alsos_qt.coach.lessons import course

        from .lesson_page import LessonPage, LessonState

        state = LessonState(next(each for each in course() if each.name == route.name), route.back)
        self.window.open_page(partial(LessonPage, self.window, self.learner, state))

    def _show_drills(self, _: routes.Drills) -> None:
        from .drills_page import DrillsPage

        self.window.open_page(partial(DrillsPage, self.window, self.learner))

    def _show_questions(self, route: routes.DrillQuestions) -> None:
        from .question_page import QuestionPage

        self.window.open_page(partial(QuestionPage, self.window, self.learner, route.topic))

    def _show_book(self, route: routes.RuleBookSection) -> None:
        from .book_window import RuleBook

        self.shutdown()
        self.book = RuleBook(
            QApplication.activeModalWidget() or self.window, self.window.prefs, self._active_rules()
        )
        self.book.destroyed.connect(self._forget_book)
        self.book.turn_to(route.section)
        self.book.show()

    def shutdown(self) -> None:
        if self.book:
            self.book.destroyed.disconnect(self._forget_book)
            self.book.close()
            self.book = None

    def _forget_book(self) -> None:
        self.book = None

    def _active_rules(self) -> Rules:
        if table := self.window.any_table:
            return table.controller.deal.rules
        shown = self.window.deal_in_sight()
        return shown[0].match.rules if shown else chosen_rules(self.window.prefs)

    def _help(self) -> None:
        from alsos_qt.coach.lessons.book import section_of

        table = self.window.any_table
        self.window.open_rules(section_of(table.controller.deal.phase) if table else "overview")
