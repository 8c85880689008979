"""Positions written as text. Seat 0 is forehand unless a dealer is given."""

import json
import random
from pathlib import Path

from alsos_qt.engine import PACK, Contract, Deal, Figure, Phase, Rules
from alsos_qt.engine.bets import Bet
from alsos_qt.engine.cards import in_order
from alsos_qt.engine.dealing import stack_pack
from alsos_qt.engine.presets import PRESETS
from alsos_qt.engine.rules import option_range
from alsos_qt.engine.table import Holding, State
from alsos_qt.storage.records.files import read_record


def case(name):
    """The last deal of a record in tests/cases."""
    return read_record(Path(__file__).parent / "cases" / f"{name}.alsos").match.deal


def vectors(pattern="*"):
    """The conformance deals of tests/engine/vectors, each after its name."""
    for path in sorted((Path(__file__).parent / "engine" / "vectors").glob(f"{pattern}.jsonl")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            yield f"{path.stem}-{number}", json.loads(line)


def start_of(vector):
    options = dict(vector["rules"])
    rules = Rules.preset(options.pop("preset"), **options)
    return Deal.start(rules, vector["pack"].split(), dealer=vector["dealer"])


def dealt(
    *hands, indicator="M8", top="Z7", stock="", said="", preset="house", dealer=None, **options
):
    """Each hand is its first cards and then its packet; `said` is actions joined by commas."""
    rules = Rules.preset(preset, players=len(hands), **options)
    dealer = len(hands) - 1 if dealer is None else dealer
    pack = stack_pack([hand.split() for hand in hands], indicator, top, dealer, stock.split())
    return say(Deal.start(rules, pack, dealer), said)


def say(deal, words):
    return deal.after_all(word for word in words.split(",") if word.strip())


def until(deal, phase):
    while deal.phase is not phase:
        deal = deal.after("pass")
    return deal


def position(trump, hands, trick="", ultimo=None, preset="house", **options):
    """The last few tricks, with seat 0 as declarer and leader."""
    rules, contract = Rules.preset(preset, players=len(hands), **options), Contract(trump)
    bets = [Bet(Figure.GAME, 0, 1)] + ([] if ultimo is None else [Bet(Figure.ULTIMO, ultimo, 5)])
    table = Deal.start(rules, PACK).table._replace(
        phase=Phase.PLAY, to_act=0, contract=contract, declarer=0, picked_up=True, bets=tuple(bets)
    )
    holdings = tuple(Holding(in_order(hand.split())) for hand in hands)
    deal = Deal(State(table, holdings, ((),) * len(hands), ()))
    return deal.after_all(f"play {card}" for card in trick.split())


def legal(deal):
    return {str(action) for action in deal.legal_actions()}


def played_out(deal, choose=lambda actions: actions[-1]):
    """Everyone passes, and plays the last of the legal cards."""
    while deal.to_act is not None:
        actions = deal.legal_actions()
        cards = [action for action in actions if action.verb in ("play", "discard")]
        deal = deal.after(choose(cards) if cards else "pass")
    return deal


def random_rules(chance):
    """Any rule set with any options: every switch, and figures and melds that are on, off or 0."""
    name, players = chance.choice(list(PRESETS)), chance.choice((2, 3))
    options = {}
    for option, usual in PRESETS[name].options.items():
        allowed = option_range(option)
        if option in PRESETS[name].plain_options:
            options[option] = type(usual)(chance.choice(allowed))
        elif not usual:
            options[option] = chance.choice((0, chance.randint(1, 8)))
        elif chance.random() < 0.3:
            near = chance.randint(usual // 2 + 1, 3 * usual // 2 + 1)
            options[option] = chance.choices((near, allowed[0], allowed[-1]), (6, 3, 1))[0]
    return Rules.preset(name, players, **options)


def random_deals(rules, seed):
    """Every position of one deal that is played at random, with enough passes to move on."""
    chance = random.Random(seed)
    deal = Deal.numbered(rules, seed)
    yield deal
    while deal.to_act is not None:
        actions = deal.legal_actions()
        quiet = [action for action in actions if action.verb in ("pass", "play")]
        quiet = [action for action in actions if str(action) == "swap both"] or quiet
        deal = deal.after(chance.choice(quiet if quiet and chance.random() < 0.6 else actions))
        yield deal
