"""A new figure needs its row and nothing else. Each test runs a Python with `invented_rows`."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
DECISIONS = """
from alsos_qt.ai import LEVELS
from alsos_qt.ai.analysis import analyse
from alsos_qt.engine import Deal, Figure
from tests.ai.deals import ALL_RULES, played_by
print(*Figure)
for number, rules in enumerate(ALL_RULES):
    deal = played_by((LEVELS * 2)[number % 3 :], Deal.numbered(rules, number))
    print(deal.actions)
    for position in list(deal.positions())[:12:2]:
        found = analyse(position.view(position.to_act or 0), effort=0.05)
        print(found.chances, [(o.action, f"{o.value:.6f} {o.error:.6f}") for o in found.options])
"""


def python(*words):
    command = [sys.executable, "-X", "utf8", *words]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_rows_without_a_stake_change_no_decision_and_no_analysis():
    figures, *before = python("-c", DECISIONS).splitlines()
    more, *after = python("-c", f"import tests.ai.invented_rows{DECISIONS}").splitlines()
    assert "lateace" in set(more.split()) - set(figures.split())
    assert after == before


def test_the_computer_knows_invented_figures_from_their_rows():
    options = ["-q", "-p", "tests.ai.invented_rows", "-p", "no:pytest-qt", "-p", "no:cacheprovider"]
    assert " passed" in python("-m", "pytest", *options, "tests/ai/with_invented_rows.py")
