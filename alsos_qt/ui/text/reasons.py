"""Why the rules refuse an action, and what they ask of the player now."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Figure, Meld, Phase, Reason, Table, Verb, View
from alsos_qt.engine.cards import winning_place
from alsos_qt.engine.melds import BestMeld
from alsos_qt.engine.phases.melding import declarable
from alsos_qt.engine.phases.play import overtaking

from .cards import capital, meld_name, suit_name, suit_plural
from .figures import figure_name, hold_text
from .language import translate
from .phrases import Phrase, cards_phrase
from .talk import round_name


def refusal_text(reason: Reason, table: Table, action: Action | None = None) -> str:
    """Why the rules refuse. The refused `action` tells which figure is meant, where several fit."""
    if reason is Reason.ABSZOLUT_WITH_SZAZAS:
        return _ladder_text(table)
    if about_held_cards := _hold_text(reason, table, action):
        return about_held_cards
    if reason is Reason.MUST_OVERTAKE and table.trick:
        pattern = translate("Reasons", "You can beat {card}, so in betli you must overtake it.")
        return pattern.format(card=_card_to_beat(table))
    if reason is Reason.NEEDS_TRUMPS and action:
        pattern = translate("Reasons", "{figure} needs a trump suit.")
        return capital(pattern.format(figure=figure_name(Figure(action.what))))
    one = suit_name(table.trick[0][0]) if table.trick else ""
    led = suit_plural(table.trick[0][0]) if table.trick else ""
    trump = suit_plural(table.trump) if table.trump else ""
    return {
        Reason.DEAL_IS_OVER: translate("Reasons", "The deal is over."),
        Reason.NOT_YOUR_TURN: translate("Reasons", "It is not your turn yet."),
        Reason.NOT_NOW: translate("Reasons", "That cannot be done at this stage of the deal."),
        Reason.CARD_NOT_HELD: translate("Reasons", "That card is not in the hand."),
        Reason.MUST_FOLLOW_SUIT: translate(
            "Reasons", "You still hold {one:an}, so you must follow suit."
        ),
        Reason.MUST_TRUMP: translate(
            "Reasons", "You hold no {led}, so you must play a trump: {trump}."
        ),
        Reason.MUST_OVERTAKE: translate(
            "Reasons", "You can beat the cards on the table, so in betli you must."
        ),
        Reason.SWITCHED_OFF: translate("Reasons", "That is switched off in these rules."),
        Reason.BID_TOO_LOW: translate("Reasons", "A bid must be higher than the last one."),
        Reason.INDICATOR_SUIT: translate(
            "Reasons", "The indicator's suit cannot be bid in the second round."
        ),
        Reason.KEY_NOT_HELD: translate(
            "Reasons", "Only the lowest trump that is not face up on the talon may be swapped."
        ),
        Reason.TOP_CARD_IS_PLAIN: translate(
            "Reasons", "The top card can be taken only if it is a trump or {rank_A:an}."
        ),
        Reason.TRUMP_NOT_DISCARDED: translate("Reasons", "A trump may not be discarded."),
        Reason.MELD_NOT_HELD: translate("Reasons", "That meld is not in the hand."),
        Reason.MELD_TOO_LOW: translate(
            "Reasons", "The best meld must beat the one that was declared before it."
        ),
        Reason.ALREADY_MELDED: translate("Reasons", "Melds are declared only once."),
        Reason.FIGURE_NOT_IN_THIS_ROUND: translate(
            "Reasons", "That figure cannot be announced in this round."
        ),
        Reason.ALREADY_ANNOUNCED: translate("Reasons", "A player announces a figure only once."),
        Reason.NEEDS_TRUMPS: translate("Reasons", "That figure needs a trump suit."),
        Reason.NEEDS_CARDS: translate("Reasons", "That figure needs cards that are not in hand."),
        Reason.CARD_KEPT_FOR_FIGURE: translate(
            "Reasons", "You must keep that card for your figure as long as you can."
        ),
        Reason.BETLI_NOT_FIRST_WORD: translate(
            "Reasons", "Betli must be the declarer's first word, before any figure."
        ),
        Reason.NO_FIGURES_IN_BETLI: translate("Reasons", "There are no figures in betli."),
        Reason.NO_SUCH_BET: translate("Reasons", "Nobody has announced that."),
        Reason.OTHER_SIDE_DOUBLES: translate(
            "Reasons", "It is the other side's turn to double that bet."
        ),
        Reason.KONTRA_LIMIT: translate("Reasons", "That bet cannot be doubled again."),
        Reason.RAISE_LIMIT: translate("Reasons", "There can be no more raises."),
        Reason.PARTNER_PLAYS_ON: translate("Reasons", "Your partner plays on, so you cannot fold."),
    }[reason].format(one=one, led=led, trump=trump)


def _card_to_beat(table: Table) -> Phrase:
    return cards_phrase([table.trick[winning_place(table.trick, table.trump, table.plain_order)]])


def _hold_text(reason: Reason, table: Table, action: Action | None) -> str:
    """A refusal for the cards that a figure must hold or keep; empty if no one figure is meant."""
    holds = {figure: figure.row.hold for figure in Figure if figure.row.hold}
    missing = [figure for figure, hold in holds.items() if hold.if_missing is reason]
    kept = [figure for figure, hold in holds.items() if hold.kept and hold.if_given_up is reason]
    meant = missing + kept
    if len(meant) > 1:
        meant = [figure for figure in meant if figure in _figures_at_issue(table, action)]
    return hold_text(meant[0], table.trump, given_up=meant[0] in kept) if len(meant) == 1 else ""


def _figures_at_issue(table: Table, action: Action | None) -> set[str]:
    if action and action.verb is Verb.ANNOUNCE:
        return {action.what}
    kept = {} if table.to_act is None else table.kept_cards(table.to_act)
    return {kept[action.what]} if action and action.what in kept else set(kept.values())


def _ladder_text(table: Table) -> str:
    rungs = sorted((f for f in table.rules.figures if f.row.rung), key=lambda f: f.row.rung)
    names = [figure_name(figure) for figure in rungs]
    if len(names) == 2:
        pattern = translate(
            "Reasons", "{lower} may not come with {higher} in one round, nor after it."
        )
        return capital(pattern.format(lower=names[0], higher=names[1]))
    pattern = translate(
        "Reasons", "Of these you may announce only one in a round, and in this order: {figures}."
    )
    return pattern.format(figures=", ".join(names))


def forced_pass_text(view: View, names: Sequence[str]) -> str:
    """Why the player is not asked where they may expect it; empty at any other moment."""
    table = view.table
    if len(view.legal_actions()) != 1:
        return ""
    if table.phase is Phase.BETLI_BIDDING and table.rules.is_off(Contract.BETLI):
        return translate("Reasons", "Betli is switched off, so everyone passes.")
    if table.phase is not Phase.MELDS or not table.standing:
        return ""
    if not (melds := declarable(table, view.holding)):
        return ""
    seat, claim = table.standing
    pattern = translate("Reasons", "Your {meld} does not beat what {name} declared.")
    line = pattern.format(meld=meld_name(melds[0], table.rules), name=names[seat])
    return f"{line} {_why_outranked(melds[0], claim, table)}".strip()


def _why_outranked(meld: Meld, claim: BestMeld, table: Table) -> str:
    """The rule at work, where an option makes the loser look the better of the two."""
    rules, own = table.rules, meld.claim(table.trump)
    if own == claim:
        return translate("Reasons", "Of two equal melds, the one declared first wins.")
    if meld.points(rules) > claim.kind.points(rules):
        return translate("Reasons", "Melds rank by their kind, not by their points.")
    if own.kind is claim.kind and own.height(table.trump) > claim.height(table.trump):
        return translate("Reasons", "Of two equally long sequences the one in trumps wins.")
    return ""


def prompt_text(view: View, names: Sequence[str]) -> str:
    """Whose turn it is, and for the player's own card, what the rules ask."""
    table = view.table
    if table.to_act is None:
        return ""
    if table.to_act != view.seat:
        waiting = translate("Reasons", "{name} is next…").format(name=names[table.to_act])
        return waiting if table.phase is Phase.PLAY else f"{round_name(table)}: {waiting}"
    if table.phase not in (Phase.PLAY, Phase.FIRST_TRICK):
        return round_name(table)
    if not table.trick:
        return translate("Reasons", "You lead: click a card, or drag it to the middle.")
    if overtaking(table, view.hand):
        pattern = translate("Reasons", "Your turn: you must overtake {card}.")
        return pattern.format(card=_card_to_beat(table))
    suits, led = {card[0] for card in view.hand}, table.trick[0][0]
    if led in suits:
        pattern = translate("Reasons", "Your turn: follow suit with {led}.")
    elif table.trump in suits:
        pattern = translate("Reasons", "Your turn: you hold no {led}, so play a trump.")
    else:
        pattern = translate("Reasons", "Your turn: you hold no {led}, so play any card.")
    return pattern.format(led=suit_plural(led))
