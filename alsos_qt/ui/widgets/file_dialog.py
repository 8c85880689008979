"""File dialogs, also Qt's own, which stands in where the system has none."""

from PySide6.QtWidgets import QFileDialog, QSplitter, QTreeView, QWidget

from ..text import widgets as words

_SIZE_KIND_DATE = ("000,00 KiB", "00000000000000", "0000. 00. 00. 00:00 00")


def file_dialog(parent: QWidget, title: str, folder: str) -> QFileDialog:
    """A file dialog, not open yet, which deletes itself when it is done."""
    dialog = QFileDialog(parent, title, folder)
    # Qt's own Hungarian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, words.FOLDER())
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, words.KIND_OF_FILE())
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def widen_columns(dialog: QFileDialog) -> None:
    """Fits an open dialog's columns, which are made for small type, to ours."""
    files, parts = dialog.findChild(QTreeView, "treeView"), dialog.findChild(QSplitter, "splitter")
    if not (files and parts):
        return
    metrics, header = files.fontMetrics(), files.header()
    line = metrics.height()
    parts.setSizes([6 * line, parts.width() - 6 * line])
    widths = [metrics.horizontalAdvance(sample) + line // 2 for sample in _SIZE_KIND_DATE]
    name = max(files.width() - sum(widths) - line, 9 * line)
    for column, width in enumerate([name, *widths]):
        header.resizeSection(column, width)
