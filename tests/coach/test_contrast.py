"""What the coach reads from its playouts: each number is counted again from the tricks."""

from itertools import islice
from statistics import fmean

import pytest

from alsos_qt.ai.imagining import imagined_deals
from alsos_qt.ai.stories import Story
from alsos_qt.coach.card_pair import CardPair
from alsos_qt.coach.demonstration import demonstrate
from alsos_qt.coach.explaining import explain
from alsos_qt.coach.fortunes import played_out
from alsos_qt.coach.hints import Advice, hint, judge
from alsos_qt.coach.ideas import Idea
from alsos_qt.coach.knowledge import opposed
from alsos_qt.coach.plans import Way, plan_for
from alsos_qt.coach.reasons import bids, fortunes
from alsos_qt.coach.reasons.chances import Equal
from alsos_qt.coach.value_parts import value_parts
from alsos_qt.engine import Action, Deal, Phase
from alsos_qt.engine.actions import play
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Trick
from tests.coach.advising import TABLES, StandIn, by_beginners, every_table, opinion
from tests.coach.truth import contrast_holds
from tests.positions import dealt, say, until

WHY_TAKE = (
    "TO TK Z8 ZO PO PU TA P7 PA MA T7 MO M8 M7 Z9 ZU"
    " MK ZA TU P8 Z7 PX MX MU PK TX T9 P9 ZX ZK M9 T8"
)
LONG_TRUMPS = "MU M9 MA MX MK M7 ZA ZX PA T7 T8 T9"


class Brief(StandIn):
    """Enough playouts to tell choices apart."""

    def __init__(self):
        super().__init__()
        self.quick, self.careful = 0.1, 0.25


@pytest.fixture(scope="module")
def advised():
    deals = (by_beginners(rules, number) for rules in TABLES for number in (2, 5))
    positions = [
        each for deal in deals for each in deal.positions() if len(each.legal_actions()) > 1
    ]
    return [(deal, hint(deal.view(deal.to_act), analyser=Brief())[0]) for deal in positions[::2]]


def counted(reason, view, stories):
    now = (fortunes.WinsTrick, fortunes.PartnerWins, fortunes.PartnerUnsafe, fortunes.Trumped)
    if isinstance(reason, (*now, fortunes.ForcesTrump)):
        return [story for story in stories if story.tricks]
    return played_out(view, stories)


def recounted(reason, view, tricks):
    """What the reason counts, in one playout; None if it is not of that kind."""
    table, trump = view.table, view.trump

    def ours(trick):
        return not opposed(table, trick.winner, view.seat)

    def ruffs(trick, own):
        seats = [
            s
            for s in range(table.players)
            if (s == view.seat if own else opposed(table, s, view.seat))
        ]
        return sum(trick.card_of(seat)[0] == trump != trick.cards[0][0] for seat in seats)

    match reason:
        case fortunes.WinsTrick():
            return ours(tricks[0])
        case fortunes.PartnerWins():
            return ours(tricks[0]) and tricks[0].winner != view.seat
        case fortunes.PartnerUnsafe():
            return not ours(tricks[0])
        case fortunes.ForcesTrump() | fortunes.Trumped():
            return ruffs(tricks[0], own=False) > 0
        case fortunes.Saves(saved=card) | fortunes.Catches(caught=card):
            return any(card in trick.cards and ours(trick) for trick in tricks)
        case fortunes.WinsLater(rival=card) | fortunes.StuckWith(stuck=card):
            return any(trick.card_of(trick.winner) == card for trick in tricks)
        case fortunes.LastTrick():
            return ours(tricks[-1])
        case fortunes.Ruffs(own=own):
            return sum(ruffs(trick, own) for trick in tricks)
    won = [card for trick in tricks if ours(trick) for card in trick.cards]
    return total_points(won, trump) + 10 * ours(tricks[-1])


def test_what_is_said_of_two_lines_is_what_their_playouts_show(advised):
    kinds = set()
    for deal, advice in advised:
        for reason in advice.reasons:
            assert deal.phase is Phase.DISCARD or contrast_holds(reason, deal) is not False
            if isinstance(reason, fortunes.TwoLines):
                lines = advice.analysis.best, advice.analysis.option(advice.rival)
                assert (reason.card, reason.rival) == tuple(each.action.what for each in lines)
                counts = [
                    fmean(
                        recounted(reason, advice.view, story.tricks)
                        for story in counted(reason, advice.view, each.stories)
                    )
                    for each in lines
                ]
                assert counts[0] == pytest.approx(reason.advised), reason
                if not isinstance(reason, fortunes.WinsLater | fortunes.PartnerUnsafe):
                    assert counts[1] == pytest.approx(reason.otherwise), reason
                    assert abs(counts[0] - counts[1]) > 0.05
                kinds.add(type(reason))
    assert len(kinds) >= 5


def test_every_explanation_has_a_rival_and_an_idea_or_says_only_that_there_is_none(advised):
    explained = [advice for _, advice in advised if advice.rival]
    assert len(explained) > len(advised) / 3
    assert sum(bool(each.idea) for each in explained) > 0.9 * len(explained)
    for _, advice in advised:
        assert advice.rival or not advice.idea
        assert advice.rival or isinstance(advice.reasons[-1], Equal)
        assert advice.reasons


def test_the_parts_add_up_to_the_value_as_it_is_shown(advised):
    for _, advice in advised:
        options = advice.analysis.options[:2]
        totals = map(sum, zip(*(part.values for part in value_parts(options)), strict=True))
        assert list(totals) == pytest.approx([round(each.value, 1) for each in options])


@pytest.mark.parametrize("rules", TABLES[:2], ids=["two", "three"])
def test_a_playout_is_a_legal_deal(rules):
    deal = next(each for each in by_beginners(rules, 5).positions() if len(each.table.played) == 4)
    view = deal.view(deal.to_act)
    best = Brief().careful_look(view).best
    for start, story in zip(islice(imagined_deals(view), 16), best.stories, strict=False):
        cards = [card for trick in story.tricks for card in trick.cards][len(view.table.trick) :]
        end = start.after_all(map(play, cards))
        assert end.table.tricks == (*view.table.tricks, *story.tricks)
        assert (cards[0], end.result.bets[0].made) == (best.action.what, story.game_made)


@every_table
def test_an_imagined_deal_fits_the_view_and_can_be_played_on(rules):
    for deal in list(by_beginners(rules, 5).positions())[:-1:2]:
        view = deal.view(deal.to_act)
        imagined = next(imagined_deals(view))
        assert imagined.view(view.seat) == view
        while imagined.to_act is not None:
            imagined = imagined.after(imagined.legal_actions()[0])


def test_a_bid_that_is_worth_more_than_its_game_names_the_figures():
    (advice,) = hint(
        Deal.start(TABLES[0], WHY_TAKE.split()).after("pass").view(0), analyser=Brief()
    )
    (brings,) = [each for each in advice.reasons if isinstance(each, bids.BringsFigures)]
    assert (str(advice.action), advice.idea) == ("take", Idea.BID_FOR_FIGURES)
    parts = {part.name for part in value_parts(advice.analysis.options)}
    assert {"game", *(f"{figure}@0" for figure in brings.figures)} <= parts


def test_the_plan_comes_with_the_first_lead_and_agrees_with_it(advised):
    planned = 0
    for deal, advice in advised:
        if plan := plan_for(advice):
            planned += 1
            assert not deal.table.tricks or all(t.leader != deal.to_act for t in deal.table.tricks)
            assert set(plan.cards) <= set(advice.view.hand)
            if not deal.table.trick:
                assert (plan.way is Way.DRAW) == (advice.action.what[0] == deal.table.trump)
    assert planned >= 4


def test_the_plan_for_an_ultimo_keeps_the_seven():
    talk = until(dealt(LONG_TRUMPS, "", said="take"), Phase.LATE_TALK)
    view = until(say(talk, "announce ultimo"), Phase.PLAY).view(0)
    assert plan_for(hint(view, analyser=Brief())[0]).kept == "M7"


def test_show_me_plays_both_choices_in_one_lie_until_they_differ(advised):
    clear = [each for _, each in advised if each.rival and gap(each) > 0.4]
    by_phase = {each.view.phase: each for each in clear}
    for advice in (*by_phase.values(), *clear[:3]):
        shown, seat = demonstrate(advice), advice.view.seat
        ours, theirs = shown.advised, shown.rival
        assert ours.positions[0] == theirs.positions[0]
        assert ours.positions[0].view(seat) == advice.view
        assert (ours.choice[0], theirs.choice[0]) == (advice.turn[0], advice.rival)
        assert ours.end.result.payoff(seat) > theirs.end.result.payoff(seat)
        if shown.card:
            assert shown.card in ours.positions[-1].table.tricks[-1].cards
    assert len(by_phase) >= 3


def gap(advice: Advice):
    return advice.analysis.value - advice.analysis.option(advice.rival).value


def test_a_faulted_word_is_explained_by_what_is_wrong_with_it():
    view = until(dealt(LONG_TRUMPS, "", said="take"), Phase.LATE_TALK).view(0)
    advice = judge(view, Action.parse("announce volat"), analyser=Brief()).advice
    assert (advice.reasons[0].bet.id, advice.idea) == ("volat@0", Idea.LEAVE_UNSAID)


def test_deals_that_end_in_a_fold_count_for_the_present_trick_and_hide_the_rest():
    start = dealt("M9 TA", "", said="take", preset="classic")
    view = until(start, Phase.FIRST_TRICK).view(0)
    won, lost = Trick(0, ("M9", "M7"), 0), Trick(0, ("M9", "MU"), 1)
    folded, played = (Story(view.table.contract, 0, True, each) for each in [(won,), (lost,) * 12])
    pair = CardPair(view, "TA", "M9", ([played] * 3, [folded, played, played]))
    assert pair.otherwise.takes_trick() == pytest.approx(1 / 3)
    assert pair.advised.points({1}) == 0


def test_among_hopeless_figures_the_rival_is_the_one_whose_cards_are_nearly_held():
    deal = dealt("ZA TA PA Z8 T8 P8 ZX T9 P9 M7 MX TK", "", said="take")
    view = until(deal, Phase.LATE_TALK).view(0)
    analysis = opinion(view, {"pass": 5}, chances={"announce volat": {"volat": 0.01}})
    assert str(explain(view, analysis).rival) == "announce negyvennegyes"
