# cython: language_level=3, cdivision=True
# The course of a deal. A move has two halves: `say` does what its maker can foresee, which is
# what the networks value, and `go_on` hands the turn on and may turn up hidden cards.

from libc.stdint cimport uint32_t

from .bets cimport bets_with_goal, present_stake
from .cards cimport CARDS, NO_TRUMP, WHOLE_SUIT, Cards, bit, lowest, size
from .melds cimport (
    ALL_MELDS, MOST_MELDS, Meld, best_meld, declaration, declare, find_melds, make_known, outranks,
    settle_two_contests, show,
)
from .randomness cimport take_some
from .table cimport (
    ACCEPT, ANNOUNCE, BETLI, BETLI_BIDDING, BETLI_STAKE, BID, BIDDING, CARD, DISCARD, EARLY_FIGURE,
    EARLY_TALK, EXCHANGE, FIRST_TRICK, FOLD, GAME, GYERUNK, KLOPITZKY, KONTRA, KONTRA_TALK,
    LATE_TALK, MELD, MELDS, MOST_RAISES, NOBODY, OVER, PASS, PICK_UP, PLAY, PROPOSE, RAISE, SEATS,
    SHOW_MELDS, SWAP, SZANZADU, TAKE, TAKING, THROWN_IN, THROW_AWAY, THROW_IN, WIN_GAME, Bets,
    Declared, Figure, Table, Talk, after, bet_bit, bet_of, by_trump, hand_size, in_trumps, move_of,
    opener, owner, row_of, same_side, strength, take_bet, trump_of, verb_of, what_of,
)
from .tricks cimport first_leader, play_card


cdef Cards key_card(Table* t) noexcept nogil:
    """The card that may be swapped, if this deal allows an exchange at all."""
    cdef Cards keys = (<Cards>t.rules.key_ranks) << (t.talk.indicator & 24) & ~t.talk.face_up
    return bit(lowest(keys)) if keys and (t.rules.plain_swap or is_prize(t, t.talk.top)) else 0


cdef inline void open_round(Table* t, int first) noexcept nogil:
    t.talk.to_act = first
    t.talk.turns = t.talk.silent = t.talk.passed = t.talk.spoke = t.talk.melded = 0


cdef inline void once_each(Table* t, int step) noexcept nogil:
    cdef int turns = t.talk.turns + 1
    open_round(t, after(t, t.talk.to_act, step) if turns < t.rules.players else NOBODY)
    t.talk.turns = turns


cdef inline void close_turn(Table* t) noexcept nogil:
    t.talk.silent = 0 if t.talk.spoke else t.talk.silent + 1
    t.talk.turns += 1
    t.talk.spoke = t.talk.melded = t.card_due = False


cdef inline bint talk_is_over(Table* t) noexcept nogil:
    return t.talk.turns >= t.rules.players and t.talk.silent >= t.rules.players - 1


cdef void fix_game(Table* t) noexcept nogil:
    t.talk.stakes[GAME] = t.rules.stakes[game_stake_name(t.talk.contract)]
    t.talk.bets, t.talk.kontras[GAME], t.talk.bela_doubled = bet_bit(GAME), 0, False


cdef void pick_up(Table* t) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        t.hidden.hands[seat] |= t.hidden.packets[seat]
        t.hidden.packets[seat] = 0
    t.talk.picked_up = True


cdef void begin_phase(Table* t) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef int phase = talk.phase
    if phase == THROW_IN and talk.contract < 0:
        talk.contract, talk.phase = THROWN_IN, OVER
    elif phase == BIDDING and talk.contract < 0:
        open_round(t, talk.forehand)
    elif phase == MELDS and talk.contract != BETLI:
        open_round(t, opener(t))
    elif phase == BETLI_BIDDING and talk.contract < 0:
        pick_up(t)
        open_round(t, talk.forehand)
    elif phase == LATE_TALK or (phase in (EARLY_FIGURE, EARLY_TALK) and not talk.picked_up):
        open_round(t, talk.declarer)
    elif phase == PICK_UP:
        pick_up(t)
    elif phase == EXCHANGE and talk.taken and key_card(t):
        open_round(t, talk.forehand)
    elif phase == DISCARD:
        open_round(t, NOBODY)
        if talk.swapper >= 0 and size(t.hidden.hands[talk.swapper]) > hand_size(t):
            talk.to_act = talk.swapper
    elif phase == FIRST_TRICK and talk.contract != KLOPITZKY:
        t.tricks.leader = first_leader(t)
        open_round(t, t.tricks.leader)
    elif phase == KONTRA_TALK and t.tricks.done and not talk_is_over(t):
        talk.to_act = first_leader(t)
    elif phase == SHOW_MELDS:
        settle_two_contests(t)
    elif phase == GYERUNK and t.tricks.done:
        if talk.bets == bet_bit(GAME) | bets_with_goal(t, WIN_GAME):
            open_round(t, t.tricks.leader)
    elif phase == PLAY:
        if not t.tricks.done:
            t.tricks.leader = first_leader(t)
        talk.to_act = t.tricks.leader


cdef void advance(Table* t) noexcept nogil:
    while t.talk.to_act == NOBODY and t.talk.phase != OVER:
        t.talk.phase = t.rules.following[t.talk.phase]
        begin_phase(t)


cdef bint ladder_allows(Table* t, int seat, int rung) noexcept nogil:
    """A seat announces one figure of the ladder a round, each higher than its last."""
    cdef Bets bets = t.talk.bets & ~bet_bit(GAME)
    cdef int bet
    cdef bint early
    while bets:
        bet = take_bet(&bets)
        if owner(t, bet) == seat and row_of(t, bet).rung:
            early = t.talk.early_bets >> bet & 1
            if early == (not t.talk.picked_up) or row_of(t, bet).rung > rung:
                return False
    return True


cdef bint may_announce(Table* t, int seat, int figure) noexcept nogil:
    """For a figure that this round has."""
    cdef Talk* talk = &t.talk
    if figure == BETLI_STAKE:
        return talk.turns == 0 and not talk.spoke and talk.bets == bet_bit(GAME)
    cdef Figure* row = &t.rules.figures[figure]
    if talk.stakes[bet_of(seat, figure)] or (row.needs_trumps and trump_of(t) == NO_TRUMP):
        return False
    if row.held[by_trump(t)] & ~t.hidden.hands[seat]:
        return False
    return not row.rung or ladder_allows(t, seat, row.rung)


cdef inline int offer(int* moves, int count, int verb, int what, bint legal) noexcept nogil:
    moves[count] = move_of(verb, what)
    return count + (legal != 0)


cdef int meld_moves(Table* t, int seat, int* moves, int count) noexcept nogil:
    """Of all the declarations, those worth a thought: with and without the béla."""
    cdef Meld found[MOST_MELDS]
    cdef int held = find_melds(t, t.hidden.hands[seat], found)
    if not held:
        return count
    cdef Declared declared = declaration(t, t.hidden.hands[seat], ALL_MELDS)
    cdef bint wins = outranks(t, best_meld(&declared), t.talk.standing)
    count = offer(moves, count, MELD, (1 << held) - 1, wins)
    if declared.bela:
        count = offer(moves, count, MELD, (1 << held) - 2, wins and held > 1)
        count = offer(moves, count, MELD, 1, t.rules.bela_always_counts and not wins)
    return count


cdef int talk_moves(Table* t, int* moves) noexcept nogil:
    """The legal moves but cards, the quietest first. In a first trick, PASS stands for the card."""
    cdef Talk* talk = &t.talk
    cdef int seat = talk.to_act, phase = talk.phase, count = 1, what
    cdef Cards hand = t.hidden.hands[seat]
    cdef bint legal
    moves[0] = PASS
    if phase == TAKING:
        return offer(moves, 1, TAKE, 0, True)
    if phase == BIDDING:
        for what in range(talk.contract + 1, SZANZADU + 1):
            count = offer(moves, count, BID, what, what != talk.indicator >> 3)
        return count
    if phase == BETLI_BIDDING:
        return offer(moves, 1, BID, BETLI, t.rules.stakes[BETLI_STAKE])
    if phase == EXCHANGE:
        if not hand & key_card(t) & ~talk.kept[seat]:
            return 1
        return offer(moves, offer(moves, 1, SWAP, 0, True), SWAP, 1, is_prize(t, talk.top))
    if phase == DISCARD:
        count = 0
        for what in range(CARDS):
            legal = hand >> what & 1 != 0 and what >> 3 != talk.contract
            count = offer(moves, count, THROW_AWAY, what, legal)
        return count
    if phase == MELDS:
        return meld_moves(t, seat, moves, 1)
    if phase == GYERUNK:
        if talk.proposer == NOBODY:
            return offer(moves, 1, PROPOSE, 0, True)
        count = offer(moves, offer(moves, 0, ACCEPT, 0, True), FOLD, 0, talk.first_folded != 0)
        return offer(moves, count, RAISE, 0, talk.raises < MOST_RAISES)
    if phase == FIRST_TRICK and not talk.melded and talk.contract != BETLI:
        if meld_moves(t, seat, moves, 0):  # it costs nothing to declare all, and first
            return 1
        moves[0] = PASS
    cdef uint32_t figures = t.rules.late_figures if talk.picked_up else t.rules.early_figures
    while figures and phase != KONTRA_TALK and talk.contract != BETLI:
        what = lowest(figures)
        figures &= figures - 1
        count = offer(moves, count, ANNOUNCE, what, may_announce(t, seat, what))
    cdef Bets bets = talk.bets if phase != EARLY_FIGURE else 0
    while bets:
        what = take_bet(&bets)
        if talk.kontras[what] < t.rules.kontra_limit:
            legal = same_side(t, seat, owner(t, what)) == talk.kontras[what] & 1
            count = offer(moves, count, KONTRA, what, legal)
    return count


cdef inline bint partner_answers_too(Table* t, int seat) noexcept nogil:
    return seat != t.talk.declarer and after(t, seat, 1) != t.talk.declarer


cdef void say(Table* t, int move) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef int seat = talk.to_act, verb = verb_of(move), what = what_of(move), bet, factor
    cdef Cards key, took, held
    if talk.phase == FIRST_TRICK and (verb == PASS or verb == CARD) or talk.phase == MELDS:
        talk.to_beat[seat] = talk.standing
    if verb == PASS:
        t.card_due = talk.phase == FIRST_TRICK
        if not t.card_due:
            talk.passes[seat] |= 1 << talk.phase
    elif verb == TAKE:
        talk.contract, talk.declarer, talk.taken = talk.indicator >> 3, seat, True
    elif verb == BID:
        talk.contract, talk.declarer, talk.bids[seat] = what, seat, what
        if what == BETLI:  # to be valued as a bet, like an announced one
            fix_game(t)
    elif verb == ANNOUNCE and what == BETLI_STAKE:
        talk.contract, talk.spoke = BETLI, True
        talk.melds[0] = talk.melds[1] = talk.melds[2] = 0
        fix_game(t)
    elif verb == ANNOUNCE:
        bet = bet_of(seat, what)
        talk.stakes[bet] = present_stake(t, what) * (1 if talk.picked_up else t.rules.early_factor)
        talk.bets |= bet_bit(bet)
        talk.early_bets |= 0 if talk.picked_up else bet_bit(bet)
        talk.spoke = True
        held = row_of(t, bet).held[by_trump(t)]
        make_known(t, seat, held)
        talk.kept[seat] |= held if row_of(t, bet).keeps_held else 0
    elif verb == KONTRA:
        factor = 2 if talk.picked_up else t.rules.early_kontra_factor
        talk.stakes[what] *= factor
        t.redoubled[what] = (t.redoubled[what] + 1) * factor - 1
        talk.kontras[what] += 1
        talk.spoke = True
    elif verb == SWAP:
        key, took = key_card(t), bit(talk.indicator) | (bit(talk.top) if what else 0)
        t.hidden.hands[seat] ^= key | took
        talk.face_up ^= key | took
        talk.known[seat] = talk.known[seat] & ~key | took
        talk.swapper = seat
        if what:
            talk.top = NOBODY
    elif verb == THROW_AWAY:
        t.hidden.hands[seat] ^= bit(what)
        t.hidden.discards |= bit(what)
        talk.discarded += 1
        talk.maybe_discarded = talk.known[seat] & ~in_trumps(t, WHOLE_SUIT)
    elif verb == MELD:
        declare(t, seat, what)
    elif verb == PROPOSE:
        talk.proposer = seat
        talk.proposers |= 1 << seat
    elif verb != CARD:
        answer_proposal(t, seat, verb)


cdef void answer_proposal(Table* t, int seat, int verb) noexcept nogil:
    cdef Bets bets = t.talk.bets
    cdef int bet
    if verb != RAISE and partner_answers_too(t, seat):
        t.talk.first_folded = verb == FOLD
    elif verb == FOLD:
        t.folded = True
    else:
        while bets:
            bet = take_bet(&bets)
            t.talk.stakes[bet] *= 2
        t.talk.first_folded = NOBODY
        t.talk.proposer = seat if verb == RAISE else NOBODY
        t.talk.raises = t.talk.raises + 1 if verb == RAISE else 0
        t.talk.proposers |= (verb == RAISE) << seat


cdef void turn_up_stock(Table* t, int seat) noexcept nogil:
    cdef Cards card
    while t.hidden.stock:
        card = take_some(&t.luck, &t.hidden.stock, 1)
        t.talk.stock_size -= 1
        if is_prize(t, lowest(card)):
            t.hidden.hands[seat] |= card
            t.talk.known[seat] |= card
        else:
            t.talk.face_up |= card
            if t.rules.players == 2:
                return


cdef void go_on_bidding(Table* t, int seat, int verb) noexcept nogil:
    cdef int step, other, passed = t.talk.passed
    if verb == PASS or not t.rules.rebids:
        passed |= 1 << seat
    for step in range(1, t.rules.players if t.talk.contract != SZANZADU else 0):
        other = after(t, seat, step)
        if not passed >> other & 1 and other != t.talk.declarer:
            t.talk.to_act, t.talk.passed = other, passed
            return
    t.talk.to_act = NOBODY
    if t.talk.contract >= 0:
        fix_game(t)


cdef void go_on(Table* t, int move) noexcept nogil:
    cdef Talk* talk = &t.talk
    cdef int seat = talk.to_act, verb = verb_of(move), phase = talk.phase
    if verb == CARD:
        if phase == FIRST_TRICK:
            close_turn(t)
        play_card(t, what_of(move))
        if phase == FIRST_TRICK and t.tricks.done:
            talk.to_act = NOBODY
    elif phase == BIDDING:
        go_on_bidding(t, seat, verb)
    elif verb == TAKE or verb == BID:
        fix_game(t)
        talk.to_act = NOBODY
    elif verb == SWAP:
        if what_of(move) and t.rules.long_exchange:
            turn_up_stock(t, seat)
        talk.to_act = NOBODY
    elif phase == DISCARD:
        begin_phase(t)
    elif phase == EARLY_FIGURE or phase == MELDS:
        once_each(t, t.rules.talk_step)
        if phase == MELDS and talk.to_act == NOBODY and talk.standing:
            show(t, talk.standing_seat, 0)
            show(t, talk.standing_seat, 1)
    elif t.folded:
        talk.phase, talk.to_act = OVER, NOBODY
    elif verb == PROPOSE or verb == RAISE:
        talk.to_act = after(t, seat, 1) if seat == talk.declarer else talk.declarer
    elif verb == FOLD or verb == ACCEPT:
        talk.to_act = after(t, seat, 1) if talk.proposer != NOBODY else NOBODY
    elif phase == TAKING or phase == BETLI_BIDDING or phase == EXCHANGE or phase == GYERUNK:
        once_each(t, 1)
        if phase == BETLI_BIDDING and talk.to_act == NOBODY and not t.rules.betli_bid:
            talk.contract = KLOPITZKY
    elif verb == PASS and phase != FIRST_TRICK:
        close_turn(t)
        talk.to_act = NOBODY if talk_is_over(t) else after(t, seat, t.rules.talk_step)
    advance(t)


cdef int routine_move(Table* t) noexcept nogil:
    """No bid and no bet, but the fullest swap, the cheapest discard and all melds."""
    cdef int moves[MOST_MOVES]
    cdef int count = talk_moves(t, moves), best = 0, i
    if t.talk.phase == EXCHANGE:
        return moves[count - 1]
    if t.talk.phase == MELDS:
        return moves[count > 1]
    for i in range(count if t.talk.phase == DISCARD else 0):
        if strength(t, what_of(moves[i])) < strength(t, what_of(moves[best])):
            best = i
    return moves[best]


cdef void skip_talk(Table* t, bint all_declare) noexcept nogil:
    """Go on to the play with the bets as they stand."""
    cdef int seat
    while t.talk.phase < FIRST_TRICK:
        make_move(t, routine_move(t))
    if t.talk.phase >= PLAY:
        return
    if t.talk.phase < SHOW_MELDS and t.talk.contract != BETLI:
        for seat in range(t.rules.players):
            if all_declare and t.talk.to_beat[seat] == NOBODY:
                declare(t, seat, ALL_MELDS)
        settle_two_contests(t)
    t.talk.phase, t.card_due = PLAY, False
    t.talk.to_act = after(t, t.tricks.leader, t.tricks.count)
