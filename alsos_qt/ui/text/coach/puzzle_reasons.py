"""A puzzle's theme, and why its card wins where another does not."""

from collections.abc import Sequence
from typing import NamedTuple

from alsos_qt.coach.line_facts import Happening, LineFact
from alsos_qt.coach.puzzle_lines import SolvedLine
from alsos_qt.coach.puzzle_reasons import PuzzleReason
from alsos_qt.coach.puzzle_themes import PuzzleTheme
from alsos_qt.engine import Figure
from alsos_qt.engine.cards import LAST_TRICK_POINTS
from alsos_qt.engine.progress import progress

from ..bets import bet_name, outcome_reason, pool_addition, trick_name
from ..cards import capital, card_name, points_text
from ..message import Message
from ..phrases import with_article
from .ideas import idea_maxim, idea_name

WHY = Message("PuzzleReasons", "Why?")
ITS_LESSON = Message("PuzzleReasons", "Lesson")
_SOLVED = Message("PuzzleReasons", "Solved! {theme}")
_NO_THEME = Message("PuzzleReasons", "Why this card?")
_AFTER = Message("PuzzleReasons", "Best play after the {card}")
_TRICK = Message("PuzzleReasons", "trick {number}")
_GAME_WON = Message("PuzzleReasons", "You win the game: {reason}.")
_GAME_LOST = Message("PuzzleReasons", "You lose the game: {reason}.")
_MADE = Message("PuzzleReasons", "{bet} is made: {reason}.")
_FAILS = Message("PuzzleReasons", "{bet} fails: {reason}.")

# The name and the maxim of those that are not among the coach's ideas.
_THEMES = {
    PuzzleTheme.HOLD_WINNER: (
        Message("PuzzleReasons", "Hold back a winner"),
        Message("PuzzleReasons", "A card that can win now may win more if it waits."),
    ),
    PuzzleTheme.GIVE_UP_LEAD: (
        Message("PuzzleReasons", "Give up the lead"),
        Message("PuzzleReasons", "Lose a trick on purpose, so that they have to lead to you."),
    ),
    PuzzleTheme.SAVE_CARD: (
        Message("PuzzleReasons", "Bring a card home"),
        Message("PuzzleReasons", "Find the trick in which your side's costly card is safe."),
    ),
    PuzzleTheme.CATCH_CARD: (
        Message("PuzzleReasons", "Catch their card"),
        Message("PuzzleReasons", "Play so that the card you need falls into a trick of your side."),
    ),
    PuzzleTheme.LAST_TRICK: (
        Message("PuzzleReasons", "Win the last trick"),
        Message("PuzzleReasons", "In a close count, the points for the last trick decide."),
    ),
}


class _Told(NamedTuple):
    of_you: Message
    of_another: Message


# By what happens, and whether a card is caught.
_FACTS = {
    (Happening.TAKES, False): _Told(
        Message("PuzzleReasons", "You take {trick} with the {card}."),
        Message("PuzzleReasons", "{name} takes {trick} with the {card}."),
    ),
    (Happening.TAKES, True): _Told(
        Message("PuzzleReasons", "In {trick} the {caught} falls to your {card}."),
        Message("PuzzleReasons", "In {trick} the {caught} falls to {name}'s {card}."),
    ),
    (Happening.TAKES_LAST, False): _Told(
        Message("PuzzleReasons", "You take the last trick, worth {points} more, with the {card}."),
        Message(
            "PuzzleReasons", "{name} takes the last trick, worth {points} more, with the {card}."
        ),
    ),
    (Happening.RUFFS, False): _Told(
        Message("PuzzleReasons", "You must trump {trick}, and spend the {card}."),
        Message("PuzzleReasons", "{name} must trump {trick}, and spends the {card}."),
    ),
    (Happening.RUFFS, True): _Told(
        Message("PuzzleReasons", "You trump {trick} with the {card}, and take the {caught}."),
        Message("PuzzleReasons", "{name} trumps {trick} with the {card}, and takes the {caught}."),
    ),
    (Happening.DRAWN, False): _Told(
        Message("PuzzleReasons", "The trump led to {trick} draws your {card}."),
        Message("PuzzleReasons", "The trump led to {trick} draws {name}'s {card}."),
    ),
    (Happening.FORCED, False): _Told(
        Message("PuzzleReasons", "In {trick} you are forced to play the {card}."),
        Message("PuzzleReasons", "In {trick} {name} is forced to play the {card}."),
    ),
    (Happening.SHEDS, False): _Told(
        Message("PuzzleReasons", "In {trick} you part with the {card}."),
        Message("PuzzleReasons", "In {trick} {name} parts with the {card}."),
    ),
    (Happening.LEADS, False): _Told(
        Message("PuzzleReasons", "You have the lead in {trick}, and play the {card}."),
        Message("PuzzleReasons", "{name} has the lead in {trick}, and plays the {card}."),
    ),
}


def theme_name(theme: PuzzleTheme) -> str:
    return idea_name(theme.idea) if theme.idea else _THEMES[theme][0]()


def theme_maxim(theme: PuzzleTheme | None) -> str:
    if theme is None:
        return ""
    return idea_maxim(theme.idea) if theme.idea else _THEMES[theme][1]()


def title_text(theme: PuzzleTheme | None, solved: bool) -> str:
    name = theme_name(theme) if theme else _NO_THEME()
    return _SOLVED(theme=name) if solved else name


def line_heading(line: SolvedLine, wins: bool) -> str:
    return f"{'✓' if wins else '✗'} {_AFTER(card=card_name(line.card))}"


def line_text(reason: PuzzleReason, wins: bool, names: Sequence[str]) -> str:
    """What happens in the one line and not in the other, and how it ends."""
    line, facts = (reason.right, reason.right_facts) if wins else (reason.wrong, reason.wrong_facts)
    told = [_fact_text(fact, line, reason.seat, names) for fact in facts]
    table, bet = line.end, reason.bet
    standing = progress(table, bet)
    why = outcome_reason(standing, table.goal_of(bet), table.trump, pool_addition(table))
    if table.figure_of(bet) is Figure.GAME:
        ending = _GAME_WON if wins else _GAME_LOST
    else:
        ending = _MADE if standing.made else _FAILS
    return " ".join(
        map(capital, [*told, ending(bet=with_article(bet_name(bet, table)), reason=why)])
    )


def _fact_text(fact: LineFact, line: SolvedLine, you: int, names: Sequence[str]) -> str:
    told = _FACTS[fact.what, bool(fact.caught)]
    last = len(line.end.tricks) - len(line.tricks) + fact.trick + 1 == line.end.tricks_in_deal
    return (told.of_you if fact.seat == you else told.of_another)(
        name=names[fact.seat],
        trick=trick_name(1) if last else _TRICK(number=fact.trick + 1),
        card=card_name(fact.card),
        caught=card_name(fact.caught) if fact.caught else "",
        points=points_text(LAST_TRICK_POINTS),
    )
