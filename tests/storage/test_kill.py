"""A real process is killed at 100 random moments; nothing that it acknowledged is lost."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from alsos_qt.storage.store import Store
from tests.storage.endless_player import fingerprint

ROOT = Path(__file__).parents[2]


def killed_run(folder, seed):
    """What the process said, up to a kill while it opens, saves or backs up."""
    random = Random(seed)
    command = [sys.executable, "-S", "-m", "tests.storage.endless_player", str(folder), str(seed)]
    # Compiled once, not a hundred times.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}-compiled"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as player:
        try:
            # Counted in lines, so that a slow machine plays as much as a fast one.
            lines = [player.stdout.readline() for _ in range(1 + max(0, random.randrange(-8, 80)))]
            time.sleep(random.uniform(0, 0.004))
            assert player.poll() is None
        finally:
            player.kill()
        lines += player.stdout.readlines()
    return [line.split() for line in lines]


def test_nothing_acknowledged_is_lost_in_100_kills(tmp_path):
    folder, copy = tmp_path / "home", tmp_path / "copy"
    folder.mkdir()
    acknowledged, inside_a_save = {}, 0
    for seed in range(100):
        attempt = None
        for word, *rest in killed_run(folder, seed):
            assert word != "refused", rest
            if word == "saved":
                acknowledged[attempt[0]] = attempt[1]
            attempt = rest or None
        inside_a_save += attempt is not None
        # A copy is examined, so that the next run meets the files just as the kill left them.
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(folder, copy)
        with closing(Store(copy)) as store:
            assert store.trouble is None
            assert store.rows("PRAGMA integrity_check") == [("ok",)]
            if attempt and (found := store.load(attempt[0])) and fingerprint(found) == attempt[1]:
                acknowledged[attempt[0]] = attempt[1]
            keys = list(acknowledged) if seed == 99 else list(acknowledged)[-2:]
            assert [fingerprint(store.load(key)) for key in keys] == [*map(acknowledged.get, keys)]
    with closing(Store(folder)) as store:
        deals = [deal for key in acknowledged for deal in store.load(key).match.deals]
        assert store.rows("SELECT count(*) FROM results") == [(sum(bool(d.result) for d in deals),)]
        assert store.folder.good_backup()
    assert len(acknowledged) > 10
    assert inside_a_save > 10
