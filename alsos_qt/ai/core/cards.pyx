# cython: language_level=3, cdivision=True
# Fills the tables of cards.pxd.


cdef void fill_card_tables():
    cdef int order, rank, cards, live, place
    strengths = ((0, 1, 2, 6, 3, 4, 5, 7), (0, 1, 6, 4, 7, 2, 3, 5), range(RANKS))
    worths = ((0, 0, 0, 10, 2, 3, 4, 11), (0, 0, 14, 10, 20, 3, 4, 11), (0,) * RANKS)
    for order in range(ORDERS):
        for rank in range(RANKS):
            STRENGTH[order][rank] = strengths[order][rank]
            WORTH[order][rank] = worths[order][rank]
            for place in range(RANKS):
                ABOVE[order][rank] |= (strengths[order][place] > strengths[order][rank]) << place
    for cards in range(HOLDINGS):
        for rank in range(RANKS):
            if cards >> rank & 1:
                SIZE[cards] += 1
                for order in range(ORDERS):
                    BY_STRENGTH[order][cards] |= 1 << STRENGTH[order][rank]
        for live in range(HOLDINGS):
            place = RANKS - 1
            for rank in range(RANKS - 1, -1, -1):
                if live >> rank & 1:
                    SQUEEZED[live][cards] |= (cards >> rank & 1) << place
                    place -= 1


fill_card_tables()
