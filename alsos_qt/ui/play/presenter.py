"""Tells the deal on the table, beat by beat, and holds the match until it has caught up."""

from collections import defaultdict, deque

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from alsos_qt.engine import Verb, View
from alsos_qt.engine.events import MeldsShown, Said

from ..art.sounds import play_sound
from ..preferences import CONFIRM_CARD
from ..text.play.curtain import addressed
from ..text.reasons import prompt_text
from ..text.talk import NOBODY, PICKING_UP, heard, line_for
from ..widgets.controls import announce, is_enter
from .beats import Beat, beats
from .models.cards import Frame
from .models.company import told_to
from .models.moments import Flourish, TableMoment
from .side_panel import SidePanel
from .table.view import TableView
from .table_controller import TableController
from .tempo import tempo

_WORDS_IN_A_BUBBLE = 3


class Presenter(QObject):
    def __init__(self, controller: TableController, table: TableView, side: SidePanel) -> None:
        super().__init__(table)
        self._controller, self._table, self._side = controller, table, side
        self._prefs = controller.prefs
        self._view: View | None = None
        self._beats: deque[Beat] = deque()
        self._words: dict[int, list[str]] = defaultdict(list)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end_pause)
        self._told: int | None = None
        self._pausing = self._covered = self._reseated = False
        table.faces = lambda: controller.faces
        table.confirms_cards = lambda: controller.has_habit(controller.viewer, CONFIRM_CARD)
        table.stage.key_pressed.connect(self._skip_by_key)

    @property
    def busy(self) -> bool:
        return self._pausing

    def set_covered(self, covered: bool) -> None:
        """Stops the telling while the table cannot be seen; a pause then begins again."""
        self._covered = covered
        if covered:
            self._timer.stop()
            self._table.stage.stop()
        elif self._pausing:
            self._timer.start()

    def forget(self) -> None:
        """Drops what is still to be told, so that the next view is shown as it stands."""
        self._view = self._told = None
        self._beats.clear()
        self._stop_pause()
        self.clear_bubbles()

    def reseat(self) -> None:
        """As `forget`, for another view of the same position."""
        self.forget()
        self._reseated = True

    def prompt(self) -> str:
        """For the line above the hand. With open hands it names whoever it speaks to."""
        controller, view = self._controller, self._controller.view
        if controller.curtained and controller.calls_another:
            return ""  # the curtain names them, once no hand is in sight
        text = prompt_text(told_to(NOBODY, view) if controller.veiled else view, controller.names)
        if controller.shared and not controller.curtained and view.to_act == view.seat:
            return addressed(controller.names[view.seat], text, view.table)
        return text

    def follow(self) -> None:
        """Catches up with the controller."""
        controller = self._controller
        old, new = self._view, controller.view
        self._view = new
        controller.hold(self)
        self._follow_hand_order()
        reseated, self._reseated = self._reseated, False
        if old:
            pace, counted = tempo(self._prefs), self._table.counted
            self._beats.extend(beats(old, new, controller.names, pace, counted, controller.you))
        else:
            self._show(Beat(Frame(new), len(new.table.events)))
            self._recall(new)
            self._show_score()
            if controller.curtained:  # a card that is turning over would still show its face
                self._table.scene().finish_moves()
            if not (new.table.events or reseated) and self._table.scene().glide:
                self._table.scene().set_prompt("")
                play_sound(self._prefs, "shuffle")
                self._pause(self._table.scene().deal())
        if not self.busy:
            self._go_on()

    def skip(self) -> None:
        """Ends the present pause, and the rest of the telling with it."""
        if self._covered:
            return
        if not self.busy:
            self._controller.hurry()
            return
        self._stop_pause()
        self._table.scene().finish_moves()
        self._go_on(hurried=True)

    def stop(self) -> None:
        self._stop_pause()
        self._controller.release(self)

    def celebrate_match(self) -> None:
        """For when the match's end is shown. It holds nothing up."""
        controller = self._controller
        winners, you = controller.match.standing.winners, controller.you
        self._table.scene().set_prompt("")
        self._table.seats.show_winners(winners)
        if winners:
            self._table.perform(TableMoment(Flourish.SHOWER, winners[0]))
            play_sound(self._prefs, "match" if you in (NOBODY, *winners) else "")

    def _follow_hand_order(self) -> None:
        controller, deal = self._controller, self._controller.deal
        self._table.cards.order = controller.hand_order
        controller.hand_order.follow((deal.pack, deal.dealer), controller.viewer)

    def _as_told(self, view: View) -> View:
        return told_to(self._controller.you, view)

    def _skip_by_key(self, key: QKeyEvent) -> None:
        """Enter and Space reach the table, and end the pause from there."""
        if self.busy and not (is_enter(key) or key.key() == Qt.Key.Key_Space):
            self.skip()

    def _pause(self, milliseconds: int) -> None:
        self._pausing = True
        self._timer.setInterval(milliseconds)
        if not self._covered:
            self._timer.start()

    def _stop_pause(self) -> None:
        self._pausing = False
        self._timer.stop()
        self._table.stage.stop()

    def _end_pause(self) -> None:
        self._pausing = False
        self._go_on()

    def _go_on(self, hurried: bool = False) -> None:
        while self._beats:
            beat = self._beats.popleft()
            self._show(beat)
            if beat.pause and not hurried:
                self._pause(beat.pause)
                if beat.moment and not self._covered:
                    self._table.perform(beat.moment)
                return
        if (view := self._view) and view.to_act == view.seat and not self._words[view.seat]:
            self._table.scene().set_bubble(view.seat, "")  # one's pass is over with the next turn
        self._show_score()
        self._controller.release(self)

    def _show_score(self) -> None:
        controller = self._controller
        goal = controller.conditions.goal(controller.sitting) if controller.sitting else ""
        self._side.show_match(controller.match, controller.you, controller.names, goal)
        secret = controller.curtained and not controller.deal.result  # a number names every card
        self._side.show_number(None if secret else controller.deal.number)

    def _show(self, beat: Beat) -> None:
        assert self._view
        names, scene = self._controller.names, self._table.scene()
        if beat.told != self._told:
            self._told = beat.told
            self._table.show_news()
        if beat.frame:
            self._table.show_frame(beat.frame, names)
            self._side.bets.faces = self._table.seats.faces
            self._side.bets.show(self._as_told(beat.frame.view), names)
        told = self._as_told(self._view)
        self._side.log.show(told, names, beat.told)
        scene.set_prompt(beat.caption or ("" if self._beats else self.prompt()))
        play_sound(self._prefs, beat.sound)
        if beat.said:
            self._speak(beat.said)
        news = beat.moment.words if beat.moment else beat.caption
        announce(self._table, line_for(told, beat.said, names) if beat.said else news)

    def _speak(self, said: Said | MeldsShown) -> None:
        """Adds to a seat's bubble, which stays until the viewer answers; a pass hides nothing."""
        assert self._view
        if not (words := heard(said, self._as_told(self._view))):
            if isinstance(said, Said):
                self._table.scene().set_bubble(self._view.seat, "")
            return
        if isinstance(said, Said) and said.action.verb is Verb.PASS:
            if said.phase not in PICKING_UP:  # that is seen, and needs no word
                self._table.scene().set_bubble(said.seat, " ".join(self._words[said.seat]) or words)
            return
        self._words[said.seat] = [*self._words[said.seat], words][-_WORDS_IN_A_BUBBLE:]
        self._table.scene().set_bubble(said.seat, " ".join(self._words[said.seat]))

    def _recall(self, view: View) -> None:
        """Puts up what was said since the player last spoke."""
        recent: list[Said | MeldsShown] = []
        for event in view.table.events:
            if isinstance(event, Said) and event.seat == view.seat:
                recent.clear()
            elif isinstance(event, Said | MeldsShown):
                recent.append(event)
        for said in recent:
            self._speak(said)

    def clear_bubbles(self) -> None:
        self._words.clear()
        for bubble in self._table.scene().bubbles:
            bubble.clear()
