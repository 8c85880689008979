# cython: language_level=3, cdivision=True
# What the card network is told: the situation once, and then each legal card in it.

from .bets cimport at_stake, decisive_trick
from .cards cimport (
    LAST_TRICK, SIZE, SQUEEZED, SUITS, WHOLE_SUIT, Cards, bit, clamp, in_suit, size, suit_cards,
)
from .model cimport CARD_PLAY, OTHERS, PLAYED_CLASSES, OpenBetInputs
from .network cimport Inputs, Net, amount, bits, clear, flag, one_of
from .table cimport (
    ALL_TRICKS, BETLI, CAPTURE, GAME, KLOPITZKY, REACH_POINTS, SEATS, WIN_GAME, WIN_TRICK, Bets,
    Figure, Table, after, bet_bit, by_strength, by_trump, in_trumps, meld_points, owner, place,
    points_to_beat, ranked, row_of, same_side, strength, take_bet, total_worth, trump_of, unseen_by,
    worth,
)
from .talk_inputs cimport game_kind, stand_in, suit_class
from .tricks cimport beats, cards_above, must_overtake


cdef inline int played_class(Table* t, int suit) noexcept nogil:
    return min(suit_class(t, suit), PLAYED_CLASSES - 1)


cdef inline int points_short(Table* t, int bet) noexcept nogil:
    cdef int seat = owner(t, bet)
    cdef Figure* row = row_of(t, bet)
    cdef int melds = meld_points(t, seat, t.talk.known[seat]) if row.with_melds else 0
    return row.points[by_trump(t)] - t.tricks.points[seat] - melds


cdef bint still_open(Table* t, int bet, Cards gone, int to_come) noexcept nogil:
    """For any figure but one that goes with the game."""
    cdef int seat = owner(t, bet)
    cdef Figure* row = row_of(t, bet)
    cdef Cards missing = row.cards[by_trump(t)]
    if row.goal == REACH_POINTS:
        return 0 < points_short(t, bet) <= to_come
    if row.goal == WIN_TRICK:
        return t.tricks.done <= decisive_trick(t, row) and not missing & gone
    if row.goal == CAPTURE:
        missing &= ~t.tricks.won[seat]
        return missing != 0 and not missing & gone
    return t.tricks.taken[seat] == (t.tricks.done if row.goal == ALL_TRICKS else 0)


cdef void stake_inputs(Inputs* x, Net* net, Table* t, int seat, Sight* sight) noexcept nogil:
    cdef Cards won = t.tricks.won[0] | t.tricks.won[1] | t.tricks.won[2]
    cdef Cards gone = won | t.talk.face_up | (t.hidden.discards if seat == t.talk.swapper else 0)
    cdef int to_come = total_worth(t, ~gone) + LAST_TRICK, bet, step
    cdef Bets bets = t.talk.bets & ~bet_bit(GAME)
    cdef double total = at_stake(t), game = t.talk.stakes[GAME]
    cdef OpenBetInputs* rows
    while bets:
        bet = take_bet(&bets)
        if row_of(t, bet).goal == WIN_GAME:
            game += t.talk.stakes[bet]
        elif still_open(t, bet, gone, to_come):
            rows, step = &CARD_PLAY.bets[stand_in(net, t, seat, bet)], place(t, seat, owner(t, bet))
            sight.named[step] |= by_strength(t, row_of(t, bet).cards[by_trump(t)])
            flag(x, rows.is_open, True)
            amount(x, rows.share, t.talk.stakes[bet] / total)
            if row_of(t, bet).goal == REACH_POINTS:
                one_of(x, CARD_PLAY.points_short[step], 10 * points_short(t, bet) // (to_come + 1))
    amount(x, CARD_PLAY.game_share, game / total)
    score_inputs(x, t, seat, sight, to_come)


cdef void score_inputs(Inputs* x, Table* t, int seat, Sight* sight, int to_come) noexcept nogil:
    cdef int totals[SEATS]
    cdef int step, other, margin
    cdef bint counting = t.talk.contract < BETLI, declares = seat == t.talk.declarer
    cdef bint pooled = counting and t.rules.defenders_pool
    totals[0] = totals[1] = totals[2] = 0
    for step in range(t.rules.players):
        other = after(t, t.talk.declarer, step) if counting else seat
        totals[step] = t.tricks.points[other] + meld_points(
            t, other, t.hidden.hands[seat] if other == seat else t.talk.known[other]
        )
    margin = totals[0] - points_to_beat(pooled, totals[1], totals[2])
    flag(x, CARD_PLAY.defenders_pool, pooled)
    if counting:
        one_of(x, CARD_PLAY.game_margin[declares], clamp(10 + 10 * margin // to_come, 0, 20))
    amount(x, CARD_PLAY.own_margin, clamp(margin, -100, 100) / 50.0 * (1 if declares else -1))
    if counting and t.rules.players == 3:
        margin = 0 if pooled else totals[1] - totals[2]  # in a pool neither is ahead
        margin = clamp((margin + 65) // 10, 0, 12)
        one_of(x, CARD_PLAY.defenders_margin[place(t, seat, t.talk.declarer)], margin)
    for step in range(OTHERS if t.talk.contract == KLOPITZKY else 0):
        margin = t.tricks.taken[seat] - t.tricks.taken[sight.seats[step + 1]]
        one_of(x, CARD_PLAY.tricks_ahead[step], clamp(margin + 5, 0, 10))


cdef void situation_inputs(Inputs* x, Net* net, Table* t, Sight* sight) noexcept nogil:
    cdef int seat = t.talk.to_act, step, suit, own, i, points = 0
    cdef Cards unseen = unseen_by(t, seat), trumps = in_trumps(t, WHOLE_SUIT), table = 0
    cdef int trump = max(trump_of(t), 0), count = t.tricks.count
    sight.hand, sight.unseen = by_strength(t, t.hidden.hands[seat]), by_strength(t, unseen)
    for step in range(SEATS):
        sight.seats[step] = i = after(t, seat, min(step, t.rules.players - 1))
        sight.known[step] = by_strength(t, t.talk.known[i] & unseen)
        sight.lacks_trumps[step] = not trumps & unseen & ~t.talk.lacks[i]
        sight.named[step] = 0
    clear(x)
    flag(x, CARD_PLAY.bias, True)
    flag(x, CARD_PLAY.must_overtake, must_overtake(t))
    one_of(x, CARD_PLAY.game[max(game_kind(t), 0)][max(place(t, seat, t.talk.declarer), 0)], count)
    one_of(x, CARD_PLAY.tricks_done[t.talk.contract >= BETLI], t.tricks.done)
    for suit in range(SUITS):
        i, own = played_class(t, suit), in_suit(sight.hand, suit)
        one_of(x, CARD_PLAY.holdings[i], SQUEEZED[own | in_suit(sight.unseen, suit)][own])
        one_of(x, CARD_PLAY.suit_lengths[i][SIZE[own]], SIZE[in_suit(sight.unseen, suit)])
    bits(x, CARD_PLAY.own_trumps, in_suit(sight.hand & trumps, trump))
    bits(x, CARD_PLAY.unseen_trumps, in_suit(sight.unseen & trumps, trump))
    for step in range(1, t.rules.players):
        bits(x, CARD_PLAY.known_trumps[step - 1], in_suit(sight.known[step] & trumps, trump))
    one_of(x, CARD_PLAY.lack_trumps[sight.lacks_trumps[2]], sight.lacks_trumps[1])
    stake_inputs(x, net, t, seat, sight)
    if not count:
        return
    for i in range(count):
        table |= bit(ranked(t, t.tricks.cards[i]))
        points += worth(t, t.tricks.cards[i])
    one_of(x, CARD_PLAY.trick_points, min(points // 3, 10))
    i, step = min(size(cards_above(t, t.tricks.best) & unseen), 3), place(t, seat, t.tricks.winner)
    one_of(x, CARD_PLAY.best_card[step][t.tricks.best >> 3 == t.talk.contract], i)
    for step in range(SEATS):
        flag(x, CARD_PLAY.named_in_trick[step], sight.named[step] & table != 0)


cdef void card_inputs(Inputs* x, Table* t, Sight* sight, int card) noexcept nogil:
    cdef int suit = card >> 3, kind = played_class(t, suit), rank = strength(t, card), step
    cdef int own = in_suit(sight.hand, suit), unseen = in_suit(sight.unseen, suit), theirs
    cdef int higher = WHOLE_SUIT & ~((2 << rank) - 1), lower = (1 << rank) - 1
    cdef int count = t.tricks.count
    cdef int role = 0 if not count else 1 if suit == t.tricks.cards[0] >> 3 else 2
    cdef bint takes = not count or beats(t, card, t.tricks.best)
    cdef bint partner = count != 0 and same_side(t, t.talk.to_act, t.tricks.winner)
    clear(x)
    one_of(x, CARD_PLAY.rank[kind][role][rank], takes)
    one_of(x, CARD_PLAY.effect[kind][role][takes][partner], count == t.rules.players - 1)
    one_of(x, CARD_PLAY.unseen_around[kind][role][min(SIZE[unseen & higher], 4)],
           min(SIZE[unseen & lower], 4))
    if must_overtake(t):
        step = t.talk.to_act == t.talk.declarer
        one_of(x, CARD_PLAY.overtaking_around[step][role][min(SIZE[unseen & higher], 4)],
               min(SIZE[unseen & lower], 4))
    one_of(x, CARD_PLAY.own_around[kind][role][min(SIZE[own & higher], 3)],
           min(SIZE[own & lower], 3))
    one_of(x, CARD_PLAY.holding[kind], SQUEEZED[own | unseen][own])
    bits(x, CARD_PLAY.own_high[kind], own & ~(1 << rank) & 0xF0)
    bits(x, CARD_PLAY.unseen_high[kind], unseen & 0xF0)
    for step in range(1, t.rules.players):
        theirs = in_suit(sight.known[step], suit)
        if not unseen_by(t, t.talk.to_act) & ~t.talk.lacks[sight.seats[step]] & suit_cards(suit):
            theirs = 3 + sight.lacks_trumps[step]
        else:
            theirs = 2 if theirs & higher else theirs != 0
        one_of(x, CARD_PLAY.others_suit[step - 1][count > 0], theirs)
    for step in range(t.rules.players):
        theirs = in_suit(sight.named[step], suit)
        one_of(x, CARD_PLAY.named[step], takes if theirs >> rank & 1 else -1)
        theirs &= unseen
        one_of(x, CARD_PLAY.named_unseen[step], theirs & higher != 0 if theirs else -1)
