"""Qt aborts when Linux lacks one of its libraries, so they are looked for before it loads."""

import ctypes
import os
import shutil
import sys
from collections.abc import Mapping
from functools import partial

from alsos_qt import processor
from alsos_qt.languages import best_language, read_translation

# Each library, with its package in Debian and Ubuntu.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_ON_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
_ON_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def has_screen(environ: Mapping[str, str] = os.environ) -> bool:
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(environ.get(name) for name in ways)


def missing(environ: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The libraries that a window needs and this system lacks, each with its package."""
    if sys.platform != "linux":
        return {}
    platform = environ.get("QT_QPA_PLATFORM")
    if not platform:
        # Qt tries Wayland where there is one, and then X11.
        x11_serves = environ.get("DISPLAY") and not unloadable(_ON_X11)
        platform = "wayland" if environ.get("WAYLAND_DISPLAY") and not x11_serves else "xcb"
    if platform.startswith("xcb"):
        return unloadable(_ALWAYS | _ON_X11)
    return unloadable(_ALWAYS | _ON_WAYLAND if platform.startswith("wayland") else _ALWAYS)


def unloadable(libraries: Mapping[str, str]) -> dict[str, str]:
    return {library: package for library, package in libraries.items() if not loads(library)}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def obstacle(environ: Mapping[str, str] = os.environ) -> str | None:
    """Why no window can open, in the user's language."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(environ.get, names)), "")
    translate = partial(read_translation, best_language([locale]))
    if not has_screen(environ):
        return translate("Obstacle", "there is no graphical screen (DISPLAY is not set)")
    if processor.is_below_v2():  # only Qt's Linux build asks for so much
        return translate(
            "Obstacle", "the processor is too old: on Linux, Qt needs SSE4.2 and POPCNT (x86-64-v2)"
        )
    if libraries := missing(environ):
        lack = translate("Obstacle", "system libraries are missing")
        if shutil.which("apt") is None:
            return f"{lack}: {', '.join(libraries)}"
        advice = translate("Obstacle", "install them with")
        return f"{lack}; {advice}: sudo apt install {' '.join(libraries.values())}"
    return None
