"""Shows one step of a deal that is gone through again, with every hand open."""

from collections.abc import Sequence

from alsos_qt.engine import Deal
from alsos_qt.engine.events import MeldsShown, Said, TrickWon

from ..text.talk import log_line
from ..widgets.controls import announce
from .models.cards import Frame
from .table.view import TableView


def show_step(
    table: TableView,
    deal: Deal,
    before: Deal | None,
    viewer: int,
    names: Sequence[str],
    you: int | None = None,
) -> None:
    """Lays the cards out, and tells what has happened since `before`, or since the deal began.

    The words are told to `you`, which is the viewer unless it is given.
    """
    you = viewer if you is None else you
    news = deal.table.events[len(before.table.events) if before else 0 :]
    trick_stays = any(isinstance(event, TrickWon) for event in news)
    table.show_frame(Frame(deal.open_view(viewer), trick_stays), names)
    told = [log_line(event, deal.table, names, you) for event in news]
    said = [line for line, event in zip(told, news, strict=True) if isinstance(event, Said)]
    last = trick_stays or any(isinstance(event, MeldsShown) for event in news)
    table.scene().set_prompt(told[-1] if last else "".join(said[:1]))
    announce(table, ". ".join(told))
