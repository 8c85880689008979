"""Stated chances against what happened: `python -m tests.benchmarks.ai_calibration [FILE...]`.

Master plays itself, under both rule sets in turn; or the files are matches kept by `ai_strength`.
One deal of each pack is analysed twice: by the speaker at a random bid, figure or kontra, and by a
random seat at a random card. Bets that a fold or a later contract left unplayed are not counted.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

from alsos_qt.ai.analysis import analyse
from alsos_qt.arena import arena_deal, entrant
from alsos_qt.engine import Deal, Rules, Verb
from tests.benchmarks.ai_strength import read_match

WORDS = (Verb.TAKE, Verb.BID, Verb.ANNOUNCE, Verb.KONTRA, Verb.GYERUNK)
BANDS = 5
SEED = 2000  # the calibration was fitted on other packs


def self_play(players, count):
    master = entrant("master", SEED)
    for index in range(count):
        deal = arena_deal(Rules.preset(("house", "classic")[index % 2], players), SEED, index)
        while deal.to_act is not None:
            deal = deal.after(master.choose(deal.view(deal.to_act)))
        yield [deal]


def statements(end, random):
    """Yields the kind of moment, the bet, its stated chance and whether it was made."""
    if not end.result.bets or end.table.proposal:
        return
    made = {bet.id: bet.made for bet in end.result.bets}
    deal = Deal.start(end.rules, end.pack, end.table.dealer)
    words, cards = [], []
    for action in end.actions:
        before, deal = deal, deal.after(action)
        if (deal.table.contract, deal.table.declarer) == (end.table.contract, end.table.declarer):
            if action.verb in WORDS:
                words.append((before, action))
            elif action.verb is Verb.PLAY:
                cards.append((before, action))
    for kind, moments in (("talk", words), ("play", cards)):
        deal, action = random.choice(moments)
        seat = deal.to_act if kind == "talk" else random.randrange(deal.rules.players)
        analysis = analyse(deal.view(seat))
        chances = analysis.option(action).chances if seat == deal.to_act else analysis.chances
        for bet in deal.after(action).table.bets:  # the advice may hold figures that were not said
            yield kind, bet.id.partition("@")[0], chances[bet.id], made[bet.id]


def report(name, pairs):
    stated, happened = (100 * fmean(column) for column in zip(*pairs, strict=True))
    noise = 196 * sum((made - chance) ** 2 for chance, made in pairs) ** 0.5 / len(pairs)
    print(
        f"  {name:14} {len(pairs):5} bets, stated {stated:5.1f}%, made {happened:5.1f}%, "
        f"off by {stated - happened:+5.1f} ± {noise:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--players", type=int, nargs="+", default=(2, 3))
    parser.add_argument("--deals", type=int, default=1500)
    args = parser.parse_args()
    matches = {path.stem: read_match(path) for path in args.files} or {
        f"self-play-{players}": self_play(players, args.deals) for players in args.players
    }
    groups = defaultdict(list)
    for title, match in matches.items():
        random = Random(title)
        for deals in match:
            for kind, bet, chance, made in statements(random.choice(deals), random):
                low = min(int(chance * BANDS), BANDS - 1) * 100 // BANDS
                band = f"{low:2}-{low + 100 // BANDS}%"
                for name in (band, f"{kind} {band}", f"{bet}"):
                    groups[deals[0].rules.players, name].append((chance, made))
    for players in sorted({players for players, _ in groups}):
        print(f"{players} players")
        for key in sorted(key for key in groups if key[0] == players):
            report(key[1], groups[key])


if __name__ == "__main__":
    main()
