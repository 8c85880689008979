"""The start screen's small button with the player's face and name."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap

from ..art.portraits import paint_medallion
from ..play.profiles import profile_numbers, profile_of, shown_name
from ..preferences import Preferences
from ..text import profiles as words
from ..widgets.controls import Button

_WIDEST = 8  # times the size of its text, or it would reach the gable


class ProfileChip(Button):
    def __init__(self, prefs: Preferences, action: QAction | None) -> None:
        super().__init__("", action.trigger if action else None, "sky")
        self._prefs = prefs
        self._look: object = None
        self.setToolTip(words.CHIP_TIP())
        self.setAccessibleDescription(words.CHIP_TIP())
        self.setEnabled(action is not None)

    def fit(self, text_size: int) -> None:
        """Shows who is playing now, to go with text of this size."""
        profile, side, ratio = profile_of(self._prefs), text_size * 2, self.devicePixelRatioF()
        known = profile.name or len(profile_numbers(self._prefs)) > 1
        name = shown_name(profile) if known else words.PLAYERS()
        self.setAccessibleName(name)
        self.ensurePolished()
        short = self.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, _WIDEST * text_size
        )
        if (look := (short, profile.face, side, ratio)) != self._look:
            self._look, picture = look, QPixmap(QSize(side, side) * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                paint_medallion(painter, QRectF(0, 0, side, side), profile.face)
            self.setText(" " + short.replace("&", "&&"))
            self.setIcon(QIcon(picture))
            self.setIconSize(QSize(side, side))
        self.resize(self.sizeHint())
