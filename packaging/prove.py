"""Installs and plays what build.py left in dist/: python packaging/prove.py TARGET [TARGET ...]

`checkout` needs no build: it runs the README's two commands where there is only Python.

It needs Linux, root, and Debian's debootstrap, xvfb, openbox, xdotool, xclip, pulseaudio and
pulseaudio-utils. Screenshots go to dist/proof/.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from installers import environment
from installers.project import DIST, BuildError

TARGETS = ["deb", "portable", "windows", "deb-upgrade", "windows-upgrade", "start-up", "checkout"]


def prove(target: str, display: str | None, older: Path) -> None:
    # Only now are the packages that these modules import sure to be there.
    from proof import from_checkout, on_debian, on_wine
    from proof.screen import Screen, virtual_screen

    proofs: dict[str, Callable[[Screen], None]] = {
        "deb": on_debian.package,
        "portable": on_debian.portable,
        "windows": on_wine.setup_program,
        "deb-upgrade": partial(on_debian.package_upgrade, older=older),
        "windows-upgrade": partial(on_wine.setup_upgrade, older=older),
        "start-up": on_debian.start_up,
        "checkout": from_checkout.checkout,
    }
    print(f"Proving {target}", flush=True)
    with virtual_screen(target, display) as screen:
        proofs[target](screen)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument("--display", help="the virtual screen, such as :9 (default: a free one)")
    parser.add_argument(
        "--from",
        dest="older",
        type=Path,
        default=DIST,
        metavar="FOLDER",
        help="where the upgrades find the installers of 1.0.0 (default: dist/)",
    )
    args = parser.parse_args()
    try:
        environment.enter()
        for target in args.targets:
            prove(target, args.display, args.older)
    except BuildError as error:
        print(f"prove.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
