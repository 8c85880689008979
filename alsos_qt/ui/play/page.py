"""The table, its dialogs and the side panel, bound to a controller."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QToolTip

from alsos_qt.engine import Action, Card, Phase, Verb
from alsos_qt.engine.actions import discard, play
from alsos_qt.storage.sitting import Occupant

from ..art.sounds import play_sound
from ..preferences import BAIZE
from ..text.play.dialog import ANSWER_FIRST
from ..text.play.score import NEW_MATCH, START_SCREEN
from ..text.reasons import refusal_text
from .ahead import view_at_lead
from .deal_end import settle
from .dialogs.asking import Props, TableQuestion
from .dialogs.curtain import Curtain
from .dialogs.figures import FiguresDialog, FirstTrickStrip
from .dialogs.last_trick import LastTrickDialog
from .dialogs.paper import TableDialog
from .dialogs.questions import question_for
from .dialogs.score_sheet import MatchEndDialog, ScoreSheetDialog
from .presenter import Presenter
from .sheet_page import SheetPage
from .side_panel import SidePanel
from .table.dissolve import dissolve
from .table_controller import UNWATCHED, TableController
from .tempo import tempo

_CARD_PHASES = (Phase.DISCARD, Phase.FIRST_TRICK, Phase.PLAY)
_COVERED = "the table cannot be seen"


class PlayPage(SheetPage):
    """Shows the viewer's side of a match, and asks their decisions.

    Call `close_page()` before dropping it. Without `goes_on`, a settlement has no buttons.
    """

    refused = Signal(object, object)  # the Action and the Reason
    new_match_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, controller: TableController, goes_on: bool = True) -> None:
        super().__init__(controller)
        self._goes_on, self.side = goes_on, SidePanel(controller.prefs)
        self.table.in_match = goes_on
        if goes_on:
            self.side.serve_match()
        self.presenter = Presenter(controller, self.table, self.side)
        self._asked: object = None
        self._attached = False
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.table, 1)
        row.addWidget(self.side)
        self.table.pressed.connect(self._skip)
        self.table.card_chosen.connect(self._choose_card)
        self.table.pile_clicked.connect(self.show_last_trick)
        self.table.arranged.connect(self.setFocus)
        self.table.packet_clicked.connect(self._pick_up)

    @property
    def asking(self) -> bool:
        """Whether the table has caught up and waits for the player."""
        return self._asked is not None

    def readers(self) -> Sequence[Occupant]:
        sitting = self.controller.sitting
        return sitting.seats if sitting and sitting.shared else ()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Once the layout has given the table its size.
        QTimer.singleShot(0, self, self._attach)

    def close_page(self) -> None:
        if self._attached:
            self._attached = False
            self.controller.stop()
            for signal, slot in self._wires():
                signal.disconnect(slot)
            self.presenter.stop()
            self.controller.release(self)
        self.controller.release(_COVERED)

    def set_covered(self, covered: bool) -> None:
        """Play waits while the table cannot be seen."""
        self.table.show_anew()
        self.presenter.set_covered(covered)
        (self.controller.hold if covered else self.controller.release)(_COVERED)

    def show_last_trick(self) -> None:
        table = self.controller.view.table
        if table.tricks:
            company, baize = self.controller.company, self.controller.prefs[BAIZE]
            self.show_aside(LastTrickDialog(table, company, self.table.art, baize))

    def show_score_sheet(self) -> None:
        self.show_aside(ScoreSheetDialog(self.controller.match, self.controller.company))

    def _wires(self) -> list[tuple[SignalInstance, Callable[[], None]]]:
        controller = self.controller
        return [
            (controller.jumped, self._jump),
            (controller.reseated, self._reseat),
            (controller.acted, self.presenter.clear_bubbles),
            (controller.changed, self._follow),
            (controller.awaiting, self._ask),
        ]

    def _attach(self) -> None:
        if self._attached or not self.isVisible():
            return
        self._attached = True
        for signal, slot in self._wires():
            signal.connect(slot)
        if self.controller.sitting:
            self._jump()
            self._follow()
        self.controller.release(UNWATCHED)

    def _jump(self) -> None:
        self._asked = None
        self.presenter.forget()
        self.readers_changed.emit()  # it may be another match

    def _reseat(self) -> None:
        self._asked = None
        if not self.controller.curtained:  # behind a curtain no hand may linger
            dissolve(self.table, 2 * tempo(self.controller.prefs).glide)
        self.presenter.reseat()
        self.table.forget_hand()
        QToolTip.hideText()

    def _follow(self) -> None:
        if self._asked is not self.controller.deal:
            self._asked = None
            self.close_aside()
            self._set_dialog(None)
            self.table.set_asking(False)
            self.table.light([a.what for a in self.controller.unsaid() if a.verb is Verb.PLAY])
        self.presenter.follow()
        if self.dialog:
            self.table.scene().set_prompt("")

    def _skip(self) -> None:
        if self.aside:
            self.close_aside()
        else:
            self.presenter.skip()
        if self.dialog and not self.table.grip.holding:
            self.setFocus()  # a click on the baize must not take Enter away from the sheet

    def _ask(self) -> None:
        deal = self.controller.deal
        if self._asked is deal:
            return
        self._asked = deal
        if deal.result:
            onward = self._end_match if self._goes_on else None
            self._set_dialog(settle(self.controller, self.table.art, onward))
        elif self.controller.veiled:
            self._set_dialog(self._curtain())
        else:
            self._ask_viewer()

    def _ask_viewer(self) -> None:
        self.table.set_asking(True)
        self.table.light(())
        self._set_dialog(question_for(self.controller.view, self.controller.names, self._props()))
        if not self.dialog:
            self.say(self.presenter.prompt())
            return
        for word in self.controller.unsaid():  # ticked ahead, before somebody spoke
            if (tile := self.dialog.controls.get(word)) and tile.isEnabled():
                tile.setChecked(True)

    def _curtain(self) -> Curtain:
        controller, art = self.controller, self.table.art
        news, glide = controller.news(), tempo(controller.prefs).glide
        table, lift = controller.view.table, controller.lift_curtain
        people = controller.sitting.people if controller.sitting else ()
        return Curtain(table, news, controller.company, people, art, lift, glide)

    def _end_match(self) -> None:
        dialog = MatchEndDialog(self.controller.match, self.controller.company)
        dialog.add_button(START_SCREEN(), self.home_wanted.emit)
        dialog.add_button(NEW_MATCH(), self.new_match_wanted.emit, primary=True)
        self._set_dialog(dialog)
        self.presenter.celebrate_match()

    def _props(self) -> Props:
        return Props(self.table.art, self.controller.faces, self.controller.answers_ahead)

    def _pick_up(self) -> None:
        """The sheet's default is its pass, with any figures that are ticked."""
        early = self.controller.view.phase in (Phase.EARLY_FIGURE, Phase.EARLY_TALK)
        if early and self.dialog and self.dialog.default:
            self.dialog.default.click()

    def _open_talk(self) -> None:
        dialog = FiguresDialog(self.controller.view, self.controller.names, self._props())
        dialog.dismissed.connect(self._close_talk)
        self._set_dialog(dialog)

    def _close_talk(self) -> None:
        self._set_dialog(question_for(self.controller.view, self.controller.names, self._props()))

    def _choose_card(self, card: Card) -> None:
        view, words = self.controller.view, self.dialog.before_card() if self.dialog else ()
        if self.controller.answers_ahead:
            view = view_at_lead(view, words) or view
        action = discard(card) if view.phase is Phase.DISCARD else play(card)
        reason = view.refusal(action)
        if reason is None:
            self.controller.intend(*words, action)
        elif card in view.hand and view.to_act is not None:
            if view.to_act == view.seat and view.phase not in _CARD_PHASES:
                if self.dialog:
                    self.dialog.show_refusal(ANSWER_FIRST(question=self.dialog.accessibleName()))
                    self._lay_dialogs()
                self.setFocus()
                return
            play_sound(self.controller.prefs, "refuse")
            text = refusal_text(reason, view.table, action)
            if self.dialog:
                self.dialog.show_refusal(text)
                self._lay_dialogs()
            else:
                self.say(text, urgent=True)
            self.refused.emit(action, reason)

    def _act(self, actions: tuple[Action, ...]) -> None:
        self.controller.intend(*actions)

    def _set_dialog(self, dialog: TableDialog | None) -> None:
        if not (dialog or self.dialog):
            return
        self._drop(self.dialog)
        self.dialog = dialog
        self.table.light(dialog.lit_cards() if dialog else ())
        if dialog is None:
            self._lay_dialogs()
            return
        self.table.scene().set_prompt("")
        if (sitting := self.controller.sitting) and sitting.open_handed:
            seat = self.controller.viewer
            if isinstance(dialog, TableQuestion):
                dialog.address(self.controller.names[seat], self.controller.faces[seat])
        dialog.chosen.connect(self._act)
        dialog.lit.connect(self.table.light)
        if isinstance(dialog, FirstTrickStrip):
            dialog.opened.connect(self._open_talk)
        self._put_down(dialog)
