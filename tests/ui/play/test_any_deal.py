"""Whatever is said and played, it can be told and asked about."""

from itertools import pairwise

import pytest

from alsos_qt.engine import PACK, Phase, Rules
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.dialogs.questions import question_for
from alsos_qt.ui.play.models.bets import BetsModel
from alsos_qt.ui.play.models.cards import CardsModel
from alsos_qt.ui.play.models.log import LogModel
from alsos_qt.ui.play.table.layout import Layout
from alsos_qt.ui.play.table.sprite_matching import match_sprites
from alsos_qt.ui.play.tempo import TEMPOS
from tests.positions import dealt, random_deals, say, until
from tests.ui.seating import settlement_of


def tell(deals):
    cards, bets, log = CardsModel(), BetsModel(), LogModel()
    names = "ABC"[: deals[0].rules.players]
    plan = Layout(800, 600, len(names), 14)
    for before, after in pairwise(deals):
        view = after.view(0)
        for beat in beats(before.view(0), view, names, TEMPOS["normal"]):
            if beat.frame:
                old = list(cards.rows)
                cards.show(beat.frame, "strength", (), True)
                shown = [place.card for place in cards.rows if place.card]
                assert len(cards.rows) == 32
                assert len(shown) == len(set(shown) & set(PACK))
                assert all(0 < plan.pose(place).x < plan.width for place in cards.rows)
                assert not old or sorted(match_sprites(old, cards.rows)) == list(range(32))
        bets.show(view, names)
        log.show(view, names)
        if after.result:
            assert settlement_of(after).accessibleName()
        elif dialog := question_for(view, names):
            assert set(dialog.controls) <= set(view.legal_actions())
    assert not [line for line in log.rows if "None" in line.text or "{" in line.text]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("preset", ["house", "classic"])
def test_random_deals(qapp, preset, players):
    for seed in range(1, 21):
        tell(list(random_deals(Rules.preset(preset, players), seed)))


def test_a_betli_after_the_opponents_bela(qapp):
    deal = until(dealt("", "MK MO", said="take"), Phase.MELDS)
    tell(list(say(deal, "pass, meld bela, announce betli, pass, pass").positions()))
