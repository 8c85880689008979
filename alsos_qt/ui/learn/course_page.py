"""The list of lessons."""

from functools import partial
from typing import TYPE_CHECKING

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..text.language import language, translate
from ..widgets.controls import Button, label
from .sheet import EntryTile, SheetPage

if TYPE_CHECKING:
    from .feature import Learning


class CoursePage(SheetPage):
    def __init__(self, learning: "Learning") -> None:
        window, progress = learning.window, learning.progress
        title, back = translate("Course", "Lessons"), translate("Course", "Start screen")
        super().__init__(window.prefs, title, back, window.go_home)
        self._learning = learning
        self.tiles = {lesson.name: self._tile(lesson) for lesson in course()}
        self.header.addWidget(Button(self.tr("Drills"), learning.open_drills))
        self.header.addWidget(Button(self.tr("Rule book"), lambda: window.open_rules("overview")))
        waiting = [lesson for lesson in course() if lesson.name not in progress.finished]
        if waiting:
            begun = (lesson for lesson in waiting if progress.steps.get(lesson.name))
            lesson = next(begun, waiting[0])
            text = self.tr("Start the first lesson")
            if progress.finished or progress.steps:
                text = self.tr("Go on with lesson {number}").format(number=_number(lesson))
            self.go_on = Button(text, partial(learning.open_lesson, lesson), "primary")
            self.header.addWidget(self.go_on)
            self.setFocusProxy(self.go_on)
        self.body.setSpacing(3)
        for part, heading in (
            (CoursePart.BASICS, self.tr("First steps: all you need for your first game")),
            (CoursePart.FIGURES, self.tr("Figures, kontra and three players")),
            (CoursePart.CLASSIC, self.tr("What the classic rules change")),
        ):
            self.body.addWidget(label(heading, "heading"))
            self.add_tiles([self.tiles[each.name] for each in course() if each.part is part])
        self.body.addStretch()

    def _tile(self, lesson: Lesson) -> EntryTile:
        progress = self._learning.progress
        step = progress.steps.get(lesson.name, 0)
        standing = f"{step}/{len(lesson.steps)}" if 0 < step < len(lesson.steps) else ""
        return EntryTile(
            self.art,
            lesson.emblem,
            f"{_number(lesson)}. {lesson.title[language()]}",
            lesson.about[language()],
            "✓" if lesson.name in progress.finished else standing,
            partial(self._learning.open_lesson, lesson),
        )


def _number(lesson: Lesson) -> int:
    return course().index(lesson) + 1
