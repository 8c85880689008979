"""The settings tab for who plays, and for how long."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from alsos_qt.engine import Length
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.plain_text import clean_name
from alsos_qt.storage.sitting import LONGEST_NAME, REGULARS

from ..art import theme
from ..play.faces import FACES, REGULAR_FACES, choose_face, choose_regular, chosen_faces
from ..play.match_setup import (
    LENGTH,
    NAMES,
    OPPONENT_LEVELS,
    PLAYERS,
    chosen_length,
    chosen_levels,
    chosen_rules,
)
from ..play.rule_set_field import RuleSetField
from ..play.rule_sets import RULE_SET
from ..preferences import Setting, T
from ..text import faces as face_words
from ..text.matches import players_text
from ..text.people import difficulty_name, preset_name, regular_text, seat_names
from ..text.settings import match as words
from ..widgets.controls import label
from ..widgets.face_gallery import FaceButton
from ..widgets.fields import ChoiceField, NumberField
from .draft import Draft
from .glimpses import CompanyAtTable
from .tab import Sections, SettingsTab

_OFFERED = (Length(20, 2), Length(20, 5), Length(40, 10), Length(80, 20))  # after the usual one
_OTHER_TARGET, _ONE_DEAL, _SOME_DEALS = -3, -2, -1  # the last entries of the list


class MatchSettings(SettingsTab):
    def __init__(self, prefs: Draft) -> None:
        super().__init__()
        self.title = words.PLAYERS_AND_MATCH()
        self._prefs = prefs
        self._choices: dict[object, tuple[ChoiceField, list[object]]] = {}
        self.names = [self._name_field(seat) for seat in range(3)]
        self.faces = [self._face_button(place) for place in range(3)]
        self.levels = {place: self._level_field(place) for place in OPPONENT_LEVELS}
        counts = {count: players_text(count) for count in (2, 3)}
        self.players = self._choice(words.AT_THE_TABLE(), PLAYERS, counts)
        self.rule_set = RuleSetField(words.RULE_SET(), prefs, letters=20)
        self.rule_set.picked.connect(lambda key: self._keep(RULE_SET, key))
        self.rule_set.show_key(prefs[RULE_SET])
        self.kind = ChoiceField(words.KIND_OF_MATCH(), [])
        self.target = NumberField(words.TARGET(), range(1, 1001))
        self.bonus = NumberField(words.WINNERS_BONUS(), range(1001))
        self.deals = NumberField(words.NUMBER_OF_DEALS(), range(2, 101))
        self._about_kind = label(role="note")

        self.company = CompanyAtTable(prefs)
        self._lay_out()

        self._show_people()
        self._show_length()
        self.kind.activated.connect(self._keep_length)
        for number in (self.target, self.bonus, self.deals):
            number.valueChanged.connect(self._keep_length)
        prefs.changed.connect(self._follow)

    def save(self) -> None:
        self._prefs.keep()

    def _lay_out(self) -> None:
        sections = Sections(self)
        players = sections.add(words.PLAYERS(), 0, 0)
        order: list[QWidget] = []
        for place, title in enumerate((words.YOUR_NAME, words.OPPONENT, words.SECOND_OPPONENT)):
            fields = [self.names[place], *([self.levels[place]] if place else [])]
            players.addRow(_person(self.faces[place], title(), fields))
            order += [self.faces[place], *fields]
        count = QHBoxLayout()
        count.setSpacing(theme.em() // 2)
        count.addWidget(self.players)
        count.addWidget(label(words.SECOND_OPPONENT_NOTE(), "detail"), 1)
        players.addRow(count)
        order.append(self.players)
        self._form = form = sections.add(words.MATCH(), 0, 1)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for field in (self.rule_set, self.kind, self.target, self.bonus, self.deals):
            form.addRow(field.accessibleName(), field)
            order.append(field)
        form.addRow(self._about_kind)
        form.addRow(label(words.WHEN_CHANGES_APPLY(), "note"))
        sections.finish(self.company)
        for before, after in pairwise(order):
            QWidget.setTabOrder(before, after)

    def _face_button(self, place: int) -> FaceButton:
        titles = face_words.YOUR_FACE, face_words.OPPONENTS_FACE, face_words.SECOND_OPPONENTS_FACE
        button = FaceButton(titles[place](), chosen_faces(self._prefs)[place])
        if place:
            button.offered = {face: difficulty_name(each) for each, face in REGULAR_FACES.items()}
        button.picked.connect(lambda face: choose_face(self._prefs, place, face))
        return button

    def _level_field(self, place: int) -> ChoiceField:
        levels = {level: regular_text(level) for level in REGULARS}
        field = self._choice(words.LEVEL(), OPPONENT_LEVELS[place], levels)
        field.activated.connect(lambda index: choose_regular(self._prefs, place, REGULARS[index]))
        return field

    def _name_field(self, seat: int) -> QLineEdit:
        field = QLineEdit(self._prefs[NAMES[seat]])
        field.setMaxLength(LONGEST_NAME)
        field.setMinimumWidth(5 * theme.em())
        field.setAccessibleName(words.OPPONENTS_NAME() if seat else words.YOUR_NAME())
        field.textChanged.connect(lambda text: self._keep(NAMES[seat], clean_name(text)))
        return field

    def _choice(self, title: str, setting: Setting[T], choices: dict[T, str]) -> ChoiceField:
        field, values = ChoiceField(title, list(choices.values())), list(choices)
        field.setCurrentIndex(values.index(self._prefs[setting]))
        field.activated.connect(lambda index: self._keep(setting, values[index]))
        self._choices[setting] = field, list(values)
        return field

    def _keep(self, setting: Setting[T], value: T) -> None:
        self._prefs[setting] = value

    def _follow(self, setting: Setting[object]) -> None:
        if setting in (*NAMES, *FACES, *OPPONENT_LEVELS.values()):
            self._show_people()
        if setting in self._choices:
            field, values = self._choices[setting]
            field.setCurrentIndex(values.index(self._prefs[setting]))
        self.rule_set.show_key(self._prefs[RULE_SET])
        if setting is RULE_SET:
            self._show_length()

    def _show_people(self) -> None:
        usual = seat_names([""] * 3, 0, chosen_levels(self._prefs, 3))
        for index, level in enumerate(REGULARS):  # nobody sits twice: the companion stands in
            second = seat_names([""] * 3, 0, [*chosen_levels(self._prefs, 2), level])[2]
            self.levels[2].setItemText(index, regular_text(level, second))
        for place, face in enumerate(chosen_faces(self._prefs)):
            self.faces[place].show_face(face)
            self.names[place].setPlaceholderText(usual[place])
            if (name := self._prefs[NAMES[place]]) != clean_name(self.names[place].text()):
                self.names[place].setText(name)

    def _show_length(self) -> None:
        rules = chosen_rules(self._prefs)
        length = chosen_length(self._prefs, rules)
        self.kind.clear()
        self.kind.addItem(words.USUAL_LENGTH(target=Length.usual(rules).target))
        self.kind.addItems([words.OFFERED_LENGTH(**each._asdict()) for each in _OFFERED])
        self.kind.addItem(words.OTHER_TARGET())
        self.kind.addItems([words.ONE_DEAL(), words.SOME_DEALS()])
        own = _ONE_DEAL if length.deals == 1 else _SOME_DEALS if length.deals else _OTHER_TARGET
        index = 1 + _OFFERED.index(length) if length in _OFFERED else self.kind.count() + own
        self.kind.setCurrentIndex(index if self._prefs[LENGTH[rules.name]] else 0)
        aim = length if length.target else Length.usual(rules)
        deals = length.deals if length.deals > 1 else 6
        for field, value in (
            (self.target, aim.target),
            (self.bonus, aim.bonus),
            (self.deals, deals),
        ):
            field.blockSignals(True)
            field.setValue(min(value, field.maximum()))
            field.blockSignals(False)
        self._show_numbers()

    def _show_numbers(self) -> None:
        kind = self.kind.currentIndex() - self.kind.count()
        self._form.setRowVisible(self.target, kind == _OTHER_TARGET)
        self._form.setRowVisible(self.bonus, kind == _OTHER_TARGET)
        self._form.setRowVisible(self.deals, kind == _SOME_DEALS)
        text = words.DEALS_NOTE() if kind in (_ONE_DEAL, _SOME_DEALS) else words.TARGET_NOTE()
        if self.kind.currentIndex() == 0:
            targets = (f"{preset_name(name)} {each.match_target}" for name, each in PRESETS.items())
            text += " " + words.USUAL_TARGETS(targets=", ".join(targets))
        self._about_kind.setText(text)

    def _keep_length(self) -> None:
        own = Length(self.target.value(), self.bonus.value())
        lengths = ((), *_OFFERED, own, Length(deals=1), Length(deals=self.deals.value()))
        for setting in LENGTH.values():  # so that it outlasts a change of rule set
            self._prefs[setting] = list(lengths[self.kind.currentIndex()])
        self._show_numbers()


def _person(face: FaceButton, title: str, fields: list[QWidget]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.em() // 2)
    grid.setVerticalSpacing(2)
    grid.addWidget(face, 0, 0, 2, 1)
    *beside, under = fields
    grid.addWidget(label(title, wrap=False), 0, 1, Qt.AlignmentFlag.AlignBottom)
    for field in beside:
        grid.addWidget(field, 0, 2, Qt.AlignmentFlag.AlignBottom)
    grid.addWidget(under, 1, 1, 1, len(fields), Qt.AlignmentFlag.AlignTop)
    return grid
