"""What a seat may say, and the first impression that each word makes on the talk network."""

from typing import NamedTuple

from ..engine import Action, Figure, Phase, Verb, View
from ..engine.actions import PASS
from ..engine.melds import BELA
from .changed_rules import strangeness
from .encoding import BET_INDEX, move_of, new_bet_id
from .thought import Thought
from .turns import is_rung
from .untrained import is_untrained, solved_chance

# The chance that the speaker's side needs with an untrained figure. Nothing tells what hand it
# takes to announce one, so the sampled deals flatter whoever doubles it.
UNTRAINED_CHANCE = {Verb.ANNOUNCE: 0.65, Verb.KONTRA: 0.97}
HOPELESS_BETLI = 0.03


class Word(NamedTuple):
    """In a first trick, PASS stands for playing a card."""

    action: Action
    risk: float  # the payoff that it puts at stake
    thinkable: bool = True  # neither hopeless nor reckless
    sure: bool = False  # the seat's own cards prove that it gains its whole risk


def bet_named(view: View, word: Action) -> str | None:
    """The id of the bet that the word makes or doubles."""
    if word.verb is Verb.KONTRA:
        return word.what
    return new_bet_id(view, word) if word.verb in (Verb.ANNOUNCE, Verb.TAKE, Verb.BID) else None


def wins_if_made(view: View, bet_id: str) -> bool:
    """A bet that is not yet on the table is the seat's own."""
    bet = view.table.bet(bet_id)
    return bet is None or view.table.same_side(view.seat, bet.seat)


def fullest_meld(view: View) -> Action | None:
    melds = (action for action in view.legal_actions() if action.verb is Verb.MELD)
    return max(melds, key=lambda action: len(action.melds), default=None)


def words(thought: Thought) -> list[Word]:
    """The quiet one first. Of the declarations, only those worth a thought."""
    view, position = thought.view, thought.position
    spoken = (PASS if action.verb is Verb.PLAY else action for action in view.legal_actions())
    actions = {move_of(view, action): action for action in spoken}
    found = []
    if view.phase is Phase.FIRST_TRICK and (meld := fullest_meld(view)):
        found.append(Word(meld, thought.at_stake(), sure=True))  # it costs nothing there
        position = position.after(move_of(view, meld))
    doubted = strangeness(view) > 1  # other rules may make a figure easy
    for move, _, chance, risk, hopeless, reckless in position.weigh_talk(thought.model):
        action = actions[move]
        if action.what == Figure.BETLI:
            hopeless, reckless = chance < HOPELESS_BETLI, False
        elif action.verb is Verb.ANNOUNCE:
            hopeless, reckless = hopeless and not doubted, False
        elif BELA in action.melds and view.rules.bela_doubles_all:
            risk = thought.at_stake()
        found.append(_looked_into(thought, Word(action, risk, not (hopeless or reckless))))
    return sorted(found, key=lambda word: word.action.verb is Verb.MELD)


def _looked_into(thought: Thought, word: Word) -> Word:
    """A proof outranks the network, and so does the solver for a figure that it has not learnt."""
    view, action = thought.view, word.action
    bet = bet_named(view, action)
    if bet is None or action.verb not in UNTRAINED_CHANCE or action.what == Figure.BETLI:
        return word
    ours = wins_if_made(view, bet)
    if proof := thought.position.proof(view.seat, BET_INDEX[bet]):
        gains = (proof > 0) == ours
        return word._replace(thinkable=gains, sure=gains and not is_rung(action))
    if not is_untrained(thought, bet):
        return word
    made = solved_chance(thought, move_of(view, action), bet)
    return word._replace(thinkable=(made if ours else 1 - made) >= UNTRAINED_CHANCE[action.verb])
