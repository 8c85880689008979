"""A table on which sheets of paper are laid."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent

from ..text.play.dialog import CLOSE, announcement
from ..widgets.controls import announce
from ..widgets.input_gate import QUIET_KEY, Device, new_question
from ..widgets.page import Page
from .dialogs.paper import Room, TableDialog
from .table.view import TableView
from .table_controller import TableController


class SheetPage(Page):
    """The table, with the `dialog` that waits for an answer and perhaps an `aside` over it."""

    dialog_shown = Signal(object)  # a TableDialog, before it is laid out: buttons may be added
    help_wanted = Signal(str)

    def __init__(self, controller: TableController) -> None:
        super().__init__()
        self.controller, self.table = controller, TableView(controller.prefs)
        self.dialog: TableDialog | None = None
        self.aside: TableDialog | None = None
        self.setFocusProxy(self.table)
        self.table.laid_out.connect(self._lay_dialogs)

    def say(self, text: str, urgent: bool = False) -> None:
        """Shows it on the line above the hand, and tells it to a screen reader."""
        self.table.scene().set_prompt(text, urgent)
        announce(self.table, text)

    def show_aside(self, dialog: TableDialog) -> None:
        """Lays a dialog over the present one. The match waits until it is closed."""
        self.controller.hold(self)
        self._drop(self.aside)
        self.aside = dialog
        if not dialog.default:
            dialog.add_button(CLOSE(), self.close_aside, primary=True)
        self._put_down(dialog)

    def close_aside(self) -> None:
        if self.aside:
            if self.dialog:
                new_question(self.dialog)
            if self.aside.room is Room.STRIP:  # it hid no card, so a click on one counts
                new_question(self.table, Device.KEYBOARD)
            else:
                self.table.show_anew()
            self._drop(self.aside)
            self.aside = None
            self._lay_dialogs()
            self.setFocus()
            self.controller.release(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.aside:
            self.close_aside()
        elif (
            event.key() == QUIET_KEY and not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
        ):
            if not event.isAutoRepeat():
                self._keep_quiet()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The table and the sideboard cover it, so it needs no marble."""

    def _keep_quiet(self) -> None:
        if self.dialog and self.dialog.quiet and not self.aside:
            self.dialog.quiet.click()

    def _put_down(self, dialog: TableDialog) -> None:
        dialog.setParent(self)
        new_question(dialog)
        self.table.show_anew()
        dialog.reshaped.connect(self._lay_dialogs)
        dialog.help_wanted.connect(self.help_wanted)
        self.dialog_shown.emit(dialog)
        self._lay_dialogs()
        self.setFocus()
        announce(dialog, announcement(dialog.accessibleName(), dialog.accessibleDescription()))

    def _drop(self, dialog: TableDialog | None) -> None:
        if dialog:
            if dialog.isAncestorOf(self.window().focusWidget()):
                self.table.setFocus()
            dialog.blockSignals(True)
            dialog.hide()
            dialog.deleteLater()

    def _lay_dialogs(self) -> None:
        top = self.aside or self.dialog
        self.setFocusProxy(top.default if top and top.default else self.table)
        self.table.under_sheet = self.aside is not None
        self.table.scene().set_crowded(
            any(
                each and each.room is not Room.STRIP and not each.covers_trick
                for each in (self.dialog, self.aside)
            )
        )
        scene = self.table.scene()
        scene.prompt.setVisible(self.aside is None)
        plan = scene.plan
        for dialog in filter(None, (self.dialog, self.aside)):
            dialog.lie_on(plan)
            dialog.setVisible(dialog is top)
        if scene.plan is not plan:  # showing a sheet let a pending layout resize the table
            self._lay_dialogs()
        elif top:
            scene.set_sheet(QRectF(top.geometry()), top.dims_table)
        else:
            scene.set_sheet(QRectF())
