"""The coach's pages and words under a family's options."""

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from alsos_qt.coach.reasons import bets, melds, named_tricks
from alsos_qt.coach.stacked_deals import figures_of
from alsos_qt.engine import Bet, Figure, Phase, Rules
from alsos_qt.ui.coach.unseen_panel import UnseenPanel
from alsos_qt.ui.play.match_setup import PLAYERS
from alsos_qt.ui.play.rule_sets import options_setting
from alsos_qt.ui.shell.autoplay import click
from alsos_qt.ui.text.coach.reasons import reason_text
from alsos_qt.ui.text.language import set_language
from tests.positions import dealt, position, say, until
from tests.ui.coach.test_practice import posed
from tests.ui.gestures import choose, press
from tests.ui.signs import with_signs

NAMES = ("You", "Ilonka", "Pista")


def test_the_figures_to_practise_are_those_that_are_on(coaching):
    window = coaching.window
    window.prefs[options_setting("house")] = {"stake_uhu": 5, "stake_betli": 0, "stake_ultimo": 0}
    choose(window, "Practise a figure…")
    figures = {Figure.UHU, Figure.SZAZHUSZ, Figure.BETLI, Figure.ULTIMO, Figure.VOLAT}
    assert figures & set(window.page.tiles) == {Figure.UHU, Figure.VOLAT}


def test_it_is_said_when_there_is_no_figure_to_practise(coaching):
    window = coaching.window
    window.prefs[options_setting("house")] = {
        f"stake_{each}": 0 for each in figures_of(Rules.preset())
    }
    choose(window, "Practise a figure…")
    assert not window.page.tiles
    texts = [each.text() for each in window.page.findChildren(QLabel)]
    assert any("every figure is switched off" in text for text in texts)


def test_the_next_puzzle_follows_rules_that_changed_meanwhile(coaching):
    prefs = coaching.window.prefs
    prefs[PLAYERS] = 3
    choose(coaching.window, "Endgame puzzles")
    page = coaching.window.page
    posed(page)
    assert "than any opponent" in page.task.text()
    prefs[options_setting("house")] = {
        f"stake_{each}": 0 for each in figures_of(Rules.preset())
    } | {"defenders_pool": True}
    click(page.next)
    assert posed(page).goal == "game"
    assert "you and your partner together" in page.task.text()


def test_the_set_up_takes_up_rules_that_changed_since_it_was_last_open(coaching):
    window = coaching.window
    choose(window, "Set up a deal…")
    assert window.page.contract.findText("Betli") < 0
    click(window.page.back)
    window.prefs[options_setting("house")] = {"betli_bid": True}
    choose(window, "Set up a deal…")
    window.page.declarer.setCurrentIndex(1)
    window.page.contract.setCurrentIndex(window.page.contract.findText("Betli"))
    press(window.page, "Play this deal")
    table = window.page.state.route.start.table
    assert (table.contract, table.declarer, table.phase) == ("betli", 0, Phase.LATE_TALK)


def test_the_unseen_cards_tell_of_a_ceiling_and_of_an_ace_that_may_be_discarded(prefs):
    panel = UnseenPanel()
    betli = position("betli", ["P7 Z7", "PO Z8", "P8 Z9"], "P7 PO P8", betli_overtake=True)
    panel.show_view(betli.view(0), NAMES)
    assert panel.voids.text() == with_signs("Pista has nothing above heart over")
    start = dealt("TA M7", "", top="ZA", stock="Z8 Z9", said="take", preset="classic", stake_uhu=2)
    deal = say(until(start.after("announce uhu"), Phase.EXCHANGE), "swap both")
    while deal.phase is Phase.DISCARD:
        deal = deal.after(deal.legal_actions()[0])
    panel.show_view(deal.view(1), ("Ilonka", "You"))
    assert with_signs("Ilonka holds or has discarded leaf ace, bell ace") in panel.voids.text()
    assert "TA" not in panel.grid.known


def test_the_unseen_cards_scroll_rather_than_squeeze_when_room_is_short(qtbot, prefs):
    qtbot.addWidget(panel := UnseenPanel())
    betli = position("betli", ["P7 Z7", "PO Z8", "P8 Z9"], "P7 PO P8", betli_overtake=True)
    panel.show_view(betli.view(0), NAMES)
    panel.resize(160, 60)
    panel.show()
    qtbot.waitUntil(lambda: panel.findChild(QScrollArea).verticalScrollBar().maximum() > 0)
    assert panel.grid.height() == panel.grid.sizeHint().height() > panel.height()
    assert panel.voids.y() >= panel.grid.geometry().bottom()


@pytest.mark.parametrize(
    ("options", "reason", "english", "hungarian"),
    [
        (
            {},
            melds.BelaDoubles(),
            "A béla kassza that counts doubles the game, win or lose.",
            "Az érvényes béla kassza megduplázza a partit, akár nyersz, akár vesztesz.",
        ),
        (
            {"bela_doubles_all": True},
            melds.BelaDoubles(),
            "A béla kassza that counts doubles the game and every figure, win or lose.",
            "Az érvényes béla kassza megduplázza a partit és minden figurát, akár nyersz, akár "
            "vesztesz.",
        ),
        (
            {},
            named_tricks.KeepsForTrick(Bet(Figure.UHU, 0, 5), "TA", 8),
            with_signs("You keep the bell ace: for the uhu it must win trick 8."),
            with_signs("Megtartod a tök ászt: az uhuhoz ezzel kell vinned a 8. ütést."),
        ),
        (
            {},
            named_tricks.GivesUp(Bet(Figure.UHU, 0, 5), "PA", 11),
            with_signs("It gives up the uhu, for which the heart ace would have to win trick 11."),
            with_signs("Ezzel feladod az uhut: ahhoz a piros ásszal kellene vinned a 11. ütést."),
        ),
        (
            {},
            bets.DeniesPoints(Bet(Figure.SZAZHUSZ, 1, 8), 120),
            "It defeats Ilonka's százhúsz: 120 is then out of reach.",
            "Ezzel elbukik Ilonka százhúsza: már nem jöhet össze 120 pont.",
        ),
    ],
)
def test_a_sentence_fits_the_rules(prefs, options, reason, english, hungarian):
    view = dealt("", "", "", said="take", **options).view(0)
    for code, expected in (("en", english), ("hu", hungarian)):
        set_language(code)
        assert reason_text(reason, view, NAMES) == expected
