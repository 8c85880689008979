"""The order and the values of the cards, kept in sight."""

import pytest

from alsos_qt.engine import Phase
from alsos_qt.ui.preferences import CARD_ORDER, Preferences
from alsos_qt.ui.shell.autoplay import wait_until
from alsos_qt.ui.text.coach.card_order import footnote, rankings
from alsos_qt.ui.text.signs import unsigned
from tests.positions import dealt, say, until
from tests.ui.gestures import choose, press
from tests.ui.seating import sit

TRUMPS = "U20 914 A11 X10 K4 O3 80 70"
PLAIN = "A11 X10 K4 O3 U2 90 80 70"
TALK = until(dealt("", "", said="take"), Phase.LATE_TALK)
UNBID = until(dealt("", "", preset="classic"), Phase.BETLI_BIDDING)


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (dealt("", ""), {"Trumps, high to low": TRUMPS, "Other suits": PLAIN}),
        (
            dealt("", "", said="pass, pass, bid P"),
            {"Trumps, high to low": TRUMPS, "Other suits": PLAIN},
        ),
        (TALK, {"Trumps: acorns": TRUMPS, "Other suits": PLAIN}),
        (dealt("", "", said="pass, pass, bid szanzadu"), {"Szanzadu: every suit": PLAIN}),
        (say(TALK, "announce betli"), {"Betli: every suit": "A K O U X 9 8 7"}),
        (say(UNBID, "bid betli"), {"Betli: every suit": "A X K O U 9 8 7"}),
        (say(UNBID, "pass, pass"), {"Klopitzky: every suit": "A X K O U 9 8 7"}),
    ],
)
def test_the_order_is_that_of_the_contract_in_force(prefs, deal, expected):
    shown = {
        unsigned(title): " ".join(f"{r}{'' if n is None else n}" for r, n in ranks.items())
        for title, ranks in rankings(deal.table)
    }
    assert shown == expected
    assert ("Last trick: 10" in footnote(deal.table)) == (PLAIN in expected.values())


def test_it_is_remembered_read_out_and_gives_way_to_a_hint_in_a_small_window(coaching, analyser):
    analyser.believe()
    page = sit(coaching.window, until(TALK, Phase.PLAY))
    panel = coaching.coach.order
    assert not panel.isVisible()
    choose(coaching.window, "Order and values of the cards")
    assert panel.isVisible() and Preferences()[CARD_ORDER]
    assert panel.rows[0].accessibleName().startswith("Trumps: acorns. Under 20 points, nine 14")
    press(page.side, "Hint")
    wait_until(lambda: coaching.coach.turn, "the hint")
    assert not panel.isVisible()
    coaching.coach.close_hint()
    assert panel.isVisible()
