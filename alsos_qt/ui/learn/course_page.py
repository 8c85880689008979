"""The list of lessons."""

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..navigation import routes
from ..navigation.host import Host
from ..text.learn import course as words
from ..widgets.controls import Button, label
from .entry_tile import EntryTile
from .learner import Learner
from .sheet import SheetPage


class CoursePage(SheetPage):
    def __init__(self, window: Host, learner: Learner) -> None:
        progress = learner.progress
        title, back = words.TITLE(), words.START_SCREEN()
        super().__init__(window.prefs, title, back, window.way_to(routes.StartScreen()))
        self._window, self._learner = window, learner
        self.tiles = {lesson.name: self._tile(lesson) for lesson in course()}
        self.header.addWidget(Button(words.DRILLS(), window.way_to(routes.Drills())))
        self.header.addWidget(Button(words.RULE_BOOK(), lambda: window.open_rules("overview")))
        waiting = [lesson for lesson in course() if lesson.name not in progress.finished]
        if waiting:
            begun = (lesson for lesson in waiting if progress.steps.get(lesson.name))
            lesson = next(begun, waiting[0])
            text = (
                words.go_on_with(lesson) if progress.finished or progress.steps else words.START()
            )
            self.go_on = Button(text, window.way_to(routes.CourseLesson(lesson)), "primary")
            self.header.addWidget(self.go_on)
            self.setFocusProxy(self.go_on)
        self.body.setSpacing(3)
        for part in CoursePart:
            self.body.addWidget(label(words.PART_HEADINGS[part](), "heading"))
            self.add_tiles([self.tiles[each.name] for each in course() if each.part is part])
        self.body.addStretch()

    def _tile(self, lesson: Lesson) -> EntryTile:
        progress = self._learner.progress
        step = progress.steps.get(lesson.name, 0)
        standing = f"{step}/{len(lesson.steps)}" if 0 < step < len(lesson.steps) else ""
        return EntryTile(
            self.art,
            lesson.emblem,
            words.lesson_title(lesson),
            words.lesson_about(lesson),
            "✓" if lesson.name in progress.finished else standing,
            self._window.way_to(routes.CourseLesson(lesson)),
        )
