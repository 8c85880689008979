"""Master's thinking by the wall clock: `python -m tests.benchmarks.ai_timing [DEALS]`.

It thinks on a second thread, as in the window. The main thread wakes every 5 ms, and notes how
late it gets to run. Each deal's first card is also cancelled once, 3 ms into the thought.
"""

import sys
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from time import perf_counter, sleep

from alsos_qt.ai import make_player
from alsos_qt.arena import arena_deal, thinking_times
from alsos_qt.engine import Phase, Rules

TICK = 0.005


def timed_choice(pool, player, view, seconds, delays):
    began = woke = perf_counter()
    thinking = pool.submit(player.choose, view)
    while not thinking.done():
        wait([thinking], TICK)
        slept, woke = woke, perf_counter()
        delays.append(max(woke - slept - TICK, 0))
    if len(view.legal_actions()) > 1:
        seconds.append(perf_counter() - began)
    return thinking.result()


def time_to_cancel(pool, player, view):
    cancel = Event()
    thinking = pool.submit(player.choose, view, cancel)
    sleep(0.003)
    began = perf_counter()
    cancel.set()
    wait([thinking])
    return perf_counter() - began


def main(deals=100):
    master, pool = make_player("master"), ThreadPoolExecutor(1)
    for rules in (Rules.preset(name, count) for name in ("house", "classic") for count in (2, 3)):
        seconds, delays, cancels = [], [], []
        for index in range(deals):
            deal = arena_deal(rules, 1000, index)
            while deal.to_act is not None:
                view = deal.view(deal.to_act)
                if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY) and not deal.table.played:
                    cancels.append(time_to_cancel(pool, master, view))
                deal = deal.after(timed_choice(pool, master, view, seconds, delays))
        times = ", ".join(f"{key} {1000 * t:.0f}" for key, t in thinking_times(seconds).items())
        print(
            f"{rules.name}, {rules.players} players, {len(seconds)} decisions, ms: {times}; "
            f"main thread late by at most {1000 * max(delays):.0f}; "
            f"cancelled within {1000 * max(cancels):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
