"""What the regulars add to the end of a match: the way on, or else a parting word."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.sitting import REGULARS, Sitting

from ..art import theme
from ..art.portraits import Mood
from ..navigation.host import Host
from ..play.dialogs.score_sheet import MatchEndDialog
from ..play.faces import REGULAR_FACES, choose_opponents
from ..play.match_setup import NAMES, PLAYERS, chosen_levels
from ..preferences import Preferences
from ..text import regulars as words
from ..text.people import REGULAR_NAMES
from ..text.remarks import REMARKS
from ..widgets.controls import Button, frame, label
from ..widgets.medallion import Medallion
from .house import Ascent, ascent_by
from .table_talk import speakers


def add_to_match_end(window: Host, dialog: MatchEndDialog, sitting: Sitting) -> None:
    victories = list(window.store.accounts.victories())
    before = ascent_by(each for each in victories if each.key != sitting.key)
    now = ascent_by(victories)
    if now.passed > before.passed:
        _celebrate(window, dialog, sitting, before, now)
        return
    nearer = now.wins_wanted < before.wins_wanted
    told = [_parting(window, sitting), _goal(now) if nearer else ""]
    if text := "  ".join(filter(None, told)):
        _add(dialog, label(text, "reason"), text)


def _goal(ascent: Ascent) -> str:
    name = REGULAR_NAMES[ascent.rival or ""]
    return words.goal(name, ascent.wins_wanted, ascent.table.lenient)


def _parting(window: Host, sitting: Sitting) -> str:
    """Of a winner if there is one among them. A single deal is not worth a speech."""
    winners, present = sitting.match.standing.winners, speakers(window.prefs, sitting)
    if not present or len(winners) > 1 or sitting.match.length.deals == 1:
        return ""
    seat = winners[0] if winners[0] in present else min(present)
    lines = REMARKS[present[seat]]
    line = lines.won if seat in winners else lines.lost
    return words.SAID(name=REGULAR_NAMES[present[seat]], line=line())


def _celebrate(
    window: Host, dialog: MatchEndDialog, sitting: Sitting, before: Ascent, now: Ascent
) -> None:
    if not now.rival:
        title, text = words.TOP_REACHED(), words.NOBODY_LEFT()
    else:
        title = words.MOVED_TO[now.table.name]() if now.table != before.table else words.MOVED_UP()
        told = words.PLAY_MOVES_ON if _move_on(window.prefs, now) else words.NEXT_WAITS
        text = told(person=words.introduced(now.rival, REGULAR_FACES[now.rival]))
    card, lines = frame("card"), QVBoxLayout()
    row = QHBoxLayout(card)
    row.setContentsMargins(*[theme.em() // 3] * 4)
    row.addWidget(Medallion(REGULAR_FACES[now.rival or now.table.levels[-1]], Mood.PLEASED, 3.4))
    lines.setSpacing(0)
    lines.addWidget(label(title, "heading"))
    lines.addWidget(label(text))
    row.addLayout(lines, 1)
    if now.rival:
        offer = words.play_against([REGULAR_NAMES[now.rival]])
        row.addWidget(Button(offer, partial(_take_on, window, now.rival, sitting)))
    _add(dialog, card, f"{title} {text}")


def _move_on(prefs: Preferences, now: Ascent) -> bool:
    """Play follows one who has just passed the chosen opponent, unless they have named it."""
    players = prefs[PLAYERS]
    levels = chosen_levels(prefs, players)[1:]
    renamed = any(prefs[name] for name in NAMES[1:players])
    if renamed or max(map(REGULARS.index, levels)) != now.passed - 1:
        return False
    choose_opponents(prefs, [REGULARS[now.passed]] * len(levels))
    return True


def _add(dialog: MatchEndDialog, widget: QWidget, spoken: str) -> None:
    dialog.body.insertWidget(0, widget)
    dialog.setAccessibleDescription(f"{dialog.accessibleDescription()} {spoken}")


def _take_on(window: Host, level: str, last: Sitting) -> None:
    """On the terms of the last match, which may be the course's simpler ones."""
    rules = last.match.rules
    choose_opponents(window.prefs, [level] * (rules.players - 1))
    window.seating.play_against(level, rules, last.match.length)
