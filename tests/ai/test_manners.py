from alsos_qt.ai.manners import is_settled, thriftier
from alsos_qt.ai.open_hand import value_range
from alsos_qt.engine import Action, Phase, Rules
from tests.ai.deals import dealt, odd_deal, until


def test_no_card_changes_the_payoff_of_a_settled_deal():
    settled = 0
    for seed in range(40):
        for deal in odd_deal(seed)[:-1]:
            if is_settled(deal.view(0)):
                settled += 1
                assert len(set(value_range(deal, 0))) == 1
    assert settled > 20


def test_only_a_dear_card_that_loses_has_a_thriftier_one():
    hands = ["ZA ZX ZO Z8 TX T7 M7 M9 MX MU MO MA", "ZK TA P7 P8 P9 PX PU PO PK PA TO TK"]
    deal = until(dealt(Rules.preset("house", 2), hands, "MK", "T8", "take"), Phase.PLAY, 1)

    def instead_of(lead, card):
        view = deal.after(f"play {lead}").view(0)
        return thriftier(view, Action.parse(f"play {card}"), view.legal_actions())

    assert instead_of("TA", "TX") == Action.parse("play T7")
    assert instead_of("ZK", "ZX") is None
    assert instead_of("ZK", "ZO") is None
