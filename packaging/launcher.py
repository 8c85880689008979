"""The first code that a frozen program runs."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # A Windows program without a console has no standard streams at all.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # A file manager that the game opens must not load the game's Qt. The loader has read the
    # path by now, and the arena's processes are told to set it up afresh.
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    multiprocessing.freeze_support()

    from alsos_qt.cli import main

    sys.exit(main())
