"""The Windows setup program."""

import os
import re
import shutil
import sys
from pathlib import Path

import pefile  # type: ignore[import-untyped]

from installers import freeze, wine
from installers.project import (
    DIST,
    NAME,
    PUBLISHER,
    RUNTIME,
    VERSION,
    BuildError,
    check_size,
    four_numbers,
)
from installers.shell import Word, run

LIMIT_MB = 50
# The DLLs that every Windows 10 since version 1809 has, of those that the program's parts ask for.
_IN_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|avrt|bcrypt|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11|d3d12"
    r"|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|msvcrt|ncrypt|netapi32"
    r"|ntdll|ole32|oleaut32|propsys|rpcrt4|secur32|setupapi|shell32|shlwapi|uiautomationcore"
    r"|user32|userenv|uxtheme|version|winhttp|winmm|ws2_32|wtsapi32)\.dll|winspool\.drv"
)


def build() -> Path:
    stage = freeze.here() if sys.platform == "win32" else freeze.under_wine()
    check_imports(stage / "dist/alsos")
    setup = DIST / f"alsos-{VERSION}-windows-setup.exe"
    shutil.move(_make_setup(stage), setup)
    check_size(setup, LIMIT_MB)
    return setup


def _make_setup(stage: Path) -> Path:
    program, setup = stage / "dist/alsos", stage / "alsos-setup.exe"
    size = sum(path.stat().st_size for path in program.rglob("*") if path.is_file())
    definitions = {
        "NAME": NAME,
        "PUBLISHER": PUBLISHER,
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "KIBIBYTES": size // 1024,
        "PROGRAM": program,
        "RUNTIME": RUNTIME,
        "ICONS": stage / "icons",
        "SETUP": setup,
        # NSIS for Windows has only the 32-bit stub, and the chroot's Wine runs only 64-bit code.
        "STUB": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    arguments: list[Word] = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    arguments += [f"-D{name}={value}" for name, value in definitions.items()]
    arguments.append(stage / "packaging/windows/setup.nsi")
    if sys.platform == "win32":
        run(_makensis(), *arguments)
    else:
        wine.root().run("makensis", *arguments)
    return setup


def check_imports(program: Path) -> None:
    """A DLL that only Wine or the build machine has would fail first on a player's computer."""
    binaries = [path for path in program.rglob("*") if path.suffix in {".exe", ".dll", ".pyd"}]
    bundled = {path.name.lower() for path in binaries}
    missing = [
        f"{name} (for {path.name})"
        for path in binaries
        for name in _imports(path)
        if name not in bundled and not _IN_WINDOWS.fullmatch(name)
    ]
    if missing:
        raise BuildError(f"neither bundled nor known to be in Windows: {', '.join(missing)}")


def _imports(binary: Path) -> list[str]:
    with pefile.PE(binary, fast_load=True) as image:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        image.parse_data_directories([table], import_dllnames_only=True)
        return [used.dll.decode().lower() for used in getattr(image, "DIRECTORY_ENTRY_IMPORT", [])]


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if found is None:
        raise BuildError("NSIS is missing; `winget install NSIS.NSIS` installs it")
    return found
