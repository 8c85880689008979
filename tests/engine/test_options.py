"""A family's options. Makk is turned up, and seat 0 is forehand."""

import pytest

from alsos_qt.engine import Action, Bet, Contract, Deal, Figure, Meld, Phase, Reason, Rules
from alsos_qt.engine.melds import find_melds
from tests.positions import dealt, legal, played_out, position, say, until

BELA_AND_TERC = "MK MO Z8 Z9 ZX T7 T9 TU P7 P9 PU PK"
NO_MELD = "M7 ZU ZK T8 TX TO TA P8 PX PO PA M9"
NOBODY_BIDS = "pass, pass, pass, pass"


def stakes(deal):
    return {bet.id: bet.stake for bet in deal.table.bets}


def refusal(deal, word):
    return deal.view(deal.to_act).refusal(Action.parse(word))


def is_made(figure, deal, cards):
    """Whether seat 0 makes the figure if these last cards are played."""
    table = deal.table._replace(bets=(*deal.table.bets, Bet(Figure(figure), 0, 1)))
    deal = Deal(deal.state.on(table)).after_all(f"play {card}" for card in cards.split())
    return deal.result.bets[-1].made


@pytest.mark.parametrize("ace", [False, True])
def test_tuletroa_ace_names_the_trump_ace_in_place_of_the_also(ace):
    def made(top):
        deal = position("M", [f"{top} M9 M7", "Z7 Z8 Z9"], tuletroa_ace=ace)
        return is_made("tuletroa", deal, f"{top} Z7 M9 Z8 M7 Z9")

    assert (made("MA"), made("MU")) == (ace, not ace)


@pytest.mark.parametrize("first", [False, True])
def test_declarer_first_starts_the_melds_and_leads_but_forehand_starts_the_exchange(first):
    deal = dealt("", "", top="ZA", said="pass, take", declarer_first=first)
    starters = [until(deal, phase).to_act for phase in (Phase.EXCHANGE, Phase.MELDS, Phase.PLAY)]
    assert starters == ([0, 1, 1] if first else [0, 0, 0])


@pytest.mark.parametrize("wins", [False, True])
def test_trump_meld_wins_over_a_higher_plain_run_of_its_length_but_not_over_a_longer(wins):
    hands = "ZO ZK ZA T7 T8 T9 TX P7 P9 PU PK MA", "M9 MX MU Z8 ZX TO TA P8 PX PO PA M7"
    deal = until(dealt(*hands, indicator="MK", said="take", trump_meld_wins=wins), Phase.MELDS)
    assert ("meld terc:MU" in legal(deal.after("meld terc:ZA"))) == wins
    assert legal(deal.after("meld kvart:TX")) == {"pass"}


def test_bela_doubles_all_figures_announced_before_or_after_it_but_not_betli():
    def after_bela(said):
        deal = until(dealt(BELA_AND_TERC, NO_MELD, said=said, bela_doubles_all=True), Phase.MELDS)
        return say(deal, "meld bela, pass")

    figures = after_bela("take, announce abszolut").after("announce csalad")
    assert stakes(figures) == {"game": 2, "abszolut@0": 4, "csalad@0": 4}
    assert stakes(after_bela("take").after("announce betli")) == {"game": 10}


def test_without_low_vannak_four_sevens_or_eights_are_no_meld():
    hand = [suit + rank for suit in "ZTPM" for rank in "78X"]

    def melds(**options):
        return set(map(str, find_melds(hand, "M", Rules.preset(**options))))

    assert melds() == {"vannak:7", "vannak:8", "vannak:X"}
    assert melds(low_vannak=False) == {"vannak:X"}


@pytest.mark.parametrize("pool", [False, True])
def test_where_defenders_pool_the_declarer_must_beat_both_together_and_kassza_follows(pool):
    """Each seat takes a trick: the declarer 25 points, the defenders 10 and 15."""
    hands = ["ZA T7 P7", "ZX TX PK", "ZK T8 PA"]
    deal = position("M", hands, preset="classic", defenders_pool=pool)
    cards = "ZA ZX ZK T7 TX T8 PK PA P7"
    assert is_made("kassza", deal, cards) != pool
    assert deal.after_all(f"play {card}" for card in cards.split()).result.bets[0].made != pool


@pytest.mark.parametrize(("preset", "over_the_also"), [("house", "ZK"), ("classic", "ZK ZX")])
def test_betli_overtake_is_in_the_rule_sets_own_order_of_cards(preset, over_the_also):
    hands = ["ZU T7 T8", "Z7 ZX ZK"]
    deal = position("betli", hands, "ZU", preset=preset, betli_overtake=True)
    assert legal(deal) == {f"play {card}" for card in over_the_also.split()}
    assert refusal(deal, "play Z7") is Reason.MUST_OVERTAKE
    assert len(legal(position("betli", hands, "ZU", preset=preset))) == 3


def test_betli_overtake_binds_nobody_who_cannot_and_nobody_in_klopitzky():
    hands = ["Z9 T7", "ZA T8", "Z7 ZK"]
    assert len(legal(position("betli", hands, "Z9 ZA", betli_overtake=True))) == 2
    hands = ["Z9 T7", "Z7 ZK"]
    assert len(legal(position("klopitzky", hands, "Z9", None, "classic", betli_overtake=True))) == 2


def test_betli_bid_follows_an_empty_bidding_and_goes_straight_to_kontra_and_the_declarers_lead():
    deal = dealt("", "", top="ZA", said=NOBODY_BIDS, betli_bid=True)
    assert (len(deal.hands[0]), legal(deal)) == (12, {"pass", "bid betli"})
    assert say(deal, "pass, pass").result.contract is Contract.THROWN_IN
    deal = say(deal, "pass, bid betli")
    assert (stakes(deal), deal.phase, deal.to_act) == ({"game": 10}, Phase.LATE_TALK, 1)
    assert (legal(deal), legal(deal.after("pass"))) == ({"pass"}, {"pass", "kontra game"})
    assert until(deal, Phase.PLAY).to_act == 1


@pytest.mark.parametrize(
    ("option", "melds"),
    [
        ("points_bela", "bela"),
        ("points_terc", "terc:ZA"),
        ("points_kvart", "kvart:ZA"),
        ("points_vannak", "vannak:U"),
        ("points_kvint", "kvint:ZA szekszt:ZA szept:ZA okt:ZA"),
    ],
)
def test_each_meld_counts_what_its_option_says(option, melds):
    rules = Rules.preset(**{option: 7})
    assert {Meld.parse(meld).points(rules) for meld in melds.split()} == {7}


def test_the_order_of_melds_stays_whatever_they_count_and_a_bela_of_no_points_still_doubles():
    deal = dealt(BELA_AND_TERC, NO_MELD, said="take", points_bela=0, points_terc=0)
    deal = say(until(deal, Phase.MELDS), "meld bela terc:ZX, pass")
    assert (deal.table.meld_points(0), stakes(deal)) == (0, {"game": 2})
    rules = Rules.preset(points_terc=500)
    terc, kvart = (Meld.parse(meld).strength("M", rules) for meld in ("terc:ZA", "kvart:ZX"))
    assert terc < kvart


def test_a_figure_at_stake_0_cannot_be_announced_but_its_round_is_still_held():
    deal = dealt("", "", said="take", stake_abszolut=0, stake_szazas=0)
    assert (deal.phase, legal(deal)) == (Phase.EARLY_FIGURE, {"pass"})
    assert refusal(deal, "announce abszolut") is Reason.SWITCHED_OFF


def test_betli_at_stake_0_can_be_neither_announced_nor_bid():
    house = until(dealt("", "", said="take", stake_betli=0), Phase.LATE_TALK)
    assert refusal(house, "announce betli") is Reason.SWITCHED_OFF
    classic = dealt("", "", said=NOBODY_BIDS, preset="classic", stake_betli=0)
    assert (classic.phase, legal(classic)) == (Phase.BETLI_BIDDING, {"pass"})


@pytest.mark.parametrize("figure", ["uhu", "szaztizenegy", "szazhusz"])
def test_an_extra_figure_is_off_until_it_has_a_stake_and_is_doubled_early(figure):
    word = f"announce {figure}"
    assert refusal(dealt("TA", "", said="take", preset="classic"), word) is Reason.SWITCHED_OFF
    deal = dealt("TA", "", said=f"take, {word}", preset="classic", **{f"stake_{figure}": 3})
    assert stakes(deal)[f"{figure}@0"] == 6


@pytest.mark.parametrize(
    ("bid", "ace", "reason"),
    [
        ("Z", "TA", None),
        ("Z", "PA", Reason.NEEDS_CARDS),
        ("T", "PA", None),
        ("T", "TA", Reason.NEEDS_CARDS),
        ("szanzadu", "TA", Reason.NEEDS_TRUMPS),
    ],
)
def test_uhu_needs_trumps_and_the_tok_ace_or_the_piros_ace_if_tok_is_trumps(bid, ace, reason):
    other = {"TA": "PA", "PA": "TA"}[ace]
    deal = dealt(ace, other, said=f"pass, pass, bid {bid}", stake_uhu=5)
    assert refusal(until(deal, Phase.LATE_TALK), "announce uhu") is reason


def test_uhu_is_made_by_winning_the_last_trick_but_one_with_that_ace():
    def made(cards):
        hands = "TA MU M9 MA MX MK MO ZA ZX ZK PA PX", "M7 T7 T8 T9 Z7 Z8 Z9 P7 P8 P9 TU TO"
        deal = dealt(*hands, top="ZO", said="take", stake_uhu=5)
        deal = until(until(deal, Phase.LATE_TALK).after("announce uhu"), Phase.PLAY)
        order = ["MU", "M9", "MA", "MX", "MK", "ZA", "ZX", "ZK", "PA", *cards.split()]
        for card in order:
            deal = deal.after(f"play {card}")
            deal = deal.after(deal.legal_actions()[0])
        return deal.result.bets[1].made

    assert [made(cards) for cards in ("TA PX MO", "PX TA MO", "PX MO TA")] == [False, True, False]


@pytest.mark.parametrize(
    ("figure", "points"), [("szaztizenegy", (111, 91)), ("szazhusz", (120, 100))]
)
def test_111_and_120_need_their_trick_points_and_are_early_in_the_house_rules(figure, points):
    deal = dealt("MU", "", said="take", **{f"stake_{figure}": 6})
    assert tuple(map(deal.rules.goal(Figure(figure)).needed, ("M", None))) == points
    late = until(deal, Phase.LATE_TALK)
    assert refusal(late, f"announce {figure}") is Reason.FIGURE_NOT_IN_THIS_ROUND
    taken = played_out(deal).result.trick_points[0]
    for need, made in ((taken, True), (taken + 1, False)):
        options = {f"stake_{figure}": 6, f"points_{figure}": need}
        deal = dealt("MU", "", said=f"take, announce {figure}", **options)
        assert played_out(deal).result.bets[1].made == made


def test_on_the_ladder_a_player_announces_one_a_round_and_only_higher_than_before():
    def rungs(deal):
        ladder = ("abszolut", "szazas", "szaztizenegy", "szazhusz")
        return [figure for figure in ladder if f"announce {figure}" in legal(deal)]

    deal = dealt("", "", said="take", preset="classic", stake_szaztizenegy=3, stake_szazhusz=4)
    assert rungs(until(deal, Phase.FIRST_TRICK)) == ["szazas", "szaztizenegy", "szazhusz"]
    deal = deal.after("announce szaztizenegy")
    assert (rungs(deal), rungs(until(deal, Phase.FIRST_TRICK))) == ([], ["szazhusz"])
