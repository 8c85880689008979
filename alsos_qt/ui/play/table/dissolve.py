"""A gentle change of picture, for when the people change places."""

from PySide6.QtCore import QEasingCurve, QPropertyAnimation, Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QLabel, QWidget


def dissolve(widget: QWidget, milliseconds: int) -> None:
    """Covers the widget with its present picture, which fades into whatever it shows next."""
    if not milliseconds or not widget.isVisible():
        return
    picture, cover = widget.grab(), QLabel(widget)
    cover.setPixmap(picture)
    cover.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    cover.setGraphicsEffect(veil := QGraphicsOpacityEffect(cover))
    cover.resize(widget.size())
    cover.show()
    fade = QPropertyAnimation(veil, b"opacity", cover)
    fade.setStartValue(1.0)
    fade.setEndValue(0.0)
    fade.setDuration(milliseconds)
    fade.setEasingCurve(QEasingCurve.Type.InOutQuad)
    fade.finished.connect(cover.deleteLater)
    fade.start()
