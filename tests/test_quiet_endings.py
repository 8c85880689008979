"""A closed pipe, a full device and Ctrl+C end every command without a traceback."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
RECORD = str(ROOT / "tests" / "storage" / "samples" / "format-1-house.alsos")
ARENA = ["arena", "beginner", "beginner"]
COMMANDS = {
    "version": ["--version"],
    "help": ["--help"],
    "a command's help": ["export", "--help"],
    "replay": ["replay", RECORD],
    "arena": [*ARENA, "--deals", "2", "--jobs", "1"],
    "export": ["export", "records"],
    "self-test": ["--self-test"],
}
# Output fails at once when it is unbuffered, and otherwise only as the program ends.
CASES = [
    pytest.param(words, unbuffered, id=f"{name} {unbuffered}")
    for name, words in COMMANDS.items()
    for unbuffered in (["1"] if name == "self-test" else ["", "1"])
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="signals to a group of processes")


@pytest.fixture
def alsos(tmp_path):
    started = []

    def start(words, unbuffered="", **streams):
        env = {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": unbuffered, "TMPDIR": str(tmp_path)}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        command = [sys.executable, "-m", "alsos_qt", *words]
        started.append(subprocess.Popen(command, cwd=tmp_path, env=os.environ | env, **streams))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def ending(process):
    """Its exit code, and the lines that Python or the program wrote to standard error."""
    lines = process.communicate(timeout=300)[1].decode(errors="replace").splitlines()
    ours = ("alsos", "Traceback", "Exception", "KeyboardInterrupt", "  File")
    return process.returncode, [line for line in lines if line.startswith(ours)]


@pytest.mark.parametrize(("words", "unbuffered"), CASES)
def test_a_closed_pipe(alsos, words, unbuffered):
    heard, told = os.pipe()
    os.close(heard)
    process = alsos(words, unbuffered, stdout=told)
    os.close(told)
    assert ending(process) == (141, [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("words", "unbuffered"), CASES)
def test_a_full_device(alsos, words, unbuffered):
    with Path("/dev/full").open("wb") as full:
        process = alsos(words, unbuffered, stdout=full)
    assert ending(process) == (1, ["alsos: cannot write: No space left on device"])


def interrupted(alsos, words, is_under_way):
    """As a terminal does it: to the process and its children."""
    process = alsos(
        words,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not is_under_way(process):
        assert process.poll() is None
        time.sleep(0.005)
    os.killpg(process.pid, signal.SIGINT)
    return ending(process)


@posix_only
def test_ctrl_c_in_the_window(alsos, alsos_home):
    opened = (alsos_home / "games.sqlite-wal").exists
    assert interrupted(alsos, [], lambda _: opened()) == (-signal.SIGINT, [])


@posix_only
def test_ctrl_c_in_the_self_test_leaves_no_data(alsos, tmp_path):
    def playing(_):
        return any(tmp_path.glob("alsos-*/settings.ini"))

    assert interrupted(alsos, ["--self-test"], playing) == (130, [])
    assert list(tmp_path.glob("alsos-*")) == []


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_while_the_arenas_workers_start(alsos):
    def has_workers(process):
        status = Path(f"/proc/{process.pid}/status").read_text()
        fields = dict(line.split(":", 1) for line in status.splitlines())
        maps = Path(f"/proc/{process.pid}/maps").read_text()
        heeds = not int(fields["SigIgn"], 16) & 1 << signal.SIGINT - 1
        return "sem." in maps and int(fields["Threads"]) > 3 and heeds

    words = [*ARENA, "--deals", "100000", "--jobs", "2"]
    assert interrupted(alsos, words, has_workers) == (130, ["alsos arena: interrupted"])


@posix_only
def test_ctrl_c_while_a_record_is_read(alsos, tmp_path):
    os.mkfifo(pipe := tmp_path / "slow.alsos")
    writers = []

    def reading(_):
        writers.append(pipe.open("wb"))  # returns once the command has opened it
        return True

    assert interrupted(alsos, ["replay", str(pipe)], reading) == (130, [])
    writers[0].close()
