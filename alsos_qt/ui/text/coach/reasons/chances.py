"""The words for what the analysis found."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import chances
from alsos_qt.engine import Bet, Figure, View

from ...cards import units_text
from ...language import translate
from ...phrases import series
from ..choices import choice_phrase, percent, shown_gap
from .bets import whose_bet

_NEVER = "0%"
_MOST_NAMED = 3


def chance_text(reason: chances.ChanceReason, view: View, names: Sequence[str]) -> str:
    match reason:
        case (
            chances.WorthSaying()
            | chances.TooRisky()
            | chances.WorthDoubling()
            | chances.BadToDouble()
            | chances.BetChance()
            | chances.OtherRung()
        ):
            return _word_text(reason, view, names)
        case chances.PointsExpected(bet, expected, need):
            text = translate(
                "CoachReasonsChances",
                "{bet} needs {need} points in tricks, and about {count} can be expected here.",
            )
            return text.format(bet=whose_bet(bet, view, names), need=need, count=expected)
        case chances.InvitesDoubling(cost):
            text = translate(
                "CoachReasonsChances",
                "But just when it goes wrong the other side is likely to double, which costs "
                "you {cost} on average.",
            )
            return text.format(cost=units_text(cost))
        case chances.ReopensTalk(cost):
            text = translate(
                "CoachReasonsChances",
                "But it lets the other side speak again, and the figures that it may then "
                "announce cost you {cost} on average.",
            )
            return text.format(cost=units_text(cost))
        case chances.Hampers(bet, cost):
            text = translate(
                "CoachReasonsChances", "But playing for it costs you {cost} on average in {bet}."
            )
            return text.format(bet=whose_bet(bet, view, names), cost=units_text(cost))
        case chances.FoldOrPlay(chance, fold):
            text = translate(
                "CoachReasonsChances",
                "Folding loses {fold} for certain; playing on is for twice that, and pays if "
                "you win one game in four. You win {often} of them.",
            )
            return text.format(fold=units_text(fold), often=percent(chance))
        case chances.BetterChance(bet, rival, advised, otherwise, lost):
            return _better_pattern(bet, view).format(
                bet=whose_bet(bet, view, names),
                choice=choice_phrase(rival, view.table),
                ours=percent(advised),
                theirs=_NEVER if lost else percent(otherwise),
            )
        case chances.WorseChance(bet, advised, otherwise, lost):
            return _worse_pattern(bet, view).format(
                bet=whose_bet(bet, view, names),
                ours=percent(advised),
                theirs=_NEVER if lost else percent(otherwise),
            )
        case chances.WorthMore(rival, advised, otherwise):
            text = translate(
                "CoachReasonsChances", "All in all this way gains {gain} on average over {choice}."
            )
            gain = units_text(shown_gap(advised, otherwise))
            return text.format(gain=gain, choice=choice_phrase(rival, view.table))
        case chances.Equal(every=True, settled=True):
            return translate(
                "CoachReasonsChances",
                "It makes no real difference here: the result is as good as settled, "
                "whichever card you play.",
            )
        case chances.Equal(choices, every) if every and len(choices) > _MOST_NAMED:
            return translate(
                "CoachReasonsChances",
                "It makes no real difference here: every choice is about as good.",
            )
        case chances.Equal(choices):
            text = translate(
                "CoachReasonsChances",
                "It makes no real difference here: {choices:any} would do as well.",
            )
            return text.format(
                choices=series([choice_phrase(each, view.table) for each in choices])
            )
        case chances.CourseCount(have, need):
            text = translate(
                "CoachReasonsChances",
                "By the lessons' count your hand rates {count}, and you need {need}.",
            )
            return text.format(count=have, need=need)
        case chances.NoPlainCause():
            return translate(
                "CoachReasonsChances",
                "I can give no simple reason: it just turns out better in the deals that I "
                "played on.",
            )
        case chances.LaterRung(bet):
            text = translate(
                "CoachReasonsChances",
                "This way you can still add {bet} after the pick-up, and win both.",
            )
            return text.format(bet=whose_bet(bet, view, names))
        case chances.OnlyChoice():
            return translate("CoachReasonsChances", "The rules leave you no other choice.")
        case _:
            assert_never(reason)


def _word_text(
    reason: chances.WorthSaying
    | chances.TooRisky
    | chances.WorthDoubling
    | chances.BadToDouble
    | chances.BetChance
    | chances.OtherRung,
    view: View,
    names: Sequence[str],
) -> str:
    bet, ours, other = reason.bet, view.table.same_side(view.seat, reason.bet.seat), 0
    match reason:
        case chances.WorthSaying(further=True):
            text = translate(
                "CoachReasonsChances", "{bet} succeeds {often} of the time, for {stake}."
            )
        case chances.WorthSaying():
            text = translate(
                "CoachReasonsChances",
                "{bet} succeeds {often} of the time, for {stake}; unannounced, it earns nothing.",
            )
        case chances.TooRisky(likeliest=True):
            text = translate(
                "CoachReasonsChances",
                "Even your best chance, {bet}, would succeed only {often} of the time, and "
                "loses {stake} when it fails.",
            )
        case chances.TooRisky():
            text = translate(
                "CoachReasonsChances",
                "{bet} would succeed only {often} of the time, and loses {stake} when it fails.",
            )
        case chances.WorthDoubling(stake=other) if ours:
            text = translate(
                "CoachReasonsChances",
                "{bet} succeeds {often} of the time, so you want its stake to be {other}, not"
                " {count}.",
            )
        case chances.WorthDoubling(stake=other):
            text = translate(
                "CoachReasonsChances",
                "{bet} fails {often} of the time, so you want its stake to be {other}, not "
                "{count}.",
            )
        case chances.BadToDouble() if ours:
            text = translate(
                "CoachReasonsChances",
                "{bet} succeeds only {often} of the time, so doubling it would mostly double "
                "your loss.",
            )
        case chances.BadToDouble():
            text = translate(
                "CoachReasonsChances",
                "{bet} fails only {often} of the time, so doubling it would mostly double "
                "your loss.",
            )
        case chances.BetChance() if ours:
            text = translate("CoachReasonsChances", "{bet} succeeds {often} of the time.")
        case chances.BetChance():
            text = translate("CoachReasonsChances", "{bet} fails {often} of the time.")
        case chances.OtherRung(advised_stake=other):
            text = translate(
                "CoachReasonsChances",
                "Instead {bet} would succeed {often} of the time, for a stake of {count}, not"
                " {other}.",
            )
        case _:
            assert_never(reason)
    name, often = whose_bet(bet, view, names), percent(reason.chance)
    return text.format(
        bet=name, often=often, stake=units_text(bet.stake), count=bet.stake, other=other
    )


def _better_pattern(bet: Bet, view: View) -> str:
    if view.table.figure_of(bet) is Figure.GAME:
        return translate(
            "CoachReasonsChances",
            "So you win the game {ours} of the time; with {choice}, {theirs}.",
        )
    if view.table.same_side(view.seat, bet.seat):
        return translate(
            "CoachReasonsChances", "So {bet} succeeds {ours} of the time; with {choice}, {theirs}."
        )
    return translate(
        "CoachReasonsChances", "So {bet} fails {ours} of the time; with {choice}, {theirs}."
    )


def _worse_pattern(bet: Bet, view: View) -> str:
    if view.table.figure_of(bet) is Figure.GAME:
        return translate(
            "CoachReasonsChances", "After it you win the game {theirs} of the time, not {ours}."
        )
    if view.table.same_side(view.seat, bet.seat):
        return translate(
            "CoachReasonsChances", "After it {bet} succeeds {theirs} of the time, not {ours}."
        )
    return translate(
        "CoachReasonsChances", "After it {bet} fails {theirs} of the time, not {ours}."
    )
