"""The deals without help, which the statistics set beside all the deals."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import Totals
from alsos_qt.storage.store import Store

from ..text import statistics as words
from ..widgets.controls import label


def unaided_part(store: Store, chosen: Selection) -> Selection | None:
    """Those of the chosen deals, if there are some with help and some without."""
    if chosen.aided is not None:
        return None
    unaided, aided = replace(chosen, aided=False), replace(chosen, aided=True)
    return unaided if store.statistics.has(aided) and store.statistics.has(unaided) else None


def beside(whole: Totals, unaided: Totals | None) -> list[QWidget]:
    """A line on the unaided part of a sum, unless that is none of it or all."""
    if unaided is None or unaided.times in (0, whole.times):
        return []
    return [label(words.won_without_help(unaided.won, unaided.times), "detail")]
