"""What docs/architecture.md promises and import-linter cannot see."""

import ast
from collections import defaultdict
from pathlib import Path

from alsos_qt.engine.figures import SIDE_FIGURES

PACKAGE = Path(__file__).parent.parent / "alsos_qt"
NODES = [
    (path.relative_to(PACKAGE).as_posix(), node)
    for path in sorted(PACKAGE.rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


def files_calling(*names):
    calls = ((file, node) for file, node in NODES if isinstance(node, ast.Call))
    return {file for file, call in calls if ast.unparse(call.func) in names}


def test_the_windows_sentences_are_all_in_one_package():
    worded = files_calling("Message", "translate", "self.tr", "QCoreApplication.translate")
    outside = {file for file in worded if not file.startswith("ui/text/")}
    # The one speaks when Qt cannot load, and the other checks that the catalogues are installed.
    assert outside == {"system_libraries.py", "ui/shell/self_test.py"}


def test_the_user_interface_starts_threads_in_one_place():
    assert {file for file in files_calling("Thread") if file[:3] == "ui/"} == {"ui/widgets/job.py"}


def test_only_its_row_its_words_and_chosen_examples_name_a_figure():
    def names_one(node):
        if isinstance(node, ast.Attribute):
            return ast.unparse(node) in {f"Figure.{figure.name}" for figure in SIDE_FIGURES}
        return isinstance(node, ast.Constant) and str(node.value).split("@")[0] in SIDE_FIGURES

    naming = {file for file, node in NODES if names_one(node)}
    assert naming == {"engine/figures.py", "ui/text/figures.py", "coach/puzzles.py"}


def test_no_name_is_given_to_two_classes():
    homes = defaultdict(list)
    for file, node in NODES:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            homes[node.name].append(file)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
