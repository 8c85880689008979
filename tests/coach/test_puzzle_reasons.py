"""A puzzle's explanation, checked by replaying its lines in the engine."""

from functools import cache
from itertools import count, islice
from random import Random

import pytest

from alsos_qt.coach.difficulty import DEMANDS, Difficulty
from alsos_qt.coach.endgames import Effort, endgames
from alsos_qt.coach.knowledge import legal_cards
from alsos_qt.coach.line_facts import Happening
from alsos_qt.coach.puzzle_lines import counts_points
from alsos_qt.coach.puzzle_reasons import why_it_wins
from alsos_qt.coach.puzzle_themes import PuzzleTheme
from alsos_qt.coach.puzzles import find_puzzle, themes_of
from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.actions import play
from alsos_qt.engine.progress import progress

TABLES = (
    Rules.preset("house", 2, stake_uhu=5),
    Rules.preset("classic", 3, stake_uhu=2),
    Rules.preset("house", 3, stake_uhu=5, defenders_pool=True, betli_overtake=True),
)
TASKS = [("game", 0, 14), ("game", 1, 14), ("abszolut", 0, 4), ("tuletroa", 0, 3), ("ultimo", 0, 6)]
TASKS += [("ultimo", 1, 3), ("uhu", 0, 3), ("uhu", 1, 3), ("betli", 1, 2)]


@cache
def explained(rules):
    """Easy endgames of every kind, each against every wrong card."""
    random, effort, demands = Random(1), Effort(8, spares_trumps=True), DEMANDS[Difficulty.EASY]

    def found(figure, seat):
        for _ in count():
            yield from islice(endgames(rules, Figure(figure), seat, demands, random, effort), 3)

    return [
        (deal, why_it_wins(deal, goal, answer, rival))
        for figure, seat, many in TASKS
        for deal, goal, answer in islice(found(figure, seat), many)
        for rival in legal_cards(deal)
        if rival != answer
    ]


def replayed(deal, line):
    """The position before each card, and the last one."""
    before = {}
    for card in [card for trick in line.tricks for card in trick.cards][len(deal.table.trick) :]:
        before[card], deal = deal, deal.after(play(card))
    return before, deal


def is_so(fact, start, line):
    before, end = replayed(start, line)
    tricks, trump = end.table.tricks[len(start.table.tricks) :], end.table.trump
    if fact.trick >= len(tricks) or (trick := tricks[fact.trick]).card_of(fact.seat) != fact.card:
        return False
    takes, led = trick.winner == fact.seat, trick.cards[0]
    if fact.caught and not (takes and fact.caught in trick.cards and fact.caught != fact.card):
        return False
    legal = legal_cards(before[fact.card]) if fact.card in before else [fact.card]
    must_trump = trick.leader != fact.seat and all(card[0] == trump for card in legal)
    return {
        Happening.TAKES: takes,
        Happening.TAKES_LAST: takes and trick is tricks[-1] and not any(end.hands),
        Happening.RUFFS: must_trump and led[0] != trump,
        Happening.DRAWN: must_trump and led[0] == trump and not takes,
        Happening.FORCED: legal == [fact.card],
        Happening.SHEDS: not takes,
        Happening.LEADS: trick.leader == fact.seat,
    }[fact.what]


def minimax(deal, bet):
    """The announcer's points to spare, or else whether the bet is made, by the engine alone."""
    standing, by_points = progress(deal.table, bet), counts_points(deal.table, bet)
    if deal.to_act is None or (standing.made is not None and not by_points):
        return standing.have - standing.need if by_points else standing.made
    best = max if deal.table.same_side(deal.to_act, bet.seat) else min
    return best(minimax(deal.after(action), bet) for action in deal.legal_actions())


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_both_lines_are_best_play_and_only_the_first_wins(rules):
    for deal, reason in explained(rules):
        own = deal.table.same_side(reason.seat, reason.bet.seat)
        for line, wins in ((reason.right, True), (reason.wrong, False)):
            before, end = replayed(deal, line)
            assert end.table == line.end and next(iter(before)) == line.card
            assert progress(end.table, reason.bet).made is (own == wins)
            later = list(before.values())[1:]
            assert {minimax(each, reason.bet) for each in later} <= {minimax(end, reason.bet)}


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_every_statement_is_true_of_its_line_and_not_of_the_other(rules):
    for deal, reason in explained(rules):
        right, wrong = reason.right, reason.wrong
        assert reason.right_facts or reason.wrong_facts
        for facts, line, other in (
            (reason.right_facts, right, wrong),
            (reason.wrong_facts, wrong, right),
        ):
            for fact in facts:
                assert is_so(fact, deal, line) and not is_so(fact, deal, other), (fact, reason)


def uses(theme, deal, reason):
    """Whether the right line does what the theme's name says, and the wrong one does not."""
    table, seat, right, wrong = deal.table, reason.seat, reason.right, reason.wrong
    ours = [each for each in range(table.players) if table.same_side(each, seat)]

    def caught(line, seats):
        return {trick.card_of(s) for trick in line.tricks for s in seats if trick.winner in ours}

    def theirs_spent(what):
        facts = (fact for fact in reason.right_facts if fact.what is what)
        return any(f.seat not in ours and right.tricks[f.trick].leader in ours for f in facts)

    others = [each for each in range(table.players) if each not in ours]
    match theme:
        case PuzzleTheme.DRAW_TRUMPS:
            return theirs_spent(Happening.DRAWN)
        case PuzzleTheme.FORCE_RUFF:
            return theirs_spent(Happening.RUFFS)
        case PuzzleTheme.HOLD_WINNER:
            later = (t.card_of(seat) for t in right.tricks[1:] if t.winner == seat)
            return wrong.tricks[0].winner == seat and wrong.card in later
        case PuzzleTheme.GIVE_UP_LEAD:
            return wrong.tricks[0].winner == seat and right.tricks[1].leader in others
        case PuzzleTheme.KEEP_GUARD:
            return any(c[0] == wrong.card[0] for c in caught(right, [seat]) - caught(wrong, [seat]))
        case PuzzleTheme.SAVE_CARD | PuzzleTheme.CATCH_CARD:
            seats = ours if theme is PuzzleTheme.SAVE_CARD else others
            return bool(caught(right, seats) - caught(wrong, seats))
        case PuzzleTheme.FEED_PARTNER:
            partners = set(ours) - {seat}
            return right.tricks[0].winner in partners and right.card not in caught(wrong, [seat])
        case PuzzleTheme.LAST_TRICK:
            return right.end.last_trick_winner in ours and wrong.end.last_trick_winner in others
        case PuzzleTheme.GUARD_SEVEN:
            return table.trump + "7" in wrong.end.played and wrong.end.last_trick_winner is None
    figure = {"break-ultimo": "ultimo", "break-betli": "betli", "time-the-card": "uhu"}[theme]
    return table.figure_of(reason.bet) == figure and (figure == "uhu" or reason.bet.seat in others)


def test_a_theme_is_what_the_right_line_does():
    themed = [each for rules in TABLES for each in explained(rules) if each[1].theme]
    assert [reason for deal, reason in themed if not uses(reason.theme, deal, reason)] == []
    assert len({reason.theme for _, reason in themed}) >= len(PuzzleTheme) - 2


@pytest.mark.parametrize("theme", ["last-trick", "feed-partner", "break-ultimo"])
def test_a_theme_and_a_number_name_a_puzzle_with_that_theme(theme):
    rules, theme = Rules.preset("house", 3), PuzzleTheme(theme)
    puzzle = find_puzzle(rules, Difficulty.EASY, 2, theme=theme)
    assert puzzle == find_puzzle(rules, Difficulty.EASY, 2, theme=theme)
    assert why_it_wins(puzzle.deal, puzzle.goal, puzzle.answer).theme is puzzle.theme is theme


def test_a_theme_that_the_rules_lack_is_not_offered_and_gives_any_puzzle():
    rules = Rules.preset("house", 2, stake_ultimo=0)
    assert not {"guard-seven", "feed-partner", "time-the-card"} & set(themes_of(rules))
    asked = find_puzzle(rules, Difficulty.EASY, 1, theme=PuzzleTheme.GUARD_SEVEN)
    assert asked == find_puzzle(rules, Difficulty.EASY, 1)


def test_a_theme_that_does_not_come_up_gives_an_easy_puzzle_of_any(monkeypatch):
    monkeypatch.setattr("alsos_qt.coach.puzzles._TRIES_A_THEME", 0)
    rules = Rules.preset("house", 3)
    asked = find_puzzle(rules, Difficulty.HARD, 1, theme=PuzzleTheme.DRAW_TRUMPS)
    assert asked == find_puzzle(rules, Difficulty.EASY, 1)
