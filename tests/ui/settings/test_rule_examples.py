"""Each example of the rules editor is played in the engine, which must do what it says."""

import pytest

from alsos_qt.engine import PACK, Contract, Figure, Phase, Rules
from alsos_qt.engine.bets import Bet
from alsos_qt.engine.events import Trick
from alsos_qt.engine.melds import find_melds
from alsos_qt.engine.presets import PRESETS
from alsos_qt.engine.scoring import settle
from alsos_qt.ui.text.settings.examples import MELD_CARDS, TRUMP
from alsos_qt.ui.text.settings.questions import QUESTIONS
from tests.positions import dealt, legal, position, say, until

pytestmark = pytest.mark.usefixtures("prefs")


def deal_of(rules, *hands, **more):
    """Makk is turned up, and seat 0 is forehand."""
    more = {"indicator": "MA", "top": "ZK"} | more
    return dealt(*hands, preset=rules.name, **more, **dict(rules.changes))


def melded(rules, *hands):
    """The deal after each has declared the meld that these cards usually make, if they may."""
    deal = deal_of(rules, *hands, stock="P7 PU M7 MU", said="take")  # so that no run is longer
    while deal.phase not in (Phase.MELDS, Phase.FIRST_TRICK):
        deal = say(deal, "pass")
    for hand in hands:
        (meld,) = find_melds(hand.split(), TRUMP, Rules.preset(rules.name))
        word = f"meld {meld}" if f"meld {meld}" in legal(deal) else ""
        if deal.phase is Phase.MELDS:
            deal = say(deal, word or "pass")
        else:
            deal = say(deal, f"{word}, {max(legal(deal))}")
    return deal if deal.phase is Phase.LATE_TALK else until(deal, Phase.PLAY)


def settled(rules, contract, figure, taken, last, melds=()):
    """The result when seat 0 bet on the figure, and each seat's tricks hold these cards."""
    seats = len(taken)
    table = position(contract, [""] * seats, preset=rules.name, **dict(rules.changes)).table
    tricks = [Trick(0, (*cards.split(), "Z8"), seat) for seat, cards in enumerate(taken)]
    tricks += [Trick(0, ("Z8",), last)] * (table.tricks_in_deal - seats)
    bets = (*table.bets, Bet(figure, 0, 1))
    melds = (melds, *table.melds[1:])
    return settle(table._replace(tricks=tuple(tricks), bets=bets, melds=melds, phase=Phase.OVER))


def betli_bid(rules, hand):
    deal = deal_of(rules, hand.names, "", said="pass, pass, pass, pass")
    if deal.result:
        return "thrown in" * (deal.result.contract is Contract.THROWN_IN)
    return "pick up their packets, and you may bid betli" * ("bid betli" in legal(deal))


def plain_swap(rules, hand, indicator, top):
    deal = deal_of(rules, hand.names, "", indicator=indicator.names, top=top.names, said="take")
    deal = say(deal, "pass, pass")
    if deal.phase is not Phase.EXCHANGE:
        return "There is no exchange"
    assert legal(deal) == {"pass", "swap"}
    return "swap your seven for the ace" * ("MA" in say(deal, "swap").hands[0])


def bela_always_counts(rules, yours, theirs):
    table = melded(rules, yours.names, theirs.names).table
    counted = [str(meld) for melds in table.melds for meld in melds]
    return {
        ("terc:PX", 1): "Only the terc counts, and the game is not doubled",
        ("bela terc:PX", 2): "Both count, and the game is doubled",
    }[" ".join(counted), table.bets[0].stake // rules.stake("game")]


def trump_meld_wins(rules, yours, theirs):
    counted = tuple(map(bool, melded(rules, yours.names, theirs.names).table.melds))
    return {(True, False): "Yours counts", (False, True): "Your opponent's counts"}[counted]


def low_vannak(rules, hand):
    assert find_melds(["Z9", "T9", "P9", "M9"], TRUMP, rules)
    return "may declare vannak" if find_melds(hand.cards, TRUMP, rules) else "no meld"


def verdict(result):
    return "You make it" if result.bets[-1].made else "You lose it"


def tuletroa_ace(rules, yours, theirs):
    return verdict(settled(rules, TRUMP, Figure.TULETROA, [yours.names, theirs.names], last=1))


def points_abszolut_szanzadu(rules, yours):
    result = settled(rules, "szanzadu", Figure.ABSZOLUT, [yours.names, ""], last=1)
    assert yours.caption.endswith(f": {result.trick_points[0]}")
    return f"{verdict(result)}: {result.trick_points[0]} points"


def points_ketszazas(rules, meld, yours):
    melds = find_melds(meld.cards, TRUMP, rules)
    result = settled(rules, TRUMP, Figure.KETSZAZAS, [yours.names, ""], last=1, melds=melds)
    assert meld.caption == f"Your {melds[0].kind}: {result.meld_points[0]}"
    assert yours.caption.endswith(f": {result.trick_points[0]}")
    return f"{verdict(result)}: {result.meld_points[0] + result.trick_points[0]} points"


def bela_doubles_all(rules, bela, seven):
    deal = until(deal_of(rules, f"{bela.names} {seven.names}", "", said="take"), Phase.MELDS)
    game, ultimo = (bet.stake for bet in say(deal, "meld bela, pass, announce ultimo").table.bets)
    if ultimo == rules.stake("ultimo"):
        return f"rises to {game}. Ultimó stays at {ultimo}."
    return f"rises to {game}, and ultimó to {ultimo}."


def declarer_first(rules, forehands, yours):
    deal = until(deal_of(rules, forehands.names, yours.names, said="pass, take"), Phase.MELDS)
    leads = legal(until(deal, Phase.PLAY))
    return {
        (0, True, False): "Forehand melds first, and can lead the ace",
        (1, False, True): "You meld first, and can lead your under",
    }[deal.to_act, "play ZA" in leads, "play MU" in leads]


def betli_overtake(rules, led, hand):
    hands = [f"{led.names} P7 P8", f"{hand.names} T7"]
    deal = position("betli", hands, led.names, preset=rules.name, **dict(rules.changes))
    return {"play ZK": "must play the king", "play Z7": "may duck with the seven"}[min(legal(deal))]


def defenders_pool(rules, *piles):
    taken = ["MU M9 MA ZO TU", "ZA ZX TA TX TO", "PX PA MX PK"]
    result = settled(rules, TRUMP, Figure.GAME, taken, last=0)
    for pile, cards, points in zip(piles, taken, result.trick_points, strict=True):
        assert pile.names in cards and pile.caption.endswith(f": {points}")
    if result.bets[0].made:
        return "You win the game"
    return f"You lose the game: together they have {sum(result.trick_points[1:])}."


EXAMPLES = [
    (preset.name, option)
    for preset in PRESETS.values()
    for option, question in QUESTIONS.items()
    if question.example and option in preset.options
]
OTHER_NUMBERS = {"stake_game": 3, "stake_ultimo": 7, "points_kvart": 60}


@pytest.mark.parametrize("others", [{}, OTHER_NUMBERS], ids=["usual", "other numbers"])
@pytest.mark.parametrize(("preset", "option"), EXAMPLES)
def test_an_example_says_what_the_engine_does_and_tells_the_answers_apart(preset, option, others):
    """The function that bears the option's name plays it, and gives what must be said of it."""
    question, outcomes = QUESTIONS[option], set()
    for answer in question.answers:
        rules = Rules.preset(preset, **others, **{option: answer})
        example = question.example(rules)
        happened = globals()[option](rules, *example.piles)
        assert happened and happened in example.outcome
        shown = [card for pile in example.piles for card in pile.cards]
        assert len(set(shown) & set(PACK)) == len(shown)
        assert set(example.shaded.split()) <= set(shown)
        outcomes.add(example.outcome)
    assert len(outcomes) == 2


@pytest.mark.parametrize(("needed", "outcome"), [(62, "make"), (63, "lose")])
def test_an_example_is_true_of_any_other_number_too(needed, outcome):
    rules = Rules.preset(points_abszolut_szanzadu=needed)
    example = QUESTIONS["points_abszolut_szanzadu"].example(rules)
    assert outcome in example.outcome
    assert points_abszolut_szanzadu(rules, *example.piles) in example.outcome


@pytest.mark.parametrize(("option", "cards"), MELD_CARDS.items())
def test_the_cards_beside_a_melds_value_are_worth_it(option, cards):
    rules = Rules.preset(**{option: 777})
    assert [meld.points(rules) for meld in find_melds(cards.split(), TRUMP, rules)] == [777]
