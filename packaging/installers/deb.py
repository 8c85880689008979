"""The Debian package."""

import gzip
import os
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from hashlib import md5
from pathlib import Path
from string import Template

from installers import linux
from installers.contents import BORROWED_LIBRARY
from installers.icons import PNG_SIZES
from installers.project import (
    APP_ID,
    CHECKOUT,
    DIST,
    PACKAGING,
    PUBLISHER,
    RUNTIME,
    VERSION,
    check_size,
)
from installers.shell import emptied, need, output

LIMIT_MB = 60
# Qt passes over these plugins where their libraries are missing, so they make no Depends.
_OPTIONAL = {"libqgtk3.so", "libcupsprintersupport.so"}
_MAINTAINER = f"{PUBLISHER} <{os.environ.get('DEBEMAIL', 'maintainers@alsos.invalid')}>"


def build(program: Path) -> Path:
    need("dpkg-shlibdeps", "the dpkg-dev package")
    stage = program.parents[1]
    tree = emptied(stage / "deb/debian/alsos")
    runtime = linux.copy(program, tree / "usr/lib/alsos") / RUNTIME
    for library in runtime.iterdir():
        if BORROWED_LIBRARY.match(library.name):
            library.unlink()
    _made(tree / "usr/bin/alsos").symlink_to("../lib/alsos/alsos")
    add_desktop_files(tree / "usr/share", stage / "icons", runtime / "alsos_qt/resources")

    architecture = output("dpkg", "--print-architecture").strip()
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    control = _filled(
        "control",
        architecture=architecture,
        kibibytes=str(sum(path.stat().st_size for path in files) // 1024),
        depends=_depends(tree, runtime, files),
    )
    _made(tree / "DEBIAN/control").write_bytes(control)
    sums = [f"{md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files]
    (tree / "DEBIAN/md5sums").write_text("".join(sums), "utf-8")
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == runtime.parent / "alsos" else 0o644)

    package = DIST / f"alsos_{VERSION}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--threads-max=1", "--build", tree, package)
    check_size(package, LIMIT_MB)
    return package


def add_desktop_files(share: Path, icons: Path, resources: Path) -> None:
    for template, target in {
        "alsos.desktop": "applications/alsos.desktop",
        "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
        "mime.xml": "mime/packages/alsos.xml",
        "changelog": "doc/alsos/changelog.gz",
        "alsos.6": "man/man6/alsos.6.gz",
    }.items():
        text = _filled(template)
        packed = gzip.compress(text, mtime=0) if target.endswith(".gz") else text
        _made(share / target).write_bytes(packed)
    licence = (CHECKOUT / "LICENSE").read_text("utf-8")
    (share / "doc/alsos/copyright").write_bytes(_filled("copyright", licence=licence))
    theme = share / "icons/hicolor"
    for size in PNG_SIZES:
        shutil.copy(icons / f"{size}.png", _made(theme / f"{size}x{size}/apps/alsos.png"))
    shutil.copy(resources / "icons/alsos.svg", _made(theme / "scalable/apps/alsos.svg"))


def _depends(tree: Path, runtime: Path, files: list[Path]) -> str:
    """The packages of the system libraries that the program links to, as dpkg reads them off."""
    (tree.parent / "control").write_text("Source: alsos\n\nPackage: alsos\nArchitecture: any\n")
    (tree / "DEBIAN").mkdir()
    binaries = [path for path in files if _is_elf(path) and path.name not in _OPTIONAL]
    own = sorted({f"-l{folder}" for folder in (runtime, *(path.parent for path in binaries))})
    found = output("dpkg-shlibdeps", "-O", "--warnings=0", *own, *binaries, cwd=tree.parents[1])
    return found.strip().removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _filled(template: str, **more: str) -> bytes:
    seconds = os.environ.get("SOURCE_DATE_EPOCH")
    now = datetime.fromtimestamp(int(seconds), UTC) if seconds else datetime.now(UTC)
    text = Template((PACKAGING / "linux" / template).read_text("utf-8")).substitute(
        version=VERSION,
        app_id=APP_ID,
        runtime=RUNTIME,
        maintainer=_MAINTAINER,
        day=now.date().isoformat(),
        time=format_datetime(now),
        **more,
    )
    return text.encode()


def _made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
