"""The plan for a deal, in two sentences: what is at stake, and how to go about it."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.plans import Plan, Way
from alsos_qt.engine import View

from ..cards import capital, suit_plural
from ..language import translate
from ..message import Message
from ..phrases import cards_phrase
from .choices import percent, sentences
from .reasons.bets import whose_bet

TITLE = Message("CoachPlans", "The plan")


def plan_text(plan: Plan, view: View, names: Sequence[str]) -> str:
    way = _way(plan).format(
        cards=cards_phrase(plan.cards),
        suits=suit_plural(plan.suit) if plan.suit else "",
        kept=cards_phrase([plan.kept] if plan.kept else []),
    )
    return sentences([capital(_aim(plan, view, names)), way])


def _aim(plan: Plan, view: View, names: Sequence[str]) -> str:
    if plan.bet is None:
        return translate("CoachPlans", "Take as few tricks as you can.")
    if view.table.same_side(view.seat, plan.bet.seat):
        text = translate("CoachPlans", "Aim above all to make {bet}: your chance is {often}.")
    else:
        text = translate("CoachPlans", "Aim above all to defeat {bet}: your chance is {often}.")
    return text.format(bet=whose_bet(plan.bet, view, names), often=percent(plan.chance))


def _way(plan: Plan) -> str:
    match plan.way:
        case Way.DRAW if plan.kept:
            return translate(
                "CoachPlans",
                "Lead trumps until the other side has none, and keep {kept} for its trick.",
            )
        case Way.DRAW if plan.cards:
            return translate("CoachPlans", "Draw trumps first, and then cash {cards}.")
        case Way.DRAW:
            return translate(
                "CoachPlans", "Lead trumps when you can, so that the other side's go with yours."
            )
        case Way.FORCE if plan.kept:
            return translate(
                "CoachPlans",
                "Keep leading {suits} to force out their trumps, and save yours to guard {kept}.",
            )
        case Way.FORCE:
            return translate(
                "CoachPlans", "Keep leading {suits} to force out their trumps, and save your own."
            )
        case Way.CASH:
            return translate(
                "CoachPlans", "Cash {cards} early, while the others can still follow suit."
            )
        case Way.WAIT if plan.kept:
            return translate(
                "CoachPlans", "Lead plain cards, and save your trumps to guard {kept}."
            )
        case Way.WAIT if plan.cards:
            return translate(
                "CoachPlans",
                "Lead cheap cards, and keep {cards} for the tricks that the other side leads.",
            )
        case Way.WAIT:
            return translate(
                "CoachPlans",
                "Lead cheap cards, and use your best ones on tricks with points in them.",
            )
        case Way.SHED if plan.cards:
            return translate(
                "CoachPlans", "Your danger is {cards}: shed what is high as soon as it is safe."
            )
        case Way.SHED:
            return translate("CoachPlans", "Always play the highest card that stays under.")
        case Way.TRAP:
            return translate(
                "CoachPlans",
                "Shed your high cards, and lead low ones that the declarer must go over.",
            )
        case _:
            assert_never(plan.way)
