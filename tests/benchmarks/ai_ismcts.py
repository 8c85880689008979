"""Master against OpenSpiel's Python ISMCTSBot, which gets as much CPU time as master uses.

pip install open_spiel; python -m tests.benchmarks.ai_ismcts --players 2

The game that the bot searches is the compiled one, so the Python engine does not slow it down.
Its deals are sampled uniformly among those that obey the hard facts; its rollouts are random.
"""

import argparse
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from alsos_qt.ai import Player
from alsos_qt.ai.core.sampling import Sampler
from alsos_qt.ai.encoding import move_of, seen_position
from alsos_qt.ai.encoding.codes import VERBS
from alsos_qt.ai.player import seed_for
from alsos_qt.arena import arena_deal, entrant, interval, play_duplicate
from alsos_qt.engine import Phase, Rules, Verb
from alsos_qt.engine.actions import PASS

EXPLORATION = 8  # about the spread of a random rollout's payoff
SECRET = [VERBS[verb] for verb in (Verb.MELD, Verb.DISCARD)]


class Game(pyspiel.Game):
    def __init__(self, players):
        kinds = pyspiel.GameType
        kind = kinds(
            short_name="alsos",
            long_name="Alsós",
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
            information=kinds.Information.IMPERFECT_INFORMATION,
            utility=kinds.Utility.ZERO_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=3,
            min_num_players=2,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(256 * len(Verb), 0, players, -1e6, 1e6, 0, 1000)
        super().__init__(kind, info, {})


class State:
    """The part of `pyspiel.State` that the bot uses, with no trip through C++ on each call."""

    def __init__(self, game, position, heard=()):
        self.game, self.position, self.heard = game, position, heard

    def get_game(self):
        return self.game

    def clone(self):
        return State(self.game, self.position, self.heard)

    def current_player(self):
        return self.position.to_act

    def is_terminal(self):
        return self.position.to_act < 0

    def is_chance_node(self):
        return False

    def legal_actions(self, player=None):
        return self.position.card_moves() or self.position.talk_moves()

    def apply_action(self, move):
        self.position = self.position.after(move)
        self.heard += (move & ~255 if move >> 8 in SECRET else move,)

    def information_state_string(self):
        return f"{self.position.hand(self.position.to_act)} {self.heard} {self.legal_actions()}"

    def returns(self):
        return np.array([self.position.payoff(s) for s in range(self.game.num_players())], float)


class Timed(Player):
    def __init__(self, player):
        super().__init__()
        self.player, self.seconds, self.decisions = player, 0.0, 0

    def _decide(self, view, legal, cancel):
        began = process_time()
        action = self.player.choose(view)
        self.seconds += process_time() - began
        self.decisions += 1
        return action


class Ismcts(Player):
    """Runs as many simulations as fit into the rival's mean time for a decision."""

    def __init__(self, players, rival, seed):
        super().__init__(seed)
        self.game, self.rival = Game(players), rival
        self.cost = {}  # seconds a simulation, by the moment of the deal
        self.simulations = []

    def _decide(self, view, legal, cancel):
        actions = {move_of(view, PASS if a.verb is Verb.PLAY else a): a for a in legal}
        if view.phase is not Phase.PLAY:
            action = actions[self._search(view, card_due=False)]
            if action.verb is not Verb.PLAY:
                return action
        move = self._search(view, card_due=view.phase is Phase.FIRST_TRICK)
        return next(action for action in legal if move_of(view, action) == move)

    def _search(self, view, card_due):
        seed, position = seed_for(view, self.seed), seen_position(view, card_due)
        sampler = Sampler(position, view.seat, view.sizes, None, seed)
        random = np.random.RandomState(seed % 2**32)
        moment = view.phase, len(view.hand)
        budget = self.rival.seconds / self.rival.decisions if self.rival.decisions else 0.02
        count = max(16, round(budget / self.cost.get(moment, 0.0005)))
        evaluator = RandomRolloutEvaluator(1, Random(seed))  # much faster than NumPy's choice
        bot = ISMCTSBot(self.game, evaluator, EXPLORATION, count, random_state=random)
        bot.set_resampler(lambda state, player: State(self.game, sampler.draw()))
        root, began = State(self.game, position), process_time()
        move = bot.step(root)
        if len(root.legal_actions()) > 1:
            self.cost[moment] = max(process_time() - began, 1e-3) / count
            self.simulations.append(count)
        return move


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, choices=(2, 3), default=2)
    parser.add_argument("--rules", choices=("house", "classic"), default="house")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    rules = Rules.preset(args.rules, args.players)
    master = Timed(entrant("master", args.seed))
    peer = Timed(Ismcts(args.players, master, args.seed))
    payoffs = [
        play_duplicate((master, peer), arena_deal(rules, args.seed, index))[0].payoff
        for index in range(args.deals)
    ]
    mean, margin = interval(payoffs)
    print(f"{args.rules}, {args.players} players, {args.deals} packs: {mean:+.2f} ± {margin:.2f}")
    for name, player in (("master", master), ("ISMCTS", peer)):
        print(f"{name}: {1000 * player.seconds / player.decisions:.1f} ms of CPU a decision")
    print(f"ISMCTS ran {np.mean(peer.player.simulations):.0f} simulations a decision")


if __name__ == "__main__":
    main()
