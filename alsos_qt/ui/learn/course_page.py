"""The course: one part's lessons along a path, and the next step."""

from functools import partial

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..art.portraits import Mood
from ..navigation import routes
from ..navigation.host import Host
from ..text.learn import course as words
from ..widgets.controls import Button, label
from ..widgets.entry_tile import DONE, EntryTile
from ..widgets.spread import Spread
from ..widgets.surfaces import SlateBoard
from .column_page import ColumnPage
from .learner import Learner
from .part_button import PartButton


class CoursePage(ColumnPage):
    """`tiles` are those of the part in sight."""

    def __init__(self, window: Host, learner: Learner) -> None:
        super().__init__(window.prefs, words.TITLE(), window.way_to(routes.StartScreen()))
        self._window, self._progress = window, learner.progress
        self.head.addWidget(Button(words.DRILLS(), window.way_to(routes.Drills())))
        self.head.addWidget(Button(words.RULE_BOOK(), lambda: window.open_rules("overview")))
        waiting = [each for each in course() if each.name not in self._progress.finished]
        begun = [each for each in waiting if self._progress.steps.get(each.name)]
        self._next = next(iter(begun + waiting), None)
        self._suggest()
        self.parts = {part: self._part_button(part) for part in CoursePart}
        slate = SlateBoard()
        slate.column.setSpacing(0)
        for button in self.parts.values():
            slate.column.addWidget(button)
        self.column.addWidget(slate)
        self.column.setStretch(0, 0)
        left = learner.last_lesson or self._next
        self._show_part(left.part if left else CoursePart.BASICS)

    def _suggest(self) -> None:
        lesson, window = self._next, self._window
        if lesson is None:
            said = [(words.ALL_DONE(), "heading"), (words.KEEP_IN_PRACTICE(), "")]
            self.go_on = Button(words.DRILLS(), window.way_to(routes.Drills()), "primary")
        elif self._progress.finished or self._progress.steps:
            said = [(words.lesson_title(lesson), "heading"), (words.lesson_about(lesson), "")]
            self.go_on = Button(words.go_on_with(lesson), self._way_to(lesson), "primary")
        else:
            said = [(words.WELCOME(), "heading"), (words.WE_BEGIN(), "")]
            self.go_on = Button(words.START(), self._way_to(lesson), "primary")
        for text, role in said:
            self.note.column.addWidget(label(text, role))
        self.note.foot.addWidget(self.go_on)
        self.note.feel(Mood.PLEASED)
        self.setFocusProxy(self.go_on)

    def _part_button(self, part: CoursePart) -> PartButton:
        finished = [each.name in self._progress.finished for each in course() if each.part is part]
        return PartButton(words.PART_NAMES[part](), finished, partial(self._show_part, part))

    def _show_part(self, part: CoursePart) -> None:
        for each, button in self.parts.items():
            button.setChecked(each is part)
        self.tiles = {each.name: self._tile(each) for each in course() if each.part is part}
        self.lay(Spread({words.PART_HEADINGS[part](): list(self.tiles.values())}, path=True))

    def _tile(self, lesson: Lesson) -> EntryTile:
        step = self._progress.steps.get(lesson.name, 0)
        standing = f"{step}/{len(lesson.steps)}" if 0 < step < len(lesson.steps) else ""
        tile = EntryTile(
            self.art,
            lesson.emblem,
            words.lesson_title(lesson),
            words.lesson_about(lesson),
            DONE if lesson.name in self._progress.finished else standing,
            self._way_to(lesson),
        )
        tile.lit = lesson is self._next
        return tile

    def _way_to(self, lesson: Lesson) -> routes.Way:
        return self._window.way_to(routes.CourseLesson(lesson))
