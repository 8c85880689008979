"""The table's questions and prompts under a family's options."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QToolTip

from alsos_qt.engine import Action, Phase
from alsos_qt.engine.figures import SIDE_FIGURES
from alsos_qt.engine.presets import PRESETS
from alsos_qt.ui.play.dialogs.questions import question_for
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import choose, click, click_card, wait_for_turn
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.reasons import forced_pass_text, prompt_text
from tests.positions import dealt, position, say, until
from tests.ui.seating import played, sit
from tests.ui.signs import with_signs

pytestmark = pytest.mark.usefixtures("prefs")
HAND = "MK MO M7 ZU ZO ZK ZA TA P7"
OTHER = "P8 PX PO PK PA T8 TX TO Z8"
EXTRAS = {"stake_uhu": 5, "stake_szaztizenegy": 6, "stake_szazhusz": 8}


def asked(deal):
    return question_for(deal.view(deal.to_act), "ABC")


def offers(dialog):
    return {str(action): each.accessibleDescription() for action, each in dialog.controls.items()}


def no_figures(preset):
    return {f"stake_{each}": 0 for each in SIDE_FIGURES if each in PRESETS[preset].figures}


@pytest.mark.parametrize("language", ["en", "hu"])
def test_four_early_figures_and_the_pass_fit_the_largest_text(plain_window, qtbot, language):
    plain_window.prefs[LANGUAGE], plain_window.prefs[TEXT_SIZE] = language, 140
    qtbot.wait(20)
    page = sit(plain_window, dealt(HAND, OTHER, "", said="take", bela_doubles_all=True, **EXTRAS))
    click(page.dialog.unfolder)
    qtbot.wait(20)
    assert len(page.dialog.controls) == 5
    assert page.dialog.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert page.dialog.default is page.dialog.controls[Action.parse("pass")]
    click(page.dialog.controls[Action.parse("announce szazhusz")])
    assert played(page)[1] == "announce szazhusz"


def test_a_meaning_with_no_room_beside_the_buttons_comes_as_a_tip(plain_window, qtbot):
    plain_window.prefs[LANGUAGE], plain_window.prefs[TEXT_SIZE] = "hu", 140
    qtbot.wait(20)
    deal = until(dealt(HAND, OTHER, "", dealer=0, said="take"), Phase.MELDS)
    dialog = sit(plain_window, deal.after("meld terc:PA")).dialog
    list(dialog.melds.tiles.values())[-1].setFocus(Qt.FocusReason.TabFocusReason)
    assert not dialog.explanation.isVisible()
    assert "Megduplázza a parti tétjét" in QToolTip.text()


@pytest.mark.parametrize(
    ("hand", "indicator", "ace"),
    [("TA", "M8", "bell ace"), ("PA", "T8", "heart ace")],
)
def test_uhu_names_the_ace_for_these_trumps(hand, indicator, ace):
    deal = until(dealt(hand, "", indicator=indicator, said="take", **EXTRAS), Phase.LATE_TALK)
    dialog = asked(deal)
    assert offers(dialog)["announce uhu"] == f"Win the last trick but one with the {ace}. stake 5"
    assert dialog.accessibleDescription() == ""


@pytest.mark.parametrize(
    ("said", "english", "hungarian"),
    [
        (
            "take",
            with_signs("Uhu needs the heart ace in hand."),
            with_signs("Az uhu csak akkor mondható be, ha nálad van a piros ász."),
        ),
        ("pass, pass, bid szanzadu", "Uhu needs a trump suit.", "Az uhuhoz adu kell."),
    ],
)
def test_the_sheet_says_why_uhu_is_missing(said, english, hungarian):
    deal = until(dealt("TA", "PA", indicator="T8", said=said, **EXTRAS), Phase.LATE_TALK)
    for code, words in (("en", english), ("hu", hungarian)):
        set_language(code)
        dialog = asked(deal)
        assert "announce uhu" not in offers(dialog)
        assert words in [label.text() for label in dialog.findChildren(QLabel)]


def test_one_rung_of_the_ladder_rules_out_the_others(plain_window):
    dialog = sit(plain_window, dealt(HAND, OTHER, preset="classic", said="take", **EXTRAS)).dialog
    choose(dialog, Action.parse("announce szaztizenegy"))
    barred = {action.what: tile for action, tile in dialog.controls.items() if not tile.isEnabled()}
    assert set(barred) == {"abszolut", "szazas", "szazhusz"}
    assert barred["szazhusz"].toolTip().endswith("abszolút, százas, száztizenegy, százhúsz.")


def test_tuletroa_with_the_ace_minds_the_ace_and_not_the_also():
    def meaning(indicator):
        deal = dealt("M9 M7 MK", "", "", indicator=indicator, said="take", tuletroa_ace=True)
        return offers(asked(until(deal, Phase.LATE_TALK)))["announce tuletroa"]

    assert meaning("MU") == "Capture the trump ace, nine and seven. stake 2"
    assert meaning("MA").endswith("Impossible: the acorn ace is in the talon. stake 2")


def test_betli_alone_is_not_called_an_extra_bet():
    deal = until(dealt(HAND, OTHER, "", said="take", **no_figures("house")), Phase.LATE_TALK)
    dialog = asked(deal)
    assert list(offers(dialog)) == ["announce betli"]
    assert not [label for label in dialog.findChildren(QLabel) if "extra" in label.text()]


def test_nobody_is_asked_where_nothing_is_left_to_say(plain_window):
    off = no_figures("house") | {"stake_betli": 0, "kontra_limit": 0}
    page = sit(plain_window, dealt("M7 M9 Z9 ZU T7 TX P7 P9 PA", OTHER[:8], "", said="take", **off))
    assert (page.dialog, page.controller.view.phase) == (None, Phase.PLAY)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({}, "Figures and kontra"),
        ({"kontra_limit": 0}, "Figures"),
        (no_figures("classic"), "Kontra"),
    ],
)
def test_a_first_trick_offers_by_name_only_what_the_rules_have(options, name):
    deal = until(
        dealt(HAND, OTHER, "", preset="classic", said="take", **options), Phase.FIRST_TRICK
    )
    assert asked(deal).more.text() == f"{name}…"


@pytest.mark.parametrize(
    ("options", "sequel"),
    [
        ({"betli_bid": True}, "the deal is thrown in"),
        ({"preset": "classic"}, "klopitzky is played"),
    ],
)
def test_the_pass_of_a_betli_bid_says_what_follows(options, sequel):
    deal = until(dealt(HAND, OTHER, stake_betli=7, **options), Phase.BETLI_BIDDING)
    assert offers(asked(deal)) == {
        "bid betli": "Win no trick. No trumps, no melds. stake 7",
        "pass": f"If everyone passes, {sequel}. Key: P.",
    }


def test_a_house_betli_bid_is_followed_by_kontra_alone():
    deal = until(dealt(HAND, OTHER, betli_bid=True), Phase.BETLI_BIDDING)
    dialog = asked(say(deal, "bid betli, pass"))
    assert (dialog.title.text(), list(offers(dialog))) == ("Kontra", ["kontra game"])


def test_a_betli_that_is_off_is_not_asked_about_but_explained():
    deal = until(dealt(HAND, OTHER, preset="classic", stake_betli=0), Phase.BETLI_BIDDING)
    assert forced_pass_text(deal.view(0), "AB") == "Betli is switched off, so everyone passes."
    assert forced_pass_text(deal.view(1), "AB") == ""


@pytest.mark.parametrize(
    ("players", "aim"), [(2, "the most points"), (3, "more points than the other two together")]
)
def test_a_bidder_is_told_that_the_defenders_pool(players, aim):
    deal = dealt(*[""] * players, defenders_pool=True)
    assert f"you need {aim}." in offers(asked(deal))["take"]


def test_melds_show_their_changed_values_and_a_low_vannak_is_none():
    hand = "Z7 T7 P7 M7 ZO ZK ZA MK MO"
    options = {"points_terc": 0, "points_bela": 40, "low_vannak": False}
    dialog = asked(until(dealt(hand, "", "", top="T8", said="take", **options), Phase.MELDS))
    assert [
        (tile.text(), tile.accessibleDescription()) for tile in dialog.melds.tiles.values()
    ] == [
        (
            "Terc to the leaf ace",
            "3 cards in a row in one suit. "
            "It brings no points, but can beat another's meld. 0 points",
        ),
        (
            "Béla kassza",
            "The king and over of trumps. It doubles the game's stake, win or lose. 40 points",
        ),
    ]


def test_melds_that_score_nothing_are_not_said_to_add_points():
    deal = until(dealt(OTHER, HAND, "", said="take", points_terc=0), Phase.MELDS)
    assert asked(deal).accessibleDescription() == "They stand unless someone declares a better one."


@pytest.mark.parametrize(
    ("hand", "meld", "options", "rule"),
    [
        (
            "M9 MX MU ZA ZO T7 T9 P7 Z8",
            "terc:MU",
            {"trump_meld_wins": True},
            "Of two equally long sequences the one in trumps wins.",
        ),
        (HAND, "kvart:ZA", {"points_kvart": 5}, "Melds rank by their kind, not by their points."),
    ],
)
def test_a_meld_that_loses_against_the_look_of_it_is_told_why(hand, meld, options, rule):
    deal = until(dealt(hand, "", "PO PK PA Z9 T8 TX TO P8 MA", said="take", **options), Phase.MELDS)
    assert forced_pass_text(deal.after(f"meld {meld}").view(2), "ABC") == (
        with_signs(f"Your terc to the heart ace does not beat what A declared. {rule}")
    )


def test_a_declarer_who_begins_is_asked_for_melds_and_a_lead_before_forehand(plain_window):
    page = sit(
        plain_window,
        until(
            dealt(HAND, OTHER, "", dealer=0, said="pass, pass, take", declarer_first=True),
            Phase.MELDS,
        ),
    )
    assert page.dialog.default.text() == "Declare"
    click(page.dialog.default)
    wait_for_turn(page)
    assert page.table.scene().prompt.text.startswith("You lead")


def test_in_betli_the_prompt_and_the_refusal_name_the_card_to_beat(plain_window):
    deal = dealt(OTHER, HAND, "P9 PU", betli_bid=True, betli_overtake=True)
    deal = until(deal, Phase.BETLI_BIDDING)
    assert "Whoever can overtake must." in offers(asked(deal))["bid betli"]
    deal = say(until(say(deal, "pass, bid betli"), Phase.PLAY), "play P7, play PU")
    page = sit(plain_window, deal)
    assert page.table.scene().prompt.text == with_signs(
        "Your turn: you must overtake the heart under."
    )
    click_card(page, "PX")
    assert page.table.scene().prompt.text == (
        with_signs("You can beat the heart under, so in betli you must overtake it.")
    )
    set_language("hu")
    assert prompt_text(deal.view(0), "ABC") == with_signs(
        "Te jössz: felül kell ütnöd a piros alsót."
    )


@pytest.mark.parametrize(
    ("contract", "overtake", "hand"),
    [("betli", True, "P7 P8"), ("betli", False, "P7 PA"), ("klopitzky", True, "P7 PA")],
)
def test_otherwise_the_prompt_asks_only_for_the_suit(contract, overtake, hand):
    deal = position(contract, ["PK Z7", hand], "PK", preset="classic", betli_overtake=overtake)
    assert prompt_text(deal.view(1), "AB") == with_signs("Your turn: follow suit with hearts.")
