"""Nothing on the table is torn, cut or covered by mistake."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from alsos_qt.engine import Phase
from alsos_qt.ui.play.dialogs.paper import TableDialog
from alsos_qt.ui.play.models.cards import Place, Zone
from alsos_qt.ui.play.table.layout import Layout
from alsos_qt.ui.preferences import CONFIRM_CARD
from alsos_qt.ui.shell.autoplay import click_card
from tests.positions import dealt, until
from tests.ui.play.test_gestures import MINE, THEIRS, leading
from tests.ui.play.test_results import announcing
from tests.ui.seating import sit


def test_a_card_that_goes_behind_the_far_edge_leaves_no_piece_on_the_screen(plain_window, qtbot):
    page = sit(plain_window, leading())
    scene = page.table.scene()
    sprite = next(each for each in scene.sprites if each.holder)
    sprite.holder = None
    sprite.glide(scene.plan.dealing_pose(), 1, None, 0)
    qtbot.wait(5)
    scene.arrange(0)
    qtbot.wait(5)
    on_screen = plain_window.screen().grabWindow(plain_window.winId()).toImage()
    fresh = plain_window.grab().toImage().convertToFormat(on_screen.format())
    middle = page.table.mapTo(plain_window, scene.plan.centre.toPoint())
    assert on_screen.pixel(middle) == fresh.pixel(middle)


def test_a_raised_card_is_covered_by_no_label_prompt_or_sheet(plain_window):
    plain_window.prefs[CONFIRM_CARD] = True
    classic = until(dealt(MINE, THEIRS, said="take", preset="classic"), Phase.FIRST_TRICK)
    for deal in (leading(), classic):
        page = sit(plain_window, deal)
        click_card(page, "MU")
        scene = page.table.scene()
        card = QRectF(next(each for each in scene.hand if each.card == "MU").target.bounds())
        label = scene.label.sceneBoundingRect()
        assert scene.label.text and not label.intersects(card) and not scene.prompt.opacity()
        assert bool(page.dialog) == (deal is classic)
        if page.dialog:
            sheet = QRectF(page.dialog.geometry())
            assert not sheet.intersects(card) and not sheet.intersects(label)


def test_a_settlement_dims_the_table_and_cuts_no_lettering(plain_window):
    page = sit(plain_window, deal := announcing(3))
    scene, sheet = page.table.scene(), QRectF(page.dialog.geometry())
    signs = (scene.trumps, *scene.plates)
    areas = (scene.plan.trumps, *(scene.plan.seat(seat).plate for seat in range(3)))
    assert scene.dusk.isVisible() and any(map(sheet.intersects, areas))
    assert [each.isVisible() for each in signs] == [not sheet.intersects(each) for each in areas]
    assert f"+{max(deal.result.scores)} unit" in page.dialog.band.tablet.accessibleName()
    page.controller.next_deal()
    assert not scene.dusk.isVisible() and all(each.isVisible() for each in signs)


def test_a_sheet_follows_a_sideboard_that_widens_while_it_is_laid(plain_window):
    page = sit(plain_window, leading())
    page.side.set_width(page.side.width() + 120)  # the table learns of it only later
    page.show_aside(dialog := TableDialog("A sheet"))
    page.layout().activate()
    assert dialog.geometry().right() < page.side.x()


def test_the_cup_makes_way_for_turned_up_cards():
    plan = Layout(860, 700, 3, 20)
    card = plan.pose(Place(Zone.TURNED, None, 0, 1, None)).bounds()
    assert plan.cup_beside(0).intersects(card) and plan.cup_beside(1).isEmpty()
    assert replace(plan, height=1400).cup_beside(1).isValid()
