"""The people at the table: where they sit, their faces, and the moments that they make."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from alsos_qt.engine import Length, Phase, Rules
from alsos_qt.engine.goals import ReachPoints, WinGame
from alsos_qt.ui.art.portraits import Mood
from alsos_qt.ui.play.beats import beats
from alsos_qt.ui.play.faces import FACES
from alsos_qt.ui.play.models.cards import Place, Zone
from alsos_qt.ui.play.models.moments import Flourish, TableMoment, made_figures
from alsos_qt.ui.play.models.moods import just_decided, mood
from alsos_qt.ui.play.table.layout import Layout
from alsos_qt.ui.play.tempo import TEMPOS, tempo
from alsos_qt.ui.preferences import REAL_TABLE, REDUCED_MOTION, SPEED
from alsos_qt.ui.shell.autoplay import click
from tests.positions import dealt, played_out, random_deals, say, until
from tests.ui.play.test_gestures import MINE, THEIRS, following, leading, press
from tests.ui.seating import sit


def talking():
    return until(dealt(MINE, THEIRS, said="take"), Phase.LATE_TALK)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    "size", [(720, 495, 16), (760, 610, 20), (1140, 742, 14), (3200, 2080, 39)]
)
def test_each_person_has_a_place_of_their_own_and_the_tricks_lie_by_their_owner(size, players):
    width, height, em = size
    plan = Layout(width, height, players, em)
    seats = [plan.seat(seat) for seat in range(players)]
    areas = [area for seat in seats for area in (seat.portrait, seat.plate, seat.pile.bounds())]
    areas += [plan.cup, plan.trumps]
    areas = [QRectF(area).adjusted(1, 1, -1, -1) for area in areas if area.isValid()]
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    assert all(QRectF(0, 0, width, height).contains(area) for area in areas)
    for seat in seats:
        assert not seat.portrait.intersects(plan.middle) and not seat.plate.intersects(plan.middle)
        away = [(each.portrait.center() - seat.pile.bounds().center()) for each in seats]
        assert min(away, key=lambda way: way.manhattanLength()) is away[seats.index(seat)]


@pytest.mark.parametrize(("players", "count"), [(2, 12), (3, 9)])
@pytest.mark.parametrize("height", [420, 740])
def test_open_hands_show_every_corner_at_a_readable_size(players, count, height):
    plan = Layout(1080, height, players, 14, open_hands=True)
    poses = [plan.pose(Place(Zone.HAND, 1, index, count, "MA")) for index in range(count)]
    assert poses[0].height >= 128
    assert all(right.x - left.x >= left.height * 0.225 for left, right in pairwise(poses))
    assert plan.far_edge - poses[0].bounds().top() >= poses[0].height / 2


def test_faces_follow_the_turn_a_kontra_a_rich_trick_and_the_result():
    def moods(deal):
        return [mood(deal.table, seat) for seat in range(2)]

    assert moods(leading()) == [Mood.THINKING, Mood.CALM]
    assert moods(say(talking(), "pass, kontra game")) == [Mood.VEXED, Mood.PLEASED]
    assert moods(following().after("play MU")) == [Mood.PLEASED, Mood.VEXED]
    assert moods(say(leading(), "play PA, play P7")) == [Mood.THINKING, Mood.CALM]
    over = played_out(leading())
    assert moods(over)[over.result.payoff(1) > 0] is Mood.PLEASED


def test_a_face_chosen_anew_is_at_the_table_at_once(plain_window):
    page = sit(plain_window, leading())
    plain_window.prefs[FACES[0]] = "lili"
    assert page.table.scene().people.portraits[0].text == "lili thinking"


def test_a_real_table_counts_no_points_until_the_deal_is_over(plain_window):
    deal = following()
    page = sit(plain_window, deal.after("play MU"))
    assert "30" in str(page.table.seats.rows[0])
    plain_window.prefs[REAL_TABLE] = True
    press(plain_window, Qt.Key.Key_F7)
    assert "30" not in page.table.scene().prompt.text + page.table.scene().plates[0].text
    told = beats(deal.view(0), deal.after("play MU").view(0), "AB", TEMPOS["normal"], False)
    assert {beat.caption for beat in told} == {"", "You took it"}
    assert all(seat.taken for seat in sit(plain_window, played_out(deal)).table.seats.rows)


def test_every_made_figure_is_shown_off_once_but_a_real_table_tells_no_count(qapp):
    flourishes, kept_quiet = set(), 0
    for seed in range(15):
        deals = list(random_deals(Rules.preset("house"), seed))
        ends = [b.table for a, b in pairwise(deals) if len(b.table.tricks) > len(a.table.tricks)]
        shown = [moment for table in ends for moment in made_figures(table, True)]
        made = [each for each in deals[-1].result.bets if each.made and ends]
        assert len(shown) == sum(ends[-1].goal_of(each.bet) != WinGame() for each in made)
        flourishes.update(moment.flourish for moment in shown)
        for table in ends[:-1]:
            quiet = {*just_decided(table, True)} - {*just_decided(table, False)}
            assert all(isinstance(table.goal_of(b), WinGame | ReachPoints) for b, _ in quiet)
            kept_quiet += len(quiet)
    assert flourishes == {Flourish.FAN} and kept_quiet


def test_the_card_that_wins_its_announced_trick_lands(qapp):
    deal = until(dealt("M7 MU M9 MA MX MK PA PX ZA ZX TA TX", "", said="take"), Phase.LATE_TALK)
    deal = before = until(deal.after("announce ultimo"), Phase.PLAY)
    while not deal.result:
        before, deal = deal, deal.after(min(deal.legal_actions(), key=lambda a: a.what == "M7"))
    told = beats(before.view(1), deal.view(1), "AB", TEMPOS["normal"])
    (beat,) = [each for each in told if each.moment]
    assert beat.moment == TableMoment(Flourish.LANDING, 0, "Ultimó!", ("M7",))
    assert beat.frame.trick_stays


@pytest.mark.parametrize(
    ("speed", "reduced", "shown"),
    [("slow", False, True), ("normal", True, False), ("instant", False, False)],
)
def test_a_kontra_is_knocked_only_where_cards_move(prefs, speed, reduced, shown):
    prefs[SPEED], prefs[REDUCED_MOTION] = speed, reduced
    deal = talking().after("pass")
    first, *_ = beats(deal.view(0), deal.after("kontra game").view(0), "AB", tempo(prefs))
    assert first.moment == (TableMoment(Flourish.KNOCK, 1, "Kontra!") if shown else None)
    assert first.pause <= 1200 and bool(tempo(prefs).glide) is shown


def test_any_key_ends_a_moment_and_it_leaves_nothing_behind(plain_window):
    page = sit(plain_window, talking().after("pass").after("pass"))
    plain_window.prefs[SPEED] = "slow"
    scene, stage = page.table.scene(), page.table.stage
    before = len(scene.items())
    for flourish in Flourish:
        page.table.perform(TableMoment(flourish, 1, "Words!", ("MU", "M9")))
        assert len(scene.items()) > before
        QTest.keyClick(plain_window.windowHandle(), Qt.Key.Key_A)
        assert (stage.moment, len(scene.items())) == (None, before)


def test_the_end_of_a_match_is_celebrated(plain_window):
    page = sit(plain_window, deal := played_out(leading()), length=Length(deals=1))
    plain_window.prefs[SPEED] = "slow"
    click(page.dialog.default)
    winner = int(deal.result.payoff(1) > 0)
    assert page.table.stage.moment == TableMoment(Flourish.SHOWER, winner)
    assert page.table.seats.rows[winner].mood is Mood.PLEASED
