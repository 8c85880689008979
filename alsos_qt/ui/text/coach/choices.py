"""Choices, grades and values in words."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from alsos_qt.coach.grades import Grade
from alsos_qt.coach.grades import shown_gap as shown_gap
from alsos_qt.coach.stages import Stage
from alsos_qt.engine import Action, Bet, Contract, Figure, Phase, Table, Verb
from alsos_qt.engine.actions import PASS, SWAP_BOTH

from ..bets import bet_name, kontra_name, owned
from ..cards import card_name, contract_name, meld_name
from ..figures import figure_name
from ..language import translate
from ..message import Message
from ..phrases import Phrase, quoted_phrase, series, with_article
from ..processor import old_processor_text
from ..talk import action_text, phase_name

_ORDERS = {
    Verb.PLAY: Message("CoachChoices", "Play the {card}."),
    Verb.DISCARD: Message("CoachChoices", "Discard the {card}."),
    Verb.TAKE: Message("CoachChoices", "Take it."),
    Verb.BID: Message("CoachChoices", "Bid {name}."),
    Verb.SWAP: Message("CoachChoices", "Swap for the indicator."),
    Verb.MELD: Message("CoachChoices", "Declare your {name}."),
    Verb.ANNOUNCE: Message("CoachChoices", "Announce {name}."),
    Verb.KONTRA: Message("CoachChoices", "Say {name}."),
    Verb.GYERUNK: Message("CoachChoices", "Say gyerünk."),
    Verb.FOLD: Message("CoachChoices", "Fold."),
    Verb.ACCEPT: Message("CoachChoices", "Accept the double."),
    Verb.RAISE: Message("CoachChoices", "Raise."),
    Verb.PASS: Message("CoachChoices", "Pass."),
}
_PASSES = {
    Phase.EARLY_FIGURE: Message("CoachChoices", "Just pick up your cards."),
    Phase.EARLY_TALK: Message("CoachChoices", "Just pick up your cards."),
    Phase.EXCHANGE: Message("CoachChoices", "Do not swap."),
    Phase.MELDS: Message("CoachChoices", "Say nothing."),
}
_LEAD = Message("CoachChoices", "Lead the {card}.")
_SWAP_BOTH = Message("CoachChoices", "Swap for both cards.")
_LET_IT_STAND = Message("CoachChoices", "Let it stand.")
_NO_MORE = Message("CoachChoices", "Say nothing more.")
_KONTRA_TO = Message("CoachChoices", "{kontra} on {bets}")
_AND_ALSO = Message("CoachChoices", "{first}, and {last}")


def amount(value: float) -> str:
    return QLocale().toString(abs(round(float(value), 1)), "f", 1)  # Qt rounds 0.25 up


def signed(value: float) -> str:
    """A value as "+1.5" or "−0.3"; a whole payoff, which is an int, has no decimals."""
    digits = str(abs(value)) if isinstance(value, int) else amount(value)
    return digits if abs(value) < 0.05 else ("+" if value > 0 else "−") + digits


def percent(chance: float) -> str:
    """A chance in steps of five, and never certain: it is an estimate."""
    return f"{min(99, max(1, 5 * round(chance * 20)))}%"


def value_meaning(players: int) -> str:
    if players > 2:
        return translate(
            "CoachChoices",
            "Value: the units by which you gain on both opponents together, on average. "
            "So a declarer's stake counts twice.",
        )
    return translate(
        "CoachChoices",
        "Value: the units that you gain or lose on the score sheet on average, kontras included.",
    )


def choice_name(action: Action, table: Table) -> str:
    """An action as one of the choices on offer. `table` is the position before it."""
    if action == PASS and table.round.spoke:
        return translate("CoachChoices", "Nothing more")
    if action == PASS and table.phase is Phase.FIRST_TRICK:
        return translate("CoachChoices", "Saying nothing")
    return action_text(action, table)


def choice_phrase(action: Action, table: Table) -> str:
    """A choice within a sentence: a card with its article, and anything else in quotes."""
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        return with_article(card_name(action.what))
    return quoted_phrase(choice_name(action, table))


def turn_text(steps: Sequence[tuple[Action, Table]], names: Sequence[str] = ()) -> str:
    """A line for each step, but one for all the figures and one for all the kontras."""
    announced = [action.what for action, _ in steps if action.verb is Verb.ANNOUNCE]
    together: dict[Verb, Phrase] = {
        Verb.ANNOUNCE: series([figure_name(Figure(each)) for each in announced]),
        Verb.KONTRA: _kontras([step for step in steps if step[0].verb is Verb.KONTRA], names),
    }
    lines = (_order(action, table, together.get(action.verb, "")) for action, table in steps)
    return "\n".join(dict.fromkeys(lines))


def _kontras(steps: Sequence[tuple[Action, Table]], names: Sequence[str]) -> str:
    """ "kontra on the game and the ultimó, and rekontra on the család"."""
    by_level: dict[int, list[str]] = {}
    for action, table in steps:
        bet = table.bet(action.what)
        assert bet
        by_level.setdefault(bet.kontras + 1, []).append(_bet_phrase(bet, table, names))
    first, *rest = [
        _KONTRA_TO(kontra=kontra_name(level), bets=series(bets))
        for level, bets in sorted(by_level.items())
    ] or [""]
    return _AND_ALSO(first=", ".join([first, *rest[:-1]]), last=rest[-1]) if rest else first


def _bet_phrase(bet: Bet, table: Table, names: Sequence[str]) -> str:
    """With its owner, if another player has announced the same figure."""
    twins = sum(each.figure is bet.figure for each in table.bets) > 1
    if twins and names and table.to_act is not None:
        return owned(bet_name(bet, table), bet.seat, table.to_act, names)
    return with_article(bet_name(bet, table))


def _order(action: Action, table: Table, name: Phrase) -> str:
    """`name` is what is announced or doubled in the whole turn."""
    order = _ORDERS[action.verb]
    if action.verb is Verb.PLAY and not table.trick:
        order = _LEAD
    elif action == SWAP_BOTH:
        order = _SWAP_BOTH
    elif action == PASS and table.round.spoke:
        order = _NO_MORE
    elif action == PASS and table.phase is Phase.MELDS and table.standing:
        order = _LET_IT_STAND
    elif action == PASS:
        order = _PASSES.get(table.phase, order)
    card = card_name(action.what) if action.verb in (Verb.PLAY, Verb.DISCARD) else ""
    if action.verb is Verb.BID:
        name = contract_name(Contract(action.what))
    elif action.verb is Verb.MELD:
        name = series([meld_name(meld, table.rules) for meld in action.melds])
    return order(card=card, name=name)


def trick_name(number: int) -> str:
    return translate("CoachChoices", "Trick {number}").format(number=number)


def moment_name(table: Table) -> str:
    if table.phase in (Phase.PLAY, Phase.FIRST_TRICK):
        return trick_name(len(table.tricks) + 1)
    if table.phase in (Phase.BIDDING, Phase.BETLI_BIDDING):
        return phase_name(Phase.TAKING)
    if table.phase is Phase.LATE_TALK:
        return translate("CoachChoices", "Figures")
    if table.phase in (Phase.EARLY_FIGURE, Phase.EARLY_TALK):
        return translate("CoachChoices", "Early figures")
    return phase_name(table.phase)


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("CoachChoices", "Best"),
        Grade.GOOD: translate("CoachChoices", "Good"),
        Grade.SLIP: translate("CoachChoices", "Slip"),
        Grade.MISTAKE: translate("CoachChoices", "Mistake"),
        Grade.BLUNDER: translate("CoachChoices", "Blunder"),
    }[grade]


def stage_name(stage: Stage) -> str:
    return {
        Stage.BIDDING: translate("CoachChoices", "Bidding"),
        Stage.EXCHANGE: translate("CoachChoices", "Exchange and melds"),
        Stage.TALK: translate("CoachChoices", "Figures and kontra"),
        Stage.PLAY: translate("CoachChoices", "Card play"),
    }[stage]


def sentences(parts: Sequence[str]) -> str:
    return " ".join(filter(None, parts))


def no_solver_text() -> str:
    return old_processor_text() or translate(
        "CoachChoices",
        "Sorry, the coach cannot work this out: the computer's search could not be loaded. "
        "Undo, open hands and setting up a deal still work. An installer brings the rest.",
    )
