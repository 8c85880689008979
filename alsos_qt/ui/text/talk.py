"""What is said at the table, and what the log notes."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Figure, MeldKind, Phase, Table, Verb, View
from alsos_qt.engine.actions import SWAP
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Event, MeldsShown, PickedUp, Said, Swapped, TrickWon
from alsos_qt.engine.melds import BELA, BestMeld
from alsos_qt.engine.phases.exchange import is_prize

from .bets import bet_name, kontra_name
from .cards import (
    BELA_KASSZA,
    capital,
    card_name,
    claim_text,
    contract_name,
    meld_list,
    meld_name,
    points_text,
    rank_name,
)
from .figures import figure_name
from .language import translate
from .message import Message, Personal
from .phrases import cards_phrase, with_article

NOBODY = -1  # in place of the seat that is spoken to, where everybody is named
PICKING_UP = (Phase.EARLY_FIGURE, Phase.EARLY_TALK)  # where to pass is to pick up
_BELA_SPOKEN = capital(BELA_KASSZA) + "!"
_VANNAK = Message("Talk", "Vannak! 4 × {rank}")
_TOOK = Personal(Message("Talk", "You took it"), Message("Talk", "{name} took it"))
_DISCARDED = Personal(
    Message("Talk", "You put a card in the talon."),
    Message("Talk", "{name} put a card in the talon."),
)
_SWAPPED = Personal(
    Message("Talk", "You swapped {gave} for {took}."),
    Message("Talk", "{name} swapped {gave} for {took}."),
)
_MELDED = Personal(
    Message("Talk", "Your melds count: {melds}."), Message("Talk", "{name}'s melds count: {melds}.")
)
_BELA_PLAYED = Personal(
    Message("Talk", "You have played both cards of the béla: {points}"),
    Message("Talk", "{name} has played both cards of the béla: {points}"),
)


def phase_name(phase: Phase) -> str:
    match phase:
        case Phase.TAKING:
            return translate("Talk", "Bidding")
        case Phase.BIDDING:
            return translate("Talk", "Bidding, second round")
        case Phase.BETLI_BIDDING:
            return translate("Talk", "Bidding for betli")
        case Phase.EARLY_FIGURE | Phase.EARLY_TALK:
            return translate("Talk", "Early figures")
        case Phase.EXCHANGE | Phase.DISCARD:
            return translate("Talk", "Exchange")
        case Phase.MELDS | Phase.SHOW_MELDS:
            return translate("Talk", "Melds")
        case Phase.LATE_TALK:
            return translate("Talk", "Figures and kontra")
        case Phase.FIRST_TRICK:
            return translate("Talk", "First trick")
        case Phase.KONTRA_TALK:
            return "Kontra"
        case Phase.GYERUNK:
            return "Gyerünk"
        case Phase.PLAY:
            return translate("Talk", "Tricks")
        case _:
            return ""


def round_name(table: Table) -> str:
    """The present phase's name, which in a round of talk names only what it can hold."""
    if table.phase in (Phase.EARLY_TALK, Phase.LATE_TALK):
        return talk_name(table)
    return phase_name(table.phase)


def talk_name(table: Table) -> str:
    """What the rules and the contract leave to be said: figures, kontra or both."""
    rules = table.rules
    figures = rules.late_figures if table.picked_up else rules.early_figures
    if not figures or table.contract is Contract.BETLI:
        return phase_name(Phase.KONTRA_TALK)
    if not table.picked_up:
        return phase_name(Phase.EARLY_TALK)
    return phase_name(Phase.LATE_TALK) if rules.kontra_limit else translate("Talk", "Figures")


def kontra_text(action: Action, table: Table, level: int) -> str:
    bet = table.bet(action.what)
    name = bet_name(bet, table) if bet else figure_name(Figure(action.what.partition("@")[0]))
    pattern = translate("Talk", "{kontra} on {the_bet}")
    return pattern.format(kontra=capital(kontra_name(level)), the_bet=with_article(name))


def _pass_words(phase: Phase, answers: bool) -> tuple[str, str]:
    """The quiet answer as its button names it, and as it is spoken. It `answers` a meld."""
    if phase in PICKING_UP:
        return translate("Talk", "Pick up"), translate("Talk", "I pick up.")
    if phase is Phase.EXCHANGE:
        return translate("Talk", "No swap"), translate("Talk", "No swap.")
    if answers:
        return translate("Talk", "Let it stand"), translate("Talk", "Mehet (let it stand).")
    if phase is Phase.MELDS:
        return translate("Talk", "Say nothing"), translate("Talk", "Nothing to declare.")
    return translate("Talk", "Pass"), translate("Talk", "Pass") + "."


def action_text(action: Action, table: Table) -> str:
    """An action's name, as on a button. `table` is the position before it."""
    match action.verb:
        case Verb.PASS:
            return _pass_words(table.phase, table.phase is Phase.MELDS and bool(table.standing))[0]
        case Verb.PLAY:
            return capital(card_name(action.what))
        case Verb.DISCARD:
            return translate("Talk", "Discard the {card}").format(card=card_name(action.what))
        case Verb.BID:
            return capital(contract_name(Contract(action.what)))
        case Verb.ANNOUNCE:
            return capital(figure_name(Figure(action.what)))
        case Verb.KONTRA:
            bet = table.bet(action.what)
            return kontra_text(action, table, bet.kontras + 1 if bet else 1)
        case Verb.MELD:
            return capital(", ".join(meld_name(meld, table.rules) for meld in action.melds))
        case Verb.SWAP if action == SWAP:
            return translate("Talk", "I swap")
        case Verb.SWAP:
            return translate("Talk", "I swap for both")
    return {
        Verb.TAKE: translate("Talk", "I take it"),
        Verb.GYERUNK: "Gyerünk",
        Verb.FOLD: translate("Talk", "I fold"),
        Verb.ACCEPT: translate("Talk", "I accept"),
        Verb.RAISE: translate("Talk", "I raise"),
    }[action.verb]


def spoken(said: Said, table: Table) -> str:
    """The words in the bubble; none for a card."""
    match said.action.verb:
        case Verb.PLAY | Verb.DISCARD:
            return ""
        case Verb.PASS:
            return _pass_words(said.phase, said.answers)[1]
        case Verb.KONTRA:
            return kontra_text(said.action, table, said.level) + "!"
        case Verb.MELD if said.claim is None:
            return _BELA_SPOKEN
        case Verb.MELD if said.claim:
            objection = translate("Talk", "Nem mehet (mine is better)!") + " "
            claim = capital(claim_text(said.claim, table.rules))
            if isinstance(said.claim, BestMeld) and said.claim.kind is MeldKind.VANNAK:
                claim = _VANNAK(rank=rank_name(said.claim.rank))
            # A béla that always counts is shown at once, whatever is declared with it.
            bela = _outranks_bela(said) and MeldsShown(said.seat, (BELA,)) in table.events
            return f"{objection * said.answers}{claim}!" + f" {_BELA_SPOKEN}" * bela
    return action_text(said.action, table) + "!"


def heard(event: Event, view: View) -> str:
    """The words that the view's seat hears at an event; none for most that are no `Said`.

    A béla beside a better meld is a secret until the melds are shown, but not from its holder.
    """
    match event:
        case Said(seat):
            own = seat == view.seat and _outranks_bela(event) and BELA in view.holding.declared
            return spoken(event, view.table) + f" {_BELA_SPOKEN}" * own
        case MeldsShown(seat, melds) if seat != view.seat and BELA in melds[1:]:
            return _BELA_SPOKEN
        case _:
            return ""


def _outranks_bela(said: Said) -> bool:
    return isinstance(said.claim, BestMeld) and said.claim.kind is not MeldKind.BELA


def _bela_doubles(table: Table) -> str:
    if table.rules.bela_doubles_all:
        return translate("Talk", "The béla kassza doubles the game and every figure.")
    return translate("Talk", "The béla kassza doubles the game's stake.")


def _why_no_exchange(table: Table) -> str:
    talon = table.talon
    if not table.trump:
        return ""
    if table.trump != talon.indicator[0]:
        return translate("Talk", "No exchange: another suit is trumps.")
    if talon.top and not (table.rules.plain_swap or is_prize(table, talon.top)):
        return translate(
            "Talk", "No exchange: the talon's top card is neither a trump nor {rank_A:an}."
        )
    return ""


def bela_line(event: Event, table: Table, names: Sequence[str], you: int) -> str:
    """For the trick that completes a béla which needs no word."""
    if not isinstance(event, TrickWon) or (seat := table.played_bela) is None:
        return ""
    last = next(t for t in reversed(table.tricks) if t.card_of(seat) in BELA.cards(table.trump))
    if event.trick != last:
        return ""
    points = points_text(BELA.points(table.rules))
    return _BELA_PLAYED(seat == you, name=names[seat], points=points)


def log_line(
    event: Event, table: Table, names: Sequence[str], you: int, counted: bool = True
) -> str:
    """What was said or played, after the speaker's name; anything else as a sentence."""
    match event:
        case Said(seat, action=Action(Verb.PLAY, card)):
            return f"{names[seat]}: {card_name(card)}"
        case Said(seat, action=Action(Verb.DISCARD)):
            return _DISCARDED(seat == you, name=names[seat])
        case Said(seat):
            return f"{names[seat]}: {spoken(event, table)}"
        case PickedUp():
            line = translate("Talk", "Everyone picks up the rest of their cards.")
            return f"{line} {_why_no_exchange(table)}".strip()
        case Swapped(seat, gave, took):
            cards = {"gave": cards_phrase([gave]), "took": cards_phrase(took)}
            return _SWAPPED(seat == you, name=names[seat], **cards)
        case MeldsShown(seat, melds):
            line = _MELDED(seat == you, name=names[seat], melds=meld_list(melds, table.rules))
            return f"{line} {_bela_doubles(table)}" if BELA in melds else line
        case TrickWon(trick):
            line = _TOOK(trick.winner == you, name=names[trick.winner])
            if counted and table.contract and table.contract.counts_points:
                line += f": {points_text(total_points(trick.cards, table.trump))}"
            return line


def line_for(view: View, event: Event, names: Sequence[str]) -> str:
    """The log's line for the view's seat, which knows all of its own declaration."""
    if isinstance(event, Said) and (words := heard(event, view)):
        return f"{names[event.seat]}: {words}"
    return log_line(event, view.table, names, view.seat)
