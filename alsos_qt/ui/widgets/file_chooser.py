"""Asking for a file or a folder to open or to write, and writing one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile
from PySide6.QtWidgets import QFileDialog, QWidget

from ..folders import start_folder
from ..preferences import Preferences, Setting
from ..text import widgets as words
from .file_dialog import file_dialog
from .messages import tell

LAST_FOLDER = Setting("records/folder", "")

Use = Callable[[Path], None]


class FileChooser:
    """Opens file dialogs in the folder that was used last, and hands the choice to `use`."""

    def __init__(self, parent: QWidget, prefs: Preferences) -> None:
        self._parent, self._prefs = parent, prefs

    def ask_for_file(self, title: str, kinds: list[str], use: Use) -> None:
        dialog = self._dialog(title, kinds, use)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_for_folder(self, title: str, use: Use) -> None:
        dialog = self._dialog(title, [], use)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def ask_where(self, title: str, kinds: list[str], name: str, use: Use) -> QFileDialog:
        """Offers to save under `name`, whose suffix is added to any name that has none."""
        dialog = self._dialog(title, kinds, use)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.open()
        return dialog

    def write(self, path: Path, data: bytes) -> bool:
        """Writes all or nothing, and tells the player if it was nothing."""
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            return True
        self.tell_unwritable(path, file.errorString())
        return False

    def tell_unwritable(self, path: Path, cause: str) -> None:
        failure = words.CANNOT_WRITE(name=path)
        advice = words.WRITING_ADVICE()
        tell(self._parent, words.SAVING(), f"{failure}\n({cause})\n\n{advice}")

    def _dialog(self, title: str, kinds: list[str], use: Use) -> QFileDialog:
        dialog = file_dialog(self._parent, title, start_folder(self._prefs[LAST_FOLDER]))
        if kinds:
            dialog.setNameFilters(kinds)

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._prefs[LAST_FOLDER] = str(path.parent)
            use(path)

        dialog.accepted.connect(chosen)
        return dialog
