"""The settlement's sentences, read back and checked against the engine."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from alsos_qt.engine import PACK, Contract, Figure, Length, Match, Rules
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.scoring import settle
from alsos_qt.ui.play.models.hidden_cards import hidden_cards
from alsos_qt.ui.text.bets import bet_label, owned
from alsos_qt.ui.text.cards import card_name
from alsos_qt.ui.text.figures import figure_name
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.play import score
from alsos_qt.ui.text.play.outcome import Teller
from alsos_qt.ui.text.play.settlement import takings, takings_addition
from alsos_qt.ui.text.play.void_melds import void_melds
from tests.positions import dealt, played_out, random_deals, random_rules, start_of, vectors

pytestmark = pytest.mark.usefixtures("prefs")
NAMES = ("Ann", "Bob", "Cyd")
RANDOM_DEALS = 150


@cache
def ended():
    """Deals played at random under random rules, and the conformance deals of the classic rules."""
    deals = [list(random_deals(random_rules(Random(n)), n))[-1] for n in range(1, RANDOM_DEALS)]
    for _, vector in vectors("classic*"):
        deals.append(start_of(vector).after_all(action for _, action, _ in vector["steps"]))
    return deals


def tellers():
    for deal in ended():
        for viewer in range(deal.rules.players):
            yield Teller(deal.table, deal.result, viewer, NAMES[: deal.rules.players])


def seats_in(words, viewer):
    named = re.findall(r"\b(Ann|Bob|Cyd|[Yy]our?)\b", words)
    assert NAMES[viewer] not in named  # the viewer is spoken to
    return sorted(NAMES.index(name) if name in NAMES else viewer for name in named)


def numbers(words):
    return [int(each) for each in re.findall(r"\d+", words)]


def check_bet(told, teller):
    """Returns the bet that a sentence is about, once all that it says has been found true."""
    table, result, viewer, _ = teller
    who, verb, rest = re.fullmatch(r"(?:But )?(\w+) (won|made|lost) the (.*)", told).groups()
    (settled,) = (
        each
        for each in result.bets
        if [each.bet.seat] == seats_in(who, viewer)
        and rest.startswith(figure_name(table.figure_of(each.bet)))
    )
    assert settled.made == (verb != "lost")
    seat, said = settled.bet.seat, numbers(rest)
    if rest.startswith("game"):
        points = list(map(sum, zip(result.trick_points, result.meld_points, strict=True)))
        others = [each for each in range(table.players) if each != seat]
        rival = table.rules.points_to_beat(points[each] for each in others)
        assert (said[0], said[-1]) == (points[seat], rival)
        assert ("loses a tie" in rest) == (points[seat] == rival)
        assert all(points[each] == rival for each in seats_in(rest, viewer))
    elif "points and got" in rest or "point and got" in rest:
        melds = result.meld_points[seat] * table.goal_of(settled.bet).with_melds
        assert said[1] == result.trick_points[seat] + melds
        assert settled.made == (said[1] >= said[0])
    elif "tricks and got" in rest:
        assert said == [table.tricks_in_deal, result.tricks[seat]]
    elif "by taking trick" in rest:
        assert table.tricks[said[0] - 1].winner == seat
    named = {card for card in PACK if card_name(card) in rest}
    if "in the talon" in rest:
        assert named and not named & set(table.played)
    elif re.search("you missed|(?<!trick) got away", rest):
        assert named and not named & set(table.captured(seat))
    elif "home" in rest:
        assert said == [len(named_cards(table.goal_of(settled.bet)).under(table.trump))]
    return settled


def test_every_sentence_is_true():
    kinds = Counter()
    for teller in tellers():
        table, result, viewer, _ = teller
        winners = [seat for seat in range(table.players) if result.payoff(seat) > 0]
        assert seats_in(teller.headline(), viewer) == winners
        assert teller.headline().startswith("On balance") == bool(winners and min(result.scores))
        assert (result.margin(viewer) > 0, result.margin(viewer) < 0) == (
            result.payoff(viewer) > 0,
            result.payoff(viewer) < 0,
        )
        first, *rest = teller.reason().removesuffix(".").split(". ")
        assert len(rest) <= 1
        if result.folded:
            kinds["fold"] += 1
            losers = [seat for seat in range(table.players) if not result.scores[seat]]
            said, folded = first.split(", ", 1)
            assert seats_in(said, viewer) == [table.proposal.seat]
            assert seats_in(folded, viewer) == losers
        elif result.contract is Contract.KLOPITZKY and winners:
            kinds["klopitzky"] += 1
            assert numbers(teller.reason()) == [max(result.tricks), max(result.scores)]
            assert {result.tricks[seat] for seat in seats_in(first, viewer)} == {max(result.tricks)}
        elif result.bets:
            kinds[result.contract.value if not table.trump else "trumps"] += 1
            told = [check_bet(first, teller)]
            for second in rest:
                if too := re.fullmatch("The (.*) was (won|lost) too", second):
                    seat, name = told[0].bet.seat, too[1]
                    own = (each for each in result.bets if each.bet.seat == seat)
                    told += (each for each in own if figure_name(each.bet.figure) == name)
                    assert told[0].made == told[1].made == (too[2] == "won")
                else:
                    told.append(check_bet(second, teller))
                assert second.startswith("But") == (told[0].writers != told[1].writers)
            assert not winners or list(told[0].writers) == winners
    assert {"fold", "klopitzky", "betli", "szanzadu", "trumps"} <= kinds.keys()


def test_a_raised_stake_is_told_with_who_raised_it():
    causes = set()
    for teller in tellers():
        for bet in (each.bet for each in teller.result.bets if each.bet.doublings):
            told = teller.raising(bet)
            assert numbers(told) == [bet.stake, bet.base]
            by = {each.seat for each in bet.doublings if each.cause.name in ("KONTRA", "BELA")}
            assert set(seats_in(told, teller.viewer)) == by
            causes |= {each.cause.name for each in bet.doublings}
    assert causes == {"EARLY", "BELA", "KONTRA", "GYERUNK"}


def test_the_points_add_up_and_every_card_is_turned_up_once():
    for deal in (each for each in ended() if each.result.contract is not Contract.THROWN_IN):
        for seat in range(deal.rules.players):
            if addition := takings_addition(deal.table, deal.result, seat):
                assert [sum(numbers(addition))] == numbers(takings(deal.result, seat))
        cards = hidden_cards(deal, 0)
        start = [each for each in deal.positions() if not each.table.played][-1]
        assert all(set(hand) == set(start.hands[seat]) for seat, hand in cards.hands.items())
        shown = sum([*cards.hands.values(), *cards.discards.values()], cards.talon)
        assert sorted([*shown, *start.hands[0]]) == sorted(PACK)


def test_no_card_is_turned_up_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        hidden_cards(dealt("", "", said="take"), 0)


def test_every_sentence_is_whole_in_hungarian():
    set_language("hu")
    for teller in tellers():
        told = " ".join([teller.headline(), teller.reason(), teller.remarks()])
        assert not re.search(r"[{}%]|\b(the|you|None)\b|(Ann|Bob|Cyd)\w", told), told
    words = ("ultimó", "negyvennégyes", "százhúsz", "kontra")
    assert [owned(word, 0, 0, NAMES).removeprefix("a te ") for word in words] == [
        "ultimód", "negyvennégyesed", "százhúszad", "kontrád",
    ]  # fmt: skip
    bets = dealt("", "", said="take, announce abszolut").table.bets
    assert bet_label("parti", bets[0], 0, NAMES) == "a te partid"
    assert [bet_label("család", bets[1], viewer, NAMES) for viewer in (0, 1)] == [
        "család (te mondtad)",
        "család (Ann mondta)",
    ]


def test_a_declared_meld_either_counts_or_is_told_as_void():
    reasons = set()
    for deal in ended():
        table, told = deal.table, void_melds(deal, 0, NAMES)
        parts = re.findall(r"(\w+) declared (.*?), but that did not count: (.*?)\.", told)
        void = {
            (seat, meld.kind.value)
            for seat, holding in enumerate(deal.state.holdings)
            for meld in set(holding.declared) - set(table.melds[seat])
        }
        kinds = (re.findall(r"the (\w+)", each[1].replace("é", "e")) for each in parts)
        seats = (seats_in(each[0], 0)[0] for each in parts)
        assert void == {(s, kind) for s, each in zip(seats, kinds, strict=True) for kind in each}
        for _, _, reason in parts:
            reasons.add(better := "better meld" in reason)
            if better:
                assert any(
                    f"({each.kind})" in reason for each in table.melds[seats_in(reason, 0)[0]]
                )
    assert True in reasons


def test_a_tie_is_told_even_beside_weightier_bets():
    deal = dealt("", "", said="take, announce szazas")
    table = played_out(deal).table
    level = table.tricks[0]
    table = table._replace(tricks=(level._replace(winner=0), level._replace(winner=1)))
    assert table.bets[1].figure is not Figure.GAME
    teller, points = Teller(table, settle(table), 0, NAMES), table.trick_points(0)
    assert teller.reason().startswith(
        f"You lost the game at {points} all, because the declarer loses a tie."
    )


def test_the_end_of_a_match_tells_of_its_bonus_and_of_a_raised_target():
    rules = Rules.preset()
    deals = [list(random_deals(rules, number))[-1] for number in range(1, 30)]
    both = next(each for each in deals if min(each.result.scores) and each.result.winners)
    low, high = sorted(both.result.scores)
    match = Match(rules, Length(low, 5), (both,))
    assert numbers(score.target_raised(match)) == [low, 2 * low, 5, 10]
    match, (winner,) = Match(rules, Length(high, 5), (both,)), both.result.winners
    assert score.target_raised(match) == ""
    assert score.match_reason(match, winner, NAMES) == (
        f"You were the first to reach {high} units. The winner gets a bonus of 5 on top."
    )
