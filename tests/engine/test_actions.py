import pickle

import pytest

from alsos_qt.engine import Action, IllegalAction, Reason
from tests.positions import dealt, played_out, say


@pytest.mark.parametrize(
    "text", ["pass", "bid szanzadu", "swap both", "kontra ultimo@1", "meld kvart:PK terc:Z9 bela"]
)
def test_the_notation_reads_back(text):
    assert str(Action.parse(text)) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "play",
        "play XX",
        "bid klopitzky",
        "meld",
        "meld terc:Z8",
        "meld bela bela",
        "meld vannak:",
    ],
)
def test_what_is_not_in_the_notation_is_refused(text):
    with pytest.raises(ValueError, match="not an action"):
        Action.parse(text)


def test_an_action_leaves_the_old_deal_as_it_was():
    deal = dealt("", "")
    assert deal.after("take") != deal == dealt("", "")


def test_nothing_follows_the_end_of_a_deal():
    with pytest.raises(IllegalAction) as refused:
        played_out(dealt("", "", said="take")).after("pass")
    assert pickle.loads(pickle.dumps(refused.value)).reason is Reason.DEAL_IS_OVER


def test_a_deal_is_rewound_by_its_actions_and_survives_pickling():
    early = dealt("", "", said="take")
    late = say(early, "pass, pass")
    assert late.rewound(1) == early
    assert list(late.positions())[1] == early
    assert pickle.loads(pickle.dumps(late)) == late
