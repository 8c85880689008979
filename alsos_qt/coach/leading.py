"""Why one lead and not another."""

from alsos_qt.engine import Card, View

from .card_pair import COSTLY, CardPair
from .explanation import Found, found
from .following import guard
from .fortunes import RUFF
from .ideas import Idea
from .knowledge import surely_wins
from .reasons import CoachReason, fortunes, tricks

_LIKELY = 0.6


def leading(pair: CardPair) -> Found:
    trump = pair.view.trump
    if pair.card[0] == pair.rival[0]:
        idea, reasons = _in_one_suit(pair)
    elif pair.card[0] == trump:
        idea, reasons = _trump_first(pair)
    else:
        idea, reasons = _plain_first(pair)
    return found(idea, *reasons, _why_now(pair))


def _highest_left(pair: CardPair) -> tricks.HighestLeft | None:
    higher = pair.higher(pair.rival)
    return None if pair.higher(pair.card) or not higher else tricks.HighestLeft(*pair.cards, higher)


def _in_one_suit(pair: CardPair) -> Found:
    strength, trumps = pair.view.table.strength, pair.card[0] == pair.view.trump
    if strength(pair.card) > strength(pair.rival):
        idea = Idea.DRAW_TRUMPS if trumps else Idea.CASH_WINNERS
        if first := pair.wins_trick() or _highest_left(pair):
            return found(idea, first, pair.sequel())
        if fate := pair.fate([pair.card]):
            return found(Idea.BANK_POINTS, fate)
        higher = pair.higher(pair.card)
        if higher and higher != pair.higher(pair.rival):
            return found(Idea.DRIVE_OUT, tricks.CostsMore(*pair.cards, higher), pair.sequel())
        return found(Idea.COUNT, pair.sequel())
    if higher := pair.higher(pair.rival):
        return found(Idea.DRIVE_OUT, tricks.DrivesOut(*pair.cards, higher), pair.sequel())
    return _holding_back(pair) or found(Idea.WAIT_TO_CATCH, _cheaper(pair), pair.sequel())


def _trump_first(pair: CardPair) -> Found:
    held, against = pair.lengths(pair.card[0])
    if not against or not pair.is_about_trumps:
        return _holding_back(pair) or found(Idea.COUNT, pair.wins_trick(), pair.sequel())
    plain = [card for card in pair.view.hand if card[0] != pair.card[0]]
    fate = None if pair.figure_cards else pair.fate(plain)
    spared = isinstance(fate, fortunes.Saves) and fate.falls_to == RUFF
    if not spared and held < against and (holding := _holding_back(pair)):
        return holding
    if not spared and 2 * held <= against and pair.higher(pair.card):
        return found(Idea.WAIT_TO_CATCH, tricks.Exits(*pair.cards), pair.sequel())
    draws = tricks.DrawsTrumps(*pair.cards, held, against)
    return found(Idea.DRAW_TRUMPS, draws, fate if spared else pair.sequel() or pair.wins_trick())


def _plain_first(pair: CardPair) -> Found:
    view = pair.view
    saves = None
    if pair.rival[0] == view.trump and pair.is_about_trumps:
        saves = tricks.SavesTrump(*pair.cards, *pair.lengths(view.trump))
    if pair.points(pair.card) < COSTLY and (forces := pair.forces_trump()):
        return found(Idea.FORCE_RUFF, forces, saves or pair.sequel())
    if partner := pair.partner_wins():
        return found(Idea.HELP_PARTNER, partner, pair.sequel())
    if pair.advised.takes_trick({view.seat}) >= _LIKELY and (cashing := _cashing(pair)):
        return cashing
    if holding := _holding_back(pair):
        return holding
    if saves:
        return found(Idea.KEEP_TRUMPS, saves, pair.sequel() or pair.ruffs(own=False))
    if pair.rival[0] == view.trump and (higher := pair.higher(pair.rival)):
        beatable = tricks.Beatable(*pair.cards, higher)
        return found(Idea.HOLD_BACK, beatable, pair.wins_later(), pair.sequel())
    return guard(pair) or _by_suit(pair)


def _cashing(pair: CardPair) -> Found | None:
    """That the card had better win now than later, or that it wins where the rival does not."""
    wins, fate = pair.wins_trick(), pair.fate([pair.card])
    if wins and pair.points(pair.rival) >= COSTLY:
        fate = pair.fate([pair.rival]) or fate
    return found(Idea.CASH_WINNERS, wins, fate or pair.sequel()) if wins or fate else None


def _holding_back(pair: CardPair) -> Found | None:
    """That the rival is a costly card, and either in danger now or of more use later."""
    if fate := pair.fate([pair.rival]):
        return found(Idea.HOLD_BACK, fate, _cheaper(pair))
    prey = [card for card in pair.view.unseen if card[0] == pair.rival[0]]
    fate = pair.fate(card for card in prey if card not in pair.higher(pair.rival))
    if isinstance(fate, fortunes.Catches) and fate.by == pair.rival:
        return found(Idea.WAIT_TO_CATCH, tricks.Waits(*pair.cards), fate)
    if surely_wins(pair.view, pair.rival) and pair.advised.takes_trick() < 1 - _LIKELY:
        return found(Idea.DUCK, tricks.KeepsWinner(*pair.cards), pair.sequel())
    return None


def _cheaper(pair: CardPair) -> tricks.RisksLess | None:
    worth, rival_worth = map(pair.points, pair.cards)
    at_risk = worth < rival_worth and not surely_wins(pair.view, pair.rival)
    at_risk = at_risk and pair.otherwise.takes_trick() < _LIKELY
    return tricks.RisksLess(*pair.cards, worth, rival_worth) if at_risk else None


def _by_suit(pair: CardPair) -> Found:
    """Of two plain leads, neither of which does much in this trick."""
    view = pair.view
    (held, against), (rival_held, rival_against) = (pair.lengths(c[0]) for c in pair.cards)
    if pair.lengths(view.trump)[1] and (ruffs := pair.ruffs(own=False)):
        long = held > against and rival_held <= rival_against
        return found(
            Idea.FORCE_RUFF, tricks.LongSuit(*pair.cards, held, against) if long else None, ruffs
        )
    if held == 1 < rival_held and against and pair.lengths(view.trump)[0]:
        return found(Idea.MAKE_VOID, tricks.Voids(*pair.cards), pair.sequel())
    suit = [card for card in (*view.hand, *view.unseen) if card[0] == pair.rival[0]]
    if fate := pair.fate(suit):
        return found(Idea.WAIT_TO_CATCH, tricks.OpensSuit(*pair.cards), fate)
    return found(
        Idea.COUNT,
        pair.wins_trick() or pair.trumped() or _cheaper(pair) or pair.wins_later(),
        pair.sequel(),
    )


def _why_now(pair: CardPair) -> CoachReason | None:
    """A plain ten usually waits for its ace to fall, so leading one needs a word."""
    view, ten = pair.view, pair.card
    ace = ten[0] + "A"
    if ten[1] != "X" or ten[0] == view.trump or ace in view.hand:
        return None
    if ace not in view.unseen:
        needless = _led_before(view, ace) or pair.rival[1] == ten[1]
        return None if needless else tricks.TenIsFree(ten, _trick_of(view, ace))
    no_loss = pair.otherwise.captures(ten) - pair.advised.captures(ten) < _LIKELY / 4
    return tricks.TenCannotWait(ten) if no_loss and pair.higher(ten) else None


def _led_before(view: View, card: Card) -> bool:
    """Whether the seat has just played it itself."""
    return any(trick.card_of(view.seat) == card for trick in view.table.tricks[-1:])


def _trick_of(view: View, card: Card) -> int:
    tricks = enumerate(view.table.tricks, 1)
    return next((number for number, trick in tricks if card in trick.cards), 0)
