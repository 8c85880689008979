"""CPU time to value every opening lead of an open-handed deal, under the bets that club makes.

python -m tests.benchmarks.ai_solver [DEALS]
"""

import sys
from itertools import count
from statistics import fmean
from time import process_time

from alsos_qt.ai import make_player
from alsos_qt.ai.open_hand import card_values
from alsos_qt.arena import arena_deal
from alsos_qt.engine import Phase, Rules


def openings(rules):
    player = make_player("club", time_limit=None)
    for index in count():
        deal = arena_deal(rules, 0, index)
        while deal.phase not in (Phase.PLAY, Phase.OVER):
            deal = deal.after(player.choose(deal.view(deal.to_act)))
        if deal.phase is Phase.PLAY:
            yield deal


def main(deals=300):
    for players in (2, 3):
        times = []
        for _, deal in zip(range(deals), openings(Rules.preset("house", players)), strict=False):
            began = process_time()
            card_values(deal)
            times.append(1000 * (process_time() - began))
        print(f"{players} players: mean {fmean(times):.1f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
