import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

from alsos_qt.engine import Action, Phase
from alsos_qt.ui.art.card_art import ASPECT
from alsos_qt.ui.play import tempo
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.dialogs.figures import FiguresDialog, FirstTrickStrip
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import choose, click, click_card, wait_for_turn
from alsos_qt.ui.text.coach.choices import choice_name
from tests.positions import dealt, played_out, say, until
from tests.ui.seating import played, sit

MELDS = "MK MO M7 ZU ZO ZK ZA T7 T9 TU P7 P9"
TERC = "P8 PX PO PK PA T8 TX TO TA Z8 MX MA"


def control(page, text):
    return page.dialog.controls[Action.parse(text)]


def lit(page):
    return {place.card for place in page.table.cards.rows if place.lit}


def test_the_bidding_offers_just_the_legal_bids(plain_window):
    page = sit(plain_window, dealt("", "", dealer=0, indicator="P9", said="pass, pass, bid T"))
    assert set(map(str, page.dialog.controls)) == {"pass", "bid M", "bid szanzadu"}
    assert control(page, "bid szanzadu").accessibleDescription().endswith("stake 2")


def test_the_exchange_lights_the_key_and_refuses_to_discard_a_trump(plain_window):
    page = sit(plain_window, dealt(MELDS, TERC, indicator="MU", top="M9", said="take, pass, pass"))
    assert lit(page) == {"M7"}
    click(control(page, "swap both"))
    wait_for_turn(page)
    click_card(page, "MU")
    assert page.dialog.title.text() == "A trump may not be discarded."
    click_card(page, "P7")
    assert played(page)[-2:] == ["swap both", "discard P7"]


def test_melds_are_found_ticked_and_lit_and_must_beat_the_standing_one(plain_window):
    deal = until(dealt(MELDS, TERC, dealer=0, said="take"), Phase.MELDS).after("meld terc:PA")
    page = sit(plain_window, deal)
    kvart, bela = page.dialog.melds.tiles.values()
    assert lit(page) == {"ZU", "ZO", "ZK", "ZA", "MK", "MO"}
    assert page.dialog.default.text() == "Mine is better"
    click(kvart)
    assert (lit(page), page.dialog.default.isEnabled()) == ({"MK", "MO"}, False)
    click(kvart)
    click(bela)
    click(page.dialog.default)
    assert played(page)[-1] == "meld kvart:ZA"
    assert page.table.scene().bubbles[0].text == "Nem mehet (mine is better)! Kvart to the ace!"


def test_a_forced_pass_plays_itself(plain_window):
    deal = until(dealt(TERC, MELDS, dealer=0, said="take"), Phase.MELDS).after("meld kvart:ZA")
    page = sit(plain_window, deal)
    assert "You: Mehet (let it stand)." in map(str, page.side.log.rows)
    assert isinstance(page.dialog, FiguresDialog)


def test_betli_rules_out_the_other_figures(plain_window):
    page = sit(plain_window, until(dealt(MELDS, TERC, said="take"), Phase.LATE_TALK))
    assert control(page, "announce ultimo").accessibleDescription() == (
        "Win the last trick with the trump seven. stake 5"
    )
    choose(page.dialog, Action.parse("announce betli"))
    assert [str(a) for a, tile in page.dialog.controls.items() if tile.isEnabled()] == [
        "announce betli"
    ]
    click(page.dialog.default)
    assert played(page)[-2:] == ["announce betli", "pass"]


def test_each_kontra_shows_the_stake_before_and_after(plain_window):
    deal = until(dealt(TERC, MELDS, dealer=0, said="take"), Phase.LATE_TALK)
    page = sit(plain_window, say(deal, "announce ultimo, pass"))
    assert control(page, "kontra ultimo@1").accessibleDescription().endswith("5 → 10")
    click(control(page, "kontra ultimo@1"))
    click(page.dialog.default)
    assert page.table.scene().bubbles[0].text == "Kontra on the ultimó!"
    assert str(page.side.bets.rows[1]) == (
        "Ultimó. Jenő announced it. With the kontra it is worth 10 units. 11 tricks away."
    )


def test_a_first_trick_takes_the_melds_with_the_card_and_asks_nothing(plain_window):
    deal = until(dealt(MELDS, TERC, preset="classic", said="take"), Phase.FIRST_TRICK)
    page = sit(plain_window, deal)
    click(page.dialog.more)
    click(next(iter(page.dialog.melds.tiles.values())))
    click(page.dialog.default)
    assert isinstance(page.dialog, FirstTrickStrip)
    click_card(page, "T7")
    assert played(page)[-2:] == ["meld kvart:ZA", "play T7"]


def test_the_long_exchange_is_shown_card_by_card():
    deal = dealt(
        "", "M7", indicator="MU", top="ZA", stock="MA Z8 Z9 PK TA M9", said="take", preset="classic"
    )
    deal = until(deal, Phase.EXCHANGE).after("pass")
    told = beats(deal.view(0), deal.after("swap both").view(0), "AB", tempo.TEMPOS["normal"])
    held_up = [" ".join(beat.frame.held_up) for beat in told if beat.frame and beat.frame.held_up]
    assert held_up == ["MU ZA", "MU ZA M9", "MU ZA M9 TA", "MU ZA M9 TA PK"]


def test_the_settlement_shows_its_arithmetic_and_names_as_plain_text(plain_window):
    deal = until(dealt(MELDS, TERC, said="take"), Phase.MELDS)
    deal = played_out(say(deal, "meld kvart:ZA bela, pass, pass, kontra game"))
    page = sit(plain_window, deal, names=("<b>Á</b>", ""))
    labels = [each for each in page.dialog.findChildren(QLabel) if each.text()]
    texts = [label.text() for label in labels]
    assert any(" ".join(text.split()).endswith("+ kvart 50 + béla kassza 20") for text in texts)
    assert "1 × 2 (béla kassza) × 2 (kontra) = 4" in texts
    assert any(text.startswith("With your béla kassza and Jenő's kontra,") for text in texts)
    assert "<b>Á</b>" in texts
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_every_control_has_an_accessible_name(plain_window):
    page = sit(plain_window, until(dealt(MELDS, TERC, said="take"), Phase.LATE_TALK))
    for widget in (page.dialog, page.table, page.dialog.default, *page.dialog.controls.values()):
        assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def fullest_talk():
    """A classic first trick in which the player may announce everything and double the rest."""
    deal = until(
        dealt(MELDS[:26], "", "", dealer=0, preset="classic", said="take"), Phase.FIRST_TRICK
    )
    while deal.to_act != 0:
        actions = deal.legal_actions()
        deal = deal.after(next((a for a in actions if a.verb == "announce"), actions[0]))
    return deal


@pytest.mark.parametrize(("language", "text"), [("en", 100), ("hu", 140)])
@pytest.mark.parametrize("size", [(1024, 640), (1280, 1024), (1920, 1080), (3840, 2160)])
def test_the_fullest_figures_dialog_hides_no_card(plain_window, qtbot, size, language, text):
    plain_window.prefs[LANGUAGE], plain_window.prefs[TEXT_SIZE] = language, text
    plain_window.resize(*size)
    qtbot.wait(150)
    page = sit(plain_window, fullest_talk())
    click(page.dialog.more)
    assert len(page.dialog.controls) == 18
    assert plain_window.size().toTuple() == size
    assert page.table.scene().plan.card >= size[1] / 5
    paper, table = QRectF(page.dialog.geometry()), QRectF(page.table.rect())
    for sprite in page.table.scene().sprites:
        height = sprite.pixmap().height()
        card = QRectF(-height * ASPECT / 2, -height / 2, height * ASPECT, height)
        bounds = sprite.mapToScene(card).boundingRect()
        assert not bounds.intersects(paper), sprite.place
        assert table.contains(bounds), sprite.place


@pytest.mark.parametrize(
    ("phase", "button", "logged"),
    [
        (Phase.EARLY_FIGURE, "Pick up", "I pick up."),
        (Phase.EXCHANGE, "No swap", "No swap."),
        (Phase.MELDS, "Say nothing", "Nothing to declare."),
    ],
)
def test_the_log_and_the_review_use_the_quiet_buttons_words(plain_window, phase, button, logged):
    deal = until(dealt(MELDS, TERC, indicator="MU", top="M9", said="take"), phase)
    page = sit(plain_window, deal)
    assert page.dialog.quiet.text() == choice_name(Action.parse("pass"), deal.table) == button
    click(page.dialog.quiet)
    wait_for_turn(page)
    assert f"You: {logged}" in map(str, page.side.log.rows)
    assert not page.table.scene().bubbles[0].text
    assert "pick up" not in page.table.scene().bubbles[1].text


def test_taking_shows_the_turned_up_card_and_a_kontra_the_bet(plain_window):
    page = sit(plain_window, dealt(MELDS, TERC, indicator="MU"))
    assert control(page, "take").picture.cards == ["MU"]
    deal = until(dealt(TERC, MELDS, dealer=0, said="take"), Phase.LATE_TALK)
    page = sit(plain_window, say(deal, "announce ultimo, pass"))
    game, ultimo = (control(page, f"kontra {bet}").picture for bet in ("game", "ultimo@1"))
    assert (game.suit, ultimo.cards) == ("M", ("M7",)) and game.face == ultimo.face != ""
