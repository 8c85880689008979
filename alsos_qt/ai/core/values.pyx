# cython: language_level=3, cdivision=True
# What a position is worth to a seat that has just ended its turn, part by part.
#
# A talk network does not value a position in one number. It gives each bet's chance, what later
# doublings add to each, and the result of each bet not yet made, all for a stake of one. The
# rules' own stakes then weigh them. Each part has a cap, above which it could only come from the
# other side's error, or from a turn that the other side need not give.

from libc.math cimport INFINITY
from libc.string cimport memset

from .bets cimport payoff, present_stake
from .model cimport BetOutputs
from .moves cimport game_stake_name
from .table cimport (
    KLOPITZKY, KONTRA_TALK, after, figure_of, owner, same_side, share, take_bet,
)

PART_CODES = dict(kontras=KONTRA_PARTS, own=OWN_PARTS, others=OTHER_PARTS, count=PARTS)
cdef double PARTNER_DOUBLES = 0.8  # at most this often, of the times that it would pay


cdef bint partner_speaks(Table* t, int seat) noexcept nogil:
    """Whether the talk comes to the seat's partner even if nobody says any more."""
    cdef int turns = t.talk.turns + 1, silent = 0 if t.talk.spoke else t.talk.silent + 1
    cdef int other = seat
    while turns < t.rules.players or silent < t.rules.players - 1:
        other = after(t, other, t.rules.talk_step)
        if same_side(t, seat, other):
            return True
        turns, silent = turns + 1, silent + 1
    return False


cdef double kontra_cap(Table* t, int seat, int bet, double made) noexcept nogil:
    """For a stake of one."""
    cdef bint ours = same_side(t, seat, owner(t, bet))
    if ours != t.talk.kontras[bet] & 1:  # the next kontra is the other side's
        return 0
    if t.talk.phase < LATE_TALK:
        return INFINITY
    return PARTNER_DOUBLES * (made if ours else 1 - made) if partner_speaks(t, seat) else 0


cdef inline void add_part(Forecast* f, int part, double value, double cap) noexcept nogil:
    f.parts[f.count], f.values[f.count], f.caps[f.count] = part, value, cap
    f.count += 1


cdef void forecast(Net* net, Layers* layers, Table* t, int seat, Forecast* f) noexcept nogil:
    cdef Bets bets = t.talk.bets
    cdef BetOutputs* rows
    cdef double stake, made, later
    cdef int bet, name
    f.count = 0
    while bets:
        bet = take_bet(&bets)
        rows = &OUTPUTS.bets[seen_from(t, seat, bet)]
        stake, made = t.talk.stakes[bet] * share(t, seat, bet), chance(net, layers, t, seat, bet)
        add_part(f, bet, stake * (2 * made - 1 + output(net, layers, rows.doublings)), INFINITY)
        if t.talk.phase <= KONTRA_TALK and t.talk.kontras[bet] < t.rules.kontra_limit:
            later = stake * output(net, layers, rows.kontras)
            if made == (stake > 0):  # no kontra can hurt a sure win
                later = max(later, 0)
            add_part(f, KONTRA_PARTS + bet, later,
                     max(stake, -stake) * kontra_cap(t, seat, bet, made))
    cdef double own_cap = 0 if t.talk.phase >= LATE_TALK else INFINITY
    cdef double other_cap = own_cap if t.rules.players == 2 or seat == t.talk.declarer else INFINITY
    for name in range(STAKES):
        if may_come(t, name):
            stake = present_stake(t, name)
            later = stake * output(net, layers, OUTPUTS.stakes[name].own_to_come)
            add_part(f, OWN_PARTS + name, later, own_cap)
            later = stake * output(net, layers, OUTPUTS.stakes[name].to_come)
            add_part(f, OTHER_PARTS + name, later, other_cap)


cdef double worth_of(Net* net, Layers* layers, Table* t, int seat, bint sound) noexcept nogil:
    cdef Forecast f
    cdef double value = 0
    cdef int i
    forecast(net, layers, t, seat, &f)
    for i in range(f.count):
        value += min(f.values[i], f.caps[i]) if sound else f.values[i]
    return value


cdef void split_payoff(Table* said, Table* end, int seat, Bets made, float* parts) noexcept nogil:
    """The seat's payoff at the `end`, in the parts that were forecast when it had `said` all."""
    cdef Bets bets = end.talk.bets
    cdef double unit, kontras
    cdef int bet, part
    memset(parts, 0, PARTS * sizeof(float))
    if end.talk.contract == KLOPITZKY:
        parts[OTHER_PARTS + KLOPITZKY_STAKE] = payoff(end, seat, made)
    while bets:
        bet = take_bet(&bets)
        unit = share(end, seat, bet) * (1 if made >> bet & 1 else -1)
        if said.talk.stakes[bet] and same_game(said, end):
            kontras = (end.redoubled[bet] + 1) // (said.redoubled[bet] + 1) - 1
            parts[KONTRA_PARTS + bet] = unit * said.talk.stakes[bet] * kontras
            parts[bet] = unit * end.talk.stakes[bet] - parts[KONTRA_PARTS + bet]
        else:
            part = OWN_PARTS if owner(end, bet) == seat else OTHER_PARTS
            part += game_stake_name(end.talk.contract) if bet == GAME else figure_of(bet)
            parts[part] += unit * end.talk.stakes[bet]


cdef void split_off_kontras(Table* said, Table* end, int seat, float* parts) noexcept nogil:
    """After `split_payoff`: what kontras added to the seat's figures to come goes to their own
    kontra parts, where it can be capped. Or hiding a meld would pay, as a lure."""
    cdef Bets bets = end.talk.bets & ~said.talk.bets & ~bet_bit(GAME)
    cdef int bet, part
    while bets:
        bet = take_bet(&bets)
        if owner(end, bet) == seat:
            part = OWN_PARTS + figure_of(bet)
            parts[KONTRA_PARTS + bet] = parts[part] * end.redoubled[bet] / (end.redoubled[bet] + 1)
            parts[part] -= parts[KONTRA_PARTS + bet]
