"""Players for the benchmarks, beyond the arena's. Each is a function from a deal to an action.

release      master of the checkout that `ALSOS_RELEASE` names, with its solver compiled in place
lurer        the best response to master, from `lurer-N.npz` in the folder that `ALSOS_LURERS` names
old-lurer    the same to `release`, from `old-lurer-N.npz` and the victim's `release-N.npz`
"""

import importlib.util
import os
import sys
from functools import cache, lru_cache
from pathlib import Path

from alsos_qt.ai.core.model import Model
from alsos_qt.ai.master import Master
from alsos_qt.ai.model import model_for
from alsos_qt.ai.thought import Cast
from alsos_qt.ai.training.weights import read_weights
from alsos_qt.arena import entrant
from alsos_qt.engine import Action, Phase


@cache
def policy(name, seed):
    if name == "release":
        return _remembering(_released(seed))
    if name.endswith("lurer"):
        return _lurer(name, seed)
    player = entrant(name, seed)
    return _remembering(lambda deal: player.choose(deal.view(deal.to_act)))


def played(deal, policies):
    """The deal at its end, with a policy for each seat."""
    while deal.to_act is not None:
        deal = deal.after(policies[deal.to_act](deal))
    return deal


def _remembering(choose):
    """The deals of one pack have much in common."""
    known = {}

    def remembered(deal):
        if len(known) > 5000:
            known.clear()
        key = deal.rules, deal.pack, deal.dealer, deal.actions
        if key not in known:
            known[key] = choose(deal)
        return known[key]

    return remembered


@cache
def _release_package():
    """The other checkout, imported under another name."""
    path = Path(os.environ["ALSOS_RELEASE"], "alsos_qt", "__init__.py")
    spec = importlib.util.spec_from_file_location("released", path)
    sys.modules["released"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["released"])
    return importlib.import_module("released.engine"), importlib.import_module("released.ai")


def release_options(name, players):
    return _release_package()[0].Rules.preset(name, players).options


def _released(seed):
    engine, ai = _release_package()
    assert ai.solver_problem() is None, ai.solver_problem()
    master = ai.make_player("master", seed, time_limit=None)

    @lru_cache(maxsize=500)
    def its_deal(rules, pack, dealer, actions):
        if actions:
            return its_deal(rules, pack, dealer, actions[:-1]).after(
                engine.Action.parse(str(actions[-1]))
            )
        same = engine.Rules.preset(rules.name, rules.players, **dict(rules.changes))
        return engine.Deal.start(same, pack, dealer)

    def choose(deal):
        view = its_deal(deal.rules, deal.pack, deal.dealer, deal.actions).view(deal.to_act)
        return Action.parse(str(master.choose(view)))

    return choose


def _lurer(name, seed):
    """It talks by master's search, with its own networks for its seat and its victim's for the
    others, and counts on every error. Its victim plays its cards."""
    old = name != "lurer"
    victim = policy("release" if old else "master", seed)

    def stored(file):
        return read_weights(Path(os.environ["ALSOS_LURERS"], f"{file}.npz")).weights

    @cache
    def talker(players):
        own = stored(f"{name}-{players}")
        others = Model(stored(f"release-{players}")) if old else model_for(players)
        player = Master(seed)
        player.cast = Cast(Model(own, sound=False, prudent=False), others)
        return player

    def choose(deal):
        if deal.phase is Phase.PLAY:
            return victim(deal)
        return talker(deal.rules.players).choose(deal.view(deal.to_act))

    return choose
