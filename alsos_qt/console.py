"""What all commands share: a progress bar, and a quiet end when output fails or on Ctrl+C."""

import errno
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_BAR_WIDTH = 30


def run_quietly(command: Callable[[], int]) -> int:
    """The command's exit code, or that of whatever cut it short."""
    try:
        try:
            return command()
        finally:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
    except KeyboardInterrupt:
        code = INTERRUPTED
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if isinstance(error, BrokenPipeError) or on_windows:
            code = PIPE_CLOSED
        elif error.errno in FULL:
            code = 1
            with suppress(OSError):
                print(f"alsos: cannot write: {error.strerror}", file=sys.stderr)
        else:
            raise
    _drop_unwritten()
    return code


def _drop_unwritten() -> None:
    """Python would try it again as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def on_interrupt(
    handler: Callable[[int, FrameType | None], object] | signal.Handlers,
) -> Iterator[None]:
    """Handles Ctrl+C so meanwhile, unless the program was started with it ignored."""
    before = signal.getsignal(signal.SIGINT)
    if before != signal.SIG_IGN:
        signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def show_progress(share: float, count: str) -> None:
    """On a terminal only."""
    if sys.stderr is not None and sys.stderr.isatty():
        bar = "#" * int(_BAR_WIDTH * share)
        end = "\n" if share == 1 else ""
        print(f"\r[{bar:-<{_BAR_WIDTH}}] {count}", end=end, file=sys.stderr, flush=True)
