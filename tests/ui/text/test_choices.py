"""What a hint tells the player to do."""

import pytest

from alsos_qt.engine import Action, Bet, Deal, Figure, Rules, Verb
from alsos_qt.engine.actions import kontra
from alsos_qt.engine.bets import Cause, Doubling
from alsos_qt.ui.text.coach.choices import turn_text
from alsos_qt.ui.text.language import set_language

pytestmark = pytest.mark.usefixtures("prefs")
BETS = (
    Bet(Figure.GAME, 1, 1),
    Bet(Figure.ULTIMO, 1, 5),
    Bet(Figure.CSALAD, 1, 2),
    Bet(Figure.CSALAD, 0, 2, (Doubling(Cause.KONTRA, 2, 1),)),
)
TABLE = Deal.numbered(Rules.preset("house", 2), 1).table._replace(bets=BETS, to_act=0)


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("en", 1, "Say kontra on the game."),
        ("hu", 2, "Mondj kontrát a partira és az ultimóra!"),
        (
            "en",
            4,
            "Say kontra on the game, the ultimó and Teri's család, and rekontra on your család.",
        ),
        (
            "hu",
            4,
            "Mondj kontrát a partira, az ultimóra és Teri családjára, "
            "és rekontrát a te családodra!",
        ),
    ],
)
def test_all_the_kontras_of_a_turn_are_one_sentence(language, count, expected):
    set_language(language)
    steps = [(kontra(bet.id), TABLE) for bet in BETS[:count]]
    assert turn_text(steps, ("Géza", "Teri")) == expected


def test_every_plain_word_has_an_order_of_its_own():
    verbs = set(Verb) - {Verb.PLAY, Verb.DISCARD, Verb.BID, Verb.ANNOUNCE, Verb.KONTRA}
    assert len({turn_text([(Action(verb), TABLE)]) for verb in verbs}) == len(verbs)
