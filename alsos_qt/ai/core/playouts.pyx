# cython: language_level=3, cdivision=True
# Playing lines out in many deals at once. The GIL is given up once for all of them, since a busy
# window is slow to give it back.

from libc.stdint cimport int8_t
from libc.stdlib cimport free, malloc

from .bets cimport bets_made
from .cards cimport CARDS, Cards
from .model cimport Mind, Model
from .moves cimport go_on, make_move, say
from .policy cimport play_out
from .position cimport Position
from .table cimport NOBODY, SEATS, Bets, Table
from .values cimport PARTS, split_off_kontras, split_payoff

cdef struct Outcome:
    Bets made
    float parts[PARTS]
    Cards played[SEATS]
    Cards won[SEATS]
    int8_t order[CARDS]
    int8_t contract, declarer


cdef void play_line(Mind* minds, Table* world, int* moves, int seat, Outcome* out) noexcept nogil:
    """`moves` end with NOBODY."""
    cdef Table line = world[0], said
    while moves[0] != NOBODY and moves[1] != NOBODY:
        make_move(&line, moves[0])
        moves += 1
    if moves[0] != NOBODY:
        say(&line, moves[0])
    said = line
    if moves[0] != NOBODY:
        go_on(&line, moves[0])
    play_out(minds, &line)
    out.made = bets_made(&line)
    split_payoff(&said, &line, seat, out.made, out.parts)
    split_off_kontras(&said, &line, seat, out.parts)
    out.played, out.won, out.order = line.tricks.played, line.tricks.won, line.tricks.order
    out.contract, out.declarer = line.talk.contract, line.talk.declarer


def play_lines(worlds, lines, models, int seat):
    cdef Mind minds[SEATS]
    cdef int deals = len(worlds), count = len(lines), i, j
    cdef int stride = 1 + max(map(len, lines), default=0)
    cdef bytearray outcomes = bytearray(deals * count * sizeof(Outcome))
    cdef Outcome* first = <Outcome*><char*>outcomes
    cdef Table** tables = <Table**>malloc((deals + 1) * sizeof(Table*))
    cdef int* moves = <int*>malloc((count * stride + 1) * sizeof(int))
    try:
        if not tables or not moves:
            raise MemoryError
        for i in range(SEATS):
            minds[i] = (<Model?>models[i % len(models)]).mind
        for i in range(deals):
            tables[i] = &(<Position?>worlds[i]).table
        for i, line in enumerate(lines):
            for j in range(stride):
                moves[i * stride + j] = line[j] if j < len(line) else NOBODY
        with nogil:
            for i in range(deals * count):
                play_line(minds, tables[i // count], moves + i % count * stride, seat, first + i)
        return outcomes
    finally:
        free(tables)
        free(moves)
