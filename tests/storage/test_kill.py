"""A real process is killed at 100 random moments; nothing that it acknowledged is lost."""

import multiprocessing
import shutil
import time
from contextlib import closing, suppress
from random import Random

import pytest

from alsos_qt.storage.store import Store
from tests.storage import endless_player
from tests.storage.endless_player import fingerprint


@pytest.fixture
def processes(monkeypatch, request):
    """Where it can, each is forked from one fresh process that has done the imports."""
    monkeypatch.chdir(request.config.rootpath)
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", endless_player.__name__])
    return context


def killed_run(processes, folder, seed):
    """What the process said, up to a kill while it opens, saves or backs up."""
    random = Random(seed)
    heard, told = processes.Pipe(duplex=False)
    player = processes.Process(target=endless_player.play, args=(folder, seed, told))
    with heard:
        with told:
            player.start()
        try:
            # Counted in lines, so that a slow machine plays as much as a fast one.
            lines = [heard.recv() for _ in range(1 + max(0, random.randrange(-8, 80)))]
            time.sleep(random.uniform(0, 0.004))
            assert player.is_alive()
        finally:
            player.kill()
            player.join()
        with suppress(EOFError, BrokenPipeError):
            while True:
                lines.append(heard.recv())
    return lines


def test_nothing_acknowledged_is_lost_in_100_kills(tmp_path, processes):
    folder, copy = tmp_path / "home", tmp_path / "copy"
    folder.mkdir()
    acknowledged, inside_a_save = {}, 0
    for seed in range(100):
        attempt = None
        for word, *rest in killed_run(processes, folder, seed):
            assert word != "refused", rest
            if word == "saved":
                acknowledged[attempt[0]] = attempt[1]
            attempt = rest or None
        inside_a_save += attempt is not None
        # A copy is examined, so that the next run meets the files just as the kill left them.
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(folder, copy)
        with closing(Store(copy)) as store:
            assert store.database.trouble is None
            store.database.rows("PRAGMA synchronous = OFF")  # the copy need never reach the disk
            assert store.database.rows("PRAGMA integrity_check") == [("ok",)]
            if (
                attempt
                and (found := store.matches.load(attempt[0]))
                and fingerprint(found) == attempt[1]
            ):
                acknowledged[attempt[0]] = attempt[1]
            keys = list(acknowledged) if seed == 99 else list(acknowledged)[-2:]
            assert [fingerprint(store.matches.load(key)) for key in keys] == [
                *map(acknowledged.get, keys)
            ]
    with closing(Store(folder)) as store:
        deals = [deal for key in acknowledged for deal in store.matches.load(key).match.deals]
        assert store.database.rows("SELECT count(*) FROM results") == [
            (sum(bool(d.result) for d in deals),)
        ]
        assert store.backup.made_at()
    assert len(acknowledged) > 10
    assert inside_a_save > 10
