"""A turn of figures and kontra, and the strip that offers them during a first trick."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from alsos_qt.engine import Action, Phase, Verb, View
from alsos_qt.engine.actions import PASS

from ...text.play import figures as text
from ...text.play import melds as meld_text
from ...text.reasons import prompt_text
from ...text.talk import action_text
from ...widgets.controls import Button
from ..ahead import view_at_lead
from .asking import NO_PROPS, Props, TableQuestion
from .meld_ticks import offered_melds
from .paper import Room
from .talk import TalkSheet
from .tile import Tile
from .tile_picture import TilePicture


class FiguresDialog(TalkSheet):
    """In a first trick no pass ends the turn: the words are said, and a card is still due."""

    dismissed = Signal()

    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        table, legal = view.table, view.legal_actions()
        early = view.phase is Phase.EARLY_TALK
        figures = any(action.verb is Verb.ANNOUNCE for action in legal)
        super().__init__(
            view,
            props,
            text.PICK_UP_TITLE() if early else text.title(table, names),
            meld_text.tie_rule(table, offered_melds(view)),
            "early" if early else "figures" if figures else "kontra",
        )
        self._closing = (PASS,) if PASS in legal else ()
        self._add_words(view, names)
        if early:
            self.offer_modestly(text.early_invitation(table))
        elif props.ahead and view_at_lead(view, [PASS]):
            self.footnote.setText(text.OR_LEAD())
        quiet = action_text(PASS, table) if self._closing else text.BACK_TO_CARDS()
        self._add_buttons(quiet, self._closing)

    def before_card(self) -> tuple[Action, ...]:
        return self.answer()

    def answer(self) -> tuple[Action, ...]:
        return (*self.melds.actions(), *self.ticked(), *self._closing)

    def _keep_quiet(self, words: Sequence[Action]) -> None:
        if words:
            self.say(words)
        else:
            self.dismissed.emit()


class FirstTrickStrip(TableQuestion):
    """Offers the talk of a first trick without asking: melds go with the card unless unticked."""

    opened = Signal()
    room = Room.STRIP
    modest = True

    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        super().__init__(prompt_text(view, names))
        self.title.setProperty("role", "")
        declarations = [action for action in view.legal_actions() if action.verb is Verb.MELD]
        self._all = max(declarations, key=lambda action: len(action.melds), default=None)
        self._trump = view.trump
        if self._all:
            melds = offered_melds(view)
            title, points = meld_text.with_my_card(melds, view.rules)
            picture = TilePicture(melds[0].cards(view.trump)[::-1])
            self._tick = Tile(title, meld_text.tie_rule(view.table, melds), points, picture, True)
            self._tick.setChecked(True)
            self._tick.toggled.connect(lambda: self.lit.emit(self.lit_cards()))
            self.add_tile(self._tick, self._all)
        self.more = Button(text.sheet_button(view.table), self.opened.emit, "fold")
        (self.header if self._all else self.footer).addWidget(self.more)

    def before_card(self) -> tuple[Action, ...]:
        return (self._all,) if self._all and self._tick.isChecked() else ()

    def lit_cards(self) -> frozenset[str]:
        melds = (each for action in self.before_card() for each in action.melds)
        return frozenset(card for each in melds for card in each.cards(self._trump))
