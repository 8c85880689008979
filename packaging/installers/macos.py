"""The Mac app, in a disk image with a link to drag it onto."""

import os
import platform
from pathlib import Path

from installers import freeze
from installers.project import DIST, NAME, VERSION
from installers.shell import emptied, run


def build() -> Path:
    # Otherwise PyInstaller only warns when it cannot sign.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    stage = freeze.here()
    volume = emptied(stage / "volume")
    # PyInstaller has signed it ad hoc, which Apple's processors require; a move keeps that.
    app = (stage / "dist/Alsos.app").rename(volume / f"{NAME}.app")
    run("codesign", "--verify", "--all-architectures", "--deep", "--strict", app)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"alsos-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        *("hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+"),
        *("-volname", NAME, "-srcfolder", volume, image),
    )
    return image
