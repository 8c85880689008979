"""The coach's reasons as sentences."""

from collections.abc import Sequence

from alsos_qt.coach.why import Kind, Why
from alsos_qt.engine import Action, Bet, Contract, Figure, Verb, View
from alsos_qt.engine.actions import TAKE

from ..bets import bet_name
from ..cards import capital, card_list, meld_list, points_text, rank_name, suit_name
from ..language import translate
from ..phrases import Phrase, cards_phrase, figure_phrase, quoted_phrase, with_article
from .choices import HARDLY, amount, choice_name, how_often, percent

_NO_TRUMPS = (Contract.SZANZADU, Contract.BETLI)


def why_text(why: Why, view: View, names: Sequence[str]) -> str:
    first, second = (*why.figures, 0.0, 0.0)[:2]
    text = _pattern(why, view).format(
        cards=cards_phrase(why.cards),
        bare=card_list(why.cards),
        first=cards_phrase(why.cards[:1]),
        last=cards_phrase(why.cards[-1:]),
        ranks=", ".join(rank_name(card[1]) for card in why.cards),
        size=len(why.cards),
        count=why.count,
        other=why.other,
        points=points_text(why.count),
        suit=suit_name(why.suit) if why.suit else "",
        name="" if why.seat is None else names[why.seat],
        bet=_bet(why.bet, view, names) if why.bet else "",
        melds=meld_list(why.melds),
        choice=_choice(why.action, view) if why.action else "",
        contract=_contract(why.action, view) if why.action else "",
        often=how_often(first),
        ours=percent(first),
        theirs=percent(second),
        gain=amount(first),
    )
    return capital(text)


def _bet(bet: Bet, view: View, names: Sequence[str]) -> str:
    name = bet_name(bet, view.table)
    if bet.seat == view.seat:
        return with_article(name)
    pattern = translate("Why", "{name}'s {figure}")
    return pattern.format(name=names[bet.seat], figure=figure_phrase(name))


def _choice(action: Action, view: View) -> Phrase:
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        return cards_phrase([action.what])
    return quoted_phrase(choice_name(action, view.table))


def _contract(bid: Action, view: View) -> str:
    named = view.table.talon.indicator[0] if bid == TAKE else bid.what
    return suit_name(named) if len(named) == 1 else named


def _pattern(why: Why, view: View) -> str:
    kind, bet = why.kind, why.bet
    if kind is Kind.BETTER_CHANCE and bet and not view.table.same_side(view.seat, bet.seat):
        return translate(
            "Why", "This way {bet} fails about {ours} of the time; with {choice}, {theirs}."
        )
    if kind is Kind.WORSE_CHANCE and bet and not view.table.same_side(view.seat, bet.seat):
        return translate("Why", "After it {bet} fails about {theirs} of the time, not {ours}.")
    if kind is Kind.FORCES_TRUMP and why.count:
        return translate("Why", "{name} is out of {suit}, so it forces out a trump.")
    if kind is Kind.DRAWS_TRUMPS and view.open_hands:
        return translate("Why", "It draws trumps: you hold {count}, the other side {other}.")
    if kind is Kind.BID_CHANCE and why.action and _contract(why.action, view) in _NO_TRUMPS:
        return translate("Why", "Playing {contract} you win {often}.")
    if kind is Kind.BEST_BID_CHANCE and why.action and _contract(why.action, view) in _NO_TRUMPS:
        return translate("Why", "Playing {contract} you would win {often}.")
    if kind is Kind.BET_CHANCE and bet and bet.figure is Figure.GAME and bet.seat == view.seat:
        return translate("Why", "You win {bet} {often}.")
    if kind is Kind.LIKELIEST_FIGURE and why.figures[0] < HARDLY:
        if any(each.seat == view.seat for each in view.table.bets[1:]):
            return translate("Why", "No further figure has a real chance.")
        return translate("Why", "No figure of yours has a real chance.")
    if kind is Kind.CHEAP_LEAD and not why.count:
        return translate("Why", "It is a cheap lead: the card is worth no points.")
    if kind in (Kind.FEWEST_POINTS, Kind.DISCARD_WORTH) and not why.count:
        return translate("Why", "This card gives away no points.")
    if kind is Kind.LEAD_RANK and not why.count + why.other:
        return translate("Why", "The other side cannot hold a {suit}.")
    if kind is Kind.LEAD_RANK and not why.other:
        return translate("Why", "Every {suit} that the other side may hold is higher.")
    if kind is Kind.POINTS_NEEDED and why.other and not why.count:
        return translate("Why", "Melds alone give {other}, which is enough.")
    if kind is Kind.POINTS_NEEDED and why.other:
        return translate("Why", "Melds give {other}, so {count} more must come from tricks.")
    return (_card_patterns() | _hand_patterns() | _word_patterns())[kind]


def _card_patterns() -> dict[Kind, str]:
    return {
        Kind.TAKES_TRICK: translate("Why", "It takes the trick, with {points} in it."),
        Kind.SURE_WINNER: translate("Why", "It is sure to take the trick."),
        Kind.LOWEST_WINNER: translate("Why", "It is your lowest card that does."),
        Kind.BANKS_POINTS: translate(
            "Why", "It brings its own {count} points home, before {cards:any} can catch it."
        ),
        Kind.ONLY_TRUMPS_BEAT: translate(
            "Why", "No higher {suit} can be played on it: only a trump beats it."
        ),
        Kind.ONLY_THESE_BEAT: translate("Why", "Only {cards:any} can beat it."),
        Kind.AHEAD_SO_FAR: translate("Why", "It beats what lies on the table."),
        Kind.CAPTURES: translate("Why", "It captures {cards} for {bet}."),
        Kind.BREAKS: translate("Why", "It defeats {bet}, which needs {cards}."),
        Kind.KEEPS_FOR_BET: translate("Why", "You keep {cards}, which {bet} needs."),
        Kind.KEEPS_TRUMPS: translate(
            "Why", "You keep your {count} trumps: for the ultimó the VII must last to the end."
        ),
        Kind.KEEPS_FOR_LAST: translate(
            "Why", "You keep {cards}, the best trump left, for the last trick."
        ),
        Kind.CANNOT_WIN: translate("Why", "You cannot take this trick."),
        Kind.FEWEST_POINTS: translate("Why", "This card gives away the least: {points}."),
        Kind.DUCKS: translate("Why", "You let this trick go ({points}) and keep {cards}."),
        Kind.FEEDS_PARTNER: translate(
            "Why", "The trick is your partner's, so the declarer cannot get this card's {points}."
        ),
        Kind.PARTNER_AHEAD: translate("Why", "Your partner, {name}, has the best card so far."),
        Kind.DRAWS_TRUMPS: translate(
            "Why", "It draws trumps: you hold {count}, the other side at most {other}."
        ),
        Kind.FORCES_TRUMP: translate(
            "Why", "{name} is out of {suit}, and must spend a trump if there is one left."
        ),
        Kind.LAST_OF_SUIT: translate(
            "Why", "It is your last {suit}, so afterwards you can trump that suit."
        ),
        Kind.CHEAP_LEAD: translate("Why", "It is a cheap lead: it risks only {points}."),
        Kind.TEN_WAITS: translate("Why", "You hold back {cards} while its ász is still out."),
        Kind.WOULD_BE_TRUMPED: translate("Why", "You hold back {cards}, which {name} could trump."),
        Kind.MAY_LOSE: translate("Why", "Of its own suit only {cards:any} can beat it."),
        Kind.STAYS_UNDER: translate("Why", "It stays under, so the trick cannot be yours."),
        Kind.HIGHEST_SAFE: translate("Why", "It is the highest card that you can shed this way."),
        Kind.THROWS_OFF: translate("Why", "You hold no {suit}, so you can shed this card safely."),
        Kind.CANNOT_DUCK: translate("Why", "None of your cards stays under what was played."),
        Kind.LEAVES_DECLARER: translate("Why", "It leaves the declarer's card on top."),
        Kind.LEAD_RANK: translate(
            "Why",
            "Of the {suit} cards that the other side may hold: {count} higher, {other} lower.",
        ),
    }


def _hand_patterns() -> dict[Kind, str]:
    return {
        Kind.TRUMPS_HELD: translate("Why", "In {suit} you hold {size}: {ranks}."),
        Kind.NO_TRUMPS_HELD: translate("Why", "You hold no {suit} at all."),
        Kind.TOP_TRUMPS: translate("Why", "The {count} highest trumps are yours."),
        Kind.TRUMP_LENGTH: translate(
            "Why", "Trumps: you hold {count}, the others at most {other}."
        ),
        Kind.HIGH_CARDS: translate("Why", "Top cards in plain suits: {bare}."),
        Kind.MELDS_HELD: translate("Why", "Your melds: {melds}."),
        Kind.MAY_SWAP: translate("Why", "You could swap {first} for {last}."),
        Kind.LONGER_SUIT: translate(
            "Why", "You are longer in {suit} ({ranks}), which may be bid in the second round."
        ),
        Kind.LOWEST_CARDS: translate("Why", "Nobody can play a lower card under these: {bare}."),
        Kind.HOLDS_ALL: translate("Why", "Every card that it names is in your hand."),
        Kind.HOLDS_SOME: translate("Why", "You hold {cards}."),
        Kind.MUST_CAPTURE: translate("Why", "You still have to catch {cards}."),
        Kind.IN_TALON: translate("Why", "It needs {cards}, face up on the talon."),
        Kind.HOLDS_AGAINST: translate("Why", "It needs {cards} from your hand."),
        Kind.POINTS_NEEDED: translate("Why", "It takes {count} points in tricks."),
        Kind.POINTS_WITH_MELDS: translate("Why", "It takes {count} points, melds included."),
        Kind.MELD_BALANCE: translate(
            "Why", "In declared melds the declarer has {count} points against {other}."
        ),
    }


def _word_patterns() -> dict[Kind, str]:
    return {
        Kind.MELDS_ADD: translate(
            "Why", "That is {points} for you, unless another player's meld is better."
        ),
        Kind.MELDS_SHOW: translate("Why", "Declaring is usual, but it shows what you hold."),
        Kind.BELA_DOUBLES: translate("Why", "A declared béla doubles the game, win or lose."),
        Kind.SWAP_GAINS: translate("Why", "The swap brings you {cards} ({points})."),
        Kind.SWAP_MAKES: translate("Why", "That gives you: {melds}."),
        Kind.SWAP_BREAKS: translate("Why", "Swapping would break up: {melds}."),
        Kind.KEEPS_SEVEN: translate("Why", "You keep {cards}, which ultimó and tulétroá need."),
        Kind.DISCARD_WORTH: translate("Why", "With it you put away {points}."),
        Kind.STAKE_RISES: translate("Why", "The stake goes from {count} to {other}."),
        Kind.FOLD_COSTS: translate("Why", "Folding costs {count}; playing on is for {other}."),
        Kind.BID_CHANCE: translate("Why", "With {contract} as trumps you win {often}."),
        Kind.BEST_BID_CHANCE: translate("Why", "With {contract} as trumps you would win {often}."),
        Kind.BET_CHANCE: translate("Why", "{bet} succeeds {often}."),
        Kind.LIKELIEST_FIGURE: translate(
            "Why", "Your likeliest figure, {bet}, would succeed {often}."
        ),
        Kind.SIDE_CHANCE: translate("Why", "Your side wins the game {often}."),
        Kind.BETTER_CHANCE: translate(
            "Why", "This way {bet} succeeds about {ours} of the time; with {choice}, {theirs}."
        ),
        Kind.WORSE_CHANCE: translate(
            "Why", "After it {bet} succeeds about {theirs} of the time, not {ours}."
        ),
        Kind.WORTH_MORE: translate(
            "Why", "On average it brings {gain} score points more than {choice}."
        ),
        Kind.UNSURE: translate("Why", "I am not sure, though: the values are rough here."),
        Kind.ALL_EQUAL: translate("Why", "The other choices are about as good."),
        Kind.ONLY_CHOICE: translate("Why", "The rules leave you no other choice."),
    }
