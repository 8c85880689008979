"""Each person's own settings, and the curtain's one place for its button."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Deal, Phase, Verb
from alsos_qt.storage.sitting import Person
from alsos_qt.ui.play.profiles import add_profile
from alsos_qt.ui.preferences import ALWAYS_MELD, CONFIRM_CARD, Preferences
from alsos_qt.ui.shell.autoplay import click_card
from tests.ui.together.company import SEATS, sit_together
from tests.ui.together.test_table import START, TWO, lead_of, lift, played_until


def with_bence(window, habit, his):
    """Anna, whose profile is in use, has the opposite habit."""
    number = add_profile(window.prefs, "Bence", "bandi").number
    window.prefs[habit], Preferences(profile=number)[habit] = not his, his
    return SEATS[0], Person("Bence", number)


def bence_to_declare():
    def reached(deal):
        return deal.phase is Phase.PLAY or (deal.phase is Phase.MELDS and deal.to_act == 1)

    deals = (played_until(Deal.numbered(TWO, number), reached) for number in range(1, 50))
    return next(d for d in deals if any(each.verb is Verb.MELD for each in d.legal_actions()))


@pytest.mark.parametrize(("open_handed", "his"), [(True, True), (True, False), (False, True)])
def test_melds_declare_themselves_by_their_holders_habit_if_hands_are_open(
    window, open_handed, his
):
    deal = bence_to_declare()
    page = sit_together(window, deal, open_handed, seats=with_bence(window, ALWAYS_MELD, his))
    assert (page.controller.deal != deal) == (open_handed and his)


@pytest.mark.parametrize(("open_handed", "his"), [(True, True), (False, True), (False, False)])
def test_a_card_is_confirmed_by_its_players_habit(window, open_handed, his):
    deal = lead_of(1)
    page = sit_together(window, deal, open_handed, seats=with_bence(window, CONFIRM_CARD, his))
    if not open_handed:
        lift(page)
    click_card(page, deal.legal_actions()[0].what)
    assert (page.controller.deal == deal) == his


def test_the_curtains_button_stays_put_whatever_it_has_to_tell(window):
    led, places, papers = lead_of(0), set(), set()
    for deal in (START, led, led.after(led.legal_actions()[0])):
        curtain = sit_together(window, deal).dialog
        QApplication.processEvents()
        places.add(curtain.default.mapTo(window, QPoint()).toTuple())
        papers.add(curtain._paper.height())
    assert len(places) == 1 < len(papers)


def test_the_curtains_words_are_on_its_paper_before_any_event_is_handled(window):
    led = lead_of(0)
    page = sit_together(window, led.after(led.legal_actions()[0]))
    (curtain := page.dialog).lie_on(page.table.scene().plan)
    assert all(curtain._paper.contains(w.geometry()) for w in (curtain.title, curtain.default))
