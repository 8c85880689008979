"""The coach at one table: hints, undo, the unseen cards, warnings and playing out."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtWidgets import QAbstractButton

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.turns import Trail, Trails
from alsos_qt.engine import Action, Deal, Verb

from ..art import theme
from ..navigation.host import Host
from ..play.dialogs.figures import FiguresDialog
from ..play.page import PlayPage
from ..widgets.arrow_keys import scroll_to
from ..widgets.input_gate import Device, new_question
from ..widgets.job import Job
from .hands_panel import HandsPanel
from .play_out import PlayOut
from .settings import UNSEEN
from .unseen_panel import UnseenPanel
from .warning import MistakeGuard

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice

    from .hint_panel import HintPanel

_ROOM_FOR_BOTH = 48  # ems; in a lower panel the lists of cards give way to the hint
_ORDER_ROOM = 10  # ems more, for the order of the cards beside them


class TableCoach(QObject):
    """Advises whoever's view is on the table. `trails` keeps the undo and redo.

    Call `leave()` when its page is dropped: the controller lives on.
    """

    offers_changed = Signal()

    def __init__(self, window: Host, page: PlayPage, trails: Trails, analyser: Analyser) -> None:
        super().__init__(page)
        self.page, self.controller, self._trails = page, page.controller, trails
        self._window, self._analyser = window, analyser
        self.unseen, self.hands = UnseenPanel(), HandsPanel()
        self.order = page.side.order
        self.guard, self.play_out = MistakeGuard(page, self.hint, analyser), PlayOut(page)
        self.job = Job(self)
        self.turn: tuple[Action, ...] = ()
        self._hinted: Deal | None = None
        self._hint_due = False  # it was asked for before the player's turn
        self._ticked: list[QAbstractButton] = []
        for widget in (self.hands, self.unseen, self.play_out.panel):
            page.side.add_panel(widget)
        self.job.failed.connect(self.close_hint)
        self.play_out.changed.connect(self.offers_changed)
        self.controller.guards.append(self.guard.allows)
        for signal, slot in self._wires():
            signal.connect(slot)
        self._show_cards()

    def leave(self) -> None:
        self.controller.guards.remove(self.guard.allows)
        for signal, slot in self._wires():
            signal.disconnect(slot)
        self.play_out.withdraw()
        for job in (self.job, self.guard.job, self.play_out.job):
            job.stop()

    @cached_property
    def panel(self) -> "HintPanel":
        """Made at the first hint, since loading the coach's reasons would delay the table."""
        from .hint_panel import HintPanel

        panel = HintPanel(self._window)
        self.page.side.add_hint(panel, panel.fits)
        panel.followed.connect(lambda: self.controller.act(*self.turn, guarded=False))
        panel.closed.connect(self.close_hint)
        return panel

    @property
    def _trail(self) -> Trail:
        sitting = self.controller.sitting
        seats = sitting.people if sitting and sitting.shared else (self.controller.viewer,)
        return self._trails.setdefault(seats, Trail(*seats))

    @property
    def can_hint(self) -> bool:
        """Where people share the screen, only in one's own turn, or the next would get it."""
        controller = self.controller
        if controller.shared:
            return controller.deal.to_act == controller.viewer and not controller.veiled
        return controller.deal.result is None and not controller.help_barred

    @property
    def can_undo(self) -> bool:
        if self.controller.curtained:
            return self.controller.can_take_back
        return not self.controller.help_barred and self._trail.can_undo(self.controller.deal)

    @property
    def can_redo(self) -> bool:
        barred = self.controller.help_barred or self.controller.curtained
        return not barred and self._trail.can_redo(self.controller.deal)

    def undo(self) -> None:
        if self.controller.curtained:
            self.controller.take_back()
        else:
            self.controller.set_deal(self._trail.undo(self.controller.deal))

    def redo(self) -> None:
        self.controller.set_deal(self._trail.redo(self.controller.deal))

    def hint(self) -> None:
        from alsos_qt.coach.hints import hint

        self.page.close_aside()
        deal, seat = self.controller.deal, self.controller.viewer
        self._hint_due = deal.to_act != seat
        if self._hint_due or deal is self._hinted:
            return
        self._hinted = deal
        self.page.setFocus()  # the Hint button may be about to give way
        self.panel.show_thinking(small=self.page.side.low)
        self._make_room(True)
        self.job.start(
            lambda cancel: hint(deal.view(seat), cancel, self._analyser), self._show_hint
        )

    @property
    def hinted(self) -> Deal | None:
        """The position whose hint is open."""
        return self._hinted

    def hint_when_ready(self) -> None:
        self._hint_due = True

    def close_hint(self) -> None:
        if self._hinted:
            if self._hinted is self.controller.deal:
                self._untick()
            self._hinted, self.turn, self._ticked = None, (), []
            self.job.cancel()
            if self.controller.curtained:
                self.panel.show_thinking()  # its words go, and are not merely hidden
            self.page.table.light(self.page.dialog.lit_cards() if self.page.dialog else ())
            self.page.setFocus()
            self._make_room(False)

    def _wires(self) -> list[tuple[SignalInstance, Callable[[], None]]]:
        controller = self.controller
        return [
            (controller.changed, self._follow),
            (controller.changed, self.play_out.follow),
            (controller.reseated, self.close_hint),
            (controller.jumped, self.play_out.withdraw),
            (controller.awaiting, self.play_out.consider),
            (controller.awaiting, self._hint_if_due),
            (controller.awaiting, self.guard.look_ahead),
            (controller.prefs.changed, self._show_cards),
        ]

    def _hint_if_due(self) -> None:
        if self._hint_due and self.can_hint:
            self.hint()
        self._hint_due = False

    def _follow(self) -> None:
        if self.controller.deal is not self._hinted:
            self.close_hint()
        self._show_cards()

    def _show_cards(self) -> None:
        side = self.page.side
        room = side.height() / theme.em()
        crowded = self._hinted and room < _ROOM_FOR_BOTH
        controller = self.controller
        hands = controller.open_hands and not crowded
        over = bool(controller.sitting and controller.deal.result)
        unseen = controller.prefs[UNSEEN] and side.counts and not (crowded or hands or over)
        for panel, shown in ((self.hands, hands), (self.unseen, unseen)):
            panel.setVisible(shown and not controller.veiled)
            if shown and controller.sitting:
                panel.show_view(controller.view, controller.names)
        crowded = self._hinted and room < _ROOM_FOR_BOTH + _ORDER_ROOM * (hands or unseen)
        side.make_room(
            self._hinted is not None, for_order=not crowded, sheet=bool(self.page.dialog)
        )

    def _make_room(self, hinting: bool) -> None:
        self.panel.setVisible(hinting)
        self._show_cards()

    def _show_hint(self, turn: Sequence["Advice"]) -> None:
        self.turn = tuple(advice.action for advice in turn)
        self.panel.show_turn(turn, self.controller.names, self.controller.open_hands)
        self._show_cards()  # a sheet may have been laid since the hint was asked for
        # Behind a curtain always, for the mark is everybody's and would tell of a choice.
        if self.controller.curtained or any(len(each.analysis.options) > 1 for each in turn):
            self.controller.note_aid()
        cards = [each.what for each in self.turn if each.verb in (Verb.PLAY, Verb.DISCARD)]
        if cards:
            self.page.table.light(cards)
            self.page.table.suggest(cards[0])
        self.page.setFocus()
        new_question(self.panel)
        new_question(self.page, Device.KEYBOARD)  # the focus and the ticks are the coach's now
        dialog = self.page.dialog
        if dialog:
            dialog.point_at(self.turn)
        if isinstance(dialog, FiguresDialog):
            self._tick(dialog)
        if dialog and (control := dialog.controls.get(self.turn[0])):
            if control not in self._ticked:
                control.setFocus()
            scroll_to(control)

    def _tick(self, dialog: FiguresDialog) -> None:
        """Ticks the advised words until the hint is closed. The player's own ticks stay."""
        boxes = (dialog.controls.get(action) for action in self.turn)
        self._ticked = [box for box in boxes if box and box.isEnabled() and not box.isChecked()]
        for box in self._ticked:
            box.setChecked(True)

    def _untick(self) -> None:
        boxes = self.page.dialog.controls.values() if self.page.dialog else ()
        for box in boxes:
            if box in self._ticked:
                box.setChecked(False)
