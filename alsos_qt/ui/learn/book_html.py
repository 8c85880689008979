"""A section of the rule book as rich text. Cards are images named "card:MU/HEIGHT"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from alsos_qt.coach.lessons.book import Section
from alsos_qt.engine import Card, Figure, MeldKind, Rules
from alsos_qt.engine.bets import POINT_FIGURES
from alsos_qt.engine.cards import PLAIN_ORDER, TRUMP_ORDER, points
from alsos_qt.engine.presets import PRESETS

from ..art import theme
from ..art.card_art import ASPECT
from ..text.bets import kontra_name
from ..text.cards import capital, meld_kind_name, meld_meaning, rank_name
from ..text.figures import figure_condition, figure_name
from ..text.language import translate
from ..text.people import preset_name
from .markup import inline

_CARD_LINES = 7.5
Rows = Iterable[Sequence[object]]


def section_html(section: Section, rules: Rules, size: int, width: int) -> str:
    """`size` is that of ordinary text, and `width` that of the page, in pixels."""
    parts = [_heading(section.title, size * 1.6, 0)]
    for mark, lines in groupby(section.lines, key=lambda line: line.split()[0]):
        if mark == "|":
            parts.append(_table(line[1:].split("|") for line in lines))
        elif mark == "-":
            parts.append(f"<ul>{''.join(f'<li>{inline(line[2:])}</li>' for line in lines)}</ul>")
        else:
            parts += (_block(line, rules, size, width) for line in lines)
    return "".join(parts)


def _block(line: str, rules: Rules, size: int, width: int) -> str:
    match line.split():
        case ["##", *_]:
            return _heading(line[3:], size * 1.2, size)
        case ["@cards", *_]:
            cards, _, captions = line.removeprefix("@cards").partition(" = ")
            return _cards(cards.split(), size, width, captions.split(", ") if captions else ())
        case ["@table", "plain" | "trumps" as name]:
            suit, order = ("P", TRUMP_ORDER) if name == "trumps" else ("Z", PLAIN_ORDER)
            ranked = [suit + rank for rank in reversed(order)]
            worth = [f"{rank_name(card[1])}\n**{points(card, 'P')}**" for card in ranked]
            return _cards(ranked, size, width, worth)
        case ["@table", name]:
            return _table(_TABLES[name](rules))
    return f'<p style="margin:{size // 2}px 0">{inline(line)}</p>'


def _heading(text: str, size: float, above: int) -> str:
    family = ", ".join(f"'{name}'" for name in theme.font(serif=True).families())
    style = f"font-family:{family}; font-size:{round(size)}px; margin:{above}px 0 4px 0"
    return f'<p style="{style}"><b>{inline(text)}</b></p>'


def _cards(cards: Sequence[Card], size: int, width: int, captions: Sequence[str]) -> str:
    height = int(min(size * _CARD_LINES, (width / len(cards) - 4) / ASPECT))
    measures = f'width="{round(height * ASPECT)}" height="{height}"'
    html = "<tr>" + "".join(
        f'<td align="center"><img src="card:{card}/{height}" {measures}></td>' for card in cards
    )
    if captions:
        html += "</tr><tr>"
        html += "".join(f'<td align="center">{inline(each)}</td>' for each in captions)
    return f'<table cellspacing="3">{html}</tr></table>'


def _table(rows: Rows) -> str:
    html = ""
    for place, row in enumerate(rows):
        cells = (inline(str(cell).strip()) for cell in row)
        shade = "" if place else f' bgcolor="{theme.OLD_PAPER.name()}"'
        tag = "td" if place else "th"
        html += f"<tr{shade}>{''.join(f'<{tag} align=left>{cell}</{tag}>' for cell in cells)}</tr>"
    style = f"border-collapse:collapse; border-color:{theme.RULE.name()}; border-style:solid"
    return f'<table border="1" cellpadding="3" width="99%" style="{style}">{html}</table>'


def _values(rules: Rules) -> Iterator[Sequence[object]]:
    yield translate("Book", "High to low"), *range(1, len(TRUMP_ORDER) + 1)
    for title, order, trump in (
        (translate("Book", "Trumps"), TRUMP_ORDER, "P"),
        (translate("Book", "Plain suits"), PLAIN_ORDER, None),
    ):
        yield title, *(f"{rank_name(r)}\n**{points('P' + r, trump)}**" for r in reversed(order))


def _melds(rules: Rules) -> Iterator[Sequence[object]]:
    yield translate("Book", "Meld"), translate("Book", "Cards"), translate("Book", "Points")
    for kind in MeldKind:
        yield f"**{meld_kind_name(kind)}**", meld_meaning(kind), kind.points


def _figures(rules: Rules) -> Iterator[Sequence[object]]:
    yield translate("Book", "Figure"), translate("Book", "To win it"), translate("Book", "Stake")
    for figure in Figure:
        if figure not in rules.early_figures | rules.late_figures:
            continue
        condition = [figure_condition(figure, rules, "P")]
        if figure in POINT_FIGURES:
            without = translate("Book", "In szanzadu: {points}.")
            condition.append(without.format(points=rules.threshold(figure, None)))
        if figure not in rules.late_figures:
            condition.append(translate("Book", "Early only."))
        yield f"**{figure_name(figure)}**", " ".join(condition), rules.stake(figure)


def _kontras(rules: Rules) -> Iterator[Sequence[object]]:
    if not rules.kontra_limit:
        yield (translate("Book", "With the present options there is no kontra."),)
        return
    yield translate("Book", "Word"), translate("Book", "Said by"), translate("Book", "Stake")
    sides = translate("Book", "the bet's own side"), translate("Book", "the other side")
    for level in range(1, rules.kontra_limit + 1):
        yield f"**{kontra_name(level)}**", sides[level % 2], f"× {2**level}"


def _sets(rules: Rules) -> Iterator[Sequence[object]]:
    """The active rules stand for their own rule set, changes included."""
    both = [rules if name == rules.name else Rules.preset(name) for name in PRESETS]
    yield "", *(preset_name(each.name) for each in both)
    stakes = {"game": figure_name(Figure.GAME), "szanzadu": "szanzadu"}
    stakes |= {figure: figure_name(figure) for figure in Figure} | {"klopitzky": "klopitzky"}
    for key, name in stakes.items():
        yield capital(name), *(each.options.get(f"stake_{key}", "–") for each in both)
    title = translate("Book", "Points for abszolút in szanzadu")
    yield title, *(each.threshold(Figure.ABSZOLUT, None) for each in both)
    yield translate("Book", "Most doublings of a bet"), *(each.kontra_limit for each in both)
    yield translate("Book", "Target of a match"), *(each.base.match_target for each in both)
    yield translate("Book", "Winner's bonus"), *(each.base.match_bonus for each in both)


_TABLES = {
    "values": _values,
    "melds": _melds,
    "figures": _figures,
    "kontras": _kontras,
    "sets": _sets,
}
