"""Figures, stakes, and how a bet stands or ended."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Contract, Figure, Rules, Table
from alsos_qt.engine.bets import POINT_FIGURES, Cause
from alsos_qt.engine.progress import Measure, Progress

from .cards import card_list
from .language import language, translate

_FIGURES = {
    Figure.TULETROA: "tulétroá",
    Figure.CSALAD: "család",
    Figure.ABSZOLUT: "abszolút",
    Figure.SZAZAS: "százas",
    Figure.NEGYVENNEGYES: "negyvennégyes",
    Figure.KETSZAZAS: "kétszázas",
    Figure.ULTIMO: "ultimó",
    Figure.OSSZESADU: "összes adu",
    Figure.VOLAT: "volát",
    Figure.BETLI: "betli",
    Figure.KASSZA: "kassza",
}
_KONTRAS = ("kontra", "rekontra", "szubkontra", "hirskontra", "mordkontra")


def figure_name(figure: Figure) -> str:
    return _FIGURES.get(figure) or translate("Bets", "game")


def bet_name(bet: Bet, table: Table) -> str:
    return figure_name(Figure.BETLI if table.contract is Contract.BETLI else bet.figure)


def with_article(name: str) -> str:
    if language() == "en":
        return f"the {name}"
    return f"az {name}" if name[0].lower() in "aáeéiíoóöőuúüű" else f"a {name}"


def kontra_name(level: int) -> str:
    return _KONTRAS[level - 1]


def figure_condition(figure: Figure, rules: Rules, trump: str | None) -> str:
    """What its announcer must do."""
    needed = rules.threshold(figure, trump) if figure in POINT_FIGURES else 0
    in_tricks = translate("Bets", "Take {points} points in tricks.")
    return {
        Figure.GAME: translate("Bets", "Score more points than each defender."),
        Figure.TULETROA: translate("Bets", "Capture the trump alsó, IX and VII."),
        Figure.CSALAD: translate("Bets", "Capture the trump ász, király and felső."),
        Figure.ABSZOLUT: in_tricks,
        Figure.SZAZAS: in_tricks,
        Figure.NEGYVENNEGYES: translate("Bets", "Capture all four aces."),
        Figure.KETSZAZAS: translate("Bets", "Reach {points} with tricks and melds."),
        Figure.ULTIMO: translate("Bets", "Win the last trick with the trump VII."),
        Figure.OSSZESADU: translate("Bets", "Capture the six highest trumps."),
        Figure.VOLAT: translate("Bets", "Win every trick."),
        Figure.BETLI: translate("Bets", "Win no trick. No trumps, no melds."),
        Figure.KASSZA: translate("Bets", "Hold the béla, and win the game."),
    }[figure].format(points=needed)


def stake_text(stake: int) -> str:
    return translate("Bets", "stake {stake}").format(stake=stake)


def stake_arithmetic(bet: Bet) -> str:
    """ "1 × 2 (béla) × 2 (kontra) = 4", or just the stake."""
    text, kontras = str(bet.base), 0
    for doubling in bet.doublings:
        kontras += doubling.cause is Cause.KONTRA
        cause = {
            Cause.EARLY: translate("Bets", "early"),
            Cause.BELA: "béla",
            Cause.KONTRA: kontra_name(kontras),
            Cause.GYERUNK: "gyerünk",
        }[doubling.cause]
        text += f" × {doubling.factor} ({cause})"
    return f"{text} = {bet.stake}" if bet.doublings else text


def verdict_text(made: bool) -> str:
    return translate("Bets", "made") if made else translate("Bets", "lost")


def progress_text(progress: Progress) -> str:
    if progress.made is not None:
        return verdict_text(progress.made)
    if progress.measure is Measure.POINTS_OVER_RIVAL:
        pattern = translate("Bets", "{have} against {rival}")
        return pattern.format(have=progress.have, rival=progress.need - 1)
    if progress.measure is Measure.NO_TRICK:
        return translate("Bets", "no trick yet")
    if progress.measure is Measure.LAST_TRICK:
        return translate("Bets", "at the end")
    return translate("Bets", "{have} of {need}").format(have=progress.have, need=progress.need)


def outcome_reason(progress: Progress) -> str:
    """Why a settled bet was made or lost."""
    match progress.measure, progress.made:
        case Measure.POINTS_OVER_RIVAL, _:
            pattern = translate("Bets", "the declarer has {have} points against {rival}")
        case Measure.POINTS, _:
            pattern = translate("Bets", "{have} points, {need} needed")
        case Measure.CARDS, True:
            pattern = translate("Bets", "every card of it was captured")
        case Measure.CARDS, _:
            pattern = translate("Bets", "not captured: {cards}")
        case Measure.ALL_TRICKS, _:
            pattern = translate("Bets", "{have} of the {need} tricks")
        case Measure.NO_TRICK, True:
            pattern = translate("Bets", "the declarer won no trick")
        case Measure.NO_TRICK, _:
            pattern = translate("Bets", "the declarer won a trick")
        case Measure.LAST_TRICK, True:
            pattern = translate("Bets", "the trump VII won the last trick")
        case Measure.LAST_TRICK, _:
            pattern = translate("Bets", "the trump VII did not win the last trick")
        case _, True:
            pattern = translate("Bets", "the other side folded")
        case _:
            pattern = translate("Bets", "its side folded")
    return pattern.format(
        have=progress.have,
        need=progress.need,
        rival=progress.need - 1,
        cards=card_list(progress.lost_cards),
    )


def bet_title(bet: Bet, table: Table, names: Sequence[str]) -> str:
    return f"{bet_name(bet, table)} ({names[bet.seat]})"
