"""The settlement, the score sheet and the end of a match, in the window."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QScrollArea

from alsos_qt.engine import Length, Match, Phase, Rules
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import seated
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.records.replay_page import ReplayPage
from alsos_qt.ui.shell.autoplay import click, wait_for_turn
from alsos_qt.ui.widgets.controls import Button
from tests.positions import dealt, played_out, random_deals, until
from tests.ui.seating import sit


def scrolls(dialog):
    return dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 0


def announcing(players, *figures):
    deal = until(dealt(*[""] * players, said="take"), Phase.LATE_TALK)
    return played_out(deal.after_all([*(f"announce {each}" for each in figures), "pass"]))


@pytest.mark.parametrize("players", [2, 3])
def test_a_usual_settlement_shows_its_sums_and_its_cards_without_scrolling(
    prefs, plain_window, qtbot, players
):
    prefs[LANGUAGE] = "hu"
    deal = announcing(players, "csalad", "tuletroa")
    dialog = sit(plain_window, deal).dialog
    qtbot.wait(1)
    assert dialog.ledger.isVisible() and dialog.cards.isVisible() and not scrolls(dialog)
    assert dialog.turn_over.isHidden()
    assert dialog.band.sign * deal.result.payoff(0) > 0


def test_a_long_settlement_keeps_its_cards_one_click_away(plain_window, qtbot):
    figures = ("tuletroa", "csalad", "ketszazas", "negyvennegyes", "osszesadu", "volat")
    dialog = sit(plain_window, announcing(3, *figures), length=Length(999)).dialog
    for sums in (True, False, True):
        qtbot.wait(1)
        assert (dialog.ledger.isVisible(), dialog.cards.isVisible()) == (sums, not sums)
        assert dialog.band.isVisible() and not scrolls(dialog)
        click(dialog.turn_over)


def test_long_names_and_figures_stay_on_the_sheet_at_the_largest_text(prefs, plain_window, qtbot):
    prefs[LANGUAGE], prefs[TEXT_SIZE] = "hu", max(TEXT_SIZE.choices)
    deal = announcing(3, "negyvennegyes", "osszesadu")
    names = ("Erzsébet néni", "Boldizsár bácsi", "Maximilián úr")
    page = sit(plain_window, deal, names=names, seat=1)
    qtbot.wait(1)
    area = page.dialog.findChild(QScrollArea)
    assert area.widget().width() <= area.viewport().width()


def test_a_sheet_follows_a_table_that_is_resized_while_it_is_laid_out(plain_window, monkeypatch):
    page = sit(plain_window, announcing(3))
    dialog, plan = page.dialog, page.table.scene().plan
    before, fit, resizes = dialog.geometry(), dialog.fit, [plan]

    def interrupted(room):
        while resizes:
            dialog.lie_on(resizes.pop())
        fit(room)

    monkeypatch.setattr(dialog, "fit", interrupted)
    dialog.lie_on(replace(plan, height=plan.height - 100))
    assert dialog.geometry() == before


def test_cards_that_a_settlement_turned_up_are_never_played_unaided(window):
    end = list(random_deals(Rules.preset(), 3))[-1]
    page = sit(window, end.rewound(len(end.actions) - 2), wait=False)
    page.controller.advance(end)
    wait_for_turn(page)
    assert page.dialog.cards and not page.controller.sitting.aided
    window.seating.play_number(end.rules, 3)
    assert window.controller.sitting.aided == {0}


def test_the_end_of_a_match_shows_all_fifteen_deals_and_replays_the_best(window, qtbot):
    window.resize(1366, 768)
    deals = [announcing(2, *["csalad", "volat"] * (place == 6)) for place in range(15)]
    match = Match(deals[0].rules, Length(deals=15), tuple(deals))
    window.controller.start(seated(window.prefs, match))
    window.go(routes.MatchTable())
    wait_for_turn(page := window.page)
    click(page.dialog.default)
    qtbot.wait(1)
    dialog, lines = page.dialog, page.dialog.slate.sheet.lines
    assert not scrolls(dialog) and not dialog.slate.view.verticalScrollBar().maximum()
    assert [line.scores for line in lines[:-1]] == [deal.result.scores for deal in deals]
    assert lines[-2].totals == lines[-1].totals == match.standing.totals
    assert [bet.made for bet in lines[6].bets] == [each.made for each in deals[6].result.bets]
    margins = [deal.result.margin(0) for deal in deals]
    assert margins[dialog.best] == (max(margins) if max(margins) > 0 else min(margins))
    best = dialog.best
    click(next(each for each in dialog.findChildren(Button) if each.text() == "Watch it again"))
    assert isinstance(window.page, ReplayPage) and window.page.state.place == best
