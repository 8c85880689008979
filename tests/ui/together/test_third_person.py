"""What several people read together names everybody, and calls nobody "you"."""

import re

import pytest

from alsos_qt.engine import Length, Match, Rules
from alsos_qt.ui.play.models.bets import BetsModel
from alsos_qt.ui.play.models.company import told_to
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.text.play import score
from alsos_qt.ui.text.play.curtain import news_lines
from alsos_qt.ui.text.play.outcome import Teller
from alsos_qt.ui.text.play.settlement import scores_text
from alsos_qt.ui.text.play.void_melds import void_melds
from alsos_qt.ui.text.talk import NOBODY
from tests.positions import random_deals

NAMES = ("Anna", "Bence", "Cili")
SECOND_PERSON = {
    "en": r"\b(you|yours?)\b",
    "hu": r"\b(te|ti|ne[kv]ed|nálad|téged|tiéd|vagy a|írsz|vezetsz"
    r"|\w+(tad|ted|tál|tél|[tj][aáeé]?t[oeö]k|[aeoöáéi]d(n[ae]k|[aeo]t)?))\b",
}
LOOKALIKES = {"marad", "majd", "család", "családot", "összegyűjtöttek"}


def texts(deals, you):
    deal, names = deals[-1], NAMES[: deals[-1].rules.players]
    table, result, bets = deal.table, deal.result, BetsModel()
    teller = Teller(table, result, you, names)
    yield from (teller.headline(), teller.reason(), teller.remarks())
    yield from (teller.sentence(each) for each in result.bets)
    yield void_melds(deal, you, names)
    yield scores_text(result, range(len(names)), you, names)
    yield from (line for event in table.events for line in news_lines([event], table, names))
    for each in (deals[len(deals) // 2], deal):
        bets.show(told_to(you, each.view(0)), names)
        yield from (f"{row} {row.tip}" for row in bets.rows)
    for length in (Length(deals=1), Length(target=1)):
        match = Match(deal.rules, length, (deal,))
        yield score.target_raised(match)
        if match.over:
            yield score.match_result(match.standing.winners, you, names)
            yield score.match_reason(match, you, names)
    if result.winners:
        yield from (score.best_deal(1, result, you, names), teller.decider())


@pytest.fixture(scope="module")
def played():
    tables = [Rules.preset(name, players) for name in ("house", "classic") for players in (2, 3)]
    return [list(random_deals(rules, seed)) for rules in tables for seed in range(1, 26)]


@pytest.mark.parametrize("language", SECOND_PERSON)
def test_nothing_that_is_told_to_nobody_is_in_the_second_person(
    prefs, open_window, played, language
):
    prefs[LANGUAGE] = language
    open_window()

    def found(you, some):
        told = " ".join(text for deals in some for text in texts(deals, you)).lower()
        return {each[0] for each in re.finditer(SECOND_PERSON[language], told)} - LOOKALIKES

    assert found(NOBODY, played) == set()
    assert found(0, played[:10]) >= {"en": {"you", "your"}, "hu": {"te", "pontod"}}[language]
