"""The ideas of good play that the coach names, each with the lesson that teaches it."""

from enum import StrEnum

from alsos_qt.engine import View


class Idea(StrEnum):
    """The values are stored with the player's mistakes."""

    VALUE_HAND = "value-hand"
    BID_FOR_FIGURES = "bid-for-figures"
    BID_TO_STOP = "bid-to-stop"
    WAIT_TO_BID = "wait-to-bid"
    SZANZADU = "szanzadu"
    POINT_FIGURES = "point-figures"
    ANNOUNCE = "announce"
    LEAVE_UNSAID = "leave-unsaid"
    ULTIMO_TRUMPS = "ultimo-trumps"
    DOUBLE = "double"
    HOLD_KONTRA = "hold-kontra"
    GYERUNK = "gyerunk"
    EXCHANGE = "exchange"
    DISCARD = "discard"
    DECLARE = "declare"
    BELA = "bela"
    DRAW_TRUMPS = "draw-trumps"
    FORCE_RUFF = "force-ruff"
    KEEP_TRUMPS = "keep-trumps"
    GUARD_SEVEN = "guard-seven"
    BREAK_ULTIMO = "break-ultimo"
    TIME_THE_CARD = "time-the-card"
    CASH_WINNERS = "cash-winners"
    HOLD_BACK = "hold-back"
    WAIT_TO_CATCH = "wait-to-catch"
    DRIVE_OUT = "drive-out"
    MAKE_VOID = "make-void"
    TAKE_TRICK = "take-trick"
    BANK_POINTS = "bank-points"
    WIN_CHEAPLY = "win-cheaply"
    DUCK = "duck"
    GIVE_LITTLE = "give-little"
    KEEP_GUARD = "keep-guard"
    FIGURE_CARDS = "figure-cards"
    FEED_PARTNER = "feed-partner"
    HELP_PARTNER = "help-partner"
    COUNT = "count"
    BETLI = "betli"
    SHUN_TRICKS = "shun-tricks"
    BREAK_BETLI = "break-betli"


_LEADING = "leading"  # one lesson for the declarer, and one for a defender
_VALUING = "valuing"  # one for two players, and one for three
_LESSONS = {
    _VALUING: (Idea.VALUE_HAND, Idea.WAIT_TO_BID),
    "bidding-for-figures": (Idea.BID_FOR_FIGURES, Idea.BID_TO_STOP),
    "szanzadu": (Idea.SZANZADU,),
    "abszolut": (Idea.POINT_FIGURES,),
    "choosing-figures": (Idea.ANNOUNCE, Idea.LEAVE_UNSAID),
    "doubling": (Idea.DOUBLE, Idea.HOLD_KONTRA),
    "classic-gyerunk": (Idea.GYERUNK,),
    "discard": (Idea.EXCHANGE, Idea.DISCARD),
    "melds": (Idea.DECLARE,),
    "bela": (Idea.BELA,),
    "trump-control": (Idea.DRAW_TRUMPS, Idea.FORCE_RUFF, Idea.KEEP_TRUMPS, Idea.MAKE_VOID),
    "ultimo-play": (Idea.ULTIMO_TRUMPS, Idea.GUARD_SEVEN, Idea.BREAK_ULTIMO),
    "extra-figures": (Idea.TIME_THE_CARD,),
    _LEADING: (Idea.CASH_WINNERS, Idea.HOLD_BACK, Idea.WAIT_TO_CATCH, Idea.DRIVE_OUT),
    "following": (
        *(Idea.TAKE_TRICK, Idea.BANK_POINTS, Idea.WIN_CHEAPLY, Idea.DUCK),
        *(Idea.GIVE_LITTLE, Idea.KEEP_GUARD),
    ),
    "capturing": (Idea.FIGURE_CARDS,),
    "defending-together": (Idea.FEED_PARTNER, Idea.HELP_PARTNER),
    "counting-cards": (Idea.COUNT,),
    "betli-play": (Idea.BETLI, Idea.SHUN_TRICKS, Idea.BREAK_BETLI),
}
_LESSON_OF = {idea: lesson for lesson, ideas in _LESSONS.items() for idea in ideas}


def lessons_for(idea: Idea) -> tuple[str, ...]:
    """The names of the lessons that teach the idea, to one seat or another."""
    lesson = _LESSON_OF[idea]
    if lesson == _VALUING:
        return "valuing-two", "valuing-three"
    return ("leading-declarer", "leading-defender") if lesson == _LEADING else (lesson,)


def lesson_for(idea: Idea, view: View) -> str:
    """The name of the lesson that teaches the idea to someone in this seat."""
    lesson = _LESSON_OF[idea]
    second = view.table.players > 2 if lesson == _VALUING else view.seat != view.table.declarer
    return lessons_for(idea)[-1 if second else 0]
