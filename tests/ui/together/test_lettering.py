"""Long names are written whole, and a list that opens has room."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from alsos_qt.ui.art import theme
from alsos_qt.ui.play.table.signs import Sign
from alsos_qt.ui.play.tickets import ticket
from alsos_qt.ui.widgets.fields import ChoiceField

NAMES = ["Győző papa", "Erzsike mama"]


@pytest.fixture
def written(qapp, monkeypatch):
    theme.apply_theme()
    texts, draw = [], QPainter.drawText
    monkeypatch.setattr(
        QPainter, "drawText", lambda *given: texts.append(given[-1]) or draw(*given)
    )
    return texts


@pytest.mark.parametrize("name", NAMES)
def test_a_long_name_fits_a_narrow_plate_and_a_ticket(written, name):
    em = theme.em()
    plate = SimpleNamespace(
        name=name, to_act=True, declarer=True, roles="declarer", taken="120 points", count="120"
    )
    Sign(0).show_plate(QRectF(0, 0, em * 6, em * 2.3), plate)
    bet = SimpleNamespace(owner=name, face="jeno", made=None)
    with QPainter(_picture := QImage(9, 9, QImage.Format.Format_RGB32)) as painter:
        ticket._paint_owner(painter, QRectF(0, 0, ticket._stub_width(name), em * 4), bet)
    assert (written.count(name), "120" in written) == (2, True)


def test_the_lines_of_a_list_are_large_targets(qapp):
    theme.apply_theme()
    box = ChoiceField("Deal", ["1st deal"])
    box.showPopup()
    assert box.view().viewport().height() >= box.view().sizeHintForRow(0) >= 2 * theme.em()
    box.hidePopup()
