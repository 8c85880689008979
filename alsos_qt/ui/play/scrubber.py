"""A replay's controls: a step back or forward, a slider, and playing by itself."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSlider, QStyle, QWidget

from ..art import theme
from ..preferences import SPEED, Preferences
from ..text import replay as words
from ..widgets.controls import Button, label

_MILLISECONDS = {"slow": 2000, "normal": 1200}


class Slider(QSlider):
    """A slider on which a click goes straight to the place that was clicked.

    A notch stands at each of its `marks`.
    """

    marks: Sequence[int] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        handle, em = self._handle(), theme.em()
        with QPainter(self) as painter:
            painter.setPen(QPen(theme.BRASS, max(1, em // 10)))
            for mark in self.marks:
                x = round(handle / 2 + (self.width() - handle) * mark / max(self.maximum(), 1))
                painter.drawLine(x, self.height() // 2 - em // 2, x, self.height() // 2 + em // 2)
        super().paintEvent(event)

    def _handle(self) -> int:
        return self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            handle = self._handle()
            place, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), place, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Scrubber(QWidget):
    moved = Signal(int)

    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self.slider = Slider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(words.STEP())
        self.slider.setPageStep(6)
        self.slider.valueChanged.connect(self._follow)
        self.slider.sliderPressed.connect(self.pause)
        self.backward = Button("‹ " + words.PREVIOUS(), lambda: self._step(-1))
        self.forward = Button(words.NEXT() + " ›", lambda: self._step(1), "primary")
        self.play = Button(words.PLAY_BY_ITSELF(), self._toggle)
        self.play.setCheckable(True)
        self._count = label(role="small", wrap=False)
        self._count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance("00 / 000"))
        self._timer = QTimer(self)
        self._timer.timeout.connect(lambda: self.slider.setValue(self.slider.value() + 1))
        row = self.row = QHBoxLayout(self)
        row.setContentsMargins(9, 4, 9, 4)
        for button in (self.backward, self.forward, self.play):
            # The slider keeps the keyboard, so that the arrow keys go on stepping.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        row.addWidget(self.slider, 1)
        row.addWidget(self._count)

    def reset(self, last: int, step: int, marks: Sequence[int] = ()) -> None:
        self.pause()
        self.slider.marks = marks
        self.slider.update()
        self.slider.blockSignals(True)
        self.slider.setRange(0, last)
        self.slider.setValue(step)
        self.slider.blockSignals(False)
        self._follow(self.slider.value())

    def pause(self) -> None:
        self._timer.stop()
        self.play.setChecked(False)

    def start(self) -> None:
        """Goes on by itself, after a pause on the present step."""
        self._timer.start(_MILLISECONDS.get(self._prefs[SPEED], 600))
        self.play.setChecked(True)

    def _toggle(self) -> None:
        if self._timer.isActive():
            self.pause()
            return
        self.start()
        self.slider.setValue((self.slider.value() + 1) % (self.slider.maximum() + 1))

    def _step(self, by: int) -> None:
        self.pause()
        self.slider.setValue(self.slider.value() + by)

    def _follow(self, step: int) -> None:
        last = self.slider.maximum()
        if step == last:
            self.pause()
        self.backward.setEnabled(step > 0)
        self.forward.setEnabled(step < last)
        self.play.setEnabled(last > 0)
        self._count.setText(f"{step} / {last}")
        self.moved.emit(step)
