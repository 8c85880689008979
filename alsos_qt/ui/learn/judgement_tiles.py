"""The tiles of the drills that the coach asks: judgement, and the player's own mistakes."""

from alsos_qt.coach.judgement_kinds import Judgement, judgements
from alsos_qt.engine import Card, Rules

from ..art.card_art import CardArt
from ..navigation import routes
from ..navigation.host import Host
from ..text.coach import judgement as words
from ..widgets.entry_tile import EntryTile

_EMBLEMS = {
    Judgement.TAKE: ("PU", "P9"),
    Judgement.FIGURES: ("ZK", "ZA"),
    Judgement.KONTRA: ("M9", "MU"),
    Judgement.LEAD: ("T8", "TA"),
}


def judgement_tiles(window: Host, art: CardArt, rules: Rules) -> list[EntryTile]:
    def tile(
        emblem: tuple[Card, Card], title: str, about: str, standing: str, route: routes.Route
    ) -> EntryTile:
        return EntryTile(art, emblem, title, about, standing, window.way_to(route))

    tiles = []
    for kind in judgements(rules):
        question, about = words.JUDGEMENTS[kind]
        score = window.store.progress.drill_score(kind.topic)
        standing = f"{score.right}/{score.asked}" if score.asked else ""
        tiles.append(
            tile(_EMBLEMS[kind], question(), about(), standing, routes.JudgementDrill(kind))
        )
    due = window.store.mistakes.due_count(window.store.mistakes.today)
    own = tile(
        ("TX", "MX"),
        words.OWN_MISTAKES(),
        words.ABOUT_MISTAKES(),
        words.DUE(count=due) if due else "",
        routes.OwnMistakes(),
    )
    own.lit = bool(due)
    mixed = tile(("ZO", "PO"), words.MIXED(), words.ABOUT_MIXED(), "", routes.JudgementDrill())
    return [*tiles, mixed, own]
