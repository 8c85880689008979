"""A player's name, face, language and size of text."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from alsos_qt.storage.plain_text import clean_name
from alsos_qt.storage.sitting import LONGEST_NAME

from ..art import theme
from ..play.profiles import namesake, profile_numbers
from ..preferences import TEXT_SIZE, Preferences
from ..text import faces as face_words
from ..text import profiles as words
from ..text.language import language_names
from ..text.settings import table as settings_words
from ..widgets.controls import Button, announce, label
from ..widgets.face_gallery import FaceButton
from ..widgets.fields import ChoiceField
from .details import Details

_PASTED = 200  # letters, so that blanks before a pasted name do not cut it short


class ProfileDialog(QDialog):
    """For the profile of this `number`, or for a new one."""

    delete_wanted = Signal()

    def __init__(
        self,
        parent: QWidget,
        prefs: Preferences,
        number: int | None,
        details: Details,
        use: Callable[[Details], object],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._prefs, self._number, self._given, self._use = prefs, number, details, use
        usual = words.profile_name(number, details.name) if number else ""
        self.setWindowTitle(usual or words.NEW_PLAYER())
        self.name = QLineEdit(details.name, maxLength=_PASTED)
        self.name.setPlaceholderText("" if details.name else usual)
        self.name.setAccessibleName(words.NAME())
        self.complaint = label(role="lost", wrap=False)
        self.name.textEdited.connect(self._follow_typing)
        self.face = FaceButton(face_words.YOUR_FACE(), details.face, 8.5)
        self.face.picked.connect(self.face.show_face)
        self._languages = {"": settings_words.AS_THE_SYSTEM(), **language_names()}
        self.language = ChoiceField(settings_words.LANGUAGE(), list(self._languages.values()))
        self.language.setCurrentIndex(list(self._languages).index(details.language))
        sizes = [settings_words.NORMAL(), settings_words.LARGE(), settings_words.VERY_LARGE()]
        self.text_size = ChoiceField(settings_words.TEXT_SIZE(), sizes)
        self.text_size.setCurrentIndex(list(TEXT_SIZE.choices).index(details.text_size))
        self.delete_button = Button(words.DELETE_PLAYER(), self._delete)
        self.delete_button.setAutoDefault(False)
        self._lay_out()
        self.name.setFocus()

    def accept(self) -> None:
        name = clean_name(self.name.text())
        if complaint := self._fault(name):
            self.complaint.setText(complaint)
            announce(self, complaint)
            self.name.setFocus()
            return
        language = list(self._languages)[self.language.currentIndex()]
        size = list(TEXT_SIZE.choices)[self.text_size.currentIndex()]
        super().accept()
        self._use(Details(name, self.face.face, language, size))

    def _fault(self, name: str) -> str:
        if self._number and name == self._given.name:
            return ""
        if not name:
            return words.NAME_NEEDED()
        return words.NAME_TAKEN() if namesake(self._prefs, name, self._number) else ""

    def _follow_typing(self, text: str) -> None:
        self.complaint.clear()
        if len(clean_name(text, _PASTED)) > LONGEST_NAME:
            self.name.setText(clean_name(text))

    def _lay_out(self) -> None:
        em, form, buttons = theme.em(), QFormLayout(), QHBoxLayout()
        form.setSpacing(em * 2 // 3)
        buttons.setSpacing(em // 2)
        for field in (self.name, self.language, self.text_size):
            form.addRow(field.accessibleName(), field)
        form.addRow(self.complaint)
        self.name.setMinimumWidth(15 * em)
        grid = QGridLayout(self)
        grid.setContentsMargins(em, em, em, em)
        grid.setHorizontalSpacing(em * 3 // 2)
        grid.addWidget(self.face, 0, 0, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(form, 0, 1)
        grid.addLayout(buttons, 1, 0, 1, 2)
        buttons.addWidget(self.delete_button)
        if not self._number or len(profile_numbers(self._prefs)) == 1:
            self.delete_button.hide()
        save = Button(words.SAVE() if self._number else words.TAKE_A_SEAT(), self.accept, "primary")
        buttons.addStretch()
        buttons.addWidget(Button(words.CANCEL(), self.reject))
        buttons.addWidget(save)
        save.setDefault(True)

    def _delete(self) -> None:
        self.reject()
        self.delete_wanted.emit()
