"""Quiet sounds. Without audio, or without QtMultimedia, the table is simply silent."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl

from alsos_qt.paths import resource

from .preferences import MUTED, SPEED, Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


def play_sound(prefs: Preferences, name: str) -> None:
    if name and not prefs[MUTED] and prefs[SPEED] != "unpaced" and name in _effects():
        _effects()[name].play()


@cache
def _effects() -> dict[str, "QSoundEffect"]:
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    except ImportError:
        return {}
    if QMediaDevices.defaultAudioOutput().isNull():
        return {}
    effects = {}
    for path in resource("sounds").glob("*.wav"):
        effects[path.stem] = effect = QSoundEffect(QCoreApplication.instance())
        effect.setSource(QUrl.fromLocalFile(str(path)))
    return effects
