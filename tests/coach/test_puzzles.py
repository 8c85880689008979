from threading import Event

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.ai.beginner_cards import pick_card
from alsos_qt.coach.difficulty import DEMANDS, Difficulty
from alsos_qt.coach.puzzles import best_reply, find_puzzle, winning_cards
from alsos_qt.engine import Figure, Rules
from tests.coach.advising import every_table


def can_be_forced(puzzle, deal):
    """By the engine alone, so that the solver's proof is checked by other means."""
    if (outcome := puzzle.outcome(deal)) is not None:
        return outcome
    side = any if deal.table.same_side(deal.to_act, puzzle.seat) else all
    return side(can_be_forced(puzzle, deal.after(action)) for action in deal.legal_actions())


def winners(puzzle):
    deal = puzzle.deal
    return [each.what for each in deal.legal_actions() if can_be_forced(puzzle, deal.after(each))]


@every_table
def test_one_card_alone_wins_and_perfect_play_then_reaches_the_goal(rules):
    for number in (1, 2, 4):
        puzzle = find_puzzle(rules, Difficulty.EASY, number)
        assert winners(puzzle) == [puzzle.answer]
        deal = puzzle.deal
        assert (deal.to_act, deal.rules) == (puzzle.seat, rules)
        while puzzle.outcome(deal) is None:
            deal = deal.after(best_reply(deal, puzzle.goal))
        assert puzzle.outcome(deal)


def test_puzzles_take_turns_at_making_and_defeating_bets():
    found = [find_puzzle(Rules.preset("house", 3), Difficulty.EASY, n) for n in (1, 2, 4)]
    goals = [(puzzle.bet.figure, puzzle.to_make) for puzzle in found]
    assert goals == [(Figure.GAME, True), (Figure.ULTIMO, True), (Figure.ULTIMO, False)]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_harder_puzzle_is_longer_and_has_more_cards_to_choose_from(difficulty):
    puzzle, demands = find_puzzle(Rules.preset("house", 2), difficulty, 1), DEMANDS[difficulty]
    cards = [action.what for action in puzzle.deal.legal_actions()]
    assert len(puzzle.deal.hands[puzzle.seat]) in demands.tricks
    assert len(cards) >= demands.choices
    assert winning_cards(puzzle.deal, puzzle.goal) == [puzzle.answer]
    if difficulty is Difficulty.HARD:
        assert pick_card(puzzle.deal.view(puzzle.seat), cards) != puzzle.answer
    else:
        assert winners(puzzle) == [puzzle.answer]


def test_a_number_names_a_puzzle():
    rules = Rules.preset("house", 2)
    assert find_puzzle(rules, Difficulty.EASY, 1) == find_puzzle(rules, Difficulty.EASY, 1)


def test_the_search_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        find_puzzle(Rules.preset("house", 2), Difficulty.HARD, 1, cancel)
