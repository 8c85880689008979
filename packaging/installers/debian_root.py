"""A small Debian system in a folder, and commands run inside it."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from installers.project import CACHE, BuildError
from installers.shell import Word, cached, need, output, run

# The mounts belong to a private namespace and vanish with the command, so deleting a root can
# never reach through one into the real /dev or the cache.
_ENTER = """
root=$1; shift
while [ "$1" != -- ]; do mkdir -p "$root$1" && mount --rbind "$1" "$root$1" || exit; shift; done
shift; exec chroot "$root" "$@"
"""
_PATH = "PATH=/usr/sbin:/usr/bin:/usr/games"


@dataclass(frozen=True)
class DebianRoot:
    folder: Path
    shared: Sequence[Path] = ()  # seen inside under the same names

    def command(self, *words: Word) -> list[Word]:
        """Starts with a clean environment; leading NAME=VALUE words add to it."""
        mounts = [Path("/proc"), Path("/dev"), *self.shared]
        inside = ["/usr/bin/env", "-i", _PATH, "HOME=/root", "LANG=C.UTF-8", *words]
        return ["unshare", "--mount", "sh", "-c", _ENTER, "sh", self.folder, *mounts, "--", *inside]

    def run(self, *words: Word) -> None:
        run(*self.command(*words))

    def apt(self, *words: Word) -> None:
        options = ["-qq", "--yes", "--no-install-recommends", "-o", "Dpkg::Use-Pty=0"]
        output(*self.command("DEBIAN_FRONTEND=noninteractive", "apt-get", *options, *words))


def bootstrap(name: str, suite: str, packages: Sequence[str] = ()) -> Path:
    if sys.platform != "linux" or os.geteuid() != 0:
        raise BuildError("this step enters a Debian chroot, so it needs Linux and root (sudo)")

    def fill(folder: Path) -> None:
        debootstrap = need("debootstrap", "the debootstrap package")
        output(debootstrap, "--variant=minbase", suite, folder, *_mirror())
        shutil.copy("/etc/hosts", folder / "etc/hosts")
        if packages:
            root = DebianRoot(folder)
            root.apt("update")
            root.apt("install", *packages)
            root.apt("clean")

    return cached(CACHE / name, (suite, list(packages)), fill)


def _mirror() -> list[str]:
    """The Debian mirror that this machine's apt uses; none leaves the choice to debootstrap."""
    if shutil.which("apt-get") is None:
        return []
    return output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[:1]
