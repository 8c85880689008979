"""The sheet on which figures are announced and bets are doubled."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Card, Phase, Reason, Table, View
from alsos_qt.engine.actions import announce
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.dealing import PACKET
from alsos_qt.engine.phases.betting import after_kontra

from ..cards import card_name
from ..figures import figure_name
from ..language import translate
from ..message import Message
from ..phrases import cards_phrase, series, with_article
from ..reasons import refusal_text
from ..talk import phase_name, round_name, talk_name
from .table import played_by

PICK_UP_TITLE = Message("PlayFigures", "Pick up your cards")
EARLY_FIGURES = Message("PlayFigures", "Bet first…")
MORE_FIGURES = Message("PlayFigures", "More figures…")
OR_LEAD = Message("PlayFigures", "If you have nothing to say, just lead a card.")
_FIGURES = Message("PlayFigures", "Figures…")
_EARLY_INVITATION = Message(
    "PlayFigures", "Or make an extra bet first, without seeing those %n cards."
)
_BELA_MAY_DOUBLE = Message("PlayFigures", "A béla kassza would double its stake.")
ANNOUNCE = Message("PlayFigures", "Announce")
BACK_TO_CARDS = Message("PlayFigures", "Back")
_BELA_DOUBLED = Message("PlayFigures", "The béla kassza doubles these stakes.")
_BELA_DOUBLED_BUT = Message(
    "PlayFigures", "The béla kassza doubles these stakes, except for {bet}."
)


def sheet_button(table: Table) -> str:
    """What opens the sheet during a first trick."""
    if (name := talk_name(table)) == phase_name(Phase.LATE_TALK):
        return translate("PlayFigures", "Figures and kontra…")  # a translation may be shorter
    return name + "…"


def unfolder(table: Table, some_shown: bool, with_kontra: bool) -> str:
    """What shows the choices that are folded away."""
    if with_kontra:
        return sheet_button(table._replace(picked_up=True))
    if some_shown:
        return MORE_FIGURES()
    return _FIGURES() if table.picked_up else EARLY_FIGURES()


def early_invitation(table: Table) -> str:
    invitation = _EARLY_INVITATION(PACKET[table.players])
    may_double = table.rules.bela_doubles_all and table.trump
    return f"{invitation} {_BELA_MAY_DOUBLE()}" if may_double else invitation


def title(table: Table, names: Sequence[str]) -> str:
    """The phase, with the trick's cards, since they make way for the sheet."""
    played = ", ".join(
        played_by(names[table.after(table.leader, place)], card_name(card))
        for place, card in enumerate(table.trick)
    )
    return f"{round_name(table)} ({played})" if played else round_name(table)


def remarks(view: View, offered: Sequence[Bet]) -> str:
    """What a family's options leave unexplained: doubled stakes, and a figure that is missing."""
    lines = []
    plain = [bet for bet in offered if all(each.cause is not Cause.BELA for each in bet.doublings)]
    if len(plain) < len(offered):
        spared = series([with_article(figure_name(bet.figure)) for bet in plain])
        lines.append(_BELA_DOUBLED_BUT(bet=spared) if plain else _BELA_DOUBLED())
    for figure in view.rules.figures:
        hold, reason = figure.row.hold, view.refusal(announce(figure))
        if (
            figure.row.extra
            and reason
            and reason in (Reason.NEEDS_TRUMPS, hold and hold.if_missing)
        ):
            lines.append(refusal_text(reason, view.table, announce(figure)))
    return " ".join(lines)


def hopeless(in_talon: Sequence[Card], too_high: Sequence[Card]) -> str:
    """Why a figure cannot be made. One card is reason enough."""
    if in_talon:
        pattern = translate("PlayFigures", "Impossible: {card} is in the talon.")
    elif too_high:
        pattern = translate("PlayFigures", "Impossible: you cannot catch {card}.")
    else:
        return translate("PlayFigures", "Impossible with these cards.")
    return pattern.format(card=cards_phrase((in_talon or too_high)[:1]))


def kontra_meaning(bet: Bet, table: Table, seat: int, names: Sequence[str]) -> str:
    """What `seat` says by doubling the bet."""
    if bet.seat == seat:
        pattern = translate("PlayFigures", "You stand by your bet.")
    elif table.same_side(seat, bet.seat):
        pattern = translate("PlayFigures", "You bet that {name} succeeds.")
    else:
        pattern = translate("PlayFigures", "You bet that {name} fails.")
    meaning = pattern.format(name=names[bet.seat])
    if after_kontra(table, seat, bet).stake > 2 * bet.stake:
        return meaning + " " + translate("PlayFigures", "An early kontra counts fourfold.")
    return meaning


def stake_change(before: int, after: int) -> str:
    return f"{before} → {after}"
