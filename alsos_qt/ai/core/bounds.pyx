# cython: language_level=3, cdivision=True
# Fills the tables of bounds.pxd.

from .cards cimport HOLDINGS, RANKS, STRENGTH, TRUMP_ORDER, WORTH, highest, lowest


cdef void fill_search_tables():
    cdef int worths[2][RANKS]
    cdef int order, rank, cards, count, theirs, spare
    for order in range(2):
        for rank in range(RANKS):
            worths[order][STRENGTH[order][rank]] = WORTH[order][rank]
    for cards in range(HOLDINGS):
        OVER_ALL[cards] = 255 << highest(cards) + 1 if cards else 255
        for order in range(2):
            spare = cards
            for count in range(RANKS):
                rank = worths[order][lowest(spare)] if spare else 0
                CHEAPEST[order][cards][count + 1] = CHEAPEST[order][cards][count] + rank
                spare &= spare - 1
        for theirs in range(HOLDINGS):
            spare = 0  # each higher trump captures one at most
            for rank in range(RANKS - 1, -1, -1):
                if theirs >> rank & 1:
                    spare += 1
                elif cards >> rank & 1 and spare:
                    spare -= 1
                elif cards >> rank & 1:
                    SAFE_TRUMPS[cards][theirs] += worths[TRUMP_ORDER][rank]


fill_search_tables()
