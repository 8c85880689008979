"""The ideas of good play: each one's name, and a sentence to remember it by."""

from alsos_qt.coach.ideas import Idea

from ..message import Message

_WORDS = {
    Idea.VALUE_HAND: (
        Message("CoachIdeas", "Count before you bid"),
        Message(
            "CoachIdeas",
            "Bid on high trumps and {ranks_A}, and weigh that against what a pass would bring.",
        ),
    ),
    Idea.BID_FOR_FIGURES: (
        Message("CoachIdeas", "Bid for the figures"),
        Message(
            "CoachIdeas",
            "The game is worth little: the right trumps are worth what their figures bring.",
        ),
    ),
    Idea.BID_TO_STOP: (
        Message("CoachIdeas", "Bid to stop the other's figures"),
        Message("CoachIdeas", "A game lost in your suit is cheaper than figures made in theirs."),
    ),
    Idea.WAIT_TO_BID: (
        Message("CoachIdeas", "Wait for a better game"),
        Message("CoachIdeas", "Do not settle for a fair game when a pass keeps a better one open."),
    ),
    Idea.SZANZADU: (
        Message("CoachIdeas", "Szanzadu needs {ranks_A}"),
        Message(
            "CoachIdeas",
            "Without trumps only {ranks_A} and their {ranks_X} stop a suit,"
            " and the stake is double.",
        ),
    ),
    Idea.POINT_FIGURES: (
        Message("CoachIdeas", "Count the points for a figure"),
        Message(
            "CoachIdeas",
            "Announce points if your hand will take most of the costly tricks, and only then.",
        ),
    ),
    Idea.ANNOUNCE: (
        Message("CoachIdeas", "Announce what is likely"),
        Message(
            "CoachIdeas",
            "A figure earns nothing unannounced, so say it if it is likelier than not.",
        ),
    ),
    Idea.LEAVE_UNSAID: (
        Message("CoachIdeas", "Leave a doubtful figure unsaid"),
        Message(
            "CoachIdeas",
            "A figure that needs the other side's cards mostly fails, and may be doubled too.",
        ),
    ),
    Idea.ULTIMO_TRUMPS: (
        Message("CoachIdeas", "Ultimó needs long trumps"),
        Message(
            "CoachIdeas", "The {rank_7} wins the last trick only if your trumps outlast theirs."
        ),
    ),
    Idea.DOUBLE: (
        Message("CoachIdeas", "Double what will go your way"),
        Message("CoachIdeas", "Double a bet when your own cards say that it will go your way."),
    ),
    Idea.HOLD_KONTRA: (
        Message("CoachIdeas", "Do not double on hope"),
        Message(
            "CoachIdeas",
            "Whoever announced has seen their cards: double only with cards that stop them.",
        ),
    ),
    Idea.GYERUNK: (
        Message("CoachIdeas", "Know when to play on"),
        Message(
            "CoachIdeas",
            "Call gyerünk when ahead; answer it by playing on with one chance in four.",
        ),
    ),
    Idea.EXCHANGE: (
        Message("CoachIdeas", "Weigh the exchange"),
        Message(
            "CoachIdeas",
            "Swap for a higher trump, unless a meld or a figure needs the card that you give.",
        ),
    ),
    Idea.DISCARD: (
        Message("CoachIdeas", "Discard to a plan"),
        Message(
            "CoachIdeas",
            "Discard to empty a suit, and keep your winners, their guards and your melds.",
        ),
    ),
    Idea.DECLARE: (
        Message("CoachIdeas", "Declare your melds"),
        Message("CoachIdeas", "A meld counts only if it is declared."),
    ),
    Idea.BELA: (
        Message("CoachIdeas", "The béla doubles the game"),
        Message("CoachIdeas", "Declare the béla only in a game that you expect to win with it."),
    ),
    Idea.DRAW_TRUMPS: (
        Message("CoachIdeas", "Draw trumps"),
        Message(
            "CoachIdeas",
            "With the stronger trumps, lead them first: then nobody can trump your winners.",
        ),
    ),
    Idea.FORCE_RUFF: (
        Message("CoachIdeas", "Force a trump"),
        Message(
            "CoachIdeas",
            "Lead a cheap card of a suit that they lack, and they must spend a trump on it.",
        ),
    ),
    Idea.KEEP_TRUMPS: (
        Message("CoachIdeas", "Keep your trumps"),
        Message(
            "CoachIdeas", "A trump that waits can take {rank_A:an}, {rank_X:an} or the last trick."
        ),
    ),
    Idea.GUARD_SEVEN: (
        Message("CoachIdeas", "Keep the trump {rank_7} guarded"),
        Message(
            "CoachIdeas",
            "For the ultimó, make them spend their trumps faster than you spend yours.",
        ),
    ),
    Idea.BREAK_ULTIMO: (
        Message("CoachIdeas", "Wear down the ultimó"),
        Message(
            "CoachIdeas",
            "Make the announcer trump again and again, and keep a trump of your own to the end.",
        ),
    ),
    Idea.TIME_THE_CARD: (
        Message("CoachIdeas", "Fight for the named trick"),
        Message(
            "CoachIdeas", "Where one card must win one trick, the lead into that trick decides."
        ),
    ),
    Idea.CASH_WINNERS: (
        Message("CoachIdeas", "Cash your winners"),
        Message(
            "CoachIdeas", "Lead a suit's highest card while the others still have to follow it."
        ),
    ),
    Idea.HOLD_BACK: (
        Message("CoachIdeas", "Do not lead into danger"),
        Message(
            "CoachIdeas",
            "Hold a costly card back while a higher one, or a trump, is waiting for it.",
        ),
    ),
    Idea.WAIT_TO_CATCH: (
        Message("CoachIdeas", "Let them lead it"),
        Message("CoachIdeas", "A high card catches more when the other side has to lead its suit."),
    ),
    Idea.DRIVE_OUT: (
        Message("CoachIdeas", "Drive out the high card"),
        Message(
            "CoachIdeas", "Lead low until their high card has fallen; then yours are the best."
        ),
    ),
    Idea.MAKE_VOID: (
        Message("CoachIdeas", "Empty a suit"),
        Message("CoachIdeas", "Once you are out of a suit, a small trump takes its {rank_A}."),
    ),
    Idea.TAKE_TRICK: (
        Message("CoachIdeas", "Take the trick"),
        Message("CoachIdeas", "Take a trick that has points in it, or when you need the lead."),
    ),
    Idea.BANK_POINTS: (
        Message("CoachIdeas", "Bring your points home"),
        Message("CoachIdeas", "Win with the costly card that could be caught later."),
    ),
    Idea.WIN_CHEAPLY: (
        Message("CoachIdeas", "Win cheaply"),
        Message(
            "CoachIdeas",
            "Win with the lowest card that is enough, and keep the high one for bigger game.",
        ),
    ),
    Idea.DUCK: (
        Message("CoachIdeas", "Let a poor trick go"),
        Message(
            "CoachIdeas", "Nobody has to overtake: save a high card for a trick with points in it."
        ),
    ),
    Idea.GIVE_LITTLE: (
        Message("CoachIdeas", "Give little away"),
        Message("CoachIdeas", "Into a trick that is lost, put the card that you will miss least."),
    ),
    Idea.KEEP_GUARD: (
        Message("CoachIdeas", "Keep the guard"),
        Message(
            "CoachIdeas",
            "Keep a small card beside a costly one, to put under the card that hunts it.",
        ),
    ),
    Idea.FIGURE_CARDS: (
        Message("CoachIdeas", "Watch the figure's cards"),
        Message(
            "CoachIdeas", "One named card in the wrong pile decides a figure, whatever the points."
        ),
    ),
    Idea.FEED_PARTNER: (
        Message("CoachIdeas", "Feed your partner"),
        Message(
            "CoachIdeas",
            "Put your points into your partner's tricks, where the declarer cannot get them.",
        ),
    ),
    Idea.HELP_PARTNER: (
        Message("CoachIdeas", "Play with your partner"),
        Message(
            "CoachIdeas",
            "Ask which of you had better take the trick, and do not both spend a high card on it.",
        ),
    ),
    Idea.COUNT: (
        Message("CoachIdeas", "Count what is still out"),
        Message(
            "CoachIdeas", "A card's worth depends on which cards of its suit have not been played."
        ),
    ),
    Idea.BETLI: (
        Message("CoachIdeas", "Betli needs every suit safe"),
        Message("CoachIdeas", "One suit without its low cards is enough to lose a betli."),
    ),
    Idea.SHUN_TRICKS: (
        Message("CoachIdeas", "Shed the high cards"),
        Message("CoachIdeas", "Play the highest card that is safe now, and keep the low ones."),
    ),
    Idea.BREAK_BETLI: (
        Message("CoachIdeas", "Get under the betli"),
        Message(
            "CoachIdeas", "Keep your lowest cards, and lead them where the declarer must go over."
        ),
    ),
}


def idea_name(idea: Idea) -> str:
    return _WORDS[idea][0]()


def idea_maxim(idea: Idea) -> str:
    return _WORDS[idea][1]()
