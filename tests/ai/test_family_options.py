"""Under a family's options, choices that no regular would miss."""

import pytest

from alsos_qt.ai import LEVELS
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.changed_rules import strangeness
from alsos_qt.ai.encoding import open_position
from alsos_qt.ai.model import model_for
from alsos_qt.ai.training.weights import read_weights, weights_path
from alsos_qt.engine import Deal, Phase, Rules
from tests.ai.deals import dealt, played_by, until
from tests.ai.test_judgement import choice

PLAYERS = (*LEVELS, "textbook", "coach")
STRONG = "MU M9 MA MX MO ZA ZX TA PA PX ZK M7"
WEAK = "Z7 Z8 T7 T9 P7 P8 P9 TA M7 ZU TU PO"


def house(players=2, **options):
    return Rules.preset("house", players, **options)


def best(name, deal):
    if name != "coach":
        return choice(name, deal)
    return str(analyse(deal.view(deal.to_act), effort=0.3).best.action)


def says(name, deal, word):
    """Whether it comes to the word before its turn ends."""
    while (said := best(name, deal)) not in (word, "pass"):
        deal = deal.after(said)
    return said == word


def late_talk(rules, hands):
    """Seat 1 has taken makk."""
    return until(dealt(rules, hands, "MK", "T8", "take"), Phase.LATE_TALK, 1)


def after_cards(deal, cards):
    while deal.phase is not Phase.PLAY:
        deal = deal.after("pass")
    return deal.after_all(f"play {card}" for card in cards.split())


@pytest.mark.parametrize("name", PLAYERS)
def test_a_good_uhu_is_announced_and_a_bad_one_left(name):
    rules = house(stake_uhu=5)
    assert says(name, late_talk(rules, ["", STRONG]), "announce uhu")
    assert not says(name, late_talk(rules, ["", WEAK]), "announce uhu")


@pytest.mark.parametrize("name", PLAYERS)
def test_an_uhu_is_doubled_with_all_the_trumps_and_not_with_none(name):
    def doubles(hand):
        deal = late_talk(house(stake_uhu=5), [hand, "TA"]).after_all(["announce uhu", "pass"])
        return says(name, deal, "kontra uhu@1")

    assert doubles("MU M9 MA MX MO M8 M7 ZA ZX PA PX ZK")
    assert not doubles("Z7 Z8 Z9 T7 T9 P7 P8 P9 ZU TU PU PO")


@pytest.mark.parametrize("level", LEVELS)
def test_the_ace_of_an_uhu_is_kept_for_its_trick(level):
    deal = late_talk(house(stake_uhu=5), ["", STRONG]).after("announce uhu")
    end = played_by(["beginner", level], after_cards(deal, ""))
    assert end.table.tricks[-2].card_of(1) == "TA"
    assert end.table.tricks[-2].winner == 1


@pytest.mark.parametrize("name", (*LEVELS, "coach"))
def test_the_ace_of_anothers_uhu_is_forced_out(name):
    """Seat 0 leads to the trick before the uhu's, and could cash the zöld felső instead."""
    hands = ["M7 ZK ZO Z9 P7 P9 T7 T9 TX TU TO TK", "MU M9 MA MX MO M8 TA ZA PA PX PK Z7"]
    deal = late_talk(house(stake_uhu=5), hands).after("announce uhu")
    deal = after_cards(deal, "MU M7 M9 TK MA TO MX TU PA P7 PX P9 PK TX ZA Z9 Z7 ZK")
    assert best(name, deal) in ("play T7", "play T9")


def test_the_beginner_attacks_an_uhu_from_its_first_lead():
    hands = ["M9 MU ZA ZX ZK PA PX T7 T9 P7 Z8 P8", "M7 MA MX MO M8 TA Z7 Z9 P9 PK PO ZO"]
    deal = late_talk(house(stake_uhu=5), hands).after("announce uhu")
    assert best("beginner", after_cards(deal, "Z7 ZA")) in ("play T7", "play T9")


@pytest.mark.parametrize("name", PLAYERS)
def test_the_early_word_is_120_with_a_hand_that_takes_all_and_no_figure_with_a_weak_one(name):
    def word(hand):
        rules = house(stake_szaztizenegy=6, stake_szazhusz=8)
        return best(name, dealt(rules, ["", hand], "M7", "T8", "take"))

    assert word("MU M9 MA MX ZA ZX TA PA") == "announce szazhusz"
    assert word("M8 MO Z7 Z9 T7 TK P8 PO") == "pass"


@pytest.mark.parametrize("name", PLAYERS)
def test_111_is_doubled_by_whoever_holds_the_best_trumps(name):
    deal = dealt(house(stake_szaztizenegy=6), [STRONG, ""], "MK", "T8", "take")
    deal = until(deal.after("announce szaztizenegy"), Phase.LATE_TALK, 0)
    assert says(name, deal, "kontra szaztizenegy@1")


@pytest.mark.parametrize("name", PLAYERS)
def test_tuletroa_follows_its_reading(name):
    """One hand lacks only the alsó, which lies on the talon, and the other the ace."""

    def announces(hand, indicator, ace):
        deal = dealt(house(tuletroa_ace=ace), ["", f"{hand} M9 M7 MX MK ZA ZX PA"], indicator, "T8")
        return says(name, until(deal.after("take"), Phase.LATE_TALK, 1), "announce tuletroa")

    assert announces("MA", "MU", ace=True)
    assert not announces("MU", "MA", ace=True)
    assert announces("MU", "MA", ace=False)


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize(("ace", "indicator"), [(True, "MA"), (False, "MU")])
def test_a_tuletroa_whose_card_lies_face_up_on_the_talon_is_doubled(name, ace, indicator):
    deal = dealt(house(tuletroa_ace=ace), [WEAK.replace("M7", "Z9"), ""], indicator, "T8", "take")
    deal = until(deal, Phase.LATE_TALK, 1).after_all(["announce tuletroa", "pass"])
    assert says(name, deal, "kontra tuletroa@1")


@pytest.mark.parametrize("name", PLAYERS)
def test_the_also_is_not_enough_for_tuletroa_with_the_ace(name):
    hands = ["", "MU M9 M7 ZA Z7 Z9 T7 TO P7 P9 PK TK"]
    assert not says(name, late_talk(house(tuletroa_ace=True), hands), "announce tuletroa")


def betli_bidding(hand, players=2, **options):
    """Nobody has bid, and seat 1 is the first who may bid betli."""
    rules = house(players, betli_bid=True, **options)
    return until(dealt(rules, ["", hand, ""][:players], "MK", "TK"), Phase.BETLI_BIDDING, 1)


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize(
    ("players", "hand", "word"),
    [
        (2, "Z7 Z8 Z9 ZU T7 T9 P7 P8 PX M7 M8 MU", "bid betli"),
        (2, "Z7 ZO ZA T8 TO TA P9 PK PA M7 MX MA", "pass"),
        (3, "Z7 Z8 T7 T8 P7 P8 M7 M8 MX", "bid betli"),
        (3, "Z7 ZA T8 TO P9 PK M7 MX MA", "pass"),
    ],
)
def test_betli_is_bid_with_a_betli_hand_only(name, players, hand, word):
    assert best(name, betli_bidding(hand, players)) == word


@pytest.mark.parametrize("name", PLAYERS)
def test_a_hand_that_ducks_is_no_betli_when_it_must_overtake(name):
    ducks, lowest = "Z7 Z8 Z9 T7 T9 TU P7 P9 PU M7 M9 MU", "Z7 Z8 Z9 T7 T8 T9 P7 P8 P9 M7 M8 M9"
    assert best(name, betli_bidding(ducks)) == "bid betli"
    assert best(name, betli_bidding(ducks, betli_overtake=True)) == "pass"
    assert best(name, betli_bidding(lowest, betli_overtake=True)) == "bid betli"


@pytest.mark.parametrize("name", PLAYERS)
def test_a_declarer_who_must_overtake_leads_the_card_that_could_be_forced_out(name):
    deal = betli_bidding("Z7 Z8 Z9 T7 T8 T9 P7 P8 P9 PX M7 M9", betli_overtake=True)
    assert best(name, after_cards(deal.after("bid betli"), "")) == "play M9"


@pytest.mark.parametrize("name", PLAYERS)
def test_a_defender_overtakes_low_so_that_the_declarer_must_overtake_too(name):
    """Seat 2 has the tök X and király, and the declarer, who is last, the felső."""
    hands = [
        "Z8 Z9 T8 T9 TO P7 PX M8 MX",
        "Z7 ZU T7 TA P8 PO PK PA MK",
        "ZO ZK TX TK PU M9 MU MO MA",
    ]
    deal = dealt(house(3, betli_bid=True, betli_overtake=True), hands, "ZX", "M7")
    deal = until(deal, Phase.BETLI_BIDDING, 0).after("bid betli")
    assert best(name, after_cards(deal, "PX PA PU Z7 ZO Z9 M9 MX MK T7")) == "play TX"


@pytest.mark.parametrize("name", PLAYERS)
def test_a_pool_is_fed_by_the_defender_who_would_otherwise_keep_its_points(name):
    """Seat 0 has 51 points and its partner, whose ace takes this trick, has none."""
    hands = [
        "ZX ZO ZA T7 T8 TA P8 P9 PX",
        "Z7 ZK TX PO M7 M8 MX MU MK",
        "Z8 ZU T9 TU TO PU PK PA M9",
    ]

    def card(pool):
        deal = dealt(house(3, defenders_pool=pool), hands, "MO", "P7", "take")
        return best(name, after_cards(deal, "MU M9 T7 Z7 Z8 ZA TA TX TO ZX ZK ZU ZO M7 T9 PO PA"))

    assert card(pool=True) == "play PX"
    assert card(pool=False) in ("play P8", "play P9")


@pytest.mark.parametrize("name", PLAYERS)
def test_against_a_pool_fewer_thin_hands_take_and_a_strong_one_still_does(name):
    def takes(hand, pool):
        return (
            best(name, dealt(house(3, defenders_pool=pool), ["", hand, ""], "M8", "T8")) == "take"
        )

    thin = ["MU MX ZA ZK T9 P7", "M9 MA ZA Z7 T9 P7", "MU MK Z8 Z7 T9 P7"]
    thin += ["MU M9 Z8 Z7 T9 P7", "MU MA Z8 ZK T9 P7", "M9 MA MX Z8 T9 P7", "MU M9 MK Z8 T9 P7"]
    assert sum(takes(hand, True) for hand in thin) < sum(takes(hand, False) for hand in thin)
    assert takes("MU M9 MA MX ZA PA", True)


def test_the_networks_think_less_of_a_pooled_game():
    def chance(pool):
        deal = late_talk(house(3, defenders_pool=pool), ["", "MU MX ZA ZK T9 P7 P8 T7 Z7", ""])
        return open_position(deal).weigh_talk(model_for(3))[0][2]

    assert chance(True) < chance(False) - 0.1


@pytest.mark.parametrize("name", ["club", "master", "coach"])
def test_a_bela_that_doubles_all_is_kept_back_beside_a_doomed_figure(name):
    """With its other melds seat 1 wins the game, but it will never take 120 points."""

    def declares(doubles_all):
        rules = house(bela_doubles_all=doubles_all, stake_szazhusz=8)
        hands = ["", "MK MO MU Z7 Z8 Z9 ZX ZU T7 P7 P8 P9"]
        deal = dealt(rules, hands, "M8", "T8", "take, announce szazhusz")
        return "bela" in best(name, until(deal, Phase.MELDS, 1))

    assert (declares(False), declares(True)) == (True, False)


def test_a_melds_value_is_no_threshold_and_a_switch_is_not_strange():
    def strange(players=2, **options):
        return strangeness(Deal.numbered(house(players, **options), 0).view(1))

    assert strange() == strange(3, stake_ultimo=0, stake_uhu=5, defenders_pool=True) == 1
    assert strange(stake_szazas=0, points_szazas=50, points_szazhusz=50) == 1
    assert 1 < strange(points_terc=50) < strange(points_szazas=130)


@pytest.mark.parametrize("players", [2, 3])
def test_the_shipped_weights_have_every_block(players):
    assert not read_weights(weights_path(players)).missing
