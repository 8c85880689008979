"""The words for melds and the exchange."""

from typing import assert_never

from alsos_qt.coach.reasons import melds
from alsos_qt.engine import Phase, Rules

from ...cards import bela_name, meld_list, points_text
from ...figures import figure_name
from ...language import translate
from ...message import Message
from ...phrases import cards_phrase, series

_KEEPS_KEY = Message("CoachReasonsMelds", "You keep {cards}, which %n figure(s) need: {figures}.")


def meld_text(reason: melds.MeldReason, rules: Rules) -> str:
    match reason:
        case melds.MeldsHeld(held):
            return translate("CoachReasonsMelds", "Your melds: {melds}.").format(
                melds=meld_list(held, rules)
            )
        case melds.MeldBalance(declarer, defenders, pooled=True):
            text = translate(
                "CoachReasonsMelds",
                "In declared melds the declarer has {count}, the defenders together {other}.",
            )
            return text.format(count=declarer, other=defenders)
        case melds.MeldBalance(declarer, defenders):
            text = translate(
                "CoachReasonsMelds",
                "The declarer's melds bring {count} points, and the other side's {other}.",
            )
            return text.format(count=declarer, other=defenders)
        case melds.MeldsAdd(points) if Phase.SHOW_MELDS in rules.phases:  # where a tie voids both
            text = translate(
                "CoachReasonsMelds",
                "Declared, that is {points} towards the game, unless another meld is as good;"
                " undeclared, nothing.",
            )
            return text.format(points=points_text(points))
        case melds.MeldsAdd(points):
            text = translate(
                "CoachReasonsMelds",
                "Declared, that is {points} towards the game, unless another meld is better; "
                "undeclared, nothing.",
            )
            return text.format(points=points_text(points))
        case melds.MeldsOnlyBlock():
            return translate(
                "CoachReasonsMelds",
                "It brings no points under these rules, but it can void a weaker meld.",
            )
        case melds.BelaCounts(points):
            text = translate(
                "CoachReasonsMelds", "The {bela} brings {points}, whatever the others declare."
            )
            return text.format(bela=bela_name(rules), points=points_text(points))
        case melds.MeldsShow():
            return translate(
                "CoachReasonsMelds",
                "Declaring is usual, but here it would show the other side cards that they "
                "had better not know of.",
            )
        case melds.BelaDoubles() if rules.bela_doubles_all:
            text = translate(
                "CoachReasonsMelds",
                "A {bela} that counts doubles the game and every figure, win or lose.",
            )
            return text.format(bela=bela_name(rules))
        case melds.BelaDoubles():
            text = translate(
                "CoachReasonsMelds", "A {bela} that counts doubles the game, win or lose."
            )
            return text.format(bela=bela_name(rules))
        case melds.MaySwap(key, indicator):
            text = translate("CoachReasonsMelds", "You could swap {first} for {last}.")
            return text.format(first=cards_phrase([key]), last=cards_phrase([indicator]))
        case melds.SwapGains(cards, points, key):
            text = translate(
                "CoachReasonsMelds", "For {key}, the swap brings you {cards} ({points})."
            )
            gained, given = cards_phrase(cards), cards_phrase([key])
            return text.format(cards=gained, key=given, points=points_text(points))
        case melds.SwapMakes(made):
            return translate("CoachReasonsMelds", "That gives you: {melds}.").format(
                melds=meld_list(made, rules)
            )
        case melds.SwapBreaks(broken):
            text = translate("CoachReasonsMelds", "Swapping would break up your {melds}.")
            return text.format(melds=meld_list(broken, rules))
        case melds.KeepsKey(key, figures):
            names = series([figure_name(figure) for figure in figures])
            return _KEEPS_KEY(len(figures), cards=cards_phrase([key]), figures=names)
        case melds.TakesTopToo(top, left=False):
            text = translate(
                "CoachReasonsMelds",
                "Swapping for both brings you {card} too, and lets you discard your worst card.",
            )
            return text.format(card=cards_phrase([top]))
        case melds.TakesTopToo(top):
            text = translate(
                "CoachReasonsMelds",
                "Taking {card} too would cost you a discard, and you need your cards more.",
            )
            return text.format(card=cards_phrase([top]))
        case melds.SwapShows(cards, points):
            text = translate(
                "CoachReasonsMelds",
                "The swap would bring {cards} ({points}), but the other side would then know "
                "that much of your hand.",
            )
            return text.format(cards=cards_phrase(cards), points=points_text(points))
        case melds.BreaksMelds(rival, broken):
            text = translate("CoachReasonsMelds", "Discarding {card} would break up your {melds}.")
            return text.format(card=cards_phrase([rival]), melds=meld_list(broken, rules))
        case melds.DiscardsLess(card, rival, points, rival_points):
            text = translate(
                "CoachReasonsMelds",
                "A discard counts for nobody: with {card} you put away {points}, with {rival}"
                " {more}.",
            )
            pair = {"card": cards_phrase([card]), "rival": cards_phrase([rival])}
            return text.format(points=points_text(points), more=points_text(rival_points), **pair)
        case _:
            assert_never(reason)
