"""The hand card that is singled out before it is played: by the keys, or by a first click."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from alsos_qt.engine import Card

from ...text.play import table as text
from ...widgets.controls import announce
from .scene import TableScene

STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CardChooser:
    def __init__(self, table: QWidget, scene: TableScene) -> None:
        self._table, self._scene = table, scene
        self.by_keyboard = False
        self.picked: Card | None = None  # on purpose, in the position in sight
        self._left_on: Card | None = None  # where the keys were when the focus went away

    @property
    def allowed(self) -> list[Card]:
        places = [sprite.place for sprite in self._scene.hand if sprite.place]
        return [place.card for place in places if place.card and place.legal is not False]

    def step(self, key: Qt.Key) -> None:
        """An arrow key, Home or End."""
        cards, focused = self.allowed, self._scene.focused or self._scene.raised
        self.forget()
        self.by_keyboard = True
        if key in STEPS and focused and focused in cards:
            self.focus(cards[(cards.index(focused) + STEPS[key]) % len(cards)])
        elif cards:
            self.focus(cards[-1 if key in (Qt.Key.Key_End, Qt.Key.Key_Left) else 0])
        self.picked = self._scene.focused

    def hold_up(self, card: Card) -> None:
        """Raises a card, and says that the same gesture again will play it."""
        words = text.ENTER_AGAIN() if self.by_keyboard else text.CLICK_AGAIN()
        self.picked = card
        self._scene.set_raised(card, words)
        announce(self._table, text.about(self._tip(card), words))

    def forget(self) -> None:
        self.picked = None
        self._scene.set_raised(None)

    def use_mouse(self) -> None:
        self.by_keyboard, self.picked, self._left_on = False, None, None
        self.focus(None)

    def leave(self) -> None:
        self._left_on = self._scene.focused or self._left_on
        self.focus(None)

    def suggest(self, card: Card) -> None:
        """Makes it the card that the keys are on, now or when they are next used."""
        self.forget()
        self.focus(None)
        self._left_on = card
        if self.by_keyboard:
            self.offer()

    def offer(self) -> None:
        """Puts the frame on a card that may be played."""
        allowed = self.allowed
        if allowed and self._table.hasFocus() and self._scene.focused not in allowed:
            self.focus(self._left_on if self._left_on in allowed else allowed[0])
            self._left_on = None

    def focus(self, card: Card | None) -> None:
        if card != self._scene.focused:
            self._scene.focused = card
            self._scene.arrange(self._scene.glide // 2)
            self._table.setAccessibleDescription(self._tip(card))
            announce(self._table, self._tip(card))

    def _tip(self, card: Card | None) -> str:
        return next((str(each.place) for each in self._scene.hand if each.card == card), "")
