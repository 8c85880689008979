"""The sheet of a question: tiles to choose from, and the quiet answer in its one place."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QToolTip, QWidget

from alsos_qt.engine import Action
from alsos_qt.engine.actions import PASS

from ...art import theme
from ...art.card_art import CardArt
from ...text.people import short_name
from ...text.play.dialog import POINT_AT_A_CHOICE
from ...widgets.arrow_keys import scroll_to
from ...widgets.controls import Button, label, plain_tip
from ...widgets.input_gate import new_question
from ...widgets.medallion import Medallion
from .paper import TableDialog, left_edge
from .quiet_button import QuietButton
from .tile import LOW_PICTURE, Posture, Tile

_MOST_COLUMNS = 4
_NO_BAR = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
_PICTURES = (6.2, 4.6, 3.3)  # heights in ems
_AIRY = 2.6  # a low picture, where there is room to spare
_BRIEF_LISTS = ((3, 3.3), (2, _AIRY), (3, _AIRY), (3, LOW_PICTURE))  # columns, and their pictures


class Props(NamedTuple):
    """What the table lends to a question. Without them it draws chips, and no faces."""

    art: CardArt | None = None
    faces: Sequence[str] = ()
    ahead: bool = False  # an answer may be given before its turn


NO_PROPS = Props()


class Shape(NamedTuple):
    width: int
    columns: int
    posture: Posture
    picture: float
    footnote: bool
    lead: bool = True


class TableQuestion(TableDialog):
    """All are equally wide and stand just above the hand, so the quiet answer never moves."""

    widest = 42
    modest = False  # its tiles are an aside, so their pictures are small

    def __init__(self, title: str, lead: str = "", section: str = "") -> None:
        super().__init__(title, lead, section)
        self._links = self.findChildren(Button)
        self._tiles: list[Tile] = []
        self._folded: list[Tile] = []
        self._grid = QGridLayout()
        self.body.addLayout(self._grid)
        self.footnote = label(role="detail")  # it gives way when the tiles need its place
        # Two lines high whatever it says, so that the tiles stay put under the pointer.
        self.explanation = label(POINT_AT_A_CHOICE(), "detail")
        self.explanation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for line in (self.footnote, self.explanation):
            self._sheet.insertWidget(self._sheet.indexOf(self.footer), line)
        self.remarks: QLabel | None = None
        self.unfolder: Button | None = None
        self._asked: QWidget | None = None
        self._name: QLabel | None = None
        self.footer.addStretch(1)

    def add_tile(self, tile: Tile, action: Action | None = None, folded: bool = False) -> Tile:
        """Adds a choice. Unless it is one to tick, a click on it takes its action."""
        self._tiles.append(tile)
        tile.setParent(self._content)
        tile.noticed.connect(lambda detail: self._explain(tile, detail))
        if folded:
            self._folded.append(tile)
            tile.toggled.connect(self._show_all)
        if action:
            self.controls[action] = tile
            if not tile.isCheckable():
                tile.clicked.connect(lambda: self.say([action]))
        return tile

    def add_unfolder(self, text: str) -> None:
        """Adds the button that shows the folded tiles, if there are any."""
        if self._folded:
            self.unfolder = Button(text, self._unfold, "fold")
            self.footer.insertWidget(0, self.unfolder)

    def add_quiet(self, text: str, run: Callable[[], object], meaning: str = "") -> QuietButton:
        """Adds the answer that says nothing. It must be the last button."""
        self.quiet = self.default = button = QuietButton(text, run, meaning)
        self.footer.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)
        return button

    def add_quiet_action(self, text: str, meaning: str = "", action: Action = PASS) -> None:
        self.controls[action] = self.add_quiet(text, lambda: self.say([action]), meaning)

    def offer_modestly(self, invitation: str) -> None:
        """Makes the tiles an aside to the quiet answer, under these words."""
        self.modest = True
        self.footnote.setText(invitation)
        self.body.insertWidget(0, self.footnote)

    def address(self, name: str, face: str) -> None:
        """Shows who is asked, where several people look on."""
        self._asked = QWidget()
        row = QHBoxLayout(self._asked)
        row.setContentsMargins(0, 0, theme.em() // 3, 0)
        row.addWidget(Medallion(face, ems=1.9))
        self._name = label(f"{short_name(name)} –", "heading", wrap=False)
        row.addWidget(self._name)
        self.setAccessibleDescription(f"{name}. {self.accessibleDescription()}")

    def point_at(self, actions: Sequence[Action]) -> None:
        if any(self.controls.get(action) in self._folded for action in actions):
            self._show_all()

    def _unfold(self) -> None:
        first, clicked = self._folded[0], self.unfolder and self.unfolder.underMouse()
        self._show_all()
        if not clicked:  # to the mouse, a framed tile would look chosen
            first.setFocus()
            scroll_to(first)

    def _show_all(self) -> None:
        if self._folded and self.unfolder:
            self._folded.clear()
            if self.unfolder.hasFocus() and self.default:
                self.default.setFocus()
            self.unfolder.hide()
            new_question(self)  # other things lie under the pointer now
            self.reshaped.emit()

    def _place(self, free: QRectF, centre: float) -> QRect:
        em, room = theme.em(), round(free.height())
        usual = min(round(free.width()), em * TableQuestion.widest)
        right = left_edge(usual, free, centre) + usual
        shown = [tile for tile in self._tiles if tile not in self._folded]
        for tile in self._tiles:
            tile.setVisible(tile in shown)
        self._be_slim(not (shown or self.lead or self.remarks))
        if self._name:  # where it would fold the title, the face and the plate must do
            words = self.title.fontMetrics().horizontalAdvance(
                self._name.text() + self.title.text()
            )
            self._name.setVisible(words < usual - em * 11)
        self._grid.setSpacing(round(em * 0.25))
        self.explanation.setFixedHeight(2 * QFontMetrics(theme.font(0.9)).lineSpacing())
        for shape in self._shapes(shown, usual, right - round(free.left())):
            if (height := self._take_shape(shown, shape, room)) <= room:
                break
        # A scroll bar that came uncalled for would narrow the tiles, and so make itself needed.
        bar = Qt.ScrollBarPolicy.ScrollBarAsNeeded if height > room else _NO_BAR
        self._scroll.setVerticalScrollBarPolicy(bar)
        height = min(height, room)
        return QRect(right - shape.width, round(free.bottom()) - height, shape.width, height)

    def _be_slim(self, slim: bool) -> None:
        """With nothing to choose from, the title lies beside the buttons."""
        for part, stretch in ((self.title, 100), (self._asked, 0)):
            if part:
                (self.header if slim else self.footer).removeWidget(part)
                if (row := self.footer if slim else self.header).indexOf(part) < 0:
                    row.insertWidget(0, part, stretch)
                    part.show()
        for link in self._links:
            link.setVisible(not slim)

    def _shapes(self, tiles: Sequence[Tile], usual: int, widest: int) -> Iterator[Shape]:
        """From the handsomest to the most compact, and last the one to scroll if none fits."""

        def shape(
            width: int,
            posture: Posture,
            footnote: bool,
            ems: float = LOW_PICTURE,
            most: int = _MOST_COLUMNS,
        ) -> Shape:
            least = max((tile.least_width(posture) for tile in tiles), default=1)
            most = max(1, min(most, int((width - 2.4 * theme.em()) // least)))
            rows = -(-len(tiles) // most) or 1
            return Shape(width, -(-len(tiles) // rows) or 1, posture, ems, footnote)

        for footnote in (True, False):
            if 0 < len(tiles) <= _MOST_COLUMNS and not self.modest:
                posture = Posture.UPRIGHT if len(tiles) > 1 else Posture.LYING
                yield from (shape(usual, posture, footnote, ems) for ems in _PICTURES)
            for ems, width in product((_AIRY, LOW_PICTURE), dict.fromkeys((usual, widest))):
                yield shape(width, Posture.LYING, footnote, ems)
        if len(tiles) > 1:
            yield from (shape(widest, Posture.BRIEF, True, ems, most) for most, ems in _BRIEF_LISTS)
            for footnote in (True, False):
                yield shape(widest, Posture.BRIEF, footnote)
        if tiles and self.lead:  # the title and the bubbles say nearly as much
            for posture in (Posture.LYING, Posture.BRIEF):
                yield shape(widest, posture, False)._replace(lead=False)
        yield shape(widest, Posture.LYING, False)

    def _take_shape(self, tiles: Sequence[Tile], shape: Shape, room: int) -> int:
        """Lays the tiles out in this shape, and returns the height that it needs."""
        brief = shape.posture is Posture.BRIEF
        for place, tile in enumerate(tiles):
            tile.set_posture(shape.posture, shape.picture)
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, place // shape.columns, place % shape.columns)
        for column in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(column, int(column < shape.columns))
        if self.lead:
            self.lead.setVisible(shape.lead)
        self.explanation.setVisible(shape.footnote and brief)
        noted = bool(self.footnote.text()) and bool(tiles or not self.modest)
        self.footnote.setVisible(shape.footnote and not brief and noted)
        return self._height_at(shape.width, room)

    def _explain(self, tile: Tile, detail: str) -> None:
        """Tells a brief tile's meaning under the tiles or, without room there, above the sheet."""
        self.explanation.setText(detail)
        if self.explanation.isHidden():
            QToolTip.showText(self.mapToGlobal(QPoint(0, -self.y())), plain_tip(detail), tile)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        if (focused := self.focusWidget()) in self._tiles:
            scroll_to(focused)
        return moved
