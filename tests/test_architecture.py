"""What docs/architecture.md promises and import-linter cannot see."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

from alsos_qt import ai
from alsos_qt.engine.figures import SIDE_FIGURES
from alsos_qt.storage import sitting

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
    examples = {"coach/puzzles.py", "ui/text/settings/examples.py", "ui/text/settings/questions.py"}
    examples.add("coach/ideas.py")  # a lesson bears a figure's name
    counts = {"coach/counts/numbers.py", "coach/counts/talk.py"}  # fitted figure by figure
    assert naming == {"engine/figures.py", "ui/text/figures.py", *examples, *counts}


def test_no_name_is_given_to_two_classes():
    homes = defaultdict(list)
    for file, node in NODES:
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            homes[node.name].append(file)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_import_cycle_runs_through_a_package_itself():
    """import-linter compares siblings, and so misses a package that its own module imports."""

    def module(file):
        return "alsos_qt." + file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    modules, imports = {module(file) for file, _ in NODES}, defaultdict(set)
    for file, node in NODES:
        if isinstance(node, ast.ImportFrom):
            package = ".".join(["alsos_qt", *file.split("/")[:-1]])
            source = resolve_name("." * node.level + (node.module or ""), package)
            named = (f"{source}.{each.name}" for each in node.names)
            imports[module(file)] |= {each if each in modules else source for each in named}
    assert "alsos_qt.engine.deal" in imports["alsos_qt.engine"]
    TopologicalSorter(imports).prepare()  # raises CycleError, which names the cycle


def test_storage_knows_the_computers_levels():
    assert (sitting.LEVELS, sitting.REGULARS) == (ai.LEVELS, ai.REGULARS)
