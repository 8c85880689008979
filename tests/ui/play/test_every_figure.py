"""Whichever figures the rules have, all are offered, listed and settled. No figure is named."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from alsos_qt.engine import Figure, Phase, Rules, Verb
from alsos_qt.ui.shell.autoplay import choose, click, wait_for_turn
from alsos_qt.ui.text.cards import capital
from alsos_qt.ui.text.figures import figure_name
from tests.positions import dealt, played_out, until
from tests.ui.seating import sit

HAND = "MU M9 MA MK MO M7 ZA TA PA"


@pytest.mark.parametrize(
    ("preset", "phase"), [("house", Phase.LATE_TALK), ("classic", Phase.EARLY_TALK)]
)
def test_every_figure_that_is_offered_can_be_reached_listed_and_settled(
    plain_window, qtbot, preset, phase
):
    every = {f"stake_{figure}": 3 for figure in Rules.preset(preset).base.figures}
    deal = until(dealt(HAND, "", preset=preset, said="take", **every), phase)
    page = sit(plain_window, deal)
    offered = [action for action in deal.legal_actions() if action.verb is Verb.ANNOUNCE]
    assert len(offered) > 5 and set(page.dialog.controls) == set(offered)

    click(page.dialog.unfolder)
    next(iter(page.dialog.controls.values())).setFocus()
    for action, tile in page.dialog.controls.items():
        assert tile.hasFocus()
        qtbot.waitUntil(lambda tile=tile: tile.visibleRegion().boundingRect() == tile.rect())
        assert tile.text() == capital(figure_name(Figure(action.what)))
        qtbot.keyClick(tile, Qt.Key.Key_Tab)

    for action in offered:
        if page.dialog.controls[action].isEnabled():
            choose(page.dialog, action)
    ticked = [page.dialog.controls[action].text() for action in page.dialog.ticked()]
    click(page.dialog.default)
    wait_for_turn(page)
    listed = [bet.title.partition(":")[0] for bet in page.side.bets.rows]
    assert len(ticked) > 5 and listed == ["Game", *ticked]

    page.controller.set_deal(played_out(page.controller.deal))
    wait_for_turn(page)
    settled = " ".join(label.text() for label in page.dialog.findChildren(QLabel)).lower()
    assert [name for name in ticked if name.lower() not in settled] == []
