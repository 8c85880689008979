"""The few points that a lesson ends with."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from ..widgets.controls import label
from .markup import unmarked
from .prose import Prose


class Recap(QFrame):
    """A card of numbered points."""

    def __init__(self, points: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(unmarked(" ".join(points)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the arrows can scroll it
        self.points = [Prose(text, scale=1.05) for text in points]
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 8, 8, 8)
        grid.setVerticalSpacing(8)
        grid.setColumnStretch(1, 1)
        for row, point in enumerate(self.points):
            number = label(f"{row + 1}.", "won", wrap=False)
            grid.addWidget(number, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(point, row, 1)
