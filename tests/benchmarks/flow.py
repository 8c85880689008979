"""How many answers and how much waiting a deal for two takes, in the real window at normal speed.

    python -m tests.benchmarks.flow [--deals 40] [--processes 4]

The player decides as club does, answers at once with the mouse, and never skips a pause. Where
the sheet allows it they lead a card instead of passing, unless `--no-lead` is given. Odd deals are
played as forehand and even ones as dealer, against the default opponent.

An *answer* is every click that does not end in a card being played or discarded, "Next deal" apart.
*Waiting* is all the time from the shuffle to the settlement in which the table asks nothing.
A deal is *plain* if it is played out, with no figure, betli, kontra or exchange by either side.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

MOST_ANSWERS, MOST_SECONDS = 3, 20
NOT_PLAIN = {"announce", "kontra", "swap"}


def wait_for_question(page):
    """Returns the seconds that it took. Not by polling, which would take the window's time."""
    from PySide6.QtCore import QEventLoop

    began, loop = time.monotonic(), QEventLoop()
    page.controller.awaiting.connect(loop.quit)
    while not page.asking:
        loop.exec()
    page.controller.awaiting.disconnect(loop.quit)
    return time.monotonic() - began


def play(window, number, lead):
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QAbstractButton

    from alsos_qt.ai import make_player
    from alsos_qt.engine import Deal, Length, Match, Rules
    from alsos_qt.ui.play.ahead import view_at_lead
    from alsos_qt.ui.play.match_setup import seated
    from alsos_qt.ui.shell.autoplay import next_turn, take_turn

    class Clicks(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.MouseButtonRelease
            return False

    deal = Deal.numbered(Rules.preset("house", 2), number)
    seat = deal.table.forehand if number % 2 else deal.table.dealer
    window.seating.play(seated(window.prefs, Match(deal.rules, Length(deals=1), (deal,)), seat))
    page, player = window.table_page, make_player("club", time_limit=None)
    clicks, cards, waiting = Clicks(), 0, wait_for_question(page)
    while not page.controller.deal.result:
        turn = next_turn(page, player)
        if lead and (then := view_at_lead(page.controller.view, turn)):
            turn.append(player.choose(then))
        for button in page.dialog.findChildren(QAbstractButton) if page.dialog else ():
            button.installEventFilter(clicks)
        cards += turn[-1].verb in ("play", "discard")
        began = time.monotonic()
        take_turn(page, turn)
        wait_for_question(page)
        waiting += time.monotonic() - began
    end = page.controller.deal
    laid = sum(
        before.to_act == seat and action.verb in ("play", "discard")
        for before, action in zip(end.positions(), end.actions, strict=False)
    )
    plain = bool(end.table.tricks) and not NOT_PLAIN & {action.verb for action in end.actions}
    second_round = "take" not in map(str, end.actions)
    answers = clicks.count + cards - laid
    return {"answers": answers, "waiting": waiting, "plain": plain, "second": second_round}


def work(numbers, always_meld, lead):
    from alsos_qt.ui import preferences
    from alsos_qt.ui.shell import app
    from alsos_qt.ui.shell.autoplay import wait_until

    app.application()
    window = app.open_window()
    window.prefs[preferences.ALWAYS_MELD] = always_meld
    read = time.monotonic() + 3  # the start screen, while the cards and the computer load
    wait_until(lambda: time.sleep(0.02) or time.monotonic() > read, "the start")
    print(json.dumps([play(window, number, lead) for number in numbers]))
    window.close()


def in_a_process(numbers, options):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, __file__, *options, "--only", *map(str, numbers)]
        done = subprocess.run(
            command, env=os.environ | {"ALSOS_HOME": home}, stdout=subprocess.PIPE, check=True
        )
    return json.loads(done.stdout)


def report(title, deals):
    if not deals:
        return
    answers, waiting = ([deal[key] for deal in deals] for key in ("answers", "waiting"))
    print(
        f"  {title}, {len(deals)}: answers median {statistics.median(answers):g}, "
        f"worst {max(answers)}, {sum(each <= MOST_ANSWERS for each in answers)} within "
        f"{MOST_ANSWERS}; waiting median {statistics.median(waiting):.1f} s, "
        f"worst {max(waiting):.1f} s, {sum(each < MOST_SECONDS for each in waiting)} under "
        f"{MOST_SECONDS} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--processes", type=int, default=4)
    parser.add_argument("--no-lead", action="store_true")
    parser.add_argument("--always-meld", action="store_true", help="measure only with that setting")
    parser.add_argument("--only", type=int, nargs="+", help="play these deals, and print JSON")
    args = parser.parse_args()
    if args.only:
        work(args.only, args.always_meld, not args.no_lead)
        return
    processes = min(args.processes, args.deals)
    shares = [range(first, args.deals + 1, processes) for first in range(1, processes + 1)]
    settings = {"default settings": [], "always declare my melds": ["--always-meld"]}
    for title, options in list(settings.items())[args.always_meld :]:
        options += ["--no-lead"] * args.no_lead
        with ThreadPoolExecutor(processes) as pool:
            parts = pool.map(in_a_process, shares, [options] * processes)
        deals = [deal for part in parts for deal in part]
        print(f'{title}; each deal also takes one click on "Next deal"')
        report("plain deals", plain := [deal for deal in deals if deal["plain"]])
        report("  of them, bid in round two", [deal for deal in plain if deal["second"]])
        report("all deals", deals)


if __name__ == "__main__":
    main()
