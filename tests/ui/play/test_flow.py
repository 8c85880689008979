"""The questions are few and light: one quiet answer, figures folded away, answers given ahead."""

import pytest
from PySide6.QtCore import QEvent, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from alsos_qt.engine import Action, Phase, Rules
from alsos_qt.engine.actions import PASS
from alsos_qt.ui.play.dialogs.asking import Props
from alsos_qt.ui.play.dialogs.figures import FiguresDialog
from alsos_qt.ui.play.dialogs.melds import MeldsDialog
from alsos_qt.ui.play.dialogs.questions import question_for
from alsos_qt.ui.play.models.cards import Zone
from alsos_qt.ui.play.prospects import open_actions, prospects
from alsos_qt.ui.preferences import ALWAYS_MELD, LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import choose, click, click_card, wait_for_turn
from alsos_qt.ui.text.reasons import forced_pass_text
from alsos_qt.ui.widgets.input_gate import QUIET_KEY
from tests.positions import case, dealt, random_deals, say, until
from tests.ui.seating import played, sit

MELDS = "MK MO M7 ZU ZO ZK ZA T7 T9 TU P7 P9"
TERC = "P8 PX PO PK PA T8 TX TO TA Z8 MX MA"
STRONG = "MU M9 MA MK M7 ZA TA TX PX P8 Z9 T7"
WEAK = "Z8 ZU T8 TO P7 P9 PK TU MX ZK T9 PA"
ULTIMO = Action.parse("announce ultimo")


def at(phase, mine=MELDS, theirs=TERC, **options):
    return until(dealt(mine, theirs, said="take", **options), phase)


def since(page, deal):
    wait_for_turn(page)
    return played(page)[len(deal.actions) :]


def shown(dialog):
    return [action.what for action, tile in dialog.controls.items() if tile.isVisible()]


def a_question_in_each_phase():
    for rules in (Rules.preset("house", 2), Rules.preset("classic", 2)):
        silent = {Phase.PICK_UP, Phase.THROW_IN, Phase.SHOW_MELDS}
        wanted = set(rules.phases) - silent - {Phase.DISCARD, Phase.PLAY, Phase.OVER}
        for deal in (deal for seed in range(500) for deal in random_deals(rules, seed)):
            if deal.phase in wanted and len(open_actions(deal.view(0))) > 1:
                wanted.remove(deal.phase)
                yield deal
                if not wanted:
                    break
        assert not wanted


def test_the_quiet_answer_has_one_place_and_one_key_in_every_phase(plain_window, qtbot):
    places = set()
    for deal in a_question_in_each_phase():
        page = sit(plain_window, deal)
        if deal.phase is Phase.FIRST_TRICK:
            click(page.dialog.more)
        sheet = page.dialog
        for _ in ("folded", "unfolded"):
            QApplication.processEvents()
            quiet = sheet.quiet
            places.add(QRect(quiet.mapTo(page, quiet.rect().topLeft()), quiet.size()).getRect())
            sheet.point_at(list(sheet.controls))
        qtbot.keyClick(plain_window.focusWidget(), QUIET_KEY)
        said = played(page)[len(deal.actions) :][:1]
        assert page.dialog is not sheet
        assert said in (([],) if deal.phase is Phase.FIRST_TRICK else (["pass"], ["accept"]))
    assert len(places) == 1


def test_a_doubled_or_held_quiet_key_answers_once(hand):
    page = sit(hand.window, dealt(MELDS, TERC), wait=False)
    hand.sit_out_pauses()
    hand.key(QUIET_KEY)
    while hand.end_pause():
        pass
    hand.key(QUIET_KEY)
    hand.wait()
    held = QKeyEvent(QEvent.Type.KeyPress, QUIET_KEY, Qt.NoModifier, "p", True)
    QApplication.sendEvent(hand.window.windowHandle(), held)
    assert (page.asking, played(page)) == (True, ["pass", "pass"])
    hand.key(QUIET_KEY)
    assert len(played(page)) == 3


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_a_weak_hand_is_only_asked_to_pick_up_and_may_click_the_packet(plain_window, qtbot, preset):
    deal = dealt(WEAK, STRONG, dealer=0, said="take, pass", preset=preset)
    page = sit(plain_window, deal)
    assert page.dialog.title.text() == "Pick up your cards" and not any(shown(page.dialog))
    plan, rows = page.table.scene().plan, page.table.cards.rows
    for seat, said in ((1, []), (0, ["pass"])):
        pose = plan.pose(next(row for row in rows if (row.zone, row.seat) == (Zone.PACKET, seat)))
        point = QPointF(pose.x, pose.y).toPoint()
        qtbot.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=point)
        assert played(page)[len(deal.actions) :][:1] == said


def test_the_likely_figures_lead_with_their_cards_and_a_hint_unfolds_the_rest(plain_window, qtbot):
    plain_window.prefs[LANGUAGE], plain_window.prefs[TEXT_SIZE] = "hu", 140
    qtbot.wait(20)
    dialog = sit(plain_window, at(Phase.LATE_TALK, STRONG, WEAK)).dialog
    assert shown(dialog) == ["tuletroa", "ultimo", "negyvennegyes"]
    picture = dialog.controls[Action.parse("announce negyvennegyes")].picture
    assert (picture.cards, picture.missing) == (("ZA", "TA", "PA", "MA"), ("PA",))
    qtbot.wait(20)
    assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    dialog.point_at([ULTIMO])
    assert len(shown(dialog)) == 3
    dialog.point_at([Action.parse("announce volat")])
    assert len(shown(dialog)) == len(dialog.controls) == 8


@pytest.mark.parametrize(
    ("trumps", "players", "hopeless"),
    [("M9 M7", 2, True), ("MU M7", 2, False), ("MU", 2, True), ("MU", 3, False)],
)
def test_a_missing_trump_needs_a_higher_one_to_catch_it(trumps, players, hopeless):
    hand = [*trumps.split(), *(suit + rank for suit in "TP" for rank in "79UKXO")]
    mine = " ".join(hand[: 12 if players == 2 else 9])
    view = until(dealt(mine, *[""] * (players - 1), said="take"), Phase.LATE_TALK).view(0)
    assert next(p for p in prospects(view) if p.bet.figure == "tuletroa").hopeless == hopeless


def test_no_figure_that_was_called_hopeless_is_ever_made():
    called = 0
    for seed in range(12):
        rules = Rules.preset(("house", "classic")[seed % 2], 2 + seed // 2 % 2)
        deals = list(random_deals(rules, seed))
        end = deals[-1].table
        for view in (deal.view(deal.to_act) for deal in deals[:-1]):
            for each in prospects(view):
                if each.too_high:
                    called += 1
                    assert not set(each.cards) <= set(end.captured(view.seat))
    assert called > 10


def test_a_hopeless_figure_takes_a_second_press_and_its_rekontra_is_not_offered(plain_window):
    deal = at(Phase.LATE_TALK, indicator="MU")
    page = sit(plain_window, deal, "kontra tuletroa@0")
    tile = page.dialog.controls[Action.parse("announce tuletroa")]
    click(page.dialog.unfolder)
    click(tile)
    assert not tile.isChecked()
    click(tile)
    click(page.dialog.default)
    assert since(page, deal) == ["announce tuletroa", "pass", "kontra tuletroa@0", "pass"]
    rekontra = Action.parse("kontra tuletroa@0")
    assert rekontra in page.controller.deal.legal_actions()
    assert rekontra not in page.dialog.controls


def test_each_kontra_shows_whose_bet_it_is_on(prefs):
    view, faces = case("two-of-each-figure").view(0), ("bandi", "ilonka", "dezso")
    dialog = FiguresDialog(view, "ABC", Props(faces=faces))
    tiles = [dialog.controls[Action.parse(f"kontra volat@{seat}")] for seat in (1, 2)]
    assert [(tile.accessibleName()[-1], tile.picture.face) for tile in tiles] == [
        ("B", "ilonka"),
        ("C", "dezso"),
    ]


def test_a_tie_between_melds_is_explained_only_when_it_matters(prefs):
    def told(mine, declared):
        view = at(Phase.MELDS, mine, "PU PO PK Z8", dealer=0).after(declared).view(0)
        return forced_pass_text(view, "AB") or question_for(view, "AB").accessibleDescription()

    rest = "P7 P9 PX PA T7 T9 M7 MX Z9"
    assert "the higher wins, then the one in trumps" in told(f"ZO ZK ZA {rest}", "meld terc:PK")
    assert "the one declared first wins" in told(f"ZU ZO ZK {rest}", "meld terc:PK")
    assert "wins" not in told(f"ZU ZO ZK ZA {rest[:-3]}", "meld terc:PK")


def test_one_sheet_takes_the_melds_the_figures_and_the_first_card(plain_window):
    page = sit(plain_window, deal := at(Phase.MELDS))
    choose(page.dialog, ULTIMO)
    click_card(page, "M7")
    assert played(page) == list(map(str, deal.actions))  # it is kept for the ultimó
    click_card(page, "ZA")
    said = ["meld kvart:ZA bela", "pass", "announce ultimo", "pass", "pass", "play ZA"]
    assert since(page, deal)[:6] == said


def test_an_answer_given_ahead_lapses_when_another_speaks(plain_window):
    deal = at(Phase.MELDS, TERC.replace("MA", "M7"), MELDS.replace("M7", "MA"))
    page = sit(plain_window, deal, "meld kvart:ZA")
    choose(page.dialog, ULTIMO)
    click_card(page, "PA")
    assert since(page, deal) == ["meld terc:PA", "meld kvart:ZA"]
    assert page.dialog.ticked() == (ULTIMO,)


def test_a_card_that_implied_the_pass_stays_in_hand_after_a_kontra(plain_window):
    page = sit(plain_window, deal := at(Phase.LATE_TALK), "kontra game")
    click_card(page, "ZA")
    assert since(page, deal) == ["pass", "kontra game", "pass"]
    assert not [row for row in page.table.cards.rows if row.lit]


def test_after_a_hint_an_undo_or_a_veto_the_figures_are_asked_in_their_turn(plain_window):
    page = sit(plain_window, deal := at(Phase.MELDS))
    controller, declared = page.controller, ["meld kvart:ZA bela", "pass"]
    page.dialog.point_at([PASS])
    click(page.dialog.default)
    assert since(page, deal) == declared and isinstance(page.dialog, FiguresDialog)
    controller.set_deal(deal)
    wait_for_turn(page)
    controller.guards.append(guard := lambda turn: turn != (PASS,))
    click(page.dialog.default)
    assert since(page, deal) == declared and isinstance(page.dialog, FiguresDialog)
    controller.guards.remove(guard)
    controller.set_deal(say(deal, ", ".join(declared)))
    assert since(page, deal) == declared


@pytest.mark.parametrize(
    ("preset", "phase", "melds"),
    [("house", Phase.MELDS, "meld kvart:ZA bela"), ("classic", Phase.FIRST_TRICK, "meld kvart:ZA")],
)
def test_melds_declare_themselves_on_request_and_can_be_undone(plain_window, preset, phase, melds):
    plain_window.prefs[ALWAYS_MELD] = True
    page = sit(plain_window, deal := at(phase, preset=preset))
    assert since(page, deal)[0] == melds and not isinstance(page.dialog, MeldsDialog)
    page.controller.set_deal(deal)
    assert since(page, deal) == []
