"""A section of the rule book as rich text. Cards are images named "card:MU/HEIGHT"."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from alsos_qt.coach.lessons.book import Section
from alsos_qt.engine import Card, Rules

from ..art import theme
from ..art.card_art import ASPECT
from ..text.learn.book_tables import TABLES, ranked_cards
from .markup import inline_html

_CARD_LINES = 8.5


def section_html(section: Section, rules: Rules, size: int, width: int) -> str:
    """The section for a page `width` pixels wide, with ordinary text of `size` pixels."""
    parts = [_heading(section.title, size * 1.6, 0)]
    for mark, lines in groupby(section.lines, key=lambda line: line.split()[0]):
        if mark == "|":
            parts.append(_table(line[1:].split("|") for line in lines))
        elif mark == "-":
            parts.append(
                f"<ul>{''.join(f'<li>{inline_html(line[2:])}</li>' for line in lines)}</ul>"
            )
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
            ranked = ranked_cards(trumps=name == "trumps")
            return _cards(list(ranked), size, width, list(ranked.values()))
        case ["@table", name]:
            return _table(TABLES[name](rules))
    return f'<p style="margin:{size // 2}px 0">{inline_html(line)}</p>'


def _heading(text: str, size: float, above: int) -> str:
    family = ", ".join(f"'{name}'" for name in theme.font(serif=True).families())
    style = f"font-family:{family}; font-size:{round(size)}px; margin:{above}px 0 4px 0"
    return f'<p style="{style}"><b>{inline_html(text)}</b></p>'


def _cards(cards: Sequence[Card], size: int, width: int, captions: Sequence[str]) -> str:
    height = int(min(size * _CARD_LINES, (width / len(cards) - 4) / ASPECT))
    measures = f'width="{round(height * ASPECT)}" height="{height}"'
    html = "<tr>" + "".join(
        f'<td align="center"><img src="card:{card}/{height}" {measures}></td>' for card in cards
    )
    if captions:
        html += "</tr><tr>"
        html += "".join(f'<td align="center">{inline_html(each)}</td>' for each in captions)
    return f'<table cellspacing="3" align="center">{html}</tr></table>'


def _table(rows: Iterable[Sequence[object]]) -> str:
    html = ""
    for place, row in enumerate(rows):
        cells = (inline_html(str(cell).strip()) for cell in row)
        shade = "" if place else f' bgcolor="{theme.OLD_PAPER.name()}"'
        tag = "td" if place else "th"
        html += f"<tr{shade}>{''.join(f'<{tag} align=left>{cell}</{tag}>' for cell in cells)}</tr>"
    style = f"border-collapse:collapse; border-color:{theme.RULE.name()}; border-style:solid"
    return f'<table border="1" cellpadding="3" width="99%" style="{style}">{html}</table>'
