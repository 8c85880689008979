"""Fresh explanations to be judged: `python -m tests.benchmarks.explanations HINTS MISTAKES`.

Club players deal and play under both rule sets, for two and three. Hints are taken at random
decisions of each stage in turn; mistakes are the beginner's choices that the review faults. Each is
printed with the position and the text alone.
"""

import argparse
from itertools import cycle
from random import Random

from PySide6.QtCore import QCoreApplication

from alsos_qt.ai import make_player
from alsos_qt.coach.hints import hint, judge
from alsos_qt.coach.plans import plan_for
from alsos_qt.coach.stages import Stage, stage_of
from alsos_qt.engine import Deal, Rules, Verb
from alsos_qt.ui.text.bets import bet_name
from alsos_qt.ui.text.cards import card_list, trumps_text
from alsos_qt.ui.text.coach import explanations as words
from alsos_qt.ui.text.coach.choices import choice_name
from alsos_qt.ui.text.coach.plans import plan_text
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.signs import unsigned
from alsos_qt.ui.text.talk import log_line

TABLES = [Rules.preset(name, n) for name in ("house", "house", "classic") for n in (2, 3)]
# Most decisions are cards.
STAGES = [Stage.PLAY, Stage.BIDDING, Stage.PLAY, Stage.TALK, Stage.PLAY, Stage.EXCHANGE]


def decisions(stage, random):
    """Endless positions of the stage, each from a deal of its own, with the beginner's choice."""
    club, beginner = make_player("club", 0, None), make_player("beginner", 0, None)
    while True:
        deal, found = Deal.numbered(random.choice(TABLES), random.randrange(10**9)), []
        while deal.to_act is not None:
            view = deal.view(deal.to_act)
            action = club.choose(view)
            if len(view.legal_actions()) > 1 and not view.table.round.spoke:
                found += [view] * (stage_of(view.phase, action, action) is stage)
            deal = deal.after(action)
        if found:
            view = random.choice(found)
            yield view, beginner.choose(view)


def mistakes(source):
    quick = make_player("puller", 0, None)  # spares the analysis of most sound choices
    verdicts = (judge(view, chosen) for view, chosen in source if chosen != quick.choose(view))
    return (verdict for verdict in verdicts if verdict.loss)


def position_lines(view, names):
    table = view.table
    declarer = "" if table.declarer is None else f"Declarer: {names[table.declarer]}."
    yield f"{table.rules.name} rules, {table.players} players. {trumps_text(table)} {declarer}"
    yield f"Face up on the talon: {card_list(table.talon.face_up)}"
    yield "So far: " + " | ".join(
        log_line(event, table, names, view.seat) for event in table.events
    )
    yield "Tricks: " + " | ".join(
        f"{names[t.leader]} led {card_list(t.cards)}" for t in table.tricks
    )
    yield "Bets: " + ", ".join(
        f"{bet_name(b, table)} ({names[b.seat]}) for {b.stake}" for b in table.bets
    )
    yield f"On the table: {card_list(table.trick)}"
    yield f"Your hand: {card_list(view.hand)}"


def show(title, view, names, lines):
    facts = (line for line in position_lines(view, names) if not line.endswith(": "))
    print(
        unsigned("\n".join([f"## {title}", *facts, *(f"> {line}" for line in lines if line), ""]))
    )


def hint_lines(view, names):
    turn = hint(view)
    last = turn[-1]
    cards = sum(each.verb is Verb.PLAY for each in last.view.legal_actions())
    for advice in (turn[0], *[last] * (last is not turn[0] and cards > 1)):
        yield from (words.advised_text(advice).replace("\n", " "), words.rival_heading(advice))
        yield from (*words.reason_lines(advice, names), words.equals_text(advice))
        yield words.idea_text(advice)
    if plan := plan_for(turn[-1]):
        yield f"Plan: {plan_text(plan, turn[-1].view, names)}"


def names_for(view):
    others = iter(["Ilona", "Gyula"])
    return ["You" if seat == view.seat else next(others) for seat in range(view.table.players)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hints", type=int)
    parser.add_argument("mistakes", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    _application = QCoreApplication([])
    set_language(args.language)
    random = Random(args.seed)
    sources = {stage: decisions(stage, random) for stage in Stage}
    for number, stage in zip(range(1, args.hints + 1), cycle(STAGES)):
        view, _ = next(sources[stage])
        show(f"Hint {number}", view, names_for(view), hint_lines(view, names_for(view)))
    for number, stage in zip(range(1, args.mistakes + 1), cycle(STAGES)):
        verdict = next(mistakes(sources[stage]))
        view, chosen = verdict.advice.view, verdict.chosen
        names = names_for(view)
        lines = (
            f"You chose: {choice_name(chosen, view.table)}",
            *words.verdict_lines(verdict, names),
        )
        show(f"Mistake {number}", view, names, lines)


if __name__ == "__main__":
    main()
