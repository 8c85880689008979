"""The numbers that lessons and the rule book quote, from the engine and the course's counts."""

from alsos_qt.engine import PACK, Deal, MeldKind, Phase, Rules
from alsos_qt.engine.actions import announce
from alsos_qt.engine.cards import LAST_TRICK_POINTS, SUITS, points, total_points
from alsos_qt.engine.dealing import FIRST_CARDS, PACKET
from alsos_qt.engine.events import Said
from alsos_qt.engine.phases.gyerunk import MOST_RAISES
from alsos_qt.engine.progress import progress

from ..counts import count_facts, hand_facts
from ..learner import LEARNER

_OWNERS = ("my", "their", "third")


def rule_facts(rules: Rules) -> dict[str, int]:
    base, players = rules.base, rules.players
    size = FIRST_CARDS[players] + PACKET[players]
    return {
        **rules.options,
        **count_facts(players),
        **{f"meld_{kind}": kind.points(rules) for kind in MeldKind},
        **{f"plain_{card[1]}": points(card, None) for card in PACK},
        **{f"trump_{card[1]}": points(card, card[0]) for card in PACK},
        "last_trick": LAST_TRICK_POINTS,
        "pack_trumps": total_points(PACK, SUITS[0]) + LAST_TRICK_POINTS,
        "pack_szanzadu": total_points(PACK, None) + LAST_TRICK_POINTS,
        "players": players,
        "first_cards": FIRST_CARDS[players],
        "packet": PACKET[players],
        "hand": size,
        "hidden": len(PACK) - players * size - 2,
        "early_factor": base.early_factor,
        "early_kontra_factor": base.early_kontra_factor,
        "most_raises": MOST_RAISES,
        "target": base.match_target,
        "bonus": base.match_bonus,
    }


def deal_facts(deal: Deal) -> dict[str, int]:
    """The numbers of a position: "my" are the learner's, "their" and "third" the next seats'."""
    table, facts = deal.table, rule_facts(deal.rules)
    for step, owner in enumerate(_OWNERS[: table.players]):
        seat = table.after(LEARNER, step)
        facts[f"{owner}_points"] = table.trick_points(seat)
        facts[f"{owner}_melds"] = table.meld_points(seat)
        facts[f"{owner}_total"] = table.points_so_far(seat)
        facts[f"{owner}_tricks"] = table.tricks_won(seat)
        if deal.result:
            facts[f"{owner}_score"] = deal.result.scores[seat]
    if table.tricks:
        facts["trick"] = total_points(table.tricks[-1].cards, table.trump)
        facts["winner"] = table.tricks[-1].winner
    for bet in table.bets:
        standing = progress(table, bet)
        facts[f"bet_{bet.figure}"] = bet.stake
        facts[f"made_{bet.figure}"] = standing.made is True
        facts[f"missing_{bet.figure}"] = standing.need - standing.have
    view = deal.view(LEARNER)
    facts |= {f"may_{each}": not view.refusal(announce(each)) for each in deal.rules.figures}
    facts |= hand_facts(view)
    facts["trumps_unseen"] = sum(card[0] == table.trump for card in view.unseen)
    said = (event for event in table.events if isinstance(event, Said))
    facts["had_exchange"] = any(event.phase is Phase.EXCHANGE for event in said)
    return facts
