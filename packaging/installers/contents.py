"""What of Qt, Python and the build machine goes into a frozen program."""

import re
from pathlib import PurePosixPath

from .project import LANGUAGES

# Python modules that something would pull in, and the game has no use for.
UNUSED_MODULES = [
    *("Cython", "PIL", "pytest", "setuptools", "pkg_resources", "psutil", "hypothesis", "mypy"),
    *("numpy.f2py", "numpy.testing", "tkinter", "curses", "readline", "pydoc", "unittest"),
    *("ssl", "_ssl", "_hashlib"),  # no network, and hashlib has its own code to fall back on
]

_PLUGINS = {
    "platforms": r"q(windows|cocoa|xcb|wayland|offscreen)",
    "imageformats": r"q(gif|jpeg|svg|webp)",
    "iconengines": r"qsvgicon",
    "platforminputcontexts": r"(compose|ibus).*",
    "platformthemes": r".*",
    "printsupport": r".*",
    "styles": r".*",
    "wayland-decoration-client": r".*",
    "wayland-shell-integration": r"xdg-shell",
}
# What only the other plugins need. QSoundEffect plays WAV files without FFmpeg.
_UNUSED_LIBRARY = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|FFmpegStub|EglFS|EglFs|WlShell|MultimediaWidgets)"
    r"|(avcodec|avformat|avutil|swresample|swscale|opengl32sw|ssl|crypto)[-.]"
)
# Part of Windows 10 and later. The ICU that a build under Wine finds is a stand-in.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu.*)\.dll", re.IGNORECASE)
# The libraries of a Linux build machine that a desktop may lack, or have under another name.
# All others must be the user's own, because they load the user's drivers and configuration.
BORROWED_LIBRARY = re.compile(
    r"lib(bz2|ffi|lzma|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)


def is_wanted(name: str, source: str) -> bool:
    """Whether to keep the file that PyInstaller would copy from `source` to `name`."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.parts[0] == "alsos_qt":
        return True
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        pattern = _PLUGINS.get(path.parent.name)
        return bool(pattern and re.fullmatch(pattern, path.stem.removeprefix("lib")))
    if path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in LANGUAGES
    if any(_UNUSED_LIBRARY.match(part.removeprefix("lib")) for part in path.parts):
        return False
    if len(path.parts) == 1 and source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")):
        is_system_library = path.name.startswith("lib") and not path.name.startswith("libpython")
        return not is_system_library or bool(BORROWED_LIBRARY.match(path.name))
    return not _PART_OF_WINDOWS.fullmatch(path.name)
