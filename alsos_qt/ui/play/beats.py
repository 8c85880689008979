"""The way from one view to the next, as moments that a player can follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alsos_qt.engine import Verb, View
from alsos_qt.engine.events import MeldsShown, PickedUp, Said, Swapped, Trick, TrickWon

from ..text.bets import kontra_name
from ..text.play.table import exclaimed
from ..text.reasons import forced_pass_text
from ..text.talk import log_line
from .models.cards import Frame
from .models.moments import Flourish, TableMoment, made_figures, moment_length
from .tempo import Tempo


@dataclass(frozen=True)
class Beat:
    """One moment of the telling. `told` counts the events that the log may show by now."""

    frame: Frame | None
    told: int
    pause: int = 0
    said: Said | MeldsShown | None = None  # what may bring words to a seat's bubble
    caption: str = ""
    sound: str = ""
    moment: TableMoment | None = None


def beats(
    old: View,
    new: View,
    names: Sequence[str],
    tempo: Tempo,
    counted: bool = True,
    you: int | None = None,
) -> Iterator[Beat]:
    """Unless points are `counted`, nothing is told of them.

    They are told to `you`, who is by default the view's seat.
    """
    you = new.seat if you is None else you
    show = moment_length(tempo)
    table, glide, read = new.table, tempo.glide, tempo.read
    for told, event in enumerate(table.events, 1):
        if told <= len(old.table.events):
            continue
        following = table.events[told] if told < len(table.events) else None
        line = log_line(event, table, names, you, counted)
        match event:
            case Said(action=action) if action.verb in (Verb.PLAY, Verb.DISCARD):
                frame = Frame(new, trick_stays=isinstance(following, TrickWon))
                yield Beat(frame, told, 0, event, sound="play")
            case Said(seat) if seat == you and (why := forced_pass_text(old, names)):
                yield Beat(None, told, read * 3 // 2, event, caption=why)
            case Said(seat, action=action, level=level) if action.verb is Verb.KONTRA and show:
                knock = TableMoment(Flourish.KNOCK, seat, exclaimed(kontra_name(level)))
                # The faces change with it, unless the new view would also give away what follows.
                faces = None if following else Frame(new)
                yield Beat(faces, told, show, event, sound="kontra", moment=knock)
            case Said(seat, action=action):
                sound = {Verb.PASS: "", Verb.KONTRA: "kontra"}.get(action.verb, "speak")
                # A bubble stays up, so only what would draw the eye from it has to wait.
                heard = seat == you or (following is None and table.to_act is not None)
                yield Beat(None, told, 0 if heard else tempo.turn // 2, event, sound=sound)
            case PickedUp():
                yield Beat(Frame(new), told, glide, sound="deal")
            case Swapped(seat, took=took, turned=turned):
                cards = (*(card for card in took if card not in turned), *turned)
                for count in range(len(cards) - len(turned), len(cards) + 1):
                    frame = Frame(old, held_up=cards[:count])
                    yield Beat(frame, told - 1, glide + read // 2, sound="deal")
                pause = glide + (0 if seat == you else read // 2)
                yield Beat(Frame(new), told, pause, caption=line, sound="deal")
            case MeldsShown(seat, melds):
                held = (card for meld in melds for card in meld.cards(table.trump))
                cards = tuple(card for card in dict.fromkeys(held) if card not in table.trick)
                frame = Frame(new, held_up=cards, held_up_by=seat)
                # Another's melds also stay face up in their hand afterwards.
                pause = glide + (read // 2 if seat == you else read * 5 // 4)
                yield Beat(frame, told, pause, event, caption=line, sound="deal")
            case TrickWon(trick):
                lying = Frame(new, trick_stays=True)
                yield Beat(lying, told, glide + _reading(trick, new, you, read), caption=line)
                if show and trick == table.tricks[-1]:
                    for made in made_figures(table, counted):
                        landing = made.flourish is Flourish.LANDING
                        frame, sound = (lying, "landing") if landing else (Frame(new), "figure")
                        yield Beat(frame, told, show, sound=sound, moment=made)
                yield Beat(Frame(new), told, sound="gather")  # it overlaps what follows
    yield Beat(Frame(new), len(table.events))


def _reading(trick: Trick, view: View, you: int, read: int) -> int:
    """How long a trick lies once its last card has landed. One's own last card is no news."""
    if view.to_act is None:
        return read * 3 // 4
    completed_by = view.table.after(trick.leader, len(trick.cards) - 1)
    return read * 3 // 10 if completed_by == you else read * 11 // 20
