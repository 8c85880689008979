"""What the regulars say, and when."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise

from alsos_qt.ai import make_player
from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.sitting import Computer, Person, Sitting
from alsos_qt.ui.preferences import REMARKS_ON
from alsos_qt.ui.regulars import table_talk
from alsos_qt.ui.regulars.feature import RegularsFeature
from alsos_qt.ui.regulars.remarks import Chatter
from alsos_qt.ui.regulars.table_talk import TableTalk, speakers
from tests.ui.seating import sit


@cache
def played(number):
    deal, player = Deal.numbered(Rules.preset(), number), make_player("novice")
    while deal.to_act is not None:
        deal = deal.after(player.choose(deal.view(deal.to_act)))
    return deal


def heard(deal, chatter):
    """Each remark, with the position in which it was made."""
    chatter.next_deal()
    for before, now in pairwise([*deal.positions(), deal]):
        ended = len(now.table.tricks) > len(before.table.tricks)
        if ended and (remark := chatter.after_trick(now.table, {1: "beginner"})):
            yield now, remark


def test_remarks_are_sparse_and_not_soon_repeated():
    chatter, deals = Chatter(), defaultdict(list)
    for number in range(1, 61):
        remarks = [*heard(played(number), chatter)]
        assert len(remarks) <= 1
        for _, remark in remarks:
            deals[remark.line].append(number)
    assert 8 <= sum(map(len, deals.values())) <= 30
    assert min(b - a for each in deals.values() for a, b in pairwise(each)) >= 20


def with_other_hidden_cards(position):
    """The same moves, with a card of the speaker's and an unseen one in each other's places."""
    for held in position.hands[1]:
        for unseen in set(position.view(0).unseen) - set(position.hands[1]):
            swap = {held: unseen, unseen: held}
            twin = Deal.start(
                position.rules, [swap.get(c, c) for c in position.pack], position.dealer
            )
            for action in position.actions:
                twin = twin and action in twin.legal_actions() and twin.after(action)
            if twin and twin.view(0) == position.view(0):
                return twin
    return None


def test_hidden_cards_change_neither_a_remark_nor_its_moment(open_window, monkeypatch):
    window, told = open_window([RegularsFeature]), []
    monkeypatch.setattr(table_talk, "announce", lambda _, text: told.append(text))
    position, remark = next(each for n in range(1, 61) for each in heard(played(n), Chatter()))
    twin = with_other_hidden_cards(position)
    assert set(twin.hands[1]) != set(position.hands[1])

    def told_by_move(deal):
        told.clear()
        window.controller.hold("the test makes the moves")
        page = sit(window, deal.rewound(), wait=False)
        talk = page.findChild(TableTalk)
        talk._chatter = Chatter()
        counts = []
        for each in [*deal.positions(), deal]:
            page.table.show_view(each.view(0), window.controller.names)
            counts.append((len(told), talk.murmur.text))
        return counts, [*told]

    counts, lines = told_by_move(position)
    assert lines == [f"Jenő remarks: {remark.line()}"]
    assert counts[-1] == (1, f"“{remark.line()}”")
    assert told_by_move(twin) == (counts, lines)
    window.prefs[REMARKS_ON] = False
    assert told_by_move(position)[1] == []


def test_only_regulars_under_their_own_names_speak_and_only_to_one_person(prefs):
    seats = Person(), Computer("club"), Computer("club")
    sitting = Sitting(Match(Rules.preset(players=3), Length(deals=1)), seats)
    assert speakers(prefs, sitting) == {1: "club"}
    assert speakers(prefs, sitting.renamed(["", "Ödön", "Móric"])) == {}
    assert speakers(prefs, replace(sitting, seats=(Person(), Person(), seats[2]))) == {}
