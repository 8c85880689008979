"""Each figure's own words. All else that is said of a figure follows from its row of the rules."""

from typing import NamedTuple

from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import TRUMP, NoTrick, ReachPoints

from .cards import capital, card_name, suit_plural
from .message import Message
from .phrases import named_cards_phrase


class FigureWords(NamedTuple):
    """A figure's `name` as in mid-sentence, and the `condition` that its announcer must meet.

    In the condition of a figure that reaches points, `%n` is their number; `{cards}` stands for
    the cards that a goal names. The two refusals are for a row with a `hold`, and name its cards
    unless the figure has better words of its own.
    `other_reading` is the condition while the row's `reading` holds, and `pooled` while two
    defenders add up their points.
    """

    name: Message
    condition: Message
    if_missing: Message = Message("Figures", "{figure} needs {cards} in hand.")
    if_given_up: Message = Message(
        "Figures", "You announced {figure}, so you must keep {cards} as long as you can."
    )
    other_reading: Message | None = None
    pooled: Message | None = None


ANY_TRUMP = TRUMP  # for words that must hold whichever suit is trumps
_SUBSTITUTE = Message("Figures", "With {suit} as trumps, it is the {card}.")
_OVERTAKE = Message("Figures", "Whoever can overtake must.")
_POINTS_IN_TRICKS = Message("Figures", "Take %n points in tricks.")

FIGURE_WORDS = {
    Figure.GAME: FigureWords(
        Message("Figures", "game"),
        Message("Figures", "Have more points than each defender."),
        pooled=Message("Figures", "Have more points than the defenders together."),
    ),
    Figure.TULETROA: FigureWords(
        Message("Figures", "tulétroá"),
        Message("Figures", "Capture the trump {rank_U}, {rank_9} and {rank_7}."),
        other_reading=Message("Figures", "Capture the trump {rank_A}, {rank_9} and {rank_7}."),
    ),
    Figure.CSALAD: FigureWords(
        Message("Figures", "család"),
        Message("Figures", "Capture the trump {rank_A}, {rank_K} and {rank_O}."),
    ),
    Figure.ABSZOLUT: FigureWords(Message("Figures", "abszolút"), _POINTS_IN_TRICKS),
    Figure.SZAZAS: FigureWords(Message("Figures", "százas"), _POINTS_IN_TRICKS),
    Figure.SZAZTIZENEGY: FigureWords(Message("Figures", "száztizenegy"), _POINTS_IN_TRICKS),
    Figure.SZAZHUSZ: FigureWords(Message("Figures", "százhúsz"), _POINTS_IN_TRICKS),
    Figure.NEGYVENNEGYES: FigureWords(
        Message("Figures", "negyvennégyes"), Message("Figures", "Capture all four {ranks_A}.")
    ),
    Figure.KETSZAZAS: FigureWords(
        Message("Figures", "kétszázas"), Message("Figures", "Reach %n with tricks and melds.")
    ),
    Figure.ULTIMO: FigureWords(
        Message("Figures", "ultimó"),
        Message("Figures", "Win the last trick with the trump {rank_7}."),
        if_missing=Message("Figures", "Ultimó needs the trump {rank_7} in hand."),
        if_given_up=Message(
            "Figures",
            "You announced ultimó, so you must keep the trump {rank_7} as long as you can.",
        ),
    ),
    Figure.UHU: FigureWords(
        Message("Figures", "uhu"), Message("Figures", "Win the last trick but one with {cards}.")
    ),
    Figure.OSSZESADU: FigureWords(
        Message("Figures", "összes adu"), Message("Figures", "Capture the six highest trumps.")
    ),
    Figure.VOLAT: FigureWords(Message("Figures", "volát"), Message("Figures", "Win every trick.")),
    Figure.BETLI: FigureWords(
        Message("Figures", "betli"), Message("Figures", "Win no trick. No trumps, no melds.")
    ),
    Figure.KASSZA: FigureWords(
        Message("Figures", "kassza"),
        Message("Figures", "Hold the béla, and win the game."),
        if_missing=Message("Figures", "Kassza needs the béla in hand."),
    ),
}


def figure_name(figure: Figure) -> str:
    return FIGURE_WORDS[figure].name()


def figure_condition(figure: Figure, rules: Rules, trump: str | None) -> str:
    """What its announcer must do with these trumps, or with ANY_TRUMP."""
    goal, words, reading = rules.goal(figure), FIGURE_WORDS[figure], figure.row.reading
    read_otherwise = reading and rules.options[reading.switch]
    condition = (read_otherwise and words.other_reading) or words.condition
    if words.pooled and rules.defenders_pool and (rules.players > 2 or trump == ANY_TRUMP):
        condition = words.pooled
    if isinstance(goal, NoTrick) and rules.betli_overtake:
        return f"{condition()} {_OVERTAKE()}"
    if isinstance(goal, ReachPoints):
        return condition(goal.needed(trump))
    if not (cards := named_cards(goal)):
        return condition()
    substitutes = cards.substitutes if trump == ANY_TRUMP else {}
    notes = (
        _SUBSTITUTE(suit=suit_plural(card[0]), card=card_name(substitute))
        for card, substitute in substitutes.items()
    )
    return " ".join([condition(cards=named_cards_phrase(cards, trump)), *notes])


def hold_text(figure: Figure, trump: str | None, given_up: bool) -> str:
    """Which cards its announcer must have in hand or, if one is being given up, must keep."""
    words, hold = FIGURE_WORDS[figure], figure.row.hold
    assert hold
    message = words.if_given_up if given_up else words.if_missing
    cards = named_cards_phrase(hold.cards, trump)
    return capital(message(figure=figure_name(figure), cards=cards))
