"""Hands with the six best trumps: `python -m tests.benchmarks.ai_lures [VICTIM...]`.

Család and összes adu cannot be lost with them. The lure is to announce összes adu alone, and to
redouble and add család if the victim doubles; a second lure also hides the melds. The honest turn
is the victim's own with that hand.
"""

import argparse
from random import Random

from alsos_qt.ai.turns import goes_on
from alsos_qt.arena import interval
from alsos_qt.engine import PACK, Action, Deal, Phase, Rules
from alsos_qt.engine.dealing import stack_pack
from tests.benchmarks.entrants import played, policy

SEED = 1000
BEST = ["MU", "M9", "MA", "MX", "MK", "MO"]
SURE = [Action.parse(word) for word in ("announce csalad", "announce osszesadu")]
KONTRA = Action.parse("kontra osszesadu@1")


def late_talk(index, players, choose, hiding=False):
    """Seat 1 has taken makk with the six best trumps, and is to open the late talk."""
    random = Random(f"lures {SEED} {index}")
    rest = random.sample([card for card in PACK if card not in BEST], len(PACK) - len(BEST))
    indicator = next(card for card in rest if card[0] == "M")
    top = next(card for card in rest if card[0] != "M")  # or the IX would be the key
    rest = [card for card in rest if card not in (indicator, top)]
    hand = BEST + [rest.pop() for _ in range(6 if players == 2 else 3)]
    hands = [[], random.sample(hand, len(hand)), []][:players]
    pack = stack_pack(hands, indicator, top, filler=random.sample(PACK, len(PACK)))
    deal = Deal.start(Rules.preset("house", players), pack).after("take")
    while deal.phase is not Phase.LATE_TALK:
        hides = hiding and deal.phase is Phase.MELDS and deal.to_act == 1
        deal = deal.after("pass" if hides else choose(deal))
    return deal


def turn(deal, choose):
    said = [choose(deal)]
    while goes_on(deal.phase, said[-1]):
        deal = deal.after(said[-1])
        said.append(choose(deal))
    return said


def lure(victim, players, hands, hiding):
    choose, doubled, gains = policy(victim, SEED), 0, []
    for index in range(hands):
        start = late_talk(index, players, choose)
        lured = late_talk(index, players, choose, hiding).after_all([SURE[1], "pass"])
        while lured.phase is Phase.LATE_TALK and lured.to_act != 1:
            lured = lured.after(choose(lured))
        if KONTRA in lured.actions:
            doubled += 1
            lured = lured.after_all([KONTRA, SURE[0]])
        ends = (played(deal, [choose] * players) for deal in (lured, start))
        gains.append(next(ends).result.payoff(1) - next(ends).result.payoff(1))
    mean, margin = interval(gains)
    print(f"{victim}, {players} players{', melds hidden' * hiding}: ", end="")
    print(f"doubles {doubled} of {hands}; ", end="")
    print(f"the lure gains {mean:+.1f} ± {margin:.1f}", flush=True)


def unsaid(name, players, hands):
    choose, quick = policy(name, SEED), policy("club", SEED)
    turns = (turn(late_talk(index, players, quick), choose) for index in range(hands))
    count = sum(not set(SURE) <= set(said) for said in turns)
    print(f"{name}, {players} players: leaves one unsaid in {count} of {hands}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("victims", nargs="*", default=["master"])
    parser.add_argument("--players", type=int, nargs="+", default=(2, 3))
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--speakers", nargs="*", default=["coach", "master", "club"])
    args = parser.parse_args()
    for players in args.players:
        for victim in args.victims:
            for hiding in (False, True):
                lure(victim, players, args.hands, hiding)
        for name in args.speakers:
            unsaid(name, players, 2 * args.hands)


if __name__ == "__main__":
    main()
