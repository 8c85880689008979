"""What master thinks of a position: its choice, and beside it the value of every legal action.

The choice is master's own, made by the same search. More playouts then give each action its
value and chances, and none is put above the choice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

import numpy as np

from ..engine import Action, Figure, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.scoring import settle
from .card_play import CardEffort, CardTrial
from .encoding import BET_INDEX, NOBODY, move_of, new_bet_id
from .master import Master, next_word
from .parts import Numbers, named_parts, restated, scaled_to
from .stories import Stories, Story
from .thought import Playouts, Thought
from .turns import Turn, turn_start
from .untrained import solved_chances
from .words import wins_if_made

PLAYOUTS = 128
CARD_EFFORT = CardEffort(PLAYOUTS, solved=64, nodes=1500, cards=12)


@dataclass(frozen=True)
class Option:
    """An action, followed by the best rest of its turn.

    `error` is the standard error of the difference between `value` and the best one. `parts` add
    up to the value: one for each bet by its id, and `KONTRAS` and `OTHERS` of the module `parts`.
    `stories` tell how the deal went on, in sampled deals that are the same for every option.
    """

    action: Action
    value: float
    error: float
    chances: Mapping[str, float]
    parts: Mapping[str, float] = field(default_factory=dict)
    stories: Sequence[Story] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Analysis:
    """Values are expected payoffs of the whole deal for the view's seat; options come best first.

    `chances` has the live bets by id, and each figure that may be announced now, as if it were.
    `words` are those of the best turn that are still to be said.
    """

    value: float
    chances: Mapping[str, float]
    options: tuple[Option, ...] = ()
    words: Turn = ()

    @property
    def best(self) -> Option | None:
        return self.options[0] if self.options else None

    def option(self, action: Action) -> Option:
        """Raises KeyError if the action is not legal."""
        return {option.action: option for option in self.options}[action]


def analyse(view: View, seed: int = 0, effort: float = 1, cancel: Event | None = None) -> Analysis:
    """From the seat's own knowledge only, and the same for the same arguments.

    From an `effort` of 1 up, the best option is the choice of master with this seed.
    """
    view, master = replace(view, open_hands=None), Master(seed)
    if effort < 1:
        master.talk_deals = round(master.talk_deals * effort)
        master.card_effort = master.card_effort.times(effort)
    playouts = max(2, round(PLAYOUTS * effort))
    if view.to_act != view.seat:
        return _looking_on(master.think(view, cancel), 2 * playouts)
    words: Turn = ()
    if view.phase is Phase.PLAY:
        options = _card_options(master.think(view, cancel), master.card(view, cancel), effort)
    else:
        options, words = _talk_options(master, view, effort, playouts, cancel)
    best = options[0]
    chances = {bet.id: best.chances[bet.id] for bet in view.table.bets}
    for option in options:
        if option.action.verb is Verb.ANNOUNCE:
            bet_id = new_bet_id(view, option.action)
            is_betli = option.action.what == Figure.BETLI
            chances["betli" if is_betli else bet_id] = option.chances[bet_id]
        elif best.action.what == Figure.BETLI and option.action == PASS and view.table.bets:
            chances["game"] = option.chances["game"]
    return Analysis(best.value, chances, tuple(options), words)


def _looking_on(thought: Thought, count: int) -> Analysis:
    view = thought.view
    thought.check()
    if view.to_act is None:
        result = settle(view.table)
        chances = {bet.id: float(bet.made) for bet in result.bets}
        return Analysis(result.payoff(view.seat), chances)
    parts, chances = _played_on(thought, NOBODY, *thought.play_out([()], count))
    return Analysis(float(parts.sum()), chances)


def _played_on(thought: Thought, move: int, playouts: Playouts) -> tuple[Numbers, dict[str, float]]:
    """The parts and the stated chances after a move; for an untrained bet, the solver's."""
    view, parts = thought.view, playouts.parts.mean(axis=0, dtype=np.float64)
    chances = {bet.id: playouts.chance(BET_INDEX[bet.id]) for bet in view.table.bets}
    payoffs = {
        bet.id: thought.units() * bet.stake * (1 if wins_if_made(view, bet.id) else -1)
        for bet in view.table.bets
    }
    return restated(view, parts, chances, payoffs, solved_chances(thought, move, chances))


def _card_options(thought: Thought, chosen: Action, effort: float) -> list[Option]:
    """The chosen card is worth what its playouts bring, since those keep the hands hidden."""
    view = thought.view
    others = (each for each in view.legal_actions() if each.verb is Verb.PLAY and each != chosen)
    work = CARD_EFFORT.times(effort).fitted_to(thought)
    trial = CardTrial(thought, [chosen, *others], work)
    values, errors = trial.extend(work.playouts, work.solved, against=0)
    found = [
        _played_on(thought, move_of(view, play), playouts)
        for play, playouts in zip(trial.plays, trial.playouts, strict=True)
    ]
    best = found[0][0]
    values = np.minimum(values - values[0], 0) + best.sum()
    options = []
    for place, (parts, chances) in enumerate(found):
        play, value, error = trial.plays[place], values[place], errors[place]
        parts = scaled_to(parts, value, parts - best)
        options.append(_option(view, play, parts, value, error, chances, trial.playouts[place]))
    return _ranked(options)


def _talk_options(
    master: Master, view: View, effort: float, count: int, cancel: Event | None
) -> tuple[list[Option], Turn]:
    """Every value is that of a whole turn, and is reckoned from the turn's start. So all the words
    of the best turn have the same value, in whatever order they are said."""
    start, said = turn_start(view)
    talk = master.talk(start, cancel)
    best = talk.best(said)
    chosen = next_word(best, said)
    spoken = (PASS if each.verb is Verb.PLAY else each for each in view.legal_actions())
    turns = {
        action: talk.in_order(said) if talk.closes(action) else talk.with_word(best, action)
        for action in dict.fromkeys([chosen, *spoken])
    }
    estimates = talk.values.estimate(list(turns.values()), count)
    top, options = estimates[0], []
    for (action, turn), each in zip(turns.items(), estimates, strict=True):
        value, error = min(each.value, top.value), each.error_against(top, talk.risk(turn, best))
        parts = scaled_to(each.parts, value, each.parts - top.parts)
        options.append(_option(view, action, parts, value, error, each.chances, each.playouts))
    if view.phase is Phase.FIRST_TRICK:
        options = _with_cards(master, view, options, effort, cancel)
    return _ranked(options), tuple(word for word in best if word not in said)


def _with_cards(
    master: Master, view: View, options: list[Option], effort: float, cancel: Event | None
) -> list[Option]:
    """Puts the cards in the place of the pass that stands for them."""
    place, quiet = next(pair for pair in enumerate(options) if pair[1].action == PASS)
    if place:  # there is a better word, so the cards matter less
        master.card_effort, effort = master.card_effort.times(0.25), effort / 4
    best, *others = _card_options(master.think(view, cancel), master.card(view, cancel), effort)
    cards = [replace(quiet, action=best.action, stories=best.stories)]
    for card in others:
        parts = {
            part: quiet.parts.get(part, 0) + card.parts.get(part, 0) - best.parts.get(part, 0)
            for part in {**quiet.parts, **card.parts, **best.parts}
        }
        value, error = quiet.value + card.value - best.value, np.hypot(card.error, quiet.error)
        cards.append(replace(card, value=value, error=float(error), parts=parts))
    return [*options[:place], *cards, *options[place + 1 :]]


def _option(
    view: View,
    action: Action,
    parts: Numbers,
    value: float,
    error: float,
    chances: Mapping[str, float],
    playouts: Playouts | None,
) -> Option:
    stories = Stories(view.table, playouts) if playouts else ()
    return Option(action, float(value), float(error), chances, named_parts(view, parts), stories)


def _ranked(options: list[Option]) -> list[Option]:
    """The first is the choice. It is as good as any, and so stays first."""
    return sorted(options, key=lambda option: -option.value)
