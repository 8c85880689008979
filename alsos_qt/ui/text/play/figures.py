"""The sheet on which figures are announced and bets are doubled."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Phase, Reason, Table, View
from alsos_qt.engine.actions import announce
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.phases.betting import after_kontra
from alsos_qt.engine.progress import Progress

from ..cards import card_list, card_name
from ..figures import figure_condition, figure_name
from ..language import translate
from ..message import Message
from ..phrases import series, with_article
from ..reasons import refusal_text
from ..talk import phase_name, round_name, talk_name
from .table import played_by

ONLY_FIGURES_NOTE = Message("PlayFigures", "These are extra bets. Making none is usual.")
NOTHING_TICKED_NOTE = Message("PlayFigures", "Tick what you want to say, if anything.")
TICKED_NOTE = Message("PlayFigures", "If a bet fails, the other side writes its stake.")
ANNOUNCE = Message("PlayFigures", "Announce")
BACK_TO_CARDS = Message("PlayFigures", "Back to the cards")
_BELA_DOUBLED = Message("PlayFigures", "The béla kassza has doubled these stakes.")
_BELA_DOUBLED_BUT = Message(
    "PlayFigures", "The béla kassza has doubled these stakes, except for {bet}."
)


def sheet_button(table: Table) -> str:
    """What opens the sheet during a first trick."""
    if (name := talk_name(table)) == phase_name(Phase.LATE_TALK):
        return translate("PlayFigures", "Figures and kontra…")  # a translation may be shorter
    return name + "…"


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


def figure_meaning(bet: Bet, chance: Progress, table: Table) -> str:
    """What a new bet would ask, or that it cannot be made."""
    if chance.lost_cards:
        pattern = translate("PlayFigures", "Hopeless; in the talon: {cards}.")
        return pattern.format(cards=card_list(chance.lost_cards))
    if chance.made is False:
        return translate("PlayFigures", "Hopeless: it can no longer be made.")
    return figure_condition(bet.figure, table.rules, table.trump)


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
        return meaning + " " + translate("PlayFigures", "An early one counts fourfold.")
    return meaning


def stake_change(before: int, after: int) -> str:
    return f"{before} → {after}"
