"""The start screen's buttons for the language and the size of the text."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QWidget

from ..preferences import LANGUAGE, TEXT_SIZE, Preferences
from ..text import home as words
from ..text.language import language, language_names
from ..text.settings import table as settings_text
from ..widgets.controls import Button

_MOST_LANGUAGE_BUTTONS = 2  # more would reach the gable in large text


def language_chooser(prefs: Preferences) -> QWidget:
    names = language_names()
    if len(names) > _MOST_LANGUAGE_BUTTONS:
        box, codes = QComboBox(), list(names)
        box.addItems(list(names.values()))
        box.setCurrentText(names[language()])
        box.setAccessibleName(settings_text.LANGUAGE())
        box.activated.connect(lambda index: prefs.__setitem__(LANGUAGE, codes[index]))
        return box
    chooser = QWidget()
    row, group = QHBoxLayout(chooser), QButtonGroup(chooser)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    for code, name in names.items():
        button = Button(name, partial(prefs.__setitem__, LANGUAGE, code), "sky")
        button.setCheckable(True)
        button.setChecked(code == language())
        group.addButton(button)
        row.addWidget(button)
    return chooser


class TextSizeButton(Button):
    """Steps through the sizes, and says which comes next."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__("", role="sky")
        self._prefs = prefs
        self.clicked.connect(self._step)
        prefs.changed.connect(self._name_step)
        self._name_step()

    def _name_step(self) -> None:
        steps = words.LARGER_TEXT, words.EVEN_LARGER, words.NORMAL_TEXT
        self.setText(steps[list(TEXT_SIZE.choices).index(self._prefs[TEXT_SIZE])]())

    def _step(self) -> None:
        sizes = list(TEXT_SIZE.choices)
        self._prefs[TEXT_SIZE] = sizes[(sizes.index(self._prefs[TEXT_SIZE]) + 1) % len(sizes)]
