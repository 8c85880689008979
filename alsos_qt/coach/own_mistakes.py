"""A mistake of the player's as a question, with the suits changed so that only the idea helps."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, permutations
from random import Random
from threading import Event

from alsos_qt.ai.turns import Turn
from alsos_qt.engine import Action, Card, Deal, IllegalAction, Verb
from alsos_qt.engine.actions import meld
from alsos_qt.engine.cards import SUITS
from alsos_qt.engine.figures import named_cards

from .analyser import MASTER, Analyser
from .grades import clearly_worse
from .hints import judge
from .problems import Problem, Remembering, grade_answer
from .stages import Stage

Suits = Mapping[str, str]  # each suit's new one

_MOST_TRIES = 3


def ask_again(
    position: Deal,
    turn: Turn,
    stage: Stage,
    random: Random,
    cancel: Event | None = None,
    analyser: Analyser = MASTER,
) -> Problem | None:
    """In other suits if the analysis then gives the same answer, and else as it was played.

    None if the turn is no longer found to be a fault.
    """
    analyser = Remembering(analyser)
    original = _faulted(position, turn, stage, cancel, analyser)
    if original is None:
        return None
    for suits, changed in islice(disguises(position, random), _MOST_TRIES):
        played = tuple(changed_action(action, suits) for action in turn)
        if problem := _faulted(changed, played, stage, cancel, analyser):
            analysis = problem.advice.analysis
            answer = analysis.option(changed_action(original.advice.action, suits))
            if not clearly_worse(problem.view, analysis.options[0], answer):
                return problem
    return original


def disguises(position: Deal, random: Random) -> Iterator[tuple[Suits, Deal]]:
    """The same position in other suits, wherever the rules make no difference between the two.

    Those that change the most suits come first.
    """
    orders = random.sample(list(permutations(SUITS))[1:], 23)
    for order in sorted(orders, key=lambda order: sum(map(str.__eq__, order, SUITS))):
        suits = dict(zip(SUITS, order, strict=True))
        if not _keeps_named_cards(position, suits):
            continue
        pack = [_changed_card(card, suits) for card in position.pack]
        try:
            changed = Deal.start(position.rules, pack, position.dealer).after_all(
                changed_action(action, suits) for action in position.actions
            )
        except IllegalAction:  # a bid no longer beats the one before it
            continue
        choices = {changed_action(action, suits) for action in position.legal_actions()}
        if changed.to_act == position.to_act and set(changed.legal_actions()) == choices:
            yield suits, changed


def changed_action(action: Action, suits: Suits) -> Action:
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        return Action(action.verb, _changed_card(action.what, suits))
    if action.verb is Verb.BID:
        return Action(action.verb, suits.get(action.what, action.what))
    if action.verb is Verb.MELD:
        return meld(
            each._replace(top=_changed_card(each.top, suits)) if each.kind.is_sequence else each
            for each in action.melds
        )
    return action


def _changed_card(card: Card, suits: Suits) -> Card:
    return suits[card[0]] + card[1]


def _keeps_named_cards(position: Deal, suits: Suits) -> bool:
    """Whether each figure still names the same cards, as the uhu does one suit's ace."""
    rules, table = position.rules, position.table
    trumps = (table.trump or "") if table.bets else SUITS
    named = filter(None, (named_cards(rules.goal(figure)) for figure in rules.figures))
    return all(
        {_changed_card(card, suits) for card in cards.under(trump)}
        == set(cards.under(suits[trump]))
        for cards in named
        for trump in trumps
    )


def _faulted(
    position: Deal, turn: Turn, stage: Stage, cancel: Event | None, analyser: Analyser
) -> Problem | None:
    if position.to_act is None:
        return None
    advice = judge(position.view(position.to_act), turn[0], cancel, analyser).advice
    problem = Problem(position, advice, stage)
    played = grade_answer(problem, turn, cancel, analyser)
    return None if played.right else replace(problem, played=played)
