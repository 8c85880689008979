# cython: language_level=3, cdivision=True
# Tells Python the numbers of table.pxd.

from .cards cimport ACE, ALSO, EIGHT, FELSO, KING, NINE, PLAIN_ORDER, SEQUENCE_ORDER, SEVEN, TEN


# What Python needs of these numbers. It looks each up by the engine's name for it.
CODES = {
    "phases": dict(
        TAKING=TAKING, BIDDING=BIDDING, THROW_IN=THROW_IN, BETLI_BIDDING=BETLI_BIDDING,
        EARLY_FIGURE=EARLY_FIGURE, EARLY_TALK=EARLY_TALK, PICK_UP=PICK_UP, EXCHANGE=EXCHANGE,
        DISCARD=DISCARD, MELDS=MELDS, LATE_TALK=LATE_TALK, FIRST_TRICK=FIRST_TRICK,
        KONTRA_TALK=KONTRA_TALK, SHOW_MELDS=SHOW_MELDS, GYERUNK=GYERUNK, PLAY=PLAY, OVER=OVER,
    ),
    "verbs": dict(
        PASS=PASS, TAKE=TAKE, BID=BID, ANNOUNCE=ANNOUNCE, KONTRA=KONTRA, SWAP=SWAP,
        DISCARD=THROW_AWAY, MELD=MELD, PLAY=CARD, GYERUNK=PROPOSE, FOLD=FOLD, ACCEPT=ACCEPT,
        RAISE=RAISE,
    ),
    "contracts": dict(
        ZOLD=0, TOK=1, PIROS=2, MAKK=3, SZANZADU=SZANZADU, BETLI=BETLI, KLOPITZKY=KLOPITZKY,
        THROWN_IN=THROWN_IN,
    ),
    "melds": dict(
        BELA=BELA_MELD, TERC=TERC, KVART=KVART, VANNAK=VANNAK, KVINT=KVINT, SZEKSZT=KVINT + 1,
        SZEPT=KVINT + 2, OKT=KVINT + 3,
    ),
    "goals": dict(
        WinGame=WIN_GAME, Capture=CAPTURE, ReachPoints=REACH_POINTS, WinTrick=WIN_TRICK,
        AllTricks=ALL_TRICKS, NoTrick=NO_TRICK,
    ),
    "ranks": {
        "7": SEVEN, "8": EIGHT, "9": NINE, "X": TEN, "U": ALSO, "O": FELSO, "K": KING, "A": ACE
    },
    "orders": dict(plain=PLAIN_ORDER, sequence=SEQUENCE_ORDER),
    "stakes": dict(
        betli=BETLI_STAKE, game=GAME_STAKE, szanzadu=SZANZADU_STAKE, klopitzky=KLOPITZKY_STAKE
    ),
    "sizes": dict(
        seats=SEATS, figures=MOST_FIGURES, bets=BETS, stakes=STAKES, kontras=MOST_KONTRAS,
        move_step=MOVE_STEP, kind_step=KIND_STEP, with_vannak=WITH_VANNAK,
    ),
}


# Python holds `Bets` in a signed number, and the search has 62 bits for its open bets.
if BETS > 62 or STAKES > 32:
    raise ImportError("MOST_FIGURES is more than the core's sets of bits can hold")
