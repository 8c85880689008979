# Cards as bits, and random numbers. Card = 8 * suit + rank, the ranks in sequence order.

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int alsos_lowest(unsigned int x) {
        unsigned long i; _BitScanForward(&i, x); return (int)i;
    }
    static __inline int alsos_highest(unsigned int x) {
        unsigned long i; _BitScanReverse(&i, x); return (int)i;
    }
    #else
    #define alsos_lowest(x) __builtin_ctz(x)
    #define alsos_highest(x) (31 - __builtin_clz(x))
    #endif
    """
    int lowest "alsos_lowest"(unsigned int cards) noexcept nogil
    int highest "alsos_highest"(unsigned int cards) noexcept nogil

ctypedef uint32_t Cards

cdef enum:
    SEVEN, EIGHT, NINE, TEN, ALSO, FELSO, KING, ACE

cdef enum:  # how a suit ranks
    PLAIN_ORDER, TRUMP_ORDER, SEQUENCE_ORDER

cdef enum:
    NO_TRUMP = -1
    LAST_TRICK = 10
    EACH_SUIT = 0x01010101  # shifted by a rank, the four cards of that rank

cdef int STRENGTH[3][8]
cdef int WORTH[3][8]
cdef uint8_t BY_STRENGTH[3][256]  # a suit's cards, moved from sequence order to trick order
cdef uint8_t ABOVE[3][8]  # the ranks that beat a rank
cdef uint8_t SIZE[256]
cdef uint8_t SQUEEZED[256][256]  # [cards still in the game][cards]: the gaps closed, top aligned


cdef void fill_card_tables():
    cdef int order, rank, cards, live, place
    strengths = ((0, 1, 2, 6, 3, 4, 5, 7), (0, 1, 6, 4, 7, 2, 3, 5), range(8))
    worths = ((0, 0, 0, 10, 2, 3, 4, 11), (0, 0, 14, 10, 20, 3, 4, 11), (0,) * 8)
    for order in range(3):
        for rank in range(8):
            STRENGTH[order][rank] = strengths[order][rank]
            WORTH[order][rank] = worths[order][rank]
            for place in range(8):
                ABOVE[order][rank] |= (strengths[order][place] > strengths[order][rank]) << place
    for cards in range(256):
        for rank in range(8):
            if cards >> rank & 1:
                SIZE[cards] += 1
                for order in range(3):
                    BY_STRENGTH[order][cards] |= 1 << STRENGTH[order][rank]
        for live in range(256):
            place = 7
            for rank in range(7, -1, -1):
                if live >> rank & 1:
                    SQUEEZED[live][cards] |= (cards >> rank & 1) << place
                    place -= 1


fill_card_tables()


cdef inline Cards bit(int card) noexcept nogil:
    return (<Cards>1) << card


cdef inline Cards suit_cards(int suit) noexcept nogil:
    return (<Cards>255) << (8 * suit) if suit >= 0 else 0


cdef inline int in_suit(Cards cards, int suit) noexcept nogil:
    return (cards >> (8 * suit)) & 255


cdef inline int size(Cards cards) noexcept nogil:
    return SIZE[cards & 255] + SIZE[cards >> 8 & 255] + SIZE[cards >> 16 & 255] + SIZE[cards >> 24]


cdef inline int clamp(int value, int low, int high) noexcept nogil:
    return low if value < low else high if value > high else value


cdef inline uint64_t draw(uint64_t* seed) noexcept nogil:
    """SplitMix64."""
    seed[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t z = seed[0]
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL
    return z ^ (z >> 31)


cdef inline int below(uint64_t* seed, int limit) noexcept nogil:
    return <int>(((draw(seed) >> 32) * <uint64_t>limit) >> 32)


cdef inline double uniform(uint64_t* seed) noexcept nogil:
    return (draw(seed) >> 11) / 9007199254740992.0


cdef Cards take_some(uint64_t* seed, Cards* pile, int count) noexcept nogil:
    """Move `count` random cards out of the pile."""
    cdef Cards taken = 0, rest
    cdef int _i, _j
    for _i in range(min(count, size(pile[0]))):
        rest = pile[0]
        for _j in range(below(seed, size(rest))):
            rest &= rest - 1
        taken |= bit(lowest(rest))
        pile[0] &= ~taken
    return taken
