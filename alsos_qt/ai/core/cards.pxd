# cython: language_level=3, cdivision=True
# Cards as bits. A card is 8 * suit + rank, with the ranks in sequence order, so a suit is a byte.

from libc.stdint cimport uint8_t, uint32_t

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
    SEVEN, EIGHT, NINE, TEN, ALSO, FELSO, KING, ACE, RANKS

cdef enum:  # how a suit ranks
    PLAIN_ORDER, TRUMP_ORDER, SEQUENCE_ORDER, ORDERS

cdef enum:
    SUITS = 4
    CARDS = SUITS * RANKS
    HOLDINGS = 1 << RANKS  # the sets of cards in one suit
    WHOLE_SUIT = HOLDINGS - 1
    NO_TRUMP = -1
    LAST_TRICK = 10
    EACH_SUIT = 0x01010101  # shifted by a rank, the four cards of that rank

cdef int STRENGTH[ORDERS][RANKS]
cdef int WORTH[ORDERS][RANKS]
cdef uint8_t BY_STRENGTH[ORDERS][HOLDINGS]  # a suit's cards, moved into trick order
cdef uint8_t ABOVE[ORDERS][RANKS]  # the ranks that beat a rank
cdef uint8_t SIZE[HOLDINGS]
cdef uint8_t SQUEEZED[HOLDINGS][HOLDINGS]  # [cards in the game][cards]: no gaps, top aligned


cdef inline Cards bit(int card) noexcept nogil:
    return (<Cards>1) << card


cdef inline Cards suit_cards(int suit) noexcept nogil:
    return (<Cards>WHOLE_SUIT) << (8 * suit) if suit >= 0 else 0


cdef inline int in_suit(Cards cards, int suit) noexcept nogil:
    return (cards >> (8 * suit)) & 255


cdef inline int size(Cards cards) noexcept nogil:
    return SIZE[cards & 255] + SIZE[cards >> 8 & 255] + SIZE[cards >> 16 & 255] + SIZE[cards >> 24]


cdef inline int clamp(int value, int low, int high) noexcept nogil:
    return low if value < low else high if value > high else value
