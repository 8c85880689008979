import pytest

from alsos_qt.coach.arranging import Slot, SlotKind
from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.line_facts import Happening, LineFact
from alsos_qt.coach.puzzle_reasons import why_it_wins
from alsos_qt.coach.puzzle_themes import PuzzleTheme
from alsos_qt.coach.puzzles import find_puzzle, winning_cards
from alsos_qt.engine import Figure, Rules
from alsos_qt.ui.coach.practice_page import PracticePage
from alsos_qt.ui.coach.settings import PUZZLES_DONE, PUZZLES_SOLVED, THEME
from alsos_qt.ui.play.dialogs.figures import FiguresDialog
from alsos_qt.ui.play.match_setup import PLAYERS
from alsos_qt.ui.play.rule_sets import RULE_SET
from alsos_qt.ui.shell.autoplay import click, take_turn, wait_for_turn, wait_until
from alsos_qt.ui.text.coach.puzzle_reasons import line_text, theme_maxim, title_text
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.signs import SIGNS
from tests.coach.advising import giving, words
from tests.positions import legal
from tests.ui.gestures import choose, press
from tests.ui.signs import with_signs

HAND = ["MU", "M9", "MA", "ZA", "ZX", "P7", "P8", "T7"]


def test_a_hand_is_placed_card_by_card_and_the_coach_advises_on_it(coaching):
    window = coaching.window
    choose(window, "Set up a deal…")
    editor = window.page.editor
    for card in (*HAND[:7], "TK"):
        click(editor.pack[card])
    click(editor.places[Slot(SlotKind.FIRST, 0, 7)])
    for card in (HAND[7], "M8", "Z7"):
        click(editor.pack[card])
    assert (editor.pack["MU"].card, editor.pack["TK"].card) == (None, "TK")
    press(window.page, "Play this deal")
    table = window.page.table
    wait_for_turn(table)
    deal = table.controller.deal
    assert set(deal.hands[0]) == set(HAND)
    assert deal.table.talon.face_up == ("M8", "Z7")
    press(table.side, "Hint")
    wait_until(lambda: coaching.coach.turn, "the hint")
    assert with_signs("In acorns you hold 3: under, nine, ace.") in coaching.coach.panel.sheet.text
    assert window.controller.sitting is None
    press(window.page, "Back")
    assert window.page.editor.places[Slot(SlotKind.FIRST)].card == "MU"


def test_the_set_up_follows_the_chosen_rules_and_declarer(coaching):
    window = coaching.window
    choose(window, "Set up a deal…")
    window.page.rules.setCurrentIndex(3)
    window.page.declarer.setCurrentIndex(3)
    window.page.contract.setCurrentIndex(window.page.contract.findText("Betli"))
    press(window.page, "Play this deal")
    table = window.page.state.route.start.table
    assert (table.rules.name, table.players, table.declarer) == ("classic", 3, 2)
    assert table.contract == "betli"


@pytest.mark.parametrize(("preset", "word"), [("house", "announce"), ("classic", "bid")])
def test_a_deal_for_a_figure_starts_where_it_can_be_said(coaching, analyser, preset, word):
    analyser.believe({f"{word} betli": 1}, chances=giving(f"{word} betli", 1))
    window = coaching.window
    window.prefs[RULE_SET] = preset
    choose(window, "Practise a figure…")
    click(window.page.tiles[Figure.BETLI])
    wait_until(lambda: isinstance(window.page, PracticePage), "the deal")
    first = window.page
    assert f"{word} betli" in legal(first.table.controller.deal)
    press(first, "Another deal")
    wait_until(lambda: isinstance(window.page, PracticePage) and window.page is not first, "more")


def test_a_classic_deal_for_a_figure_opens_the_first_tricks_talk(coaching, analyser):
    analyser.believe(chances=giving("announce ultimo", 1))
    window = coaching.window
    window.prefs[RULE_SET] = "classic"
    choose(window, "Practise a figure…")
    click(window.page.tiles[Figure.ULTIMO])
    wait_until(lambda: isinstance(window.page, PracticePage), "the deal")
    table = window.page.table
    wait_until(lambda: isinstance(table.dialog, FiguresDialog), "the figures")
    assert table.dialog.controls[words("announce ultimo")[0]].isVisible()


def test_it_is_said_when_no_deal_suits_a_figure(coaching, analyser):
    analyser.believe(chances=giving("announce volat", 0))
    choose(coaching.window, "Practise a figure…")
    page = coaching.window.page
    click(page.tiles[Figure.VOLAT])
    wait_until(lambda: "No hand was found" in page.status.text(), "the message")


def posed(page):
    wait_until(lambda: page.attempt and page.table.asking, "the puzzle")
    return page.attempt.puzzle


def play_and_wait(page, card):
    """The last card plays itself."""
    take_turn(page.table, words(f"play {card}"))
    wait_until(lambda: page.table.asking and len(page.controller.deal.hands[0]) != 1, "the reply")


def solve(page):
    puzzle = page.attempt.puzzle
    while puzzle.outcome(deal := page.controller.deal) is None:
        play_and_wait(page, winning_cards(deal, puzzle.goal)[0])


@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 3)])
def test_a_puzzle_solved_at_first_try_is_counted_and_the_next_follows(coaching, preset, players):
    prefs = coaching.window.prefs
    prefs[RULE_SET], prefs[PLAYERS] = preset, players
    choose(coaching.window, "Endgame puzzles")
    page = coaching.window.page
    assert posed(page).deal.rules.players == players
    assert page.table.table.frame.view.open_hands
    assert page.task.text().startswith("Win the game:")
    solve(page)
    assert page.task.text().startswith("Solved!")
    assert (prefs[PUZZLES_DONE["easy"]], prefs[PUZZLES_SOLVED["easy"]]) == (1, 1)
    wait_until(lambda: page.table.aside, "the explanation")
    told = page.table.aside.accessibleDescription()
    assert "You win the game" in told and "You lose the game" in told
    page.table.close_aside()
    click(page.answer)
    assert page.table.aside.reason.theme is page.attempt.puzzle.theme
    click(page.next)
    posed(page)
    assert page.attempt.number == 2
    assert page.task.text().startswith("Make the ultimó!")


def test_a_wrong_card_is_told_and_the_answer_can_be_shown(coaching):
    choose(coaching.window, "Endgame puzzles")
    page, prefs = coaching.window.page, coaching.window.prefs
    puzzle = posed(page)
    wrong = next(a.what for a in puzzle.deal.legal_actions() if a.what != puzzle.answer)
    play_and_wait(page, wrong)
    assert "fails against the best reply" in page.task.text()
    click(page.answer)
    reason = page.table.aside.reason
    assert (reason.right.card, reason.wrong.card) == (puzzle.answer, wrong)
    click(page.table.aside.default)
    wait_for_turn(page.table)
    assert page.controller.deal == puzzle.deal
    assert "every other card fails" in page.task.text()
    solve(page)
    assert (prefs[PUZZLES_DONE["easy"]], prefs[PUZZLES_SOLVED["easy"]]) == (1, 0)


def test_a_theme_is_chosen_and_remembered_while_the_rules_have_it(coaching):
    prefs = coaching.window.prefs
    prefs[THEME] = "feed-partner"  # there is no partner at a table of two
    choose(coaching.window, "Endgame puzzles")
    page = coaching.window.page
    assert page.themes.currentText() == "Any theme"
    page.themes.activated.emit(page.themes.findText("Win the last trick"))
    assert posed(page).theme == prefs[THEME] == "last-trick"


@pytest.mark.parametrize("language", ["en", "hu"])
def test_every_theme_and_fact_of_a_puzzle_is_worded_whole(prefs, language):
    set_language(language)
    names = ("You", "Ilonka", "Dezső")
    puzzle = find_puzzle(Rules.preset("house", 3), Difficulty.EASY, 1)
    reason = why_it_wins(puzzle.deal, puzzle.goal, puzzle.answer)
    for theme in PuzzleTheme:
        assert theme_maxim(theme) and title_text(theme, solved=False)
    facts = [LineFact(what, 0, seat, "MA") for what in Happening for seat in (0, 1)]
    facts += [fact._replace(caught="ZX") for fact in facts if fact.what.name in ("TAKES", "RUFFS")]
    for fact in facts:
        text = line_text(reason._replace(right_facts=(fact,)), True, names)
        assert "{" not in text and ("Ilonka" in text) == (fact.seat == 1)
        assert SIGNS["M"] in text and (SIGNS["Z"] in text) == bool(fact.caught)


def test_a_solved_puzzle_leads_to_the_lesson_on_its_theme(coaching, monkeypatch):
    monkeypatch.setattr("alsos_qt.ui.coach.puzzle_page.lesson_for", lambda *_: "ultimo")
    coaching.window.prefs[THEME] = "guard-seven"
    choose(coaching.window, "Endgame puzzles")
    page = coaching.window.page
    posed(page)
    solve(page)
    wait_until(lambda: page.table.aside, "the explanation")
    click(page.table.aside.header.itemAt(1).widget())
    assert coaching.window.page.lesson.name == "ultimo"
