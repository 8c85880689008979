import pytest
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QLabel

from alsos_qt.ai import make_player
from alsos_qt.engine import Deal, Length, Rules
from alsos_qt.ui.home.page import HomePage
from alsos_qt.ui.play.dialogs.score_sheet import MatchEndDialog
from alsos_qt.ui.play.models.cards import Zone
from alsos_qt.ui.shell.autoplay import click, play_deal, wait_for_turn
from tests.ui.play.players import Reckless
from tests.ui.seating import sit

TABLES = [(preset, players) for preset in ("house", "classic") for players in (2, 3)]


@pytest.mark.parametrize(("preset", "players"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_a_deal_is_played_with_the_mouse_and_no_hidden_card_shows(
    plain_window, preset, players, seed
):
    page = sit(plain_window, Deal.numbered(Rules.preset(preset, players), 100 + seed))
    page.controller.players = {seat: Reckless(seed) for seat in range(1, players)}

    def look():
        view, rows = page.controller.deal.view(0), page.table.cards.rows
        assert len(rows) == 32
        assert [sprite.place for sprite in page.table.scene().sprites] == list(rows)
        assert {sprite.card for sprite in page.table.scene().hand} == set(view.hand)
        shown = {c for melds in view.table.melds for m in melds for c in m.cards(view.trump)}
        shown |= {
            c
            for e in view.table.events
            for m in getattr(e, "melds", ())
            for c in m.cards(view.trump or "Z")
        }
        assert {place.card for place in rows if place.card in view.unseen} <= shown
        assert all(place.card is None for place in rows if place.zone in (Zone.PILE, Zone.STOCK))

    play_deal(page, Reckless(seed), look)
    texts = [label.text() for label in page.dialog.findChildren(QLabel)]
    scores = [str(score) for score in page.controller.deal.result.scores]
    at = texts.index("Units scored")
    assert texts[at + 1 : at + 1 + players] == scores


@pytest.mark.parametrize("players", [2, 3])
def test_a_match_is_played_to_its_end_and_every_model_is_sound(plain_window, qtlog, players):
    page = sit(plain_window, Deal.numbered(Rules.preset(players=players), 7), length=Length(2, 5))
    models = (
        page.table.cards,
        page.table.seats,
        page.side.bets,
        page.side.log,
    )
    mode = QAbstractItemModelTester.FailureReportingMode.Warning
    testers = [QAbstractItemModelTester(model, mode, page) for model in models]
    while not isinstance(page.dialog, MatchEndDialog):
        play_deal(page, make_player("beginner"))
        click(page.dialog.default)
        wait_for_turn(page)
    match, sheet = page.controller.match, page.dialog.slate.sheet
    testers.append(QAbstractItemModelTester(sheet, mode, page))
    assert [record.message for record in qtlog.records if "FAIL" in record.message] == []
    assert all(tester.model().rowCount() for tester in testers)
    assert sheet.rowCount() == len(match.deals) + 2
    assert tuple(total for _, total in page.side.slate.columns) == match.standing.totals
    click(page.dialog.default)
    assert len(page.controller.match.deals) == 1


def test_play_starts_the_match_that_the_start_screen_shows(plain_window):
    home = plain_window.page
    assert isinstance(home, HomePage)
    home.slate.players.activated.emit(home.slate.players.findText("Three"))
    home.rule_set.activated.emit(home.rule_set.findText("Classic"))
    click(home.play_button)
    assert plain_window.table_page.controller.match.rules == Rules.preset("classic", 3)
