"""Why melds that were declared are missing from a settlement's points."""

from collections.abc import Sequence

from alsos_qt.engine import Deal, Table
from alsos_qt.engine.melds import BELA, Meld, best_first

from ..cards import meld_kind_name
from ..message import Message, Personal
from ..phrases import series, with_article

_VOID = Personal(
    Message("PlayOutcome", "You declared {melds}, but that did not count: {reason}."),
    Message("PlayOutcome", "{name} declared {melds}, but that did not count: {reason}."),
)
_BEATEN = Personal(
    Message("PlayOutcome", "you had a better meld ({meld})"),
    Message("PlayOutcome", "{name} had a better meld ({meld})"),
)
_TIED = Message("PlayOutcome", "the best sequences were equal")
_IN_BETLI = Message("PlayOutcome", "no meld counts in a betli")


def void_melds(deal: Deal, viewer: int, names: Sequence[str]) -> str:
    """A sentence for each player whose melds were beaten. Only for a deal that is over."""
    table, told = deal.table, []
    for seat, holding in enumerate(deal.state.holdings):
        by_reason: dict[str, dict[str, None]] = {}
        for meld in (each for each in holding.declared if each not in table.melds[seat]):
            kind = with_article(meld_kind_name(meld.kind, table.rules))
            by_reason.setdefault(_reason(table, meld, viewer, names), {})[kind] = None
        told += [
            _VOID(seat == viewer, name=names[seat], melds=series(list(kinds)), reason=reason)
            for reason, kinds in by_reason.items()
        ]
    return " ".join(told)


def _reason(table: Table, void: Meld, viewer: int, names: Sequence[str]) -> str:
    if not (table.contract and table.contract.counts_points):
        return _IN_BETLI()
    one_contest = table.standing is not None  # or sequences and vannaks each have their own
    for seat, melds in enumerate(table.melds):
        for meld in best_first(melds, table.trump, table.rules):
            if meld != BELA and (one_contest or meld.kind.is_sequence == void.kind.is_sequence):
                kind = meld_kind_name(meld.kind, table.rules)
                return _BEATEN(seat == viewer, name=names[seat], meld=kind)
    return _TIED()
