"""File dialogs, also Qt's own, which stands in where the system has none."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QFileSystemModel,
    QSplitter,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QTreeView,
    QWidget,
)

from alsos_qt.paths import resource

from ..art import theme
from ..text import widgets as words

_SIZE_KIND_DATE = ("000,00 KiB", "00000000000000", "0000. 00. 00. 00:00 00")
_EMS = QSize(60, 36)


class _OwnIcons(QStyledItemDelegate):
    """An icon provider would do too, but Qt calls that from another thread."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._file, self._folder = (
            QIcon(str(resource("controls", name))) for name in ("file.svg", "folder.svg")
        )

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.column() == 0:
            model = index.model()
            is_file = isinstance(model, QFileSystemModel) and not model.isDir(index)
            option.icon = self._file if is_file else self._folder
            option.decorationSize = QSize(theme.em() + 4, theme.em() + 4)
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration


class _FileDialog(QFileDialog):
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        files, parts = self.findChild(QTreeView, "treeView"), self.findChild(QSplitter, "splitter")
        if files and parts and not event.spontaneous():  # the system's dialog has neither
            self._drop_stock_icons()
            self._enlarge()
            _widen_columns(files, parts)

    def _drop_stock_icons(self) -> None:
        worded = {"toParentButton": words.FOLDER_ABOVE(), "newFolderButton": words.NEW_FOLDER()}
        for button in self.findChildren(QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            button.setText(worded.get(button.objectName(), ""))
            button.setMaximumSize(self.maximumSize())  # Qt holds it to the size of an icon
            button.setVisible(button.objectName() in worded)
        for box in self.findChildren(QComboBox):
            box.setIconSize(QSize(0, 0))
        for view in self.findChildren(QAbstractItemView):
            if view.objectName() in ("treeView", "listView", "sidebar"):
                view.setItemDelegate(_OwnIcons(view))

    def _enlarge(self) -> None:
        middle = (self.parentWidget() or self).window().geometry().center()
        free = self.screen().availableGeometry()
        self.resize((_EMS * theme.em()).boundedTo(free.size() - QSize(30, 60)))
        corner = middle - self.rect().center()
        self.move(
            max(free.left(), min(corner.x(), free.right() - self.width())),
            max(free.top(), min(corner.y(), free.bottom() - self.height() - 40)),
        )
        if layout := self.layout():
            layout.setGeometry(self.rect())


def file_dialog(parent: QWidget, title: str, folder: str) -> QFileDialog:
    """A file dialog, not open yet, which deletes itself when it is done."""
    dialog = _FileDialog(parent, title, folder)
    # Qt's own Hungarian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, words.FOLDER())
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, words.KIND_OF_FILE())
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def _widen_columns(files: QTreeView, parts: QSplitter) -> None:
    """Fits the columns, which are made for small type, to ours."""
    metrics, header = files.fontMetrics(), files.header()
    line = metrics.height()
    parts.setSizes([7 * line, parts.width() - 7 * line])
    widths = [metrics.horizontalAdvance(sample) + line // 2 for sample in _SIZE_KIND_DATE]
    name = max(parts.width() - sum(widths) - 9 * line, 9 * line)
    for column, width in enumerate([name, *widths]):
        header.resizeSection(column, width)
