"""All that was said and played in the present deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from alsos_qt.engine import Verb, View
from alsos_qt.engine.events import Event, Said, Swapped, TrickWon

from ...text.talk import bela_line, line_for, phase_name
from ...widgets.rows import RowsModel


@dataclass(frozen=True)
class Line:
    text: str
    heading: bool = False
    outcome: bool = False

    def __str__(self) -> str:
        return self.text


def _only_ends_turn(before: Event, event: Event) -> bool:
    """Whether it is a pass after one's own words, which would read as taking them back."""
    if not (isinstance(before, Said) and isinstance(event, Said)):
        return False
    same_turn = (before.seat, before.phase) == (event.seat, event.phase)
    return same_turn and event.action.verb is Verb.PASS and before.action.verb is not Verb.PASS


def _tells_of_cards(event: Event) -> bool:
    played = isinstance(event, Said) and event.action.verb is Verb.PLAY
    return played or isinstance(event, TrickWon | Swapped)


class LogModel(RowsModel[Line]):
    _told: tuple[Event, ...] = ()
    _audience: tuple[int, Sequence[str], bool] | None = None
    _shown: tuple[View, Sequence[str], int | None] | None = None
    _cards = True

    def renew(self, cards: bool) -> None:
        """Without `cards` it keeps only what was said."""
        self._cards = cards
        if self._shown:
            self.show(*self._shown)

    def show(self, view: View, names: Sequence[str], told: int | None = None) -> None:
        """Lists the first `told` events, or all, wording only those that it does not have yet."""
        self._shown, audience = (view, names, told), (view.seat, names, self._cards)
        table, events = view.table, view.table.events[:told]
        goes_on = audience == self._audience and events[: len(self._told)] == self._told
        lines = list(self.rows) if goes_on else []
        heading = next((line.text for line in reversed(lines) if line.heading), "")
        for place in range(len(self._told) if goes_on else 0, len(events)):
            event = events[place]
            if place and _only_ends_turn(events[place - 1], event):
                continue
            if not self._cards and _tells_of_cards(event):
                continue
            if isinstance(event, Said) and phase_name(event.phase) != heading:
                heading = phase_name(event.phase)
                lines.append(Line(heading, heading=True))
            lines.append(Line(line_for(view, event, names), outcome=not isinstance(event, Said)))
            if bela := bela_line(event, table, names, view.seat):
                lines.append(Line(bela, outcome=True))
        self._told, self._audience = events, audience
        self.set_rows(lines)
