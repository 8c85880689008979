"""A sound server without a speaker. Qt's FFmpeg is left out, so sound has to be heard."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from installers.shell import Word, need

from proof.checks import check, wait_for
from proof.screen import started

_AUDIBLE = 300  # of 32767


@contextmanager
def listening(folder: Path) -> Iterator[None]:
    """Serves on `socket` in `folder`, and checks at the end that something sounded."""
    socket, tape = folder / "socket", folder / "heard.raw"
    private = ["env", "-i", f"HOME={folder}", f"XDG_RUNTIME_DIR={folder}"]
    server: list[Word] = [
        *(need("pulseaudio", "the pulseaudio package"), "-n", "--log-target=null"),
        *("--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no", "-L", "module-null-sink"),
        *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
    ]
    recorder: list[Word] = [
        *(need("parec", "the pulseaudio-utils package"), f"--server=unix:{socket}"),
        *("--device=null.monitor", "--format=s16le", "--raw", tape),
    ]
    with started([*private, *server]):
        wait_for(socket.exists, "the sound server")
        with started([*private, *recorder]):
            yield
    check((np.fromfile(tape, "<i2") > _AUDIBLE).any(), "the sounds are heard")
