"""A label that follows the rules, and yet moves nothing around it."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLabel

from alsos_qt.engine import Rules
from alsos_qt.engine.rules import SWITCHES, option_range


class RuleText(QLabel):
    """Keeps room for the longest that `wording` gives under the preset, whatever it says now."""

    def __init__(self, preset: str, wording: Callable[[Rules], str], role: str) -> None:
        super().__init__()
        self._wording = wording
        self._samples = set(map(wording, _extremes(preset)))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWordWrap(True)
        self.setProperty("role", role)

    def show_rules(self, rules: Rules) -> None:
        self.setText(self._wording(rules))

    def heightForWidth(self, width: int) -> int:
        metrics, room = self.fontMetrics(), QRect(0, 0, width, 0)
        areas = (metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, t) for t in self._samples)
        return max(area.height() for area in areas)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(max(map(metrics.horizontalAdvance, self._samples)) + 2, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())


@cache
def _extremes(preset: str) -> list[Rules]:
    """Every switch off or on, with the stakes and the points each at their least or greatest."""
    usual = Rules.preset(preset)

    def at_ends(on: bool, stake: int, points: int) -> Rules:
        ends = {option: stake if option.startswith("stake") else points for option in usual.options}
        numbers = {option: option_range(option)[end] for option, end in ends.items()}
        return usual.changed(**numbers | dict.fromkeys(SWITCHES & ends.keys(), on))

    ends = 0, -1
    return [usual, *(at_ends(on, s, p) for on in (False, True) for s in ends for p in ends)]
