"""Choices that no regular would miss. Each is far from close, so rounding cannot change it."""

import pytest

from alsos_qt.ai import LEVELS
from alsos_qt.arena import entrant
from alsos_qt.engine import Phase, Rules
from tests.ai.deals import dealt, rules_id, until

HOUSE, HOUSE_3 = Rules.preset("house", 2), Rules.preset("house", 3)
CLASSIC = Rules.preset("classic", 2)
STRONG = "MU M9 MA MX M7 ZA T9 P9 MO ZX TO PK"
WEAK = "Z7 Z9 ZK T7 TU TK P8 PO ZO TX P7 M8"
COMPETENT = (*LEVELS, "textbook")
SEARCHING = ("club", "master")


def choice(name, deal):
    return str(entrant(name, 0).choose(deal.view(deal.to_act)))


def turn(name, deal):
    """All that the player says until its turn ends."""
    seat, said = deal.to_act, []
    while deal.to_act == seat and "pass" not in said:
        said.append(choice(name, deal))
        deal = deal.after(said[-1])
    return said


def late_talk(rules, hands):
    return until(dealt(rules, hands, "MK", "T8", "take"), Phase.LATE_TALK, 1)


@pytest.mark.parametrize("name", COMPETENT)
def test_a_strong_hand_takes_and_a_weak_one_passes(name):
    assert choice(name, dealt(HOUSE, [WEAK, STRONG], "MK", "T8")) == "take"
    assert choice(name, dealt(HOUSE_3, ["", "Z7 Z9 T7 TU P8 PO", ""], "MK", "T8")) == "pass"


@pytest.mark.parametrize("name", COMPETENT)
@pytest.mark.parametrize("rules", [HOUSE, CLASSIC], ids=rules_id)
def test_the_last_to_speak_bids_nothing_on_a_hand_of_nothing(name, rules):
    deal = dealt(rules, ["Z7 Z8 T7 TO P8 PK M7 MO ZA TA PA MA", ""], "MK", "T8", "pass, pass, pass")
    while deal.phase not in (Phase.PLAY, Phase.OVER):
        deal = deal.after(choice(name, deal) if deal.to_act == 0 else "pass")
    assert deal.table.declarer is None


@pytest.mark.parametrize("name", COMPETENT)
def test_a_sure_tuletroa_is_announced_and_a_hopeless_one_doubled(name):
    assert "announce tuletroa" in turn(name, late_talk(HOUSE, [WEAK, STRONG]))
    deal = late_talk(HOUSE, [STRONG, WEAK]).after_all(["announce tuletroa", "pass"])
    assert "kontra tuletroa@1" in turn(name, deal)


@pytest.mark.parametrize("level", SEARCHING)
def test_a_kontra_to_a_sure_figure_is_redoubled(level):
    said = ["announce tuletroa", "pass", "kontra tuletroa@1", "pass"]
    assert "kontra tuletroa@1" in turn(level, late_talk(HOUSE, [WEAK, STRONG]).after_all(said))


@pytest.mark.parametrize("name", COMPETENT)
def test_no_figure_is_announced_whose_card_lies_on_the_talon(name):
    said = turn(name, late_talk(HOUSE, [WEAK, STRONG]))
    assert not {"announce csalad", "announce osszesadu"} & set(said)


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize(("needed", "announces"), [(20, True), (170, False)])
def test_a_changed_threshold_changes_the_talk(level, needed, announces):
    rules = Rules.preset("house", 2, points_abszolut=needed, points_szazas=400)
    deal = dealt(rules, ["", "MU M8 ZA Z7 T7 TK P8 PO"], "MK", "T8", "take")
    assert (choice(level, deal) == "announce abszolut") == announces


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize("dear", ["game", "szanzadu"])
def test_a_hand_that_wins_either_contract_bids_the_dearer(level, dear):
    rules = Rules.preset("house", 2, **{f"stake_{dear}": 30})
    deal = dealt(rules, ["ZU Z9 ZA ZX TA TX PA MA", ""], "MK", "T8", "pass, pass, pass")
    assert choice(level, deal) == {"game": "bid Z", "szanzadu": "bid szanzadu"}[dear]


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize(
    ("hand", "declares"),
    [
        ("MK MO MU M9 ZA ZX TA PA P7 P9 T9 Z8", True),
        ("MK MO Z7 Z8 ZU T7 T9 TO P7 P8 PU PK", False),
    ],
)
def test_the_bela_doubles_the_game_so_only_a_winning_hand_declares_it(level, hand, declares):
    deal = dealt(HOUSE, ["", hand], "M8", "T8", "pass, take, announce abszolut")
    assert ("bela" in choice(level, until(deal, Phase.MELDS, 1))) == declares


def betli_hand():
    """Seat 1 has taken on a hand that is lost with trumps and cannot lose a betli."""
    hands = ["ZO ZK ZA TO TK TA PO PK M9 MX MO MA", "Z7 Z8 Z9 ZU T7 T9 P7 P8 PX M7 M8 MU"]
    return late_talk(HOUSE, hands)


@pytest.mark.parametrize("name", COMPETENT)
def test_a_sure_betli_is_announced(name):
    assert choice(name, betli_hand()) == "announce betli"


@pytest.mark.parametrize("name", COMPETENT)
def test_high_cards_are_no_reason_to_double_a_betli(name):
    assert choice(name, betli_hand().after_all(["announce betli", "pass"])) == "pass"


def three_handed(hands, words, cards):
    """Seat 1 declares in makk and leads; seat 0 plays last."""
    deal = until(dealt(HOUSE_3, hands, "M8", "T8", "take"), Phase.LATE_TALK, 1).after_all(words)
    return until(deal, Phase.PLAY, 1).after_all(f"play {card}" for card in cards.split())


@pytest.mark.parametrize("level", LEVELS)
def test_a_defender_feeds_the_partners_trick_and_not_the_declarers(level):
    hands = [
        "ZX Z8 T7 T9 TU P7 P8 PO PU",
        "MU MA MK ZA ZK TK TA PK P9",
        "M9 MX MO M7 TX TO PA PX Z7",
    ]
    assert choice(level, three_handed(hands, [], "ZA Z7")) == "play Z8"
    hands[1:] = ["MU MA MK Z7 ZK TK TA PK P9", "M9 MX MO M7 TX TO PA PX ZA"]
    hands[0] = "PX T7 T9 TU P7 P8 TX TO PU"
    hands[2] = "M9 MX MO M7 ZX ZO PA PO ZA"
    assert choice(level, three_handed(hands, [], "ZK ZA")) in ("play PX", "play TX")


@pytest.mark.parametrize("level", SEARCHING)
def test_a_defender_gives_its_ace_to_the_partner_who_needs_all_four(level):
    hands = [
        "PA T7 T9 TU P7 P8 TX TO PU",
        "MA MK MO Z7 ZK TK ZU PK P9",
        "MU M9 MX M7 ZX ZO TA PO ZA",
    ]
    words = ["pass", "pass", "announce negyvennegyes"]
    assert choice(level, three_handed(hands, words, "ZK ZA")) == "play PA"


@pytest.mark.parametrize("level", LEVELS)
def test_in_a_decided_deal_no_ace_is_thrown_under_a_winner(level):
    hands = ["M9 MK MA ZX ZK ZA T7 T8 T9 TX TU TO", "MU M7 Z7 Z9 ZO TK P7 P9 PU PK PA TA"]
    deal = dealt(HOUSE, hands, "M8", "P8", "pass, take")
    deal = until(deal, Phase.MELDS, 0).after("meld szekszt:TO")
    assert choice(level, until(deal, Phase.PLAY, 1).after("play MU")) == "play MK"


def gyerunk():
    """Seat 1 cannot lose, and seat 0 knows that it has nothing."""
    hands = [WEAK, "MU M9 MA MX MO ZA TA PA ZX PX T9 P9"]
    deal = until(dealt(CLASSIC, hands, "MK", "T8", "take"), Phase.FIRST_TRICK, 1)
    return deal.after_all(["play MU", "play M8"])


@pytest.mark.parametrize("level", SEARCHING)
def test_gyerunk_is_folded_with_a_lost_game_and_never_with_a_won_one(level):
    assert choice(level, gyerunk().after("gyerunk")) == "fold"
    assert choice(level, gyerunk().after("pass")) == "pass"
    assert choice(level, gyerunk().after_all(["pass", "gyerunk"])) != "fold"


@pytest.mark.parametrize("level", LEVELS)
def test_in_klopitzky_a_void_sheds_a_card_that_would_win_a_trick(level):
    hands = ["TA T7 T9 TU P7 P8 P9 PU M7 M8 M9 MU", "Z7 Z8 Z9 ZU TO TK PO PK PX MO MX MA"]
    deal = until(dealt(CLASSIC, hands, "MK", "T8"), Phase.PLAY, 1)
    assert deal.table.contract == "klopitzky"
    assert choice(level, deal.after("play Z7")) == "play TA"
