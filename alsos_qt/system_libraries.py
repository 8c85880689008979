"""Qt aborts when Linux lacks one of its libraries, so they are looked for before it loads."""

import ctypes
import os
import sys
from collections.abc import Mapping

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


def has_screen(environ: Mapping[str, str] = os.environ) -> bool:
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(environ.get(name) for name in ways)


def missing_packages(environ: Mapping[str, str] = os.environ) -> list[str]:
    if sys.platform != "linux":
        return []
    platform = environ.get("QT_QPA_PLATFORM") or ("" if environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = _ALWAYS | _ON_X11 if platform.startswith("xcb") else _ALWAYS
    return [package for library, package in needed.items() if not loads(library)]


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def obstacle(environ: Mapping[str, str] = os.environ) -> str | None:
    """Why no window can open, in the user's language. Qt cannot translate this yet."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    hungarian = next(filter(None, map(environ.get, names)), "").startswith("hu")
    if not has_screen(environ):
        if hungarian:
            return "nincs grafikus képernyő (a DISPLAY nincs beállítva)"
        return "there is no graphical screen (DISPLAY is not set)"
    if packages := " ".join(missing_packages(environ)):
        if hungarian:
            return f"hiányzó rendszerkönyvtárak; telepítsd őket: sudo apt install {packages}"
        return f"system libraries are missing; install them with: sudo apt install {packages}"
    return None
