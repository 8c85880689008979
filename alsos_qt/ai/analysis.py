"""What master thinks of a position: the value of every legal action, and each bet's chance."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from threading import Event

import numpy as np

from ..engine import Action, Figure, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.goals import WinGame
from ..engine.scoring import settle
from .card_play import CardEffort, CardTrial
from .changed_rules import strangeness
from .encoding import BET_INDEX, NOBODY, move_of, new_bet_id
from .odds import calibrated, refined
from .talk import Word, doubt, words
from .thought import Playouts, Thought
from .untrained import DEALS, expected_payoff, is_rung, solved_chances, turn_values, untrained_worth

PLAYOUTS = 96
CARD_EFFORT = CardEffort(PLAYOUTS, solved=40, nodes=150_000, cards=12)
CHANCE_DOUBT = 0.05  # the standard error of a chance that the talk network gives
NETWORK_WEIGHT = 40  # the talk network's opinion counts as this many playouts


@dataclass(frozen=True)
class Option:
    """`error` is the standard error of the difference between `value` and the best one."""

    action: Action
    value: float
    error: float
    chances: Mapping[str, float]


@dataclass(frozen=True)
class Analysis:
    """Values are expected payoffs of the whole deal for the view's seat; options come best first.

    `chances` has the live bets by id, and each figure that may be announced now, as if it were.
    """

    value: float
    chances: Mapping[str, float]
    options: tuple[Option, ...] = ()

    @property
    def best(self) -> Option | None:
        return self.options[0] if self.options else None

    def option(self, action: Action) -> Option:
        """Raises KeyError if the action is not legal."""
        return {option.action: option for option in self.options}[action]


def analyse(view: View, seed: int = 0, effort: float = 1, cancel: Event | None = None) -> Analysis:
    """From the seat's own knowledge only, and the same for the same arguments."""
    thought = Thought(view, seed, cancel)
    thought.check()
    playouts = max(2, round(PLAYOUTS * effort))
    if view.to_act != view.seat:
        return _looking_on(thought, 2 * playouts)
    if view.phase is Phase.PLAY:
        options = _card_options(thought, effort)
    else:
        options = _talk_options(thought, effort, playouts)
    best = options[0]
    chances = {bet.id: best.chances[bet.id] for bet in view.table.bets if bet.id in best.chances}
    for option in options:
        if option.action.verb is Verb.ANNOUNCE:
            bet_id = new_bet_id(view, option.action)
            is_betli = option.action.what == Figure.BETLI
            chances["betli" if is_betli else bet_id] = option.chances[bet_id]
        elif best.action.what == Figure.BETLI and option.action == PASS and view.table.bets:
            chances["game"] = option.chances["game"]
    return Analysis(best.value, chances, tuple(options))


def _live_chances(thought: Thought, move: int, playouts: Playouts, column: int) -> dict[str, float]:
    view = thought.view
    raw = {bet.id: playouts.chance(column, BET_INDEX[bet.id]) for bet in view.table.bets}
    return _stated(view, raw | solved_chances(thought, move, raw))


def _stated(view: View, raw: Mapping[str, float]) -> dict[str, float]:
    """The calibrated chances. A defender's bet on the game must agree with the game's own."""
    table = view.table
    opposed = [
        f"{figure}@{seat}"
        for figure in Figure
        if isinstance(view.rules.goal(figure), WinGame)
        for seat in range(table.players)
        if seat != table.declarer
    ]
    return {
        bet: 1 - calibrated(1 - chance, table.players)
        if bet in opposed
        else calibrated(chance, table.players)
        for bet, chance in raw.items()
    }


def _looking_on(thought: Thought, count: int) -> Analysis:
    view = thought.view
    if view.to_act is None:
        result = settle(view.table)
        chances = {bet.id: float(bet.made) for bet in result.bets}
        return Analysis(result.payoff(view.seat), chances)
    playouts = thought.play_out([NOBODY], count)
    value = expected_payoff(thought, NOBODY, playouts, 0)
    return Analysis(value, _live_chances(thought, NOBODY, playouts, 0))


def _card_options(thought: Thought, effort: float) -> list[Option]:
    """The best card is worth what its playouts bring, since those keep the hands hidden."""
    view = thought.view
    plays = [action for action in view.legal_actions() if action.verb is Verb.PLAY]
    work = CARD_EFFORT.times(effort).fitted_to(thought)
    trial = CardTrial(thought, plays, work)
    values, errors = found = trial.extend(work.playouts, work.solved)
    playouts = trial.playouts
    best = move_of(view, plays[found.best])
    values += expected_payoff(thought, best, playouts, found.best) - values[found.best]
    return [
        Option(
            plays[i],
            float(values[i]),
            float(errors[i]),
            _live_chances(thought, move_of(view, plays[i]), playouts, i),
        )
        for i in np.argsort(-values, kind="stable")
    ]


def _talk_options(thought: Thought, effort: float, count: int) -> list[Option]:
    """The network's values, corrected by playouts; playouts alone where it has no opinion."""
    view = thought.view
    spoken = [action for action in view.legal_actions() if action.verb is not Verb.PLAY]
    cards = _card_options(thought, effort) if view.phase is Phase.FIRST_TRICK else []
    weighed = words(thought)
    known = {word.action: word for word in weighed if not (word.hopeless or word.untrained)}
    if cards and PASS in known:
        known[cards[0].action] = known.pop(PASS)._replace(action=cards[0].action)
    anchor = max(known.values(), key=lambda word: word.value)
    actions = [*spoken, *(card.action for card in cards[:1])]
    actions.sort(key=lambda action: action != anchor.action)
    playouts = thought.play_out([move_of(view, action) for action in actions], count)
    strange = strangeness(view)
    # A meld in the first trick is said before any other word, so the network has not learnt it.
    trusted = not (cards and anchor.action.verb is Verb.MELD)
    trust = trusted * NETWORK_WEIGHT / (NETWORK_WEIGHT + count * strange**2)
    played = expected_payoff(thought, move_of(view, anchor.action), playouts, 0)
    level = trust * (anchor.value + untrained_worth(thought)) + (1 - trust) * played

    options = []
    for column, action in enumerate(actions):
        samples = playouts.payoffs[:, column] - playouts.payoffs[:, 0]
        word = known.get(action) if trusted else None
        if column == 0:
            gap = error = 0.0
        elif word:
            gap_error = doubt(word, anchor, strange)
            gap, error = refined(word.value - anchor.value, gap_error, samples, word.risk)
        else:  # it was left out as no better than the others, and noise must not promote it
            gap = float(samples.mean()) if strange > 1 else min(float(samples.mean()), 0)
            error = float(samples.std(ddof=1)) / count**0.5
        chances = _talk_chances(thought, action, word, playouts, column)
        chances |= solved_chances(thought, move_of(view, action), chances)
        options.append(Option(action, level + gap, error, _stated(view, chances)))
    options = _with_untrained_words(view, options, weighed)
    return _ranked(options + _other_cards(options, cards))


def _with_untrained_words(view: View, options: list[Option], weighed: list[Word]) -> list[Option]:
    """Puts in the solver's values of the words on untrained figures."""
    solved = [word for word in weighed if word.untrained]
    if not solved:
        return options
    gains = {word.action: word.value - weighed[0].value for word in solved}
    errors = {word.action: word.risk / DEALS**0.5 for word in solved}
    rungs = [word.value for word in weighed if is_rung(word.action) and not word.untrained]
    rung_gain = max([weighed[0].value, *rungs]) - weighed[0].value
    values = turn_values(view, {each.action: each.value for each in options}, gains, rung_gain)
    return [
        replace(option, value=values[option.action], error=errors.get(option.action, option.error))
        for option in options
    ]


def _talk_chances(
    thought: Thought, action: Action, word: Word | None, playouts: Playouts, column: int
) -> dict[str, float]:
    view = thought.view
    bet_ids = {bet.id for bet in view.table.bets}
    if action.verb in (Verb.ANNOUNCE, Verb.TAKE, Verb.BID):
        bet_ids.add(new_bet_id(view, action))
    bets = {bet: BET_INDEX[bet] for bet in sorted(bet_ids)}
    if word is None or action.verb is Verb.FOLD or action.what == Figure.BETLI:
        return {bet: playouts.chance(column, index) for bet, index in bets.items()}
    opinion = thought.position.chances_after(thought.model, word.move)
    if view.phase is Phase.BIDDING:  # in a playout the bid may not stand
        return {bet: opinion[index] for bet, index in bets.items()}
    error = CHANCE_DOUBT * strangeness(view)
    return {
        bet: refined(opinion[index], error, playouts.outcomes(column, index), 1)[0]
        for bet, index in bets.items()
    }


def _other_cards(options: list[Option], cards: list[Option]) -> list[Option]:
    if not cards:
        return []
    first = next(option for option in options if option.action == cards[0].action)
    shift = first.value - cards[0].value
    return [
        Option(
            card.action, card.value + shift, float(np.hypot(card.error, first.error)), card.chances
        )
        for card in cards[1:]
    ]


def _ranked(options: list[Option]) -> list[Option]:
    """Errors come in against the first option, and go out against the best."""
    best, *others = sorted(options, key=lambda option: -option.value)
    return [
        Option(best.action, best.value, 0, best.chances),
        *(
            Option(o.action, o.value, float(np.hypot(o.error, best.error)), o.chances)
            for o in others
        ),
    ]
