"""Windows on Linux: Wine 10, a cross-compiler and NSIS in a chroot, and a Windows Python."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pefile  # type: ignore[import-untyped]

from installers import debian_root
from installers.debian_root import DebianRoot
from installers.project import CACHE, requirements
from installers.shell import Word, cached, emptied, need, output, run

# Debian 13, because Debian 12's Wine 8 opens no window for this Qt.
_SUITE = "trixie"
_PACKAGES = [
    *("wine", "wine64", "fonts-dejavu-core", "fonts-wine", "locales-all"),
    *("gcc-mingw-w64-ucrt64", "nsis"),
]
_PYTHON = "3.12"
# pip reads markers as on Linux, so it misses what PyInstaller needs on Windows.
_WINDOWS_ONLY = ["pywin32-ctypes"]
GCC = "x86_64-w64-mingw32ucrt-gcc"
# All that the chroot sees of this machine.
SHARED = CACHE / "windows"


def root() -> DebianRoot:
    sockets = Path("/tmp/.X11-unix")
    SHARED.mkdir(parents=True, exist_ok=True)
    shared = [SHARED, sockets] if sockets.is_dir() else [SHARED]
    return DebianRoot(debian_root.bootstrap("wine-root", _SUITE, _PACKAGES), shared)


def dos(path: Path) -> str:
    """A path of this machine as a Windows program under Wine names it."""
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Prefix:
    """One Windows installation, as Wine keeps it."""

    folder: Path
    environment: tuple[str, ...] = ()

    def command(self, *words: Word, seconds: int = 1800) -> list[Word]:
        return root().command(
            f"WINEPREFIX={self.folder}",
            "WINEDEBUG=-all",
            # No prompts to download Mono or Gecko, no crash debugger, which hangs, and no ALSA.
            "WINEDLLOVERRIDES=mscoree,mshtml=;winedbg.exe,winealsa.drv=d;ucrtbase=n,b",
            "XDG_RUNTIME_DIR=/tmp",
            *self.environment,
            *("timeout", str(seconds), *words),
        )

    def create(self) -> None:
        emptied(self.folder)
        output(*self.command("wine", "wineboot", "--init"))
        run(*self.command("wineserver", "--wait"))
        # Two parts of Windows 10 that Wine 10 lacks: ICU, and the C runtime's complex numbers,
        # without which NumPy aborts. They go into the prefix, never into the program.
        system = self.folder / "drive_c/windows/system32"
        shutil.copytree(_icu(), system, dirs_exist_ok=True)
        shutil.copy(python() / "ucrtbase.dll", system)


def python() -> Path:
    """The folder of a Windows Python that has the packages of a build."""
    wanted = [*requirements(), *_WINDOWS_ONLY]

    def install(folder: Path) -> None:
        _conda(folder, f"python={_PYTHON}")
        # micromamba puts pure-Python packages where Linux would; Windows takes `lib` for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        run(
            *(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile"),
            *("--target", folder / "Lib/site-packages", "--only-binary=:all:"),
            *("--platform", "win_amd64", "--python-version", _PYTHON, *wanted),
        )

    return cached(SHARED / "python", (_PYTHON, wanted), install)


def run_python(*arguments: Word) -> None:
    home = python()
    search = f"WINEPATH={dos(home)};{dos(home / 'Library/bin')}"
    prefix = Prefix(SHARED / "build-prefix", (search, "PYTHONUTF8=1"))
    cached(prefix.folder, (_SUITE, requirements()), lambda _: prefix.create())
    words = [dos(word) if isinstance(word, Path) else word for word in arguments]
    # Through a pipe: Python under Wine rejects some other kinds of standard stream.
    piped = ["bash", "-o", "pipefail", "-c", ': | "$@" 2>&1 | cat', "bash"]
    run(*prefix.command(*piped, "wine", home / "python.exe", *words))


def compile_extension(source: Path) -> None:
    """Cross-compiles the C that Cython wrote into a .pyd beside it."""
    home = python()
    root().run(
        *(GCC, "-shared", "-O3", "-s", "-static-libgcc", "-DMS_WIN64=", f"-I{home / 'include'}"),
        *(source, f"-L{home / 'libs'}", f"-lpython{_PYTHON.replace('.', '')}"),
        *("-o", source.with_suffix(".pyd")),
    )


def _conda(folder: Path, package: str) -> None:
    folder.rmdir()  # micromamba refuses a folder that it did not make
    output(
        *(need("micromamba", "conda-forge"), "create", "--yes", "--quiet", "--prefix", folder),
        *("--platform", "win-64", "--channel", "conda-forge", package),
    )


def _icu() -> Path:
    """An icuuc.dll that forwards what Qt imports from it to conda-forge's ICU."""

    def forward(folder: Path) -> None:
        icu = emptied(SHARED / "icu")
        _conda(icu, "icu")
        (library,) = (icu / "Library/bin").glob("icuuc[0-9]*.dll")
        major = library.stem.removeprefix("icuuc")
        for name in (library.name, f"icudt{major}.dll"):
            shutil.copy(library.with_name(name), folder)
        with pefile.PE(python() / "Lib/site-packages/PySide6/Qt6Core.dll") as core:
            (used,) = (dll for dll in core.DIRECTORY_ENTRY_IMPORT if dll.dll == b"icuuc.dll")
            names = [symbol.name.decode() for symbol in used.imports]
        exports = icu / "icuuc.def"
        lines = [f"{name} = {library.stem}.{name}_{major}\n" for name in names]
        exports.write_text("".join(["EXPORTS\n", *lines]), "ascii")
        root().run(GCC, "-shared", exports, "-o", folder / "icuuc.dll")

    return cached(SHARED / "icu-forwarder", requirements(), forward)
