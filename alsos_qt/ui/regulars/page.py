"""The regulars' page: choose one or two by face, see the accounts, and sit down."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Length, Match
from alsos_qt.storage.repositories.accounts import LEAST_DEALS, LEAST_TARGET, Account

from ..art import theme
from ..art.portraits import apart_from
from ..navigation.host import Host
from ..play.faces import FACES, REGULAR_FACES, choose_opponents
from ..play.match_setup import PLAYERS, chosen_length, chosen_levels, chosen_rules, seated
from ..preferences import BAIZE
from ..text import regulars as words
from ..text.people import REGULAR_NAMES, difficulty_name, seat_names
from ..widgets.controls import Button, label
from ..widgets.page import TitledPage
from ..widgets.surfaces import SlateBoard, on_paper
from .house import ascent_by
from .room import CoffeeRoom


class RegularsPage(TitledPage):
    """It opens with the next regular to be beaten already chosen."""

    def __init__(self, window: Host) -> None:
        super().__init__(words.TITLE(), window.leave)
        self._window, prefs = window, window.prefs
        self._accounts = window.store.accounts.by_level()
        self._ascent = ascent_by(window.store.accounts.victories())
        self._players = prefs[PLAYERS]
        self._chosen = [self._ascent.rival or chosen_levels(prefs, 2)[1]]
        self._suggested = True  # until a face is pressed
        face = apart_from(REGULAR_FACES.values(), prefs[FACES[0]])
        self.room = CoffeeRoom(self._accounts, self._ascent, face, prefs[BAIZE])
        for level, chair in self.room.chairs.items():
            chair.clicked.connect(partial(self._choose, level))
            chair.focused.connect(partial(self._introduce, level))
            chair.unfocused.connect(self._introduce_chosen)
        self.name, self.habit = label(role="heading"), label(role="reason")
        self.account = label(role="note")
        self.play_button = Button("", self._sit_down, "primary")
        self.short_button = Button(words.SHORT_MATCH(deals=LEAST_DEALS), self._sit_down_briefly)
        self._add_counts()
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.body.addWidget(self.room, 1)
        self.body.addLayout(self._foot())
        self.setFocusProxy(self.play_button)
        self._show_chosen()

    def _add_counts(self) -> None:
        group = QButtonGroup(self)
        for players, text in ((2, words.ONE_OPPONENT()), (3, words.TWO_OPPONENTS())):
            button = Button(text)
            button.setCheckable(True)
            button.setChecked(players == self._players)
            button.toggled.connect(partial(self._seat, players))
            group.addButton(button)
            self.head.addWidget(button)

    def _foot(self) -> QHBoxLayout:
        row, em = QHBoxLayout(), theme.em()
        row.setContentsMargins(*[em // 3] * 4)
        row.setSpacing(em // 3)
        paper = on_paper(self.name, self.habit, self.account)
        column = paper.layout()
        assert isinstance(column, QVBoxLayout)
        column.setSpacing(1)
        column.setContentsMargins(em * 2 // 3, em // 3, em * 2 // 3, em // 2)
        column.addStretch()
        column.addLayout(buttons := QHBoxLayout())
        buttons.setSpacing(em // 3)
        buttons.addStretch()
        buttons.addWidget(self.short_button)
        buttons.addWidget(self.play_button)
        self.habit.setAlignment(Qt.AlignmentFlag.AlignTop)
        for part in (self._slate(), paper):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            part.setMinimumHeight(round(em * 9.6))  # so that the room stands still
            row.addWidget(part, 4 if part is paper else 3)
        return row

    def _slate(self) -> QWidget:
        ascent, slate = self._ascent, SlateBoard()
        table = ascent.table
        if ascent.rival:
            place = words.YOU_SIT[table.name]()
            goal = words.goal(REGULAR_NAMES[ascent.rival], ascent.wins_wanted, table.lenient)
        else:
            place, goal = words.TOP_REACHED(), words.NOBODY_LEFT()
        self.place, self.goal = label(place, "tally-name"), label(goal, "tally-name")
        self.goal.setStyleSheet(f"color: {theme.CHALK.name()}")
        prefs = self._window.prefs
        length = chosen_length(prefs, chosen_rules(prefs))
        real = length.deals >= LEAST_DEALS if length.deals else length.target >= LEAST_TARGET
        told = words.WHAT_COUNTS if real else words.TOO_SHORT
        self.rule = rule = label(told(deals=LEAST_DEALS, target=LEAST_TARGET), "small")
        rule.setStyleSheet(f"color: {theme.OLD_PAPER.name()}")
        slate.column.setSpacing(0)
        slate.column.addStretch()
        for line in (self.place, self.goal, rule):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            slate.column.addWidget(line)
        slate.column.addStretch()
        return slate

    def _choose(self, level: str) -> None:
        """At a table for three, the one who was chosen first makes way."""
        if level in self._chosen:
            self._chosen = [each for each in self._chosen if each != level] or self._chosen
        else:
            self._chosen = [*([] if self._suggested else self._chosen), level][1 - self._players :]
        self._suggested = False
        self._show_chosen()
        self._introduce(level)

    def _seat(self, players: int, wanted: bool) -> None:
        if wanted:
            self._players, self._chosen = players, self._chosen[1 - players :]
            self._show_chosen()

    def _levels(self) -> list[str]:
        return (self._chosen * 2)[: self._players - 1]

    def _show_chosen(self) -> None:
        for level, chair in self.room.chairs.items():
            chair.setChecked(level in self._chosen)
        names = seat_names([""] * self._players, 0, ["", *self._levels()])
        self.play_button.setText(words.play_against(names[1:]))
        self._introduce_chosen()

    def _introduce_chosen(self) -> None:
        self._introduce(self._chosen[-1])

    def _introduce(self, level: str) -> None:
        person = words.introduced(level, REGULAR_FACES[level])
        self.name.setText(f"{person} ({difficulty_name(level)})")
        self.habit.setText(words.HABITS[level]())
        self.account.setText(words.account_text(self._accounts.get(level, Account())))

    def _sit_down(self) -> None:
        choose_opponents(self._window.prefs, self._levels())
        self._window.seating.new_match()

    def _sit_down_briefly(self) -> None:
        """To the shortest match that counts. The chosen length stays as it is."""
        prefs = self._window.prefs
        choose_opponents(prefs, self._levels())
        match = Match(chosen_rules(prefs), Length(deals=LEAST_DEALS))
        self._window.seating.play(seated(prefs, match))
