"""Why to announce or double, and why not."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from alsos_qt.ai.turns import is_rung
from alsos_qt.engine import Action, Bet, Contract, Figure, Verb, View
from alsos_qt.engine.actions import ACCEPT, FOLD, PASS
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.goals import ReachPoints, WinTrick
from alsos_qt.engine.phases.betting import after_kontra, new_bet

from .bid_choices import EVEN
from .explanation import Found, course_count, found, own_way
from .figure_cards import asks_more, to_capture
from .fortunes import Fortunes
from .hand_reasons import for_bet, for_contract
from .ideas import Idea
from .reasons import CoachReason, bets, chances
from .value_parts import KONTRAS, OTHERS, gains

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option

BETTING = (Verb.ANNOUNCE, Verb.KONTRA)
_LEAST_COST = 0.1  # of payoff
TEMPTING = 0.2  # the least chance with which a bid, a figure or a kontra is worth a thought
_FAINT = 0.1  # under this, one chance is as bad as another
_NEARLY = 2 / 3  # of a figure's cards
_BREAK_EVEN = 0.25  # where folding costs half of what losing does


def bet_of(view: View, word: Action) -> Bet:
    """The bet that an announcement would make, or that a kontra would double."""
    if word.verb is Verb.ANNOUNCE:
        return new_bet(view.table, view.seat, Figure(word.what))
    bet = view.table.bet(word.what)
    assert bet
    return bet


def word_chance(view: View, analysis: "Analysis", word: Action) -> float | None:
    """The chance that the word's bet ends as this seat's side wants, if the word is said."""
    option = analysis.option(word)
    if word.what == Figure.BETLI:
        return analysis.chances.get("betli", option.chances.get("game"))
    return own_way(view, bet_of(view, word), option)


def likeliest(view: View, analysis: "Analysis", among: Sequence["Option"]) -> "Option | None":
    """The most tempting of the words. A figure is never likelier than one that it includes."""
    words = [each for each in among if each.action.verb in BETTING]
    announced = (each.action for each in words if each.action.verb is Verb.ANNOUNCE)
    goals = {word: view.rules.goal(Figure(word.what)) for word in announced}
    harder = {w for w in goals if any(asks_more(goals[w], g, view.trump) for g in goals.values())}
    return max(
        (each for each in words if each.action not in harder),
        key=lambda each: word_chance(view, analysis, each.action) or 0,
        default=None,
    )


def most_luring(view: View, analysis: "Analysis", among: Sequence["Option"]) -> "Option | None":
    """The likeliest word or, if all are hopeless, the figure whose cards are nearly all held."""

    def held(option: "Option") -> float:
        cards = to_capture(view.rules.goal(Figure(option.action.what)), view.trump)
        return sum(card in view.hand for card in cards) / (len(cards) or 1)

    first = likeliest(view, analysis, among)
    if first is None or (word_chance(view, analysis, first.action) or 0) >= _FAINT:
        return first
    figures = (each for each in among if each.action.verb is Verb.ANNOUNCE)
    return max((each for each in figures if held(each) >= _NEARLY), key=held, default=first)


def for_words(
    view: View,
    analysis: "Analysis",
    words: Sequence[Action],
    rival: "Option",
    unsaid: "Option | None",
) -> Found:
    """The words of the best turn, and why the most tempting further one stays `unsaid`."""
    reasons: list[CoachReason] = []
    for word in words:
        further = any(isinstance(reason, chances.WorthSaying) for reason in reasons)
        reasons += _chance_of(view, analysis, word, further)
        reasons += _support(view, analysis, word, facts=2 if len(words) == 1 else len(words) < 4)
    if len(words) == 1 and (count := course_count(view, words[0], advised=True)):
        reasons.append(count)
    if rival.action.verb in BETTING:
        reasons += _instead_of(view, analysis, words[0], rival)
    elif rung := next(_other_rungs(analysis, words), None):
        reasons += _instead_of(view, analysis, next(filter(is_rung, words)), rung)
    elif unsaid and (word_chance(view, analysis, unsaid.action) or 0) >= TEMPTING:
        reasons += _instead_of(view, analysis, words[0], unsaid)[:2]
    dearest = max(words, key=lambda word: bet_of(view, word).stake)
    return found(_idea(view, dearest, said=True), *dict.fromkeys(reasons))


def _other_rungs(analysis: "Analysis", words: Sequence[Action]) -> Iterator["Option"]:
    """Those of the ladder of which one is advised, best first."""
    if any(map(is_rung, words)):
        yield from (o for o in analysis.options if is_rung(o.action) and o.action not in words)


def _chance_of(
    view: View, analysis: "Analysis", word: Action, further: bool
) -> Iterator[CoachReason]:
    bet, chance = bet_of(view, word), word_chance(view, analysis, word)
    if chance is not None and chance < EVEN:
        yield chances.BetChance(bet, chance)
    elif chance is not None and word.verb is Verb.KONTRA:
        yield chances.WorthDoubling(bet, chance, after_kontra(view.table, view.seat, bet).stake)
    elif chance is not None:
        yield chances.WorthSaying(bet, chance, further)


def _support(view: View, analysis: "Analysis", word: Action, facts: int) -> Iterator[CoachReason]:
    bet = bet_of(view, word)
    yield from islice(_facts(view, analysis, word, strong=True), facts)
    if word.verb is Verb.ANNOUNCE and any(each.cause is Cause.BELA for each in bet.doublings):
        yield bets.DoubledByBela(bet.stake // 2, bet.stake)


def _instead_of(
    view: View, analysis: "Analysis", word: Action, rival: "Option"
) -> tuple[CoachReason, ...]:
    ours, theirs = bet_of(view, word), bet_of(view, rival.action)
    chance = word_chance(view, analysis, rival.action)
    if is_rung(word) and is_rung(rival.action) and chance is not None:
        other = chances.OtherRung(theirs, chance, ours.stake)
        later = not view.table.picked_up and theirs.figure in view.rules.late_figures
        higher = theirs.stake > ours.stake and chance >= EVEN
        return (other, chances.LaterRung(theirs)) if later and higher else (other,)
    return against_word(view, analysis, rival).reasons


def against_word(view: View, analysis: "Analysis", rival: "Option", several: bool = False) -> Found:
    """`several` other words stay unsaid too, and none of them has a better chance."""
    word, best = rival.action, analysis.options[0]
    bet, chance = bet_of(view, word), word_chance(view, analysis, word)
    idea, facts = (
        _idea(view, word, said=False),
        list(islice(_facts(view, analysis, word, strong=False), 2)),
    )
    if chance is None:
        return found(idea, *facts, chances.WorthMore(word, best.value, rival.value))
    if chance >= EVEN:
        costs = _side_effect(view, bet, best, rival)
        worth = chances.WorthMore(word, best.value, rival.value)
        return found(idea, chances.BetChance(bet, chance), costs or worth, *facts[:1])
    count = course_count(view, word, advised=False) if chance >= TEMPTING else None
    if word.verb is Verb.KONTRA:
        return found(idea, chances.BadToDouble(bet, chance), *facts, count)
    return found(idea, chances.TooRisky(bet, chance, several), *facts, count)


def _side_effect(view: View, bet: Bet, best: "Option", rival: "Option") -> CoachReason | None:
    """What spoils a word that would probably succeed."""
    for name, cost in gains(best, rival).items():
        other = view.table.bet(name)
        if cost < _LEAST_COST:
            break
        if name in (KONTRAS, OTHERS):
            return (chances.InvitesDoubling if name == KONTRAS else chances.ReopensTalk)(cost)
        if other and other.id != bet.id:
            return chances.Hampers(other, cost)
    return None


def _facts(view: View, analysis: "Analysis", word: Action, strong: bool) -> Iterator[CoachReason]:
    if word.what == Figure.BETLI:
        yield from for_contract(view, Contract.BETLI, strong)
        return
    bet, stories = bet_of(view, word), analysis.option(word).stories
    for fact in for_bet(view, bet, strong):
        if isinstance(fact, bets.PointsNeeded) and not fact.from_melds and stories:
            to_come = Fortunes(view, stories).points({bet.seat})
            expected = round(view.table.trick_points(bet.seat) + to_come)
            made = view.table.same_side(view.seat, bet.seat) == strong
            if (expected >= fact.from_tricks) == made:
                fact = chances.PointsExpected(bet, expected, fact.from_tricks)
        yield fact


def _idea(view: View, word: Action, said: bool) -> Idea:
    if word.verb is Verb.KONTRA:
        return Idea.DOUBLE if said else Idea.HOLD_KONTRA
    if word.what == Figure.BETLI:
        return Idea.BETLI
    goal = view.rules.goal(Figure(word.what))
    if isinstance(goal, ReachPoints) and not goal.with_melds:
        return Idea.POINT_FIGURES
    if isinstance(goal, WinTrick) and goal.from_end == 1:
        return Idea.ULTIMO_TRUMPS
    return Idea.ANNOUNCE if said else Idea.LEAVE_UNSAID


def for_gyerunk(view: View, analysis: "Analysis", rival: "Option") -> Found:
    best, game = analysis.options[0], view.table.bets[0]
    # After a gyerünk or a raise, a fold would count as a win.
    playing_on = next(each for each in analysis.options if each.action in (PASS, ACCEPT))
    chance, stake = own_way(view, game, playing_on), sum(bet.stake for bet in view.table.bets)
    strong = best.action != FOLD and (best is not playing_on or rival.action == FOLD)
    facts = islice(for_bet(view, game, strong), 2)
    worth = chances.WorthMore(rival.action, best.value, rival.value)
    if chance is None:
        return found(Idea.GYERUNK, *facts, worth)
    if FOLD in (best.action, rival.action) and (chance > _BREAK_EVEN) == strong:
        return found(Idea.GYERUNK, chances.FoldOrPlay(chance, stake), *facts)
    if FOLD in (best.action, rival.action) or (chance >= EVEN) != strong:
        return found(Idea.GYERUNK, chances.BetChance(game, chance), *facts, worth)
    if strong:
        doubled = game.stake * (4 if view.table.proposal else 2)
        return found(Idea.GYERUNK, chances.WorthDoubling(game, chance, doubled), *facts)
    return found(Idea.GYERUNK, chances.BadToDouble(game, chance), *facts)
