"""The Mac app, in a disk image with a link to drag it onto."""

import platform
from pathlib import Path

from installers import freeze
from installers.project import DIST, NAME, VERSION
from installers.shell import emptied, run


def build() -> Path:
    stage = freeze.here()
    volume = emptied(stage / "volume")
    # PyInstaller has signed it ad hoc, which Apple's processors require; a move keeps that.
    (stage / "dist/Alsos.app").rename(volume / f"{NAME}.app")
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"alsos-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        *("hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+"),
        *("-volname", NAME, "-srcfolder", volume, image),
    )
    return image
