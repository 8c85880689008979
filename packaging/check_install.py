"""Installs the committed project away from the checkout, and runs its self-test there.

Once from a wheel that is built from the source archive, and once from a git URL on a machine
that has no C compiler. The dependencies are those of the Python that runs this.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python(*arguments: object, cwd: Path, **environment: str) -> str:
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def check(source: object, target: Path, solver: bool, **environment: str) -> None:
    python(
        "-m", "pip", "install", "--no-deps", "-t", target, source, cwd=target.parent, **environment
    )
    where = python("-c", "from alsos_qt.paths import resource; print(resource())", cwd=target)
    installed = target / "alsos_qt" / "resources"
    if Path(where.strip()) != installed.resolve():
        sys.exit(f"the resources were found in {where}")
    tracked = subprocess.check_output(
        ["git", "ls-tree", "-rz", "--name-only", "HEAD:resources"], cwd=ROOT
    )
    if missing := [n for n in os.fsdecode(tracked).split("\0") if not (installed / n).exists()]:
        sys.exit(f"not installed: {missing}")
    report = python("-m", "alsos_qt", "--self-test", cwd=target, QT_QPA_PLATFORM="offscreen")
    problem = python("-c", "import alsos_qt.ai as ai; print(ai.solver_problem())", cwd=target)
    if not problem.startswith("None" if solver else "the solver was not compiled"):
        sys.exit(f"the solver should {'' if solver else 'not '}have been built: {problem}")
    print(f"{target.name}: {report}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        subprocess.run(["git", "clone", "--quiet", ROOT, work / "clone"], check=True)
        python("-m", "build", "--outdir", work, work / "clone", cwd=work)
        check(next(work.glob("*.whl")), work / "wheel", solver=True)
        check(f"git+{ROOT.as_uri()}", work / "git", solver=False, CC="no-such-compiler")


if __name__ == "__main__":
    main()
