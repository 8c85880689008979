"""The three ways into a round, each on its slip of paper."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import product

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout

from alsos_qt.ai import REGULARS
from alsos_qt.duplicate.codes import BadCode, RoundCode
from alsos_qt.engine.presets import PRESETS

from ..art import theme
from ..play.match_setup import OPPONENT_LEVELS, PLAYERS, chosen_rules
from ..preferences import Preferences
from ..text import duplicate as words
from ..text.people import difficulty_name
from ..widgets.controls import Button, announce, label
from ..widgets.fields import ChoiceField


class _Slip(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*[theme.em() * 2 // 3] * 4)
        self.column.addWidget(label(title, "heading"))


class DaySlip(_Slip):
    def __init__(self, play: Callable[[], object]) -> None:
        super().__init__(words.TODAY())
        self.day, self.standing = label(role="strong"), label()
        self.button = Button("", play, "primary")
        self.column.addWidget(self.day)
        self.column.addWidget(self.standing)
        self.column.addStretch()
        self.column.addWidget(self.button)

    def show_day(self, day: date, standing: str, button: str) -> None:
        self.day.setText(words.long_date(day))
        self.standing.setText(standing)
        self.button.setText(button)
        self.button.setAccessibleDescription(f"{words.TODAY()}. {standing}")


class NewRoundSlip(_Slip):
    """A code has no room for a family's own rules, so only the presets are offered."""

    def __init__(self, prefs: Preferences, play: Callable[[str, int, str], object]) -> None:
        super().__init__(words.NEW_ROUND())
        tables = list(product(PRESETS, PLAYERS.choices))
        self.table = ChoiceField(words.TABLE(), [words.table_text(*each) for each in tables])
        self.table.setCurrentIndex(tables.index((chosen_rules(prefs).name, prefs[PLAYERS])))
        levels = [words.AGAINST(level=difficulty_name(level)) for level in REGULARS]
        self.opponent = ChoiceField(words.OPPONENTS(), levels)
        self.opponent.setCurrentIndex(REGULARS.index(prefs[OPPONENT_LEVELS[1]]))
        self.button = Button(
            words.DEAL_NEW(),
            lambda: play(
                *tables[self.table.currentIndex()], REGULARS[self.opponent.currentIndex()]
            ),
        )
        for field in (self.table, self.opponent):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.column.addWidget(field)
        self.column.addStretch()
        self.column.addWidget(self.button)


class CodeSlip(_Slip):
    def __init__(self, play: Callable[[RoundCode], object]) -> None:
        super().__init__(words.FRIENDS_CODE())
        self._play, self.field, self.complaint = play, QLineEdit(), label(role="lost")
        self.field.setPlaceholderText("0000-0000-0000")
        self.field.setAccessibleName(words.FRIENDS_CODE())
        self.field.textEdited.connect(self._tidy)
        self.field.returnPressed.connect(self._open)
        self.paste, self.button = (
            Button(words.PASTE(), self._paste),
            Button(words.PLAY(), self._open),
        )
        self.column.addWidget(self.field)
        self.column.addWidget(self.complaint)
        self.column.addStretch()
        self.column.addLayout(row := QHBoxLayout())
        row.addWidget(self.paste)
        row.addWidget(self.button)

    def _paste(self) -> None:
        self.field.setText(QGuiApplication.clipboard().text())
        if code := self._read():
            self.field.setText(str(code))
            self.button.setFocus()

    def _tidy(self, text: str) -> None:
        """Of a whole message, only the code stays."""
        self.complaint.clear()
        with suppress(BadCode):
            self.field.setText(str(RoundCode.parse(text)))

    def _open(self) -> None:
        if code := self._read():
            self._play(code)

    def _read(self) -> RoundCode | None:
        self.complaint.clear()
        try:
            return RoundCode.parse(self.field.text())
        except BadCode as error:
            self.complaint.setText(words.code_fault(error.fault))
            announce(self.field, self.complaint.text())
            self.field.setFocus()
            return None
