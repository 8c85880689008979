"""The béla kassza is spoken beside a better meld, at the first moment when it is no secret."""

import pytest

from alsos_qt.engine import Action, Phase
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.models.bets import BetsModel
from alsos_qt.ui.play.models.log import LogModel
from alsos_qt.ui.play.tempo import TEMPOS
from alsos_qt.ui.shell.autoplay import choose, click, wait_for_turn
from alsos_qt.ui.text.talk import heard
from tests.positions import dealt, say, until
from tests.ui.seating import sit

KVART = "MK MO M7 ZU ZO ZK ZA TA P7"
KVINT = "PX PU PO PK PA T8 TX TO Z8"
NOTHING = "M9 MA Z9 T7 T9 TU P8 P9 ZX"


def melds(*hands, **options):
    return until(dealt(*hands, said="take", **options), Phase.MELDS)


def log_for(deal, seat):
    log = LogModel()
    log.show(deal.view(seat), "ABC")
    return [str(line) for line in log.rows]


def words_for(deal, seat):
    view = deal.view(seat)
    return [words for event in view.table.events if "Béla" in (words := heard(event, view))]


def all_that_is_told(before, words, seat):
    view, bets = say(before, words).view(seat), BetsModel()
    bets.show(view, "ABC")
    told = beats(before.view(seat), view, "ABC", TEMPOS["normal"])
    moments = [(beat.pause, beat.caption, beat.said and heard(beat.said, view)) for beat in told]
    return moments, bets.rows, log_for(say(before, words), seat)


def test_its_holder_hears_it_with_the_declaration(plain_window):
    page = sit(plain_window, melds(KVART, NOTHING, ""))
    click(page.dialog.default)
    assert page.table.scene().bubbles[0].text == "Kvart to the ace! Béla kassza!"
    wait_for_turn(page)
    assert page.table.scene().bubbles[0].text == "Kvart to the ace! Béla kassza!"
    assert "You: Kvart to the ace! Béla kassza!" in map(str, page.side.log.rows)


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("then", ["", "pass", "pass, meld kvint:PA"])
def test_the_others_cannot_tell_it_from_a_lone_meld_unless_it_comes_to_count(prefs, seat, then):
    deal = melds(KVART, KVINT, NOTHING, bela_doubles_all=True)
    with_bela = all_that_is_told(deal, f"meld kvart:ZA bela, {then}", seat)
    assert with_bela == all_that_is_told(deal, f"meld kvart:ZA, {then}", seat)


def test_the_others_hear_it_when_the_melds_are_shown(plain_window):
    deal = melds(NOTHING.replace("P9", "PX"), KVART, "", dealer=0)
    page = sit(plain_window, deal, "meld kvart:ZA bela")
    assert page.table.scene().bubbles[1].text == "Kvart to the ace! Béla kassza!"
    assert "Jenő: Kvart to the ace!" in map(str, page.side.log.rows)


def test_it_is_said_again_to_a_player_who_comes_back_to_the_table(plain_window):
    deal = say(melds(NOTHING, KVART, "", dealer=0), "meld kvart:ZA bela, pass, pass, pass")
    assert sit(plain_window, deal).table.scene().bubbles[1].text == "Béla kassza!"


@pytest.mark.parametrize("seat", [0, 1])
def test_one_that_always_counts_is_public_at_once_and_spoken_once(prefs, seat):
    deal = melds(KVART, KVINT, NOTHING, bela_always_counts=True).after("meld kvart:ZA bela")
    assert "A: Kvart to the ace! Béla kassza!" in log_for(deal, seat)
    assert words_for(say(deal, "pass, pass"), seat) == ["Kvart to the ace! Béla kassza!"]


@pytest.mark.parametrize("always", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_lone_one_is_spoken_once(prefs, seat, always):
    deal = say(melds(KVART, KVINT, NOTHING, bela_always_counts=always), "meld bela, pass, pass")
    assert words_for(deal, seat) == ["Béla kassza!"]


def test_one_that_always_counts_does_not_claim_to_be_better(plain_window):
    deal = melds(KVART, "PO PK PA", "", dealer=0, bela_always_counts=True).after("meld terc:PA")
    dialog = sit(plain_window, deal).dialog
    assert dialog.accessibleDescription().startswith(
        "Jenő has declared a terc to the ace. The béla kassza counts whatever the others declare."
    )
    assert dialog.default.text() == "Mine is better"
    click(next(iter(dialog.melds.tiles.values())))
    assert (dialog.default.text(), dialog.default.isEnabled()) == ("Declare", True)


def test_one_that_doubles_all_shows_before_and_after_in_every_stake(plain_window):
    deal = dealt(KVART, NOTHING, "", said="take", bela_doubles_all=True)
    page = sit(plain_window, deal)
    choose(early := page.dialog, Action.parse("announce szazas"))
    assert early.footnote.text().endswith("A béla kassza would double its stake.")
    wait_for_turn(page)
    assert [bet.stake for bet in page.side.bets.rows] == [1, 4]
    bela = list(page.dialog.melds.tiles.values())[-1]
    assert "It doubles the game and every figure" in bela.accessibleDescription()
    assert page.dialog.accessibleDescription().startswith("The béla kassza doubles these stakes.")
    ultimo = page.dialog.controls[Action.parse("announce ultimo")]
    assert ultimo.accessibleDescription().endswith("stake 10")
    click(bela)
    assert ultimo.accessibleDescription().endswith("stake 5")
    click(bela)
    choose(page.dialog, Action.parse("announce ultimo"))
    click(page.dialog.default)
    wait_for_turn(page)
    assert [bet.tip.split("Stake: ")[1] for bet in page.side.bets.rows] == [
        "1 × 2 (béla kassza) = 2",
        "4 × 2 (béla kassza) = 8",
        "5 × 2 (béla kassza) = 10",
    ]
    ending = "The béla kassza doubles the game and every figure."
    assert any(str(line).endswith(ending) for line in page.side.log.rows)


def test_it_does_not_double_a_betli(plain_window):
    deal = say(melds(KVART, NOTHING, "", bela_doubles_all=True), "meld bela, pass, pass")
    dialog = sit(plain_window, deal).dialog
    assert dialog.accessibleDescription().endswith("these stakes, except for the betli.")
    betli = dialog.controls[Action.parse("announce betli")]
    assert betli.accessibleDescription().endswith("stake 10")
