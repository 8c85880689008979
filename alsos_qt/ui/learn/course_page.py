"""The list of lessons."""

from alsos_qt.coach.lessons import CoursePart, Lesson, course

from ..navigation import routes
from ..navigation.host import Host
from ..text.language import language, translate
from ..widgets.controls import Button, label
from .learner import Learner
from .sheet import EntryTile, SheetPage


class CoursePage(SheetPage):
    def __init__(self, window: Host, learner: Learner) -> None:
        progress = learner.progress
        title, back = translate("Course", "Lessons"), translate("Course", "Start screen")
        super().__init__(window.prefs, title, back, window.way_to(routes.StartScreen()))
        self._window, self._learner = window, learner
        self.tiles = {lesson.name: self._tile(lesson) for lesson in course()}
        self.header.addWidget(Button(self.tr("Drills"), window.way_to(routes.Drills())))
        self.header.addWidget(Button(self.tr("Rule book"), lambda: window.open_rules("overview")))
        waiting = [lesson for lesson in course() if lesson.name not in progress.finished]
        if waiting:
            begun = (lesson for lesson in waiting if progress.steps.get(lesson.name))
            lesson = next(begun, waiting[0])
            text = self.tr("Start the first lesson")
            if progress.finished or progress.steps:
                text = self.tr("Go on with lesson {number}").format(number=_number(lesson))
            self.go_on = Button(text, window.way_to(routes.CourseLesson(lesson)), "primary")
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
        progress = self._learner.progress
        step = progress.steps.get(lesson.name, 0)
        standing = f"{step}/{len(lesson.steps)}" if 0 < step < len(lesson.steps) else ""
        return EntryTile(
            self.art,
            lesson.emblem,
            f"{_number(lesson)}. {lesson.title[language()]}",
            lesson.about[language()],
            "✓" if lesson.name in progress.finished else standing,
            self._window.way_to(routes.CourseLesson(lesson)),
        )


def _number(lesson: Lesson) -> int:
    return course().index(lesson) + 1
