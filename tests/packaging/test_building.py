import subprocess
import sys

import pytest
from installers import environment, project, shell
from installers.project import BuildError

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


def test_every_dependency_has_a_pin():
    wanted = project.requirements()
    pinned = {line.split("==")[0] for line in wanted if "==" in line}
    assert {line.split(">=")[0] for line in wanted if "==" not in line} <= pinned


def test_a_target_for_another_system_is_refused_in_one_line():
    target = "deb" if sys.platform == "darwin" else "macos"
    command = [sys.executable, project.PACKAGING / "build.py", target]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == f"build.py: '{target}' cannot be built on this system ({sys.platform})\n"


def test_the_notices_match_what_is_shipped():
    def notice(part):
        return resource("licences", f"{part}.txt").read_text("utf-8")

    (qt,) = (line.split("==")[1] for line in project.requirements() if line.startswith("PySide6"))
    assert f"Qt {qt} and PySide6 {qt}" in notice("Qt and PySide6")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notice("Qt and PySide6")
    assert notice("Alsos") == (project.CHECKOUT / "LICENSE").read_text("utf-8")
