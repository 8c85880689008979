"""The start screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.ai import LEVELS

from ..art.baize import paint_baize
from ..navigation.commands import Command, HomePlace
from ..navigation.suggestion import Suggestion
from ..play.match_setup import OPPONENT_LEVELS, PLAYERS, chosen_length, chosen_rules
from ..play.rule_set_field import RuleSetField
from ..play.rule_sets import RULE_SET
from ..preferences import BAIZE, LANGUAGE, TEXT_SIZE, Preferences, Setting
from ..text import home as words
from ..text.language import language, language_names
from ..text.people import length_text, level_name
from ..text.settings import table as settings_text
from ..widgets.controls import Button, frame, label
from ..widgets.page import Page
from .fan import Fan
from .menu_sheet import MenuSheet
from .suggestion_slip import SuggestionSlip

T = TypeVar("T")
_MOST_LANGUAGE_BUTTONS = 2  # more would not fit beside the menu in large text
RIM = 1 / 52  # of the height: the table's wooden edge


class HomePage(Page):
    def __init__(
        self,
        prefs: Preferences,
        play: Callable[[], None],
        edit_rules: Callable[[], object],
        entries: Sequence[tuple[Command, QAction]],
        suggest: Callable[[], Suggestion | None],
    ) -> None:
        super().__init__()
        self._prefs, self._suggest, self._painted = prefs, suggest, False
        content = QWidget()
        self._menu = QVBoxLayout(content)
        self._menu.setContentsMargins(9, 2, 9, 2)
        self._menu.setSpacing(4)
        first, more = QHBoxLayout(), QGridLayout()
        self._play = Button(words.PLAY(), play, "play")
        self._new_match = Button(words.NEW_MATCH(), play, "first")
        self._main = self._play
        self._menu.addWidget(self._play)
        self._menu.addLayout(first)
        first.addWidget(self._new_match)
        for command, action in entries:
            if command.home is HomePlace.MAIN:
                self._main = Button.for_action(action, "play")
                self._menu.insertWidget(0, self._main)
                action.enabledChanged.connect(self._choose_obvious)
            elif command.home is HomePlace.FIRST:
                first.addWidget(button := Button.for_action(action, "first"))
                button.setVisible(action.isEnabled())
                action.enabledChanged.connect(button.setVisible)
            elif command.home is HomePlace.MORE:
                more.addWidget(Button.for_action(action), more.count() // 2, more.count() % 2)
        self._choices = QGridLayout()
        self._choices.setColumnStretch(1, 1)
        self._menu.addSpacing(6)
        self._menu.addLayout(self._choices)
        counts = {2: words.TWO(), 3: words.THREE()}
        self._add_choice(words.PLAYERS(), counts, [PLAYERS])
        levels = {level: level_name(level) for level in LEVELS}
        self._add_choice(words.OPPONENT(), levels, list(OPPONENT_LEVELS.values()))
        self.rule_set = RuleSetField(words.RULES(), prefs)
        self.rule_set.picked.connect(partial(prefs.__setitem__, RULE_SET))
        self._choices.addWidget(label(words.RULES(), "note", wrap=False))
        self._choices.addWidget(self.rule_set)
        self.terms = label(role="note", wrap=False)
        under = QHBoxLayout()
        under.addWidget(self.terms, 1)
        under.addWidget(Button(words.EDIT_RULES(), edit_rules, "link"))
        self._menu.addLayout(under)
        self._menu.addWidget(frame("rule"))
        self._menu.addSpacing(6)
        self._menu.addLayout(more)

        title = QVBoxLayout()
        tagline = words.TAGLINE()
        for text, role in (("Alsós", "name"), (tagline, "chalk")):
            title.addWidget(line := label(text, role))
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        title.addWidget(Fan(prefs), 1)
        self.slip, middle = SuggestionSlip(), QHBoxLayout()
        middle.addWidget(self.slip)
        title.addLayout(middle)
        title.addSpacing(6)
        tongues = QHBoxLayout()
        tongues.addStretch()
        self._add_languages(tongues)
        self.text_button = Button("", self._step_text_size)
        tongues.addSpacing(16)
        tongues.addWidget(self.text_button)
        tongues.addStretch()
        title.addLayout(tongues)
        title.addSpacing(6)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 5, 20, 5)
        row.setSpacing(12)
        row.addLayout(title, 8)
        row.addWidget(MenuSheet(content), 0, Qt.AlignmentFlag.AlignVCenter)
        row.addStretch(1)
        self._follow_settings()
        self._choose_obvious()
        prefs.changed.connect(self._follow_settings)

    @property
    def play_button(self) -> Button:
        """The one that starts a new match."""
        return self._new_match if self._play.isHidden() else self._play

    def _show_suggestion(self) -> None:
        if suggestion := self._suggest():
            self.slip.suggest(suggestion)

    def _choose_obvious(self) -> None:
        waiting = self._main is not self._play and self._main.isEnabled()
        for button in (self._main, self._new_match):
            button.setVisible(waiting)
        self._play.setVisible(not waiting)
        self.setFocusProxy(self._main if waiting else self._play)
        if self.isVisible():
            self.setFocus()

    def _follow_settings(self) -> None:
        rules = chosen_rules(self._prefs)
        self.terms.setText(length_text(chosen_length(self._prefs, rules)) + ".")
        self.rule_set.show_key(self._prefs[RULE_SET])
        steps = words.LARGER_TEXT(), words.EVEN_LARGER(), words.NORMAL_TEXT()
        self.text_button.setText(steps[list(TEXT_SIZE.choices).index(self._prefs[TEXT_SIZE])])

    def _step_text_size(self) -> None:
        sizes = list(TEXT_SIZE.choices)
        self._prefs[TEXT_SIZE] = sizes[(sizes.index(self._prefs[TEXT_SIZE]) + 1) % len(sizes)]

    def _add_choice(self, title: str, options: Mapping[T, str], settings: list[Setting[T]]) -> None:
        row, line = QHBoxLayout(), self._choices.rowCount()
        self._choices.addWidget(label(title, "note", wrap=False), line, 0)
        self._add_buttons(row, options, settings, self._prefs[settings[0]], title)
        self._choices.addLayout(row, line, 1)

    def _add_languages(self, row: QHBoxLayout) -> None:
        names = language_names()
        if len(names) <= _MOST_LANGUAGE_BUTTONS:
            self._add_buttons(row, names, [LANGUAGE], language(), "")
            return
        box, codes = QComboBox(), list(names)
        box.addItems(list(names.values()))
        box.setCurrentText(names[language()])
        box.setAccessibleName(settings_text.LANGUAGE())
        box.activated.connect(lambda index: self._prefs.__setitem__(LANGUAGE, codes[index]))
        row.addWidget(box)

    def _add_buttons(
        self,
        row: QHBoxLayout,
        options: Mapping[T, str],
        settings: list[Setting[T]],
        current: T,
        title: str,
    ) -> None:
        def choose(value: T) -> None:
            for setting in settings:
                self._prefs[setting] = value

        group = QButtonGroup(self)
        row.setSpacing(4)
        for value, text in options.items():
            button = Button(text, partial(choose, value))
            button.setCheckable(True)
            button.setChecked(value == current)
            button.setAccessibleDescription(title)
            group.addButton(button)
            row.addWidget(button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        rim = round(self.height() * RIM)
        self.setContentsMargins(rim, rim, rim, rim)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:  # reading the course would delay the first picture
            self._painted = True
            QTimer.singleShot(0, self, self._show_suggestion)
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._prefs[BAIZE], self.height() * RIM)
