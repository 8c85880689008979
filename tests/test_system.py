"""A machine that lacks a library, or whose processor is old, gets a message with the cause."""

import builtins
import importlib.metadata
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from alsos_qt import ai, processor, system_libraries

# ECX of CPUID leaf 1.
CORE_2, PENRYN, PHENOM, NEHALEM = 0x0000E3BD, 0x0008E3FD, 0x00802009, 0x0098E3BD


@pytest.fixture
def linux(monkeypatch):
    """Makes this a Linux with apt, without the libraries that have one of the given words."""

    def lacking(*words):
        monkeypatch.setattr(
            system_libraries, "loads", lambda name: not any(w in name for w in words)
        )

    monkeypatch.setattr(system_libraries, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(system_libraries.shutil, "which", lambda program: program)
    return lacking


@pytest.mark.parametrize(("lang", "word"), [("C", "missing"), ("hu_HU.UTF-8", "hiányzó")])
def test_missing_system_libraries_are_named_as_packages(linux, lang, word):
    linux("xcb-cursor")
    message = system_libraries.obstacle({"DISPLAY": ":0", "LANG": lang})
    assert word in message
    assert message.endswith("sudo apt install libxcb-cursor0")
    assert system_libraries.obstacle({"QT_QPA_PLATFORM": "offscreen"}) is None
    assert "DISPLAY" in system_libraries.obstacle({})


def test_without_apt_the_libraries_themselves_are_named(linux, monkeypatch):
    linux("xcb-cursor")
    monkeypatch.setattr(system_libraries.shutil, "which", lambda program: None)
    assert system_libraries.obstacle({"DISPLAY": ":0"}).endswith("missing: libxcb-cursor.so.0")


@pytest.mark.parametrize(
    ("screens", "absent", "packages"),
    [
        (["WAYLAND_DISPLAY"], ["wayland-cursor"], ["libwayland-cursor0"]),
        (["WAYLAND_DISPLAY", "DISPLAY"], ["wayland-cursor"], []),
        (["WAYLAND_DISPLAY", "DISPLAY"], ["xcb-cursor"], []),
        (["WAYLAND_DISPLAY", "DISPLAY"], ["cursor"], ["libwayland-cursor0"]),
    ],
)
def test_one_screen_whose_libraries_are_there_is_enough(linux, screens, absent, packages):
    linux(*absent)
    assert [*system_libraries.missing(dict.fromkeys(screens, "0")).values()] == packages


@pytest.mark.parametrize(
    ("features", "old"),
    [(CORE_2, True), (PENRYN, True), (PHENOM, True), (NEHALEM, False), (None, False)],
)
def test_a_processor_that_qt_would_die_on_is_named(linux, monkeypatch, features, old):
    linux()
    monkeypatch.setattr(processor, "_features", lambda: features)
    for lang, words in (("C", "processor is too old"), ("hu_HU", "processzor túl régi")):
        assert (words in str(system_libraries.obstacle({"DISPLAY": ":0", "LANG": lang}))) == old


def test_the_processor_is_read_as_the_kernel_reads_it():
    kernel = Path("/proc/cpuinfo")
    flags = kernel.read_text().split() if sys.platform == "linux" else []
    assert bool((processor._features() or 0) & 1 << 20) == ("sse4_2" in flags)


@pytest.fixture
def numpy_raises(monkeypatch):
    def raising(error):
        def importing(name, *more, **named):
            if name == "model":
                raise error
            return real(name, *more, **named)

        monkeypatch.setattr(builtins, "__import__", importing)

    real = builtins.__import__
    monkeypatch.setattr(ai, "solver_problem", ai.solver_problem.__wrapped__)
    return raising


@pytest.mark.parametrize(
    "error",
    [
        RuntimeError("NumPy was built with baseline optimizations: \n(X86_V2) but your machine"),
        ImportError("DLL load failed with error code 3221225501 while importing _multiarray_umath"),
    ],
)
def test_numpys_refusal_of_the_processor_leaves_a_beginner_and_the_cause(numpy_raises, error):
    numpy_raises(error)
    assert ai.solver_problem() == ai.OLD_PROCESSOR
    assert isinstance(ai.make_player("club"), ai.Beginner)


def test_another_refusal_is_not_blamed_on_the_processor(numpy_raises):
    numpy_raises(RuntimeError("the sanity check failed"))
    assert ai.solver_problem() == "the solver cannot be loaded: the sanity check failed"


@pytest.mark.parametrize(
    ("versions", "loaded"),
    [(["2.4.0rc1"], False), (["2.10.1"], False), (["2.3.5", "2.4.6"], True), ([], True)],
)
def test_an_old_processor_loads_only_a_numpy_that_runs_on_it(
    monkeypatch, numpy_raises, versions, loaded
):
    found = [SimpleNamespace(version=version) for version in versions]
    monkeypatch.setattr(importlib.metadata, "distributions", lambda name: found)
    monkeypatch.setattr(processor, "_features", lambda: CORE_2)
    numpy_raises(ImportError("it was tried"))
    expected = "the solver cannot be loaded: it was tried" if loaded else ai.OLD_PROCESSOR
    assert ai.solver_problem() == expected
