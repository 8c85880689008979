"""The three ways into a round, each on its slip of paper."""

from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout

from alsos_qt.ai import REGULARS
from alsos_qt.duplicate.codes import BadCode, CodeFault, RoundCode
from alsos_qt.engine.presets import PRESETS

from ..art import theme
from ..art.portraits import CHARACTERS
from ..play.match_setup import OPPONENT_LEVELS, PLAYERS, chosen_rules
from ..preferences import Preferences
from ..text import duplicate as words
from ..text.people import difficulty_name
from ..widgets.controls import Button, announce, label
from ..widgets.fields import ChoiceField
from ..widgets.medallion import Medallion


class _Slip(QFrame):
    def __init__(self, title: str, role: str = "heading") -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.column, self.title = QVBoxLayout(self), label(title, role)
        self.column.setContentsMargins(*[theme.em() * 2 // 3] * 4)
        self.column.addWidget(self.title)


class DaySlip(_Slip):
    """The day's round, with the face of the house's player."""

    def __init__(self, face: str, play: Callable[[], object]) -> None:
        super().__init__(words.TODAY(), "title")
        self._face, self.opponent, self.standing = face, label(), label(role="strong")
        self.button = Button("", play, "play")
        self.column.addStretch()
        self.column.addLayout(row := QHBoxLayout())
        row.setSpacing(theme.em())
        row.addWidget(Medallion(face, ems=5.5))
        row.addLayout(told := QVBoxLayout(), 1)
        told.addStretch()
        told.addWidget(self.opponent)
        told.addWidget(self.standing)
        told.addStretch()
        self.column.addStretch()
        self.column.addWidget(self.button)

    def show_day(self, code: RoundCode, standing: str, button: str) -> None:
        assert code.day
        self.title.setText(words.long_date(code.day))
        self.opponent.setText(words.house_player(CHARACTERS[self._face], code.opponent))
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
    """The first try counts, so a code tells what it holds before it is played."""

    def __init__(
        self,
        play: Callable[[RoundCode], object],
        progress: Callable[[RoundCode], tuple[str, str]],
    ) -> None:
        """`progress` gives how the person stands in a begun round, and the button's word."""
        super().__init__(words.FRIENDS_CODE())
        self._play, self._progress, self.field = play, progress, QLineEdit()
        self.complaint, self.preview = label(role="lost"), label()
        self.field.setPlaceholderText("0000-0000-0000")
        self.field.setAccessibleName(words.FRIENDS_CODE())
        self.field.textChanged.connect(self.describe)
        self.field.returnPressed.connect(self._open)
        self.paste, self.button = (
            Button(words.PASTE(), self._paste),
            Button(words.PLAY(), self._open),
        )
        self.column.addWidget(self.field)
        for told in (self.complaint, self.preview):
            self.column.addWidget(told)
            told.hide()
        self.column.addStretch()
        self.column.addLayout(row := QHBoxLayout())
        row.addWidget(self.paste)
        row.addWidget(self.button, 1)

    def describe(self) -> None:
        """Of a whole message, only the code stays. A code half typed is no fault yet."""
        self._complain("")
        preview, button = "", words.PLAY()
        try:
            code = RoundCode.parse(self.field.text())
        except BadCode as error:
            if error.fault not in (CodeFault.NO_CODE, CodeFault.WRONG_LENGTH):
                self._complain(words.code_fault(error.fault))
        else:
            with QSignalBlocker(self.field):
                self.field.setText(str(code))
            standing, button = self._progress(code)
            preview = words.preview(code, standing)
            announce(self.field, preview)
        self.preview.setText(preview)
        self.preview.setVisible(bool(preview))
        self.button.setText(button)

    def _paste(self) -> None:
        self.field.setText(QGuiApplication.clipboard().text())
        if self._read():
            self.button.setFocus()

    def _open(self) -> None:
        if code := self._read():
            self._play(code)

    def _read(self) -> RoundCode | None:
        try:
            return RoundCode.parse(self.field.text())
        except BadCode as error:
            self._complain(words.code_fault(error.fault))
            self.field.setFocus()
            return None

    def _complain(self, complaint: str) -> None:
        self.complaint.setText(complaint)
        self.complaint.setVisible(bool(complaint))
        if complaint:
            announce(self.field, complaint)
