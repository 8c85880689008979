"""Why one card and not another, when the trick has been led."""

from alsos_qt.engine import Card
from alsos_qt.engine.cards import total_points

from .card_pair import COSTLY, CardPair
from .explanation import Found, found
from .ideas import Idea
from .knowledge import holder_after, opposed, still_to_play, threats
from .reasons import fortunes, tricks

_PROBABLY = 0.6


def following(pair: CardPair) -> Found:
    view = pair.view
    ahead = [holder_after(view, card) == view.seat for card in pair.cards]
    if all(ahead):
        return _both_win(pair)
    if ahead[0]:
        return _taking(pair)
    return _ducking(pair) if ahead[1] else _neither_wins(pair)


def _is_partner(pair: CardPair, seat: int) -> bool:
    return seat != pair.view.seat and not opposed(pair.view.table, seat, pair.view.seat)


def _taking(pair: CardPair) -> Found:
    view = pair.view
    sequel = pair.sequel()
    if _is_partner(pair, holder_after(view, pair.rival)):
        over = tricks.TakesOver(*pair.cards, last=not still_to_play(view))
        return found(Idea.HELP_PARTNER, over, pair.wins_trick() or sequel)
    if still_to_play(view):
        return found(Idea.TAKE_TRICK, pair.wins_trick() or tricks.Contends(*pair.cards), sequel)
    lying = total_points(view.table.trick, view.trump)
    return found(Idea.TAKE_TRICK, tricks.TakesTrick(*pair.cards, lying), sequel)


def _ducking(pair: CardPair) -> Found:
    view = pair.view
    sequel = pair.sequel()
    if _is_partner(pair, holder_after(view, pair.card)):
        return found(
            Idea.HELP_PARTNER, tricks.LeavesToPartner(*pair.cards), pair.wins_later(), sequel
        )
    if partner := pair.partner_wins():
        return found(Idea.HELP_PARTNER, partner, sequel)
    lost = total_points((*view.table.trick, pair.card), view.trump)
    return found(Idea.DUCK, tricks.Ducks(*pair.cards, lost), sequel)


def _both_win(pair: CardPair) -> Found:
    strength = pair.view.table.strength
    if strength(pair.card) < strength(pair.rival):
        sequel = pair.sequel()
        return found(Idea.WIN_CHEAPLY, tricks.WinsCheaply(*pair.cards), sequel)
    if safer := pair.wins_trick():
        return found(Idea.TAKE_TRICK, safer, pair.fate())
    banks = tricks.BanksPoints(*pair.cards, pair.points(pair.card))
    sequel = pair.fate([pair.card]) or pair.sequel()
    return found(Idea.BANK_POINTS, banks if banks.points else None, sequel)


def _neither_wins(pair: CardPair) -> Found:
    view, (worth, rival_worth) = pair.view, map(pair.points, pair.cards)
    ahead = _is_partner(pair, holder_after(view, pair.card))
    surely = ahead and not threats(view, pair.card)
    ours = surely or pair.advised.takes_trick() >= _PROBABLY
    if ours and worth > rival_worth:
        feeds = tricks.Feeds(*pair.cards, worth, rival_worth, surely)
        return found(Idea.FEED_PARTNER, feeds, pair.fate([pair.card]) or pair.fate())
    unsafe = pair.partner_unsafe() if ahead and not ours else None
    gives = tricks.GivesLess(*pair.cards, worth, rival_worth)
    if not ours and rival_worth - worth >= COSTLY / 2:
        return found(Idea.GIVE_LITTLE, unsafe, gives, pair.fate([pair.rival]) or pair.fate())
    if guarding := guard(pair):
        return guarding
    sequel = pair.fate() or pair.wins_later() or pair.sequel()
    if not ours and worth < rival_worth:
        return found(Idea.GIVE_LITTLE, unsafe, gives, sequel)
    if later := pair.wins_later():
        return found(Idea.COUNT, tricks.KeepsRival(*pair.cards), later)
    return found(Idea.COUNT, pair.fate())


def guard(pair: CardPair) -> Found | None:
    """That the rival is needed under a costly card, if the playouts bear it out."""
    view, rival = pair.view, pair.rival
    above = (
        card
        for card in view.hand
        if card[0] == rival[0] != pair.card[0]
        and view.table.strength(card) > view.table.strength(rival)
        and _guards_of(pair, card) <= len(pair.higher(card))
    )
    if isinstance(fate := pair.fate(above), fortunes.Saves):
        return found(Idea.KEEP_GUARD, tricks.Guards(*pair.cards, fate.saved), fate)
    return None


def _guards_of(pair: CardPair, card: Card) -> int:
    strength = pair.view.table.strength
    return sum(each[0] == card[0] and strength(each) < strength(card) for each in pair.view.hand)
