"""Quiet sounds. Without audio, or without QtMultimedia, the table is simply silent."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl, qInstallMessageHandler

from alsos_qt.paths import resource

from ..preferences import MUTED, SPEED, Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_effects: dict[str, "QSoundEffect"] = {}


def audible(prefs: Preferences) -> bool:
    return not prefs[MUTED] and prefs[SPEED] != "unpaced"


def play_sound(prefs: Preferences, name: str) -> None:
    if name in _effects and audible(prefs):
        _effects[name].play()


def load_sounds(prefs: Preferences) -> None:
    """Opens the audio system, which takes a moment, so call it once the window is up."""
    if _effects or not audible(prefs):
        return
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    # Qt warns about each audio service that it does not find.
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        if QMediaDevices.defaultAudioOutput().isNull():
            return
    except ImportError:
        return
    finally:
        qInstallMessageHandler(handler)
    for path in resource("sounds").glob("*.wav"):
        _effects[path.stem] = effect = QSoundEffect(QCoreApplication.instance())
        effect.setSource(QUrl.fromLocalFile(str(path)))
