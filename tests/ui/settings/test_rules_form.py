"""The form of the rules editor."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from alsos_qt.engine import Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.engine.rules import SWITCHES, option_range
from alsos_qt.ui.art import theme
from alsos_qt.ui.play.match_setup import new_sitting
from alsos_qt.ui.preferences import PACK
from alsos_qt.ui.settings.group_page import GroupPage
from alsos_qt.ui.settings.number_row import NumberRow
from alsos_qt.ui.settings.question_block import QuestionBlock
from alsos_qt.ui.settings.rule_groups import rule_groups
from alsos_qt.ui.settings.rules_form import RulesForm
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.settings.questions import QUESTIONS
from tests.ui.gestures import choose, dialog, press

Key = Qt.Key
each_preset = pytest.mark.parametrize("preset", PRESETS)


@pytest.fixture
def open_form(qtbot, prefs):
    """A form by itself. Its `told` lists the rules that it has sent out."""

    def opened(preset="house", width=712, **options):
        theme.apply_theme()
        form = RulesForm(prefs, Rules.preset(preset, **options))
        form.told = []
        form.changed.connect(form.told.append)
        qtbot.addWidget(form)
        form.resize(width, 370)
        with qtbot.waitActive(form):
            form.show()
        return form

    return opened


def lay_out():
    for _ in range(3):  # a layout asks its parent's for room
        QApplication.processEvents()


def pages(form):
    for place in range(form.index.count()):
        form.index.setCurrentRow(place)
        lay_out()
        yield form.page


def block_of(form, option):
    """Turns to the question about the option, or to the row that it heads."""
    asked = [option in group.questions for group in form.groups]
    places = asked if any(asked) else [option in group.options for group in form.groups]
    form.index.setCurrentRow(places.index(True))
    lay_out()
    return next(each for each in form.page.blocks if each.option == option)


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))


def type_in(field, number):
    field.selectAll()
    QTest.keyClicks(field, str(number))


def changes(form):
    return dict(form.told[-1].changes)


def every_change(block):
    """Works each control of a block through its range, with a pause after every step."""
    for answer in getattr(block, "answers", {}).values():
        yield click(answer)
    if switch := getattr(block, "switch", None):
        for _ in range(2 if switch.isChecked() else 1):
            yield click(switch)
    for field in block.fields.values():
        for number in (field.minimum(), field.maximum()):
            field.setFocus()
            yield field.setValue(number)
    if isinstance(block, NumberRow):
        yield block.reset.setFocus()
        yield click(block.reset)


@each_preset
def test_every_option_has_a_place_and_every_group_has_options(preset):
    groups = rule_groups(PRESETS[preset])
    assert set().union(*(group.options for group in groups)) == set(PRESETS[preset].options)
    assert all(group.options for group in groups)


def test_every_switch_is_a_question_with_two_answers_and_an_example():
    for option in SWITCHES:
        assert set(QUESTIONS[option].answers) == {False, True} and QUESTIONS[option].example


@each_preset
def test_every_option_can_be_changed(open_form, preset):
    form, usual, wanted = open_form(preset), PRESETS[preset].options, {}
    for page in pages(form):
        for block in page.blocks:
            if isinstance(block, QuestionBlock):
                marked = [value for value, answer in block.answers.items() if answer.usual]
                assert marked == [usual[block.option]]
                wanted[block.option] = max(block.answers.keys() - marked)
                click(block.answers[wanted[block.option]])
                continue
            if block.switch and not block.switch.isChecked():
                click(block.switch)
            for option, field in block.fields.items():
                wanted[option] = usual[option] + 11
                type_in(field, wanted[option])
    assert changes(form) == wanted and wanted.keys() == usual.keys()


def test_a_change_in_the_settings_reaches_the_next_match(window):
    choose(window, "Settings…")
    asking = dialog()
    form = asking.findChild(RulesForm)
    assert not form.findChildren(GroupPage), "no page is built before it is seen"
    asking.tabs.setCurrentIndex(3)
    assert len(form.findChildren(GroupPage)) == 1
    press(form, "Whatever the top card is")
    press(asking, "OK")
    assert new_sitting(window.prefs).match.rules.changes == (("plain_swap", True),)


def places(form):
    shown = [form.index, *form.page.findChildren(QWidget)]
    return {each: QRect(each.mapTo(form, QPoint()), each.size()) for each in shown}


def cut_off(form):
    """The texts that lack room, and the controls that reach past the page's edge."""
    edge = form.page.parentWidget().width()
    labels = [each for each in form.page.findChildren(QLabel) if each.wordWrap()]
    return [
        *(
            each.text()
            for each in labels
            if QLabel.heightForWidth(each, each.width()) > each.height()
        ),
        *(
            each
            for each in form.page.controls
            if each.mapTo(form.page, each.rect().topRight()).x() > edge
        ),
    ]


@pytest.mark.parametrize(
    ("preset", "language", "width"),
    [("house", "hu", 630), ("house", "en", 712), ("classic", "hu", 900), ("classic", "en", 630)],
)
def test_nothing_moves_and_nothing_is_cut_off_when_a_value_changes(
    open_form, preset, language, width
):
    set_language(language)
    form = open_form(preset, width)
    usual = Rules.preset(preset)
    none = {
        option: 0 for option in usual.options if option[:5] == "stake" and 0 in option_range(option)
    }
    for page in pages(form):
        before = places(form)

        def steps(page=page):
            for block in page.blocks:
                yield from every_change(block)
            yield form.show_rules(usual.changed(**none))
            yield form.show_rules(usual)

        for _ in steps():
            lay_out()
            assert [each for each, place in places(form).items() if place != before[each]] == []
            assert cut_off(form) == []
    assert len(form.told) > 100


def test_a_figure_comes_on_at_its_usual_stake_or_at_the_one_that_it_just_had(open_form):
    form = open_form("classic", stake_volat=0)
    for option, usual in (("stake_uhu", 2), ("stake_volat", 5)):
        row = block_of(form, option)
        assert not row.switch.isChecked() and not row.fields[option].isEnabled()
        click(row.switch)
        type_in(row.fields[option], 17)
        click(row.switch)
        click(row.switch)
        assert [rules.options[option] for rules in form.told[-5:]] == [usual, 1, 17, 0, 17]
    form.show_rules(Rules.preset("classic", stake_volat=0))
    click(row.switch)
    assert changes(form) == {}


def test_a_reset_link_restores_its_row_alone(open_form):
    form = open_form(stake_szazas=9, points_szazas_szanzadu=77, stake_volat=0)
    row = block_of(form, "stake_szazas")
    links = [each.reset.text() for each in form.page.blocks if each.reset.isVisible()]
    assert links == ["Reset to 4 / 100 / 80", "Reset to 10"]
    row.reset.setFocus()
    QTest.keyClick(row.reset, Key.Key_Return)
    assert changes(form) == {"stake_volat": 0}
    assert [field.value() for field in row.fields.values()] == [4, 100, 80]
    assert row.switch.hasFocus() and not row.reset.isVisible()


def test_a_numeric_question_takes_any_number_and_agrees_with_the_figures_row(open_form):
    form = open_form()
    field = block_of(form, "stake_ketszazas").fields["points_ketszazas"]
    question = block_of(form, "points_ketszazas")
    for number, checked in ((150, []), (100, [100])):
        type_in(question.fields["points_ketszazas"], number)
        assert changes(form) == {"points_ketszazas": number} and field.value() == number
        assert [value for value, each in question.answers.items() if each.isChecked()] == checked
    click(question.answers[200])
    assert changes(form) == {} and question.fields["points_ketszazas"].value() == 200


def test_an_example_follows_the_answer_in_the_chosen_pack(open_form, prefs):
    pictures = []
    for prefs[PACK] in ("tell", "large"):
        question = block_of(form := open_form(), "betli_overtake")
        hand = question.example.rows[1]
        pictures.append(hand.grab().toImage())
        assert question.example.outcome.text() == "You may duck with the seven."
        click(question.answers[True])
        assert question.example.outcome.text() == "You must play the king."
        assert hand.grab().toImage() != pictures[-1] and hand.shaded == ["Z7"]
        form.close()
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("option", ["betli_bid", "betli_overtake"])
def test_without_betli_its_questions_have_no_effect_but_keep_their_answers(open_form, option):
    form = open_form(**{option: True})
    question, switch = block_of(form, option), block_of(form, "stake_betli").switch
    click(switch)
    assert question.example.outcome.text() == "Betli is switched off, so this has no effect."
    assert not any(answer.isEnabled() for answer in question.answers.values())
    click(switch)
    assert question.answers[True].isEnabled() and changes(form) == {option: True}


def test_groups_with_changes_show_it(open_form):
    def marks():
        items = map(form.index.item, range(form.index.count()))
        return {item.text(): item.toolTip() for item in items if item.toolTip()}

    form = open_form(stake_volat=0, stake_ultimo=3)
    picture = form.index.grab().toImage()
    assert marks() == {"Figures": "2 rules changed"}
    form.show_rules(Rules.preset("classic", points_terc=30))
    assert marks() == {"Meld values": "1 rule changed"}
    assert form.index.grab().toImage() != picture


def test_other_rules_are_shown_in_the_same_group_and_are_not_reported_as_a_change(open_form):
    form = open_form()
    list(pages(form))
    form.show_rules(Rules.preset(low_vannak=False, stake_uhu=4, stake_betli=0, kontra_limit=0))
    block_of(form, "low_vannak")
    form.show_rules(Rules.preset("classic", trump_meld_wins=True))
    lay_out()
    assert form.page.isVisible() and form.told == []
    shown = {each.option: each.answers[True].isChecked() for each in form.page.blocks}
    assert shown == {"trump_meld_wins": True, "low_vannak": True}


def test_the_wheel_changes_no_value(open_form):
    form = open_form()
    for page in pages(form):
        for control in page.controls:
            control.setFocus()
            spot, turn = QPointF(5, 5), QPoint(0, -120)
            rest = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
            event = QWheelEvent(spot, spot, turn, turn, *rest, Qt.ScrollPhase.NoScrollPhase, False)
            taken = QApplication.sendEvent(control, event) and event.isAccepted()
            assert not taken, "the page gets it"
    assert form.told == []


@each_preset
def test_tab_goes_down_every_page_through_named_controls_and_keeps_them_in_sight(open_form, preset):
    form = open_form(preset, stake_volat=3, stake_uhu=1, stake_szaztizenegy=1, stake_szazhusz=1)
    for _ in range(form.index.count()):
        lay_out()
        form.index.setFocus()
        page, stops = form.page, []
        (area,) = [each for each in form.findChildren(QScrollArea) if each.isVisible()]
        for _ in range(len(page.controls) + 1):
            QTest.keyClick(form.focusWidget(), Key.Key_Tab)
            if (stop := form.focusWidget()) is form.index:
                break
            assert area.rect().contains(stop.mapTo(area, stop.rect().center()))
            stops.append(stop)
        chosen = {
            control: control.isChecked()
            for block in page.blocks
            for control in getattr(block, "answers", {}).values()
        }
        assert stops == [each for each in page.controls if each.isVisible() and chosen.get(each, 1)]
        names = [QAccessible.queryAccessibleInterface(e).text(QAccessible.Text.Name) for e in stops]
        assert all(names) and len(set(names)) == len(names)
        QTest.keyClick(form.index, Key.Key_Down)
    assert len(form.findChildren(GroupPage)) == form.index.count() and form.told == []


def test_the_arrows_choose_an_answer_and_space_switches_a_figure(open_form):
    form = open_form()
    answers = block_of(form, "low_vannak").answers
    answers[True].setFocus()
    QTest.keyClick(answers[True], Key.Key_Right)
    assert changes(form) == {"low_vannak": False} and answers[False].hasFocus()
    QTest.keyClick(answers[False], Key.Key_Left)
    QTest.keyClick(block_of(form, "stake_uhu").switch, Key.Key_Space)
    assert changes(form) == {"stake_uhu": 5}
