"""A choice's value by its parts: the game, each figure, and the doublings."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from alsos_qt.engine import Figure, View

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option

GAME, KONTRAS, OTHERS = "game", "kontras", "others"  # as the analysis names them
REST = "rest"
_MOST_FIGURES = 6
_VISIBLE = 0.05
_WORTH_A_ROW = 0.15


class Part(NamedTuple):
    """`name` is a bet's id, or one of the four above. It has a value for each option."""

    name: str
    values: tuple[float, ...]


def figure_and_seat(name: str) -> tuple[Figure, int] | None:
    """Of a part that is a figure."""
    figure, _, seat = name.partition("@")
    return (Figure(figure), int(seat)) if seat else None


def gains(best: "Option", rival: "Option") -> dict[str, float]:
    """What the best choice gains in each part, the largest first."""
    names = {**best.parts, **rival.parts}
    found = {name: best.parts.get(name, 0) - rival.parts.get(name, 0) for name in names}
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def figures_to_come(view: View, parts: Mapping[str, float]) -> dict[Figure, float]:
    """The parts for the seat's own figures that it has not announced yet."""
    named = ((figure_and_seat(name), name) for name in parts if not view.table.bet(name))
    return {each[0]: parts[name] for each, name in named if each and each[1] == view.seat}


def value_parts(options: Sequence["Option"]) -> list[Part]:
    """In tenths, which add up to each option's rounded value. Small figures share one part."""
    sizes = {
        name: max(abs(option.parts.get(name, 0)) for option in options)
        for each in options
        for name in each.parts
    }
    seen = [name for name in sorted(sizes, key=lambda n: -sizes[n]) if sizes[name] >= _WORTH_A_ROW]
    names = [GAME, *list(filter(figure_and_seat, seen))[:_MOST_FIGURES]]
    names += [name for name in (OTHERS, KONTRAS) if name in seen]
    rests = [each.value - sum(each.parts.get(name, 0) for name in names) for each in options]
    columns = [[each.parts.get(name, 0) for name in names] for each in options]
    if max(map(abs, rests)) >= _VISIBLE:
        names, columns = [*names, REST], [[*c, r] for c, r in zip(columns, rests, strict=True)]
    rounded = (_tenths(column, each.value) for column, each in zip(columns, options, strict=True))
    return [Part(name, row) for name, row in zip(names, zip(*rounded, strict=True), strict=True)]


def _tenths(values: list[float], total: float) -> list[float]:
    """Whichever values were rounded furthest take up what the sum lacks."""
    tenths = [round(10 * value) for value in values]
    while lacking := round(10 * round(total, 1)) - sum(tenths):
        step = 1 if lacking > 0 else -1
        tenths[max(range(len(values)), key=lambda i: step * (10 * values[i] - tenths[i]))] += step
    return [each / 10 for each in tenths]
