"""The levels under a family's options: `python -m tests.benchmarks.ai_options A B FAMILY…`.

Each pack is played once with A in every seat and B in the others, with no time limit. It reports
A's payoff, and for each side how often it said the family's bets and how often those were made.
B may be `unaware-LEVEL`, which decides as if the family's options had their defaults.
Hands for betli, 111 and 120 are rare, so some families deal one seat low or high cards.
"""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random

from alsos_qt.ai import Player
from alsos_qt.ai.beginner_hands import hand_worth
from alsos_qt.arena import arena_deal, entrant, interval, play_duplicate
from alsos_qt.engine import PACK, Contract, Deal, Figure, Phase, Rules
from alsos_qt.engine.dealing import stack_pack
from alsos_qt.engine.presets import PRESETS

SEED = 3000  # no level is tuned on these packs
EXTRAS = [figure for figure in Figure if figure.row.extra]
OTHERS = {
    "declarer_first": True,
    "bela_doubles_all": True,
    "trump_meld_wins": True,
    "low_vannak": False,
    "points_terc": 50,
    "points_kvart": 100,
    "stake_betli": 0,
    "stake_ultimo": 0,
}


def leaning_deal(rules, random, rank):
    """Seat 0, who deals, gets the cards that come first by `rank`."""
    cards, size = sorted(PACK, key=rank), 12 if rules.players == 2 else 9
    own, rest = random.sample(cards[:size], size), random.sample(cards[size:], len(PACK) - size)
    hands = [own, *(rest[2 + size * seat :][:size] for seat in range(rules.players - 1))]
    return Deal.start(rules, stack_pack(hands, *rest[:2]))


def betli_deal(rules, seed, index):
    """Low cards, from a sure betli to a hopeless one, when nobody has bid anything else."""
    random, order = Random(f"betli {seed} {index}"), rules.base.betli_order
    deal = leaning_deal(rules, random, lambda card: order.index(card[1]) + random.gauss(0, 1.7))
    while deal.phase is not Phase.BETLI_BIDDING:
        deal = deal.after("pass")
    return deal


def strong_deal(rules, seed, index):
    """High cards and makk."""
    random = Random(f"strong {seed} {index}")
    return leaning_deal(rules, random, lambda card: random.gauss(0, 0.7) - hand_worth([card], "M"))


def families(base):
    """By name: the options, the bets that they bear on, and the deals that show them at work."""
    extras = {f"stake_{each}": base.usual_stake(each) for each in EXTRAS}
    betli = {"betli_bid": True} if "betli_bid" in base.options else {}
    others = {name: value for name, value in OTHERS.items() if name in base.options}
    return {
        "others": (others, [Figure.GAME], arena_deal),
        "extras": (extras, EXTRAS, arena_deal),
        "strong": (extras, EXTRAS, strong_deal),
        "ace": ({"tuletroa_ace": True}, [Figure.TULETROA], arena_deal),
        "pool": ({"defenders_pool": True}, [Figure.GAME], arena_deal),
        "betli": (betli, [Figure.BETLI], betli_deal),
        "overtake": (betli | {"betli_overtake": True}, [Figure.BETLI], betli_deal),
    }


class Unaware(Player):
    """A level that is shown the usual rules, and the true ones only after an illegal choice."""

    def __init__(self, level):
        super().__init__()
        self.level = level

    def _decide(self, view, legal, cancel):
        rules = view.rules
        needed = {name: value for name, value in rules.changes if self.shows(view, name)}
        usual = Rules.preset(rules.name, rules.players, **needed)
        action = self.level.choose(replace(view, table=view.table._replace(rules=usual)))
        return action if action in legal else self.level.choose(view)

    @staticmethod
    def shows(view, option):
        """Whether the table would make no sense without the option."""
        return option == "betli_bid" or any(option == f"stake_{b.figure}" for b in view.table.bets)


def player(name, seed):
    level = entrant(name.removeprefix("unaware-"), seed)
    return Unaware(level) if name.startswith("unaware-") else level


def measure(names, rules, figures, start, packs, seed):
    players = [player(name, seed) for name in names]
    payoffs, counts, unplayed = [], Counter(), 0
    for index in range(packs):
        duplicate, deals = play_duplicate(players, start(rules, seed, index))
        payoffs.append(duplicate.payoff)
        for seat, deal in enumerate(deals):
            unplayed += deal.result.contract in (Contract.THROWN_IN, Contract.KLOPITZKY)
            for settled in deal.result.bets:
                key = deal.table.figure_of(settled.bet), int(settled.bet.seat != seat)
                doubled = settled.bet.kontras > 0
                counts[key, "said"] += 1
                counts[key, "made"] += settled.made
                counts[key, "doubled"] += doubled
                counts[key, "made doubled"] += doubled and settled.made
    deals = packs * rules.players
    mean, margin = interval(payoffs)
    print(f"  {mean:+.2f} ± {margin:.2f} a deal; nobody bid in {unplayed / deals:.0%} of {deals}")
    for figure in figures:
        for side, name in enumerate(names):
            said, made, doubled, both = (
                counts[(figure, side), what] for what in ("said", "made", "doubled", "made doubled")
            )
            hands = deals * (rules.players - 1 if side else 1)
            print(
                f"  {figure:13} {name:16} said in {said / hands:5.1%} of its hands, "
                f"made {made} of {said}; when doubled {both} of {doubled}"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, metavar="LEVEL")
    parser.add_argument("families", nargs="+", choices=families(PRESETS["house"]))
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=["house"])
    parser.add_argument("--players", nargs="+", type=int, choices=(2, 3), default=[2, 3])
    parser.add_argument("--packs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    for family in args.families:
        for name in args.rules:
            options, figures, start = families(PRESETS[name])[family]
            for players in args.players:
                print(f"{family}, {name}, {players} players: {' against '.join(args.levels)}")
                rules = Rules.preset(name, players, **options)
                measure(args.levels, rules, figures, start, args.packs, args.seed)


if __name__ == "__main__":
    main()
