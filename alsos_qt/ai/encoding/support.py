"""Which rule sets the core plays exactly as the engine does. It refuses the others."""

from collections.abc import Iterator

from ...engine import Figure, Phase, Rules
from ...engine.cards import PLAIN_ORDER, RANKS, SEQUENCE_ORDER
from ...engine.dealing import FIRST_CARDS, PACKET
from ...engine.figures import named_cards
from ...engine.goals import WinTrick
from ..core.table import CODES
from .codes import PHASES, SIZES

ORDERS = {PLAIN_ORDER: CODES["orders"]["plain"], SEQUENCE_ORDER: CODES["orders"]["sequence"]}

_PLACES = {**PHASES, Phase.THROW_IN: PHASES[Phase.BETLI_BIDDING] + 0.5}
_ALWAYS = (Phase.TAKING, Phase.BIDDING, Phase.PICK_UP, Phase.PLAY)
_NEEDS = (
    (Phase.EXCHANGE, Phase.DISCARD),
    (Phase.FIRST_TRICK, Phase.SHOW_MELDS),
    (Phase.KONTRA_TALK, Phase.FIRST_TRICK),
    (Phase.SHOW_MELDS, Phase.FIRST_TRICK),
    (Phase.GYERUNK, Phase.FIRST_TRICK),
)
_EXCLUDES = (
    (Phase.MELDS, Phase.FIRST_TRICK),
    (Phase.LATE_TALK, Phase.FIRST_TRICK),
)


class UnsupportedRules(ValueError):
    """The compiled core cannot play this mixture of rules."""


def check_supported(rules: Rules) -> None:
    if faults := [*_phase_faults(rules), *_rule_faults(rules), *_figure_faults(rules)]:
        raise UnsupportedRules(f"the compiled core cannot play {'; '.join(faults)}")


def _phase_faults(rules: Rules) -> Iterator[str]:
    phases = rules.phases
    if list(phases) != sorted(set(phases), key=_PLACES.__getitem__):
        yield "the phases in this order"
    yield from (f"without {phase.name}" for phase in _ALWAYS if phase not in phases)
    if Phase.THROW_IN not in phases and Phase.BETLI_BIDDING not in phases:
        yield "without THROW_IN or BETLI_BIDDING"
    if Phase.THROW_IN not in phases and Phase.MELDS in phases:
        yield "MELDS together with klopitzky"
    for phase, needed in _NEEDS:
        if phase in phases and needed not in phases:
            yield f"{phase.name} without {needed.name}"
    for phase, other in _EXCLUDES:
        if phase in phases and other in phases:
            yield f"{phase.name} together with {other.name}"


def _rule_faults(rules: Rules) -> Iterator[str]:
    base = rules.base
    first_trick = Phase.FIRST_TRICK in base.phases
    if first_trick and not base.silent_bela:
        yield "a béla that is declared in the first trick"
    if Figure.BETLI in rules.early_figures or (first_trick and Figure.BETLI in rules.late_figures):
        yield "a betli that is announced before the pick-up or in the first trick"
    if base.betli_order not in ORDERS:
        yield f"betli in the order {base.betli_order}"
    if list(base.key_ranks) != sorted(base.key_ranks, key=RANKS.index):
        yield f"the keys in the order {base.key_ranks}"
    if base.talk_step not in (1, -1):
        yield f"a talk that goes {base.talk_step} seats on"
    if rules.kontra_limit > SIZES["kontras"]:
        yield f"more than {SIZES['kontras']} kontras"


def _figure_faults(rules: Rules) -> Iterator[str]:
    tricks = FIRST_CARDS[rules.players] + PACKET[rules.players]
    for figure in rules.figures:
        goal = rules.goal(figure)
        if isinstance(goal, WinTrick) and not 1 <= goal.from_end <= tricks:
            yield f"{figure}, whose trick is not in the deal"
        if (cards := named_cards(goal)) and cards.need_trumps and not figure.needs_trumps:
            yield f"{figure}, which names trumps in this rule set alone"
