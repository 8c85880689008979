"""Builds an installer into dist/: python packaging/build.py TARGET [TARGET ...]"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from installers import environment
from installers.project import DIST, BuildError

# Each target, the systems that can build it, and what it is.
TARGETS = {
    "frozen": (("linux",), "the Linux program as a folder, dist/alsos/"),
    "deb": (("linux",), "a package for Debian and Ubuntu"),
    "portable": (("linux",), "a Linux archive that runs where it is unpacked"),
    "windows": (("win32", "linux"), "a setup program; on Linux it is built through Wine"),
    "macos": (("darwin",), "an app in a disk image"),
}


def build(targets: list[str]) -> Iterator[Path]:
    # Only now are the packages that these modules import sure to be there.
    from installers import deb, freeze, linux, macos, windows

    from_linux_program = {"frozen": linux.folder, "deb": deb.build, "portable": linux.portable}
    DIST.mkdir(exist_ok=True)
    if wanted := [target for target in targets if target in from_linux_program]:
        program = linux.finished(freeze.here())
        yield from (from_linux_program[target](program) for target in wanted)
    if "windows" in targets:
        yield windows.build()
    if "macos" in targets:
        yield macos.build()


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Builds an installer into dist/.",
        epilog="\n".join(f"{target:10}{what}" for target, (_, what) in TARGETS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("targets", nargs="+", choices=TARGETS, metavar="TARGET")
    targets = parser.parse_args().targets
    try:
        for target in targets:
            if sys.platform not in TARGETS[target][0]:
                raise BuildError(f"'{target}' cannot be built on this system ({sys.platform})")
        environment.enter()
        for result in build(targets):
            size = f" ({result.stat().st_size / 1e6:.1f} MB)" if result.is_file() else ""
            print(f"Built {result}{size}", flush=True)
    except BuildError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
