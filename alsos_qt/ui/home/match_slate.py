"""The slate by the door, on which the next match is chalked: three lines that can be changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy, QVBoxLayout

from alsos_qt.ai import REGULARS

from ..art import theme
from ..art.materials import paint_slate
from ..play.faces import choose_opponents
from ..play.match_setup import PLAYERS, chosen_length, chosen_levels, chosen_names, chosen_rules
from ..play.rule_set_field import RuleSetField
from ..play.rule_sets import RULE_SET, chosen_rule_set
from ..preferences import Preferences
from ..text import home as words
from ..text.people import length_text, regular_text
from ..widgets.controls import Button, label
from ..widgets.fields import ChoiceField


def _chalk(field: QComboBox, text: str) -> None:
    """Draws a closed list as a line of handwriting, with a mark that says it opens."""
    font, area = field.font(), QRectF(field.rect())
    mark = field.fontMetrics().height() * 0.17
    share = (area.width() - 6 * mark - 2) / max(field.fontMetrics().horizontalAdvance(text), 1)
    font.setPixelSize(max(1, int(field.fontInfo().pixelSize() * min(1, max(share, 0.75)))))
    metrics = QFontMetrics(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, round(area.width() - 6 * mark))
    end = area.center() + QPointF(metrics.horizontalAdvance(text) / 2 + mark * 0.6, mark * 0.3)
    with QPainter(field) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        lit = field.hasFocus() or field.underMouse()
        if lit:
            style = Qt.PenStyle.SolidLine if field.hasFocus() else Qt.PenStyle.DotLine
            painter.setPen(QPen(theme.GOLD, 2 if field.hasFocus() else 1, style))
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 2 * mark, 2 * mark)
        painter.setPen(theme.GOLD if lit else theme.CHALK)
        painter.drawText(area.translated(-1.6 * mark, 0), Qt.AlignmentFlag.AlignCenter, text)
        painter.setPen(QPen(theme.GOLD, mark * 0.4, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(
            [end + QPointF(x, y) * mark for x, y in ((0, -0.4), (1, 0.6), (2, -0.4))]
        )


class _Line(ChoiceField):
    phrase = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        _chalk(self, self.phrase)


class _RulesLine(RuleSetField):
    phrase = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        _chalk(self, self.phrase)


class MatchSlate(QFrame):
    def __init__(self, prefs: Preferences, edit_rules: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "chalked")
        self._prefs = prefs
        self.players = _Line(words.PLAYERS(), [words.TWO(), words.THREE()])
        self.players.activated.connect(self._choose_players)
        self.level = _Line(words.OPPONENT(), [regular_text(level) for level in REGULARS])
        self.level.activated.connect(self._choose_level)
        self.rule_set = _RulesLine(words.RULES(), prefs)
        self.rule_set.picked.connect(partial(prefs.__setitem__, RULE_SET))
        self.terms = label(role="terms", wrap=False)
        self.terms.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for line in (self.players, self.level, self.rule_set):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            line.setCursor(Qt.CursorShape.PointingHandCursor)
            column.addWidget(line)
        column.addWidget(self.terms)
        edit = Button(words.EDIT_RULES(), edit_rules, "quiet")
        column.addWidget(edit, 0, Qt.AlignmentFlag.AlignHCenter)
        self._follow_settings()
        prefs.changed.connect(self._follow_settings)

    def _choose_players(self, index: int) -> None:
        self._prefs[PLAYERS] = list(PLAYERS.choices)[index]

    def _choose_level(self, index: int) -> None:
        choose_opponents(self._prefs, [REGULARS[index]] * (self._prefs[PLAYERS] - 1))

    def _follow_settings(self) -> None:
        prefs, chosen = self._prefs, chosen_rule_set(self._prefs)
        players = prefs[PLAYERS]
        levels = chosen_levels(prefs, players)[1:]
        self.players.setCurrentIndex(list(PLAYERS.choices).index(players))
        self.players.phrase = words.FOR_TWO() if players == 2 else words.FOR_THREE()
        self.level.setCurrentIndex(REGULARS.index(levels[0]))
        self.level.phrase = words.against(chosen_names(prefs, players)[1:], levels)
        self.rule_set.show_key(prefs[RULE_SET])
        usual = None if chosen.is_changed else words.BY_RULES.get(chosen.key)
        self.rule_set.phrase = usual() if usual else chosen.title
        self.terms.setText(length_text(chosen_length(prefs, chosen_rules(prefs))) + ".")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_slate(painter, QRectF(self.rect()))
