"""Joins the course, the drills and the rule book to the window. Pages are imported on demand."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Rules
from alsos_qt.storage.database import Trouble
from alsos_qt.storage.progress import Progress
from alsos_qt.storage.progress_file import import_file

from ..navigation.feature import Command, Feature, Home, Menu
from ..play.match_setup import chosen_rules
from ..shell.hooks import keeping_of

if TYPE_CHECKING:
    from alsos_qt.coach.drills import Topic
    from alsos_qt.coach.lessons import Lesson

    from .book import RuleBook


class Learning(Feature):
    book: "RuleBook | None" = None
    _told_unsaved = False

    def commands(self) -> list[Command]:
        return [
            Command(
                Menu.LEARN,
                self.tr("&Lessons"),
                self.open_course,
                "Ctrl+L",
                home=Home.FIRST,
                short=self.tr("Learn"),
                group=0,
            ),
            Command(Menu.LEARN, self.tr("&Drills"), self.open_drills, home=Home.MORE, group=0),
            Command(Menu.HELP, self.tr("&Rule book"), self._help, "F1", home=Home.MORE, group=0),
        ]

    @cached_property
    def progress(self) -> Progress:
        store = keeping_of(self.window).store
        if set_aside := import_file(store.folder.path, store.progress):
            damaged = self.tr(
                "Your progress in the lessons could not be read, so it starts afresh. "
                "The damaged file was kept as {file}."
            )
            self.window.notify(damaged.format(file=set_aside))
        return store.progress

    def check_saved(self) -> None:
        """Says once that progress is not reaching the disk."""
        if not self.progress.unsaved or self._told_unsaved:
            return
        self._told_unsaved, store = True, keeping_of(self.window).store
        text = self.tr("Your progress cannot be saved in {file}. It is kept until you quit.")
        if store.trouble is Trouble.NEWER_DATA:
            text = self.tr(
                "Your progress was saved by a newer Alsós and is left untouched. "
                "What you learn now is kept until you quit."
            )
        self.window.notify(text.format(file=store.folder.database))

    def open_course(self) -> None:
        from .course_page import CoursePage

        self.window.open_page(lambda: CoursePage(self))

    def open_lesson(self, lesson: "Lesson") -> None:
        from .lesson_page import LessonPage

        self.window.open_page(lambda: LessonPage(self, lesson))

    def open_drills(self) -> None:
        from .drills_page import DrillsPage

        self.window.open_page(lambda: DrillsPage(self))

    def open_drill(self, topic: "Topic | None") -> None:
        """Without a topic, questions of every kind."""
        from .question_page import QuestionPage

        self.window.open_page(lambda: QuestionPage(self, topic))

    def open_rules(self, section: str) -> None:
        from .book import RuleBook

        self.shutdown()
        self.book = RuleBook(
            QApplication.activeModalWidget() or self.window, self.window.prefs, self._active_rules()
        )
        self.book.destroyed.connect(self._forget_book)
        self.book.turn_to(section)
        self.book.show()

    def shutdown(self) -> None:
        if self.book:
            self.book.destroyed.disconnect(self._forget_book)
            self.book.close()
            self.book = None

    def _forget_book(self) -> None:
        self.book = None

    def _active_rules(self) -> Rules:
        table = self.window.any_table
        return table.controller.deal.rules if table else chosen_rules(self.window.prefs)

    def _help(self) -> None:
        from alsos_qt.coach.lessons.book import section_of

        table = self.window.any_table
        self.open_rules(section_of(table.controller.deal.phase) if table else "overview")
