import os
import subprocess
import sys
import sysconfig
import tomllib

import pytest
from installers import environment, macos, project, shell
from installers.project import BuildError
from packaging.requirements import Requirement
from packaging.version import Version

from alsos_qt.paths import resource


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.0.0", (1, 0, 0, 0)), ("2.10", (2, 10, 0, 0)), ("1.2.3rc1", (1, 2, 3, 0))],
)
def test_windows_gets_four_numbers(version, numbers):
    assert project.four_numbers(version) == numbers


def test_an_installer_over_its_limit_fails_the_build(tmp_path):
    result = tmp_path / "setup.exe"
    result.write_bytes(bytes(1_000_000))
    project.check_size(result, 1)
    result.write_bytes(bytes(1_000_001))
    with pytest.raises(BuildError, match="over the limit"):
        project.check_size(result, 1)


def test_a_cached_folder_is_filled_again_only_for_a_new_recipe(tmp_path):
    for recipe, file in [("a", "first"), ("a", "second"), ("b", "third"), ("b", "fourth")]:
        folder = shell.cached(tmp_path / "tool", recipe, lambda to, file=file: (to / file).touch())
        assert [path.name for path in folder.iterdir()] == [{"a": "first", "b": "third"}[recipe]]


def test_a_half_filled_folder_is_not_trusted(tmp_path):
    def fail(folder):
        (folder / "half").touch()
        shell.run(sys.executable, "-c", "raise SystemExit(3)")

    shell.cached(tmp_path / "tool", "a", lambda folder: None)
    with pytest.raises(BuildError, match="exit 3"):
        shell.cached(tmp_path / "tool", "b", fail)
    assert not list(shell.cached(tmp_path / "tool", "a", lambda folder: None).iterdir())


def test_only_the_pinned_version_will_do():
    assert environment.has(f"pytest=={pytest.__version__}")
    assert not environment.has("pytest==1.0")
    assert not environment.has("absent-from-every-python==1.0")


def pins():
    return dict(line.split("==") for line in project.requirements())


def test_every_dependency_is_a_range_with_the_installers_pin_inside_it():
    declared = tomllib.loads((project.CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    for dependency in map(Requirement, declared["dependencies"]):
        assert pins()[dependency.name] in dependency.specifier
        assert "==" not in str(dependency.specifier)


def test_the_installers_numpy_runs_on_old_processors():
    assert Version(pins()["numpy"]) < Version("2.4")


@pytest.mark.parametrize(("newest", "words"), [((3, 10), "3.10 or older"), ((4, 0), "delete it")])
def test_no_build_goes_on_without_the_pins(monkeypatch, tmp_path, newest, words):
    monkeypatch.setattr(environment, "requirements", lambda: ["PySide6==6.0.0"])
    monkeypatch.setattr(environment, "NEWEST_PYTHON", newest)
    monkeypatch.setattr(environment, "CACHE", tmp_path.resolve())
    monkeypatch.setattr(sys, "prefix", str(tmp_path / f"venv-{sysconfig.get_python_version()}"))
    with pytest.raises(BuildError, match=words):
        environment.enter()


def test_an_app_whose_signature_fails_gets_no_disk_image(monkeypatch, tmp_path):
    def frozen():
        assert os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] == "1"
        (tmp_path / "dist/Alsos.app").mkdir(parents=True)
        return tmp_path

    def run(*command):
        shell.run(sys.executable, "-c", f"raise SystemExit({command[0] == 'codesign':d})")

    monkeypatch.setenv("PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR", "0")
    monkeypatch.setattr(macos.freeze, "here", frozen)
    monkeypatch.setattr(macos, "run", run)
    with pytest.raises(BuildError, match="exit 1"):
        macos.build()


def test_a_target_for_another_system_is_refused_in_one_line():
    target = "deb" if sys.platform == "darwin" else "macos"
    command = [sys.executable, project.PACKAGING / "build.py", target]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == f"build.py: '{target}' cannot be built on this system ({sys.platform})\n"


def test_the_notices_match_what_is_shipped():
    def notice(part):
        return resource("licences", f"{part}.txt").read_text("utf-8")

    assert all(notice(name) for name in ("NumPy", "charset-normalizer"))
    qt = pins()["PySide6"]
    assert f"Qt {qt} and PySide6 {qt}" in notice("Qt and PySide6")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notice("Qt and PySide6")
    assert notice("Alsos") == (project.CHECKOUT / "LICENSE").read_text("utf-8")
