"""A seeded hand doubles, delays and interrupts its gestures wherever something is asked.

Whatever it does, one gesture gives one answer at most, and only to what was in sight.
"""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from alsos_qt.coach.drills import Topic
from alsos_qt.coach.lessons import StepStatus, course
from alsos_qt.coach.lessons.lesson import Do, Find, TryCoach
from alsos_qt.engine import Phase, Rules, Verb
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.dialogs.figures import FirstTrickStrip
from tests.positions import random_deals
from tests.ui.hand import RIGHT, wobbled
from tests.ui.learn.test_lesson_page import right_turn
from tests.ui.seating import sit

UNASKED = {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS}


class Clumsy:
    """`answers` gives something that changes with every answer that the page takes."""

    def __init__(self, hand, seed, answers):
        self.hand, self.random, self.answers = hand, Random(seed), answers

    def click(self, point):
        click = self.hand.click
        self._repeat(lambda: click(point), lambda: click(wobbled(point, self.random)))

    def enter(self):
        self._repeat(self.hand.key, self.hand.key)

    def fumble(self, point, to):
        """A press or a drag that is broken off, and then let go where it would have counted."""
        hand, before = self.hand, self.answers()
        hand.lift(point, to)
        self.random.choice([self._escape, self._right_click, self._minimise])()
        hand.wait(self.random.choice([20, 900]))
        hand.release(to)
        assert self.answers() == before

    def hold_while_waiting(self, point):
        """The button goes down in a pause, and comes up when the next question has long stood."""
        hand, before = self.hand, self.answers()
        hand.press(point)
        hand.sit_out_pauses()
        hand.release(point)
        assert self.answers() == before

    def _repeat(self, first, again):
        hand, random = self.hand, self.random
        first()
        meant = self.answers()
        for _ in range(random.choice([1, 1, 2])):
            for _ in range(random.choice([0, 1, 9])):
                hand.end_pause()
            hand.wait(random.choice([30, 150, 450]))
            again()
            assert self.answers() == meant

    def _escape(self):
        self.hand.key(Qt.Key.Key_Escape)

    def _right_click(self):
        self.hand.click(QPoint(500, 300), RIGHT)

    def _minimise(self):
        self.hand.window.showMinimized()
        self.hand.wait(50)
        self.hand.window.showNormal()


def emissions(*signals):
    heard = []
    for signal in signals:
        signal.connect(lambda: heard.append(None))
    return heard


def offered(hand, widget):
    """Where the buttons that can be seen are."""
    buttons = [each for each in widget.findChildren(QAbstractButton) if each.isEnabled()]
    points = {each: hand.at(each) for each in buttons if each.property("role") != "link"}
    return [point for each, point in points.items() if hand.window.childAt(point) is each]


def a_deal_in_each_phase(rules):
    wanted, found = {*rules.phases, Phase.OVER} - UNASKED, {}
    for seed in range(500):
        for deal in random_deals(rules, seed):
            asked = deal.to_act == 0 and len(deal.legal_actions()) > 1
            if asked or deal.result:
                found.setdefault(deal.phase, deal)
        if found.keys() == wanted:
            return found.values()
    pytest.fail(f"no deal asks anything in {wanted - found.keys()}")


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("preset", ["house", "classic"])
def test_in_every_phase(hand, preset, players, monkeypatch):
    controller = hand.window.controller
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    answers = emissions(controller.acted, controller.jumped)
    clumsy = Clumsy(hand, f"{preset} {players}", answers.__len__)
    random = clumsy.random
    for deal in a_deal_in_each_phase(Rules.preset(preset, players)):
        page = sit(hand.window, deal, wait=False)
        hand.sit_out_pauses()
        before = len(answers)
        for turn in range(12):
            cards = [sprite.card for sprite in page.table.scene().hand]
            if cards and controller.deal.to_act != 0:
                hand.wait()
                clumsy.hold_while_waiting(hand.at_card(page, random.choice(cards)))
            hand.sit_out_pauses()
            if (controller.deal.result and turn) or page.aside:
                break
            legal = controller.deal.legal_actions()
            points = [
                hand.at_card(page, action.what)
                for action in legal
                if action.verb in (Verb.PLAY, Verb.DISCARD)
            ]
            if points:
                clumsy.fumble(random.choice(points), hand.at_middle(page))
                hand.wait()
            if controller.deal.result:
                clumsy.click(hand.at(page.dialog.default))
            elif random.random() < 0.3 and page.dialog and page.dialog.default:
                page.setFocus()
                clumsy.enter()
            elif random.random() < 0.3 and points:
                page.table.setFocus()
                hand.key(Qt.Key.Key_Right)
                clumsy.enter()
            else:
                clumsy.click(random.choice(points or offered(hand, page.dialog)))
            if turn > 1 and len(answers) > before:
                break
        assert len(answers) > before, f"no gesture was taken in {deal.phase}"


def lesson_choices(hand, page):
    """Where the answers are: all of them, or at the table the next right one."""
    task, right, table = page.run.step.task, page.run.right_answers()[0], page.play
    if page.shown.answers:
        return [hand.at(button) for button in page.shown.answers.values()]
    if page.shown.cards:
        return [hand.at(button) for button in page.shown.cards.buttons.values()]
    if isinstance(task, Find):
        return [hand.at_card(table, right)]
    for move in right_turn(page):
        control = table.dialog and table.dialog.controls.get(move)
        if move.verb in (Verb.PLAY, Verb.DISCARD):
            return [hand.at_card(table, move.what)]
        if control and not control.isChecked():
            for area in table.dialog.findChildren(QScrollArea):
                area.ensureWidgetVisible(control)
            return [hand.at(control)]
        if isinstance(table.dialog, FirstTrickStrip) and not move.melds:
            return [hand.at(table.dialog.more)]
    return [hand.at(table.dialog.default)]


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_in_a_lesson(hand, lesson):
    hand.window.go(routes.CourseLesson(lesson))
    page = hand.window.page
    moves = emissions(page.controller.acted)

    def answers():
        asks = not isinstance(page.run.step.task, Do)
        return len(moves), page.run.index, asks and page.run.status is StepStatus.DONE

    clumsy, start = Clumsy(hand, lesson.name, answers), answers()
    for _ in range(14):
        hand.sit_out_pauses()
        if isinstance(page.run.step.task, TryCoach):  # it leads away from the lesson
            break
        if not page.next.isEnabled():
            clumsy.click(clumsy.random.choice(lesson_choices(hand, page)))
        elif page.run.is_last:
            break
        elif clumsy.random.random() < 0.5:
            page.next.setFocus()
            clumsy.enter()
        else:
            clumsy.click(hand.at(page.next))
    assert answers() != start


@pytest.mark.parametrize("topic", Topic)
def test_in_a_drill(hand, topic):
    hand.window.go(routes.DrillQuestions(topic))
    page = hand.window.page
    page.random.seed(1)
    page.ask()
    clumsy, seen = Clumsy(hand, 1, lambda: (page.question, page.answered)), []
    for _ in range(8):
        hand.wait()
        seen.append(clumsy.answers())
        if not page.go_on.isEnabled():
            buttons = page.board.offered.buttons if page.board.offered else page.board.choices
            clumsy.click(hand.at(clumsy.random.choice(list(buttons.values()))))
        elif clumsy.random.random() < 0.5:
            clumsy.enter()
        else:
            clumsy.click(hand.at(page.go_on))
    assert [answered for _, answered in seen] == [False, True] * 4
