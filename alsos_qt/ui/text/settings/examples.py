"""An example in cards for each question of the rules editor, as it goes under the given rules."""

from typing import NamedTuple

from alsos_qt.engine import Card, Figure, MeldKind, Rules
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import ReachPoints

from ..language import translate
from ..message import Message

TRUMP = "M"  # in every example that has trumps
# By the option that gives their value.
MELD_CARDS = {
    "points_bela": "MO MK",
    "points_terc": "PO PK PA",
    "points_kvart": "Z7 Z8 Z9 ZX",
    "points_vannak": "ZK TK PK MK",
    "points_kvint": "TX TU TO TK TA",
}

_YOU = Message("RuleExamples", "You")
_YOUR_HAND = Message("RuleExamples", "In your hand")
_YOUR_TRICKS = Message("RuleExamples", "In your tricks")
_OPPONENT = Message("RuleExamples", "Opponent")
_DEFENDER = Message("RuleExamples", "Defender")
_COUNTED = Message("RuleExamples", "{what}: {points}")


class Pile(NamedTuple):
    """Cards under one caption, some of which may lie on `backs` face-down ones."""

    caption: str
    names: str
    backs: int = 0

    @property
    def cards(self) -> list[Card]:
        return self.names.split()


class Example(NamedTuple):
    """The `piles` keep their cards under any rules. `shaded` ones do not count, or must stay."""

    story: str
    piles: tuple[Pile, ...]
    outcome: str
    shaded: str = ""


def betli_bid(rules: Rules) -> Example:
    story = translate("RuleExamples", "everyone has passed twice, and you hold only low cards.")
    hand = Pile(_YOUR_HAND(), "Z7 Z8 T7 P7 M8")
    if rules.options["betli_bid"]:
        outcome = translate("RuleExamples", "All pick up their packets, and you may bid betli.")
    else:
        outcome = translate("RuleExamples", "The deal is thrown in, and the next player deals.")
    return Example(story, (hand,), outcome)


def plain_swap(rules: Rules) -> Example:
    story = translate("RuleExamples", "you took {suits_M} as trumps, and {ZK:an} tops the talon.")
    piles = (
        Pile(_YOUR_HAND(), "M7"),
        Pile(translate("RuleExamples", "Indicator"), "MA"),
        Pile(translate("RuleExamples", "Top card"), "ZK"),
    )
    if rules.plain_swap:
        outcome = translate(
            "RuleExamples", "You may swap your {rank_7} for the {rank_A}. The {rank_K} stays."
        )
        return Example(story, piles, outcome, "ZK")
    outcome = translate("RuleExamples", "There is no exchange: the {rank_A} stays where it is.")
    return Example(story, piles, outcome, "MA ZK")


def bela_always_counts(rules: Rules) -> Example:
    story = translate(
        "RuleExamples",
        "trumps are {suits_M}. You declare the béla kassza, and your opponent a terc.",
    )
    piles = Pile(_YOU(), "MO MK"), Pile(_OPPONENT(), "P8 P9 PX")
    if rules.bela_always_counts:
        outcome = translate("RuleExamples", "Both count, and the game is doubled.")
        return Example(story, piles, outcome)
    outcome = translate("RuleExamples", "Only the terc counts, and the game is not doubled.")
    return Example(story, piles, outcome, piles[0].names)


def trump_meld_wins(rules: Rules) -> Example:
    story = translate("RuleExamples", "trumps are {suits_M}, and each of you has a terc.")
    piles = Pile(_YOU(), "M8 M9 MX"), Pile(_OPPONENT(), "PO PK PA")
    if rules.trump_meld_wins:
        outcome = translate("RuleExamples", "Yours counts, because it is in trumps.")
        return Example(story, piles, outcome, piles[1].names)
    outcome = translate("RuleExamples", "Your opponent's counts, because it reaches the {rank_A}.")
    return Example(story, piles, outcome, piles[0].names)


def low_vannak(rules: Rules) -> Example:
    story = translate("RuleExamples", "you were dealt all four {ranks_8}.")
    hand = Pile(_YOUR_HAND(), "Z8 T8 P8 M8")
    if rules.low_vannak:
        return Example(story, (hand,), translate("RuleExamples", "You may declare vannak."))
    outcome = translate("RuleExamples", "They are no meld. Four {ranks_9} would be one.")
    return Example(story, (hand,), outcome, hand.names)


def tuletroa_ace(rules: Rules) -> Example:
    story = translate("RuleExamples", "trumps are {suits_M}, and you announced tulétroá.")
    piles = Pile(_YOUR_TRICKS(), "MA M9 M7"), Pile(_OPPONENT(), "MU")
    named = named_cards(rules.goal(Figure.TULETROA))
    if named and set(named.under(TRUMP)) <= set(piles[0].cards):
        outcome = translate("RuleExamples", "You make it: the {rank_U} does not matter.")
        return Example(story, piles, outcome, "MU")
    outcome = translate("RuleExamples", "You lose it: your opponent captured the {rank_U}.")
    return Example(story, piles, outcome, "MA")


def abszolut(rules: Rules) -> Example:
    story = translate(
        "RuleExamples", "you announced abszolút in szanzadu, and lost the last trick."
    )
    cards = "ZA TA PA MA ZX TK PK"
    points = total_points(cards.split(), None)
    piles = (Pile(_COUNTED(what=_YOUR_TRICKS(), points=points), cards),)
    return Example(story, piles, _verdict(points, Figure.ABSZOLUT, None, rules))


def ketszazas(rules: Rules) -> Example:
    story = translate(
        "RuleExamples", "trumps are {suits_M}. You announced kétszázas, and lost the last trick."
    )
    cards = "MU M9 MA ZA"
    melded, taken = MeldKind.KVART.points(rules), total_points(cards.split(), TRUMP)
    piles = (
        Pile(_COUNTED(what=translate("RuleExamples", "Your kvart"), points=melded), "P7 P8 P9 PX"),
        Pile(_COUNTED(what=_YOUR_TRICKS(), points=taken), cards),
    )
    return Example(story, piles, _verdict(melded + taken, Figure.KETSZAZAS, TRUMP, rules))


def _verdict(points: int, figure: Figure, trump: str | None, rules: Rules) -> str:
    goal = rules.goal(figure)
    assert isinstance(goal, ReachPoints)
    if points >= goal.needed(trump):
        pattern = translate("RuleExamples", "You make it: {points} points are enough.")
    else:
        pattern = translate("RuleExamples", "You lose it: {points} points are too few.")
    return pattern.format(points=points)


def bela_doubles_all(rules: Rules) -> Example:
    story = translate(
        "RuleExamples",
        "trumps are {suits_M}, your béla kassza counts, and you add a figure, say ultimó.",
    )
    piles = Pile("Béla kassza", "MO MK"), Pile("Ultimó", "M7")
    game, stake = rules.stake(Figure.GAME), rules.stake(Figure.ULTIMO)
    stake = stake or rules.base.usual_stake(Figure.ULTIMO)
    if rules.bela_doubles_all:
        pattern = translate("RuleExamples", "The game rises to {game}, and ultimó to {stake}.")
        return Example(story, piles, pattern.format(game=2 * game, stake=2 * stake))
    pattern = translate("RuleExamples", "The game rises to {game}. Ultimó stays at {stake}.")
    return Example(story, piles, pattern.format(game=2 * game, stake=stake))


def declarer_first(rules: Rules) -> Example:
    story = translate(
        "RuleExamples", "you dealt, forehand passed, and you took {suits_M} as trumps."
    )
    piles = (
        Pile(translate("RuleExamples", "Forehand"), "ZA"),
        Pile(translate("RuleExamples", "You, the declarer"), "MU"),
    )
    if rules.declarer_first:
        outcome = translate("RuleExamples", "You meld first, and can lead your {rank_U}.")
        return Example(story, piles, outcome, "ZA")
    outcome = translate("RuleExamples", "Forehand melds first, and can lead the {rank_A}.")
    return Example(story, piles, outcome, "MU")


def betli_overtake(rules: Rules) -> Example:
    story = translate("RuleExamples", "the {Z9} is led in a betli. You hold two {suit_Z} cards.")
    piles = Pile(translate("RuleExamples", "Led"), "Z9"), Pile(_YOUR_HAND(), "Z7 ZK")
    if rules.betli_overtake:
        return Example(story, piles, translate("RuleExamples", "You must play the {rank_K}."), "Z7")
    return Example(story, piles, translate("RuleExamples", "You may duck with the {rank_7}."))


def defenders_pool(rules: Rules) -> Example:
    story = translate("RuleExamples", "three play, and you are the declarer.")
    piles = (
        Pile(_COUNTED(what=_YOU(), points=60), "MU", backs=2),
        Pile(_COUNTED(what=_DEFENDER(), points=45), "ZA", backs=2),
        Pile(_COUNTED(what=_DEFENDER(), points=35), "PX", backs=2),
    )
    if rules.defenders_pool:
        outcome = translate("RuleExamples", "You lose the game: together they have 80.")
    else:
        outcome = translate("RuleExamples", "You win the game: you have more than either.")
    return Example(story, piles, outcome)
