import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox

from alsos_qt.engine import Action, Figure, Phase, Reason
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.text import language
from alsos_qt.ui.text.figures import figure_condition
from alsos_qt.ui.text.reasons import refusal_text
from alsos_qt.ui.text.talk import action_text
from tests.positions import dealt, say, until
from tests.ui.seating import sit

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))


def messages(path):
    return {(c, s): t for c, s, t in TOOL["messages"](ElementTree.parse(path))}


def test_every_string_is_translated_with_its_placeholders_and_compiled(qapp, tmp_path):
    TOOL["extract"](tmp_path / "fresh.ts")
    kept = messages(TOOL["FOLDER"] / "hu.ts")
    assert set(kept) == set(messages(tmp_path / "fresh.ts"))
    compiled = QTranslator()
    assert compiled.load(str(TOOL["FOLDER"] / "hu.qm"))
    for (context, source), translation in kept.items():
        text = TOOL["forms"](translation)[0].text
        assert text, source
        assert compiled.translate(context, source) == text
        fields = re.findall(r"\{\w*", source.replace("%n", "{count}"))
        assert set(re.findall(r"\{\w*", text)) <= set(fields)


@pytest.mark.parametrize(
    ("system", "expected"), [("hu_HU", "hu"), ("en_GB", "en"), ("de_AT", "en")]
)
def test_the_language_follows_the_system(prefs, monkeypatch, system, expected):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale(system))
    language.set_language("")
    assert language.language() == expected


def test_the_language_is_switched_in_the_middle_of_a_deal_qts_own_buttons_too(plain_window, qtbot):
    sit(plain_window, deal := dealt("", ""))
    plain_window.prefs[LANGUAGE] = "hu"
    qtbot.waitUntil(
        lambda: bool(plain_window.page.dialog and plain_window.page.dialog.title.text() == "Licit")
    )
    assert plain_window.controller.deal == deal
    assert plain_window.menuBar().actions()[0].text() == "&Játék"
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, plain_window)
    assert box.buttons()[0].text().replace("&", "").startswith("Mégse")


def test_hungarian_articles_fit_the_figure(prefs):
    language.set_language("hu")
    deal = say(
        until(dealt("M7", "", said="take"), Phase.LATE_TALK), "announce ultimo, announce volat"
    )
    said = [action_text(Action.parse(f"kontra {bet.id}"), deal.table) for bet in deal.table.bets]
    assert said == ["Kontra a parti", "Kontra az ultimó", "Kontra a volát"]


def test_every_reason_and_figure_has_its_own_words(prefs):
    table = dealt("", "", said="take").table
    assert len({refusal_text(reason, table) for reason in Reason}) == len(Reason)
    assert len({figure_condition(figure, table.rules, "M") for figure in Figure}) == len(Figure)
