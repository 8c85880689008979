import random

import pytest

from alsos_qt.coach.claims import claim, conceding_card, nothing_left, plays_betli
from alsos_qt.coach.possible_hands import lie, possible_hands
from alsos_qt.engine import PACK, Phase, Rules
from tests.positions import dealt, position, random_deals, until


def claimed(deal, open_hands=True):
    proof = claim((deal.open_view if open_hands else deal.view)(deal.to_act))
    return proof and " ".join(proof.line)


def test_trumps_are_drawn_before_the_aces_are_cashed():
    assert claimed(position("M", ["ZA MU M9", "MA MX Z7"])) == "MU M9 ZA"
    assert not claimed(position("M", ["ZA MU M9", "MA MX MK"]))


def test_a_claim_that_is_true_only_as_the_cards_happen_to_lie_is_refused():
    deal = position("M", ["ZA ZX", "Z7 Z8"])
    assert claimed(deal) == "ZA ZX"
    assert not claimed(deal, open_hands=False)


def test_the_line_makes_the_ultimo_or_there_is_no_claim():
    assert claimed(position("M", ["M7 MU ZA", "M8 Z7 Z8"], ultimo=0)) == "MU ZA M7"
    assert not claimed(position("M", ["M7 ZX ZA", "M8 Z7 Z8"], ultimo=0))


def test_a_player_may_trump_in_and_claim():
    assert claimed(position("M", ["PA Z7", "M7 ZA"], trick="PA")) == "M7 ZA"


def test_a_whole_hand_can_be_claimed_against_two_hidden_ones():
    deal = dealt("MU M9 MA MX MK MO M7 ZA ZX", "", "", said="take")
    assert claimed(until(deal, Phase.PLAY), open_hands=False).endswith("M7 ZA ZX")


@pytest.mark.parametrize(("overtake", "holds"), [(False, True), (True, False)])
def test_betli_is_laid_down_when_every_card_can_duck(overtake, holds):
    deal = position("betli", ["P7 Z7 Z9", "P8 Z8 ZX"], betli_overtake=overtake)
    assert (claim(deal.open_view(0)) is not None) == holds


def test_a_concession_throws_the_best_card_that_loses():
    deal = position("M", ["ZX P7 P8", "ZA ZK Z7"], trick="ZX")
    assert conceding_card(deal.view(1)) == "ZK"


def winners(deal, seat, choose):
    """Who can win a remaining trick, whatever the others play. Without `choose`, anyone's cards."""
    done, found, open_ones = len(deal.table.tricks), set(), [deal]
    while open_ones:
        deal = open_ones.pop()
        if deal.result:
            found.update(trick.winner for trick in deal.table.tricks[done:])
        elif deal.to_act == seat and choose:
            open_ones.append(deal.after(f"play {choose(deal.view(seat))}"))
        else:
            open_ones += map(deal.after, deal.legal_actions())
    return found


@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 2), ("house", 3)])
def test_what_is_claimed_or_given_up_is_so_in_every_lie(preset, players):
    checked = {"all": 0, "none": 0}
    for seed in range(40):
        for deal in random_deals(Rules.preset(preset, players), seed):
            if deal.phase is not Phase.PLAY or len(deal.hands[deal.to_act]) != 5 - players:
                continue
            seat, view = deal.to_act, deal.view(deal.to_act)
            proof, hopeless = claim(view), nothing_left(view)
            if not (proof or hopeless):
                continue
            kind = "all" if proof and not plays_betli(view) else "none"
            checked[kind] += 1
            for hands in possible_hands(view):
                won = winners(lie(view, hands), seat, proof and proof.card)
                assert won == {seat} if kind == "all" else seat not in won
    assert checked["all"]


def test_a_player_whose_every_card_is_the_lowest_has_nothing_left():
    assert nothing_left(position("M", ["ZA P9 T9", "Z8 P7 T7"], trick="ZA").open_view(1))
    assert not nothing_left(position("M", ["ZA P9 T9", "Z8 P7 TA"], trick="ZA").open_view(1))
    assert not nothing_left(position("M", ["ZA P9 T9", "Z8 P7 M7"], trick="ZA").open_view(1))


@pytest.mark.parametrize("overtake", [False, True])
@pytest.mark.parametrize("players", [2, 3])
def test_a_betli_that_is_laid_down_cannot_be_beaten(players, overtake):
    chance, laid_down = random.Random(players), 0
    for _ in range(60):
        cards = chance.sample(PACK[:24], 3 * players)
        hands = [" ".join(cards[seat::players]) for seat in range(players)]
        deal = position("betli", hands, betli_overtake=overtake)
        if proof := claim(deal.open_view(0)):
            laid_down += 1
            assert 0 not in winners(deal, 0, proof.card)
    assert laid_down
