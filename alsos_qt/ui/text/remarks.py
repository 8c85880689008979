"""What the regulars say. A translation is free to find a joke of its own.

A line is short, names no word of the game, and says nothing about the speaker's cards.
"""

from typing import NamedTuple

from .message import Message


class _Repertoire(NamedTuple):
    gains: tuple[Message, ...]  # after taking a rich trick
    losses: tuple[Message, ...]  # after the other side has
    musings: tuple[Message, ...]
    won: Message  # the match
    lost: Message


REMARKS = {
    "novice": _Repertoire(
        gains=(
            Message("Remarks", "Mine? Really? All of it?"),
            Message("Remarks", "Better than a Sunday's tips!"),
        ),
        losses=(
            Message("Remarks", "Oops. Like yesterday's tray."),
            Message("Remarks", "Please don't tell the head waiter."),
        ),
        musings=(
            Message("Remarks", "If anyone rings, I'm not here."),
            Message("Remarks", "Table three can wait for its coffee."),
        ),
        won=Message("Remarks", "I won? I must write to Mother!"),
        lost=Message("Remarks", "Well, back to the glasses."),
    ),
    "timid": _Repertoire(
        gains=(
            Message("Remarks", "Oh dear. I do beg your pardon."),
            Message("Remarks", "I hope that wasn't forward of me."),
        ),
        losses=(
            Message("Remarks", "I knew no good would come of it."),
            Message("Remarks", "My smelling salts, please."),
        ),
        musings=(
            Message("Remarks", "The family thinks I'm at vespers."),
            Message("Remarks", "Is there a draught in here?"),
        ),
        won=Message("Remarks", "Not a word of this to the children."),
        lost=Message("Remarks", "What a relief that it's over."),
    ),
    "beginner": _Repertoire(
        gains=(
            Message("Remarks", "Right on time."),
            Message("Remarks", "Move along inside, please!"),
        ),
        losses=(
            Message("Remarks", "That one rode without a ticket."),
            Message("Remarks", "A slight delay on the line."),
        ),
        musings=(
            Message("Remarks", "Thirty years, and never off the rails."),
            Message("Remarks", "No talking to the driver."),
        ),
        won=Message("Remarks", "Terminus. All change, please!"),
        lost=Message("Remarks", "This car is for the depot."),
    ),
    "dreamer": _Repertoire(
        gains=(
            Message("Remarks", "The Muse has kissed me!"),
            Message("Remarks", "Now that is what I call a rhyme."),
        ),
        losses=(
            Message("Remarks", "There's an elegy in this."),
            Message("Remarks", "Misunderstood, as always."),
        ),
        musings=(
            Message("Remarks", "Waiter! Paper, ink, and credit."),
            Message("Remarks", "What rhymes with rent?"),
        ),
        won=Message("Remarks", "Tonight I shall even have supper."),
        lost=Message("Remarks", "Posterity will take my side."),
    ),
    "doubler": _Repertoire(
        gains=(
            Message("Remarks", "You may applaud, darlings."),
            Message("Remarks", "Flowers to my dressing room!"),
        ),
        losses=(
            Message("Remarks", "That was not in the libretto!"),
            Message("Remarks", "Upstaged! Me!"),
        ),
        musings=(
            Message("Remarks", "This lamp does nothing for me."),
            Message("Remarks", "In Vienna they adored me."),
        ),
        won=Message("Remarks", "Curtain! No, stay: I'll take a bow."),
        lost=Message("Remarks", "That was only the dress rehearsal."),
    ),
    "club": _Repertoire(
        gains=(
            Message("Remarks", "A perfect fit."),
            Message("Remarks", "Another feather for my hat."),
        ),
        losses=(
            Message("Remarks", "A dropped stitch. It happens."),
            Message("Remarks", "Last season's style, anyway."),
        ),
        musings=(
            Message("Remarks", "Measure twice, cut once."),
            Message("Remarks", "Brims will be wider this spring."),
        ),
        won=Message("Remarks", "Shall I wrap it, or will you wear it?"),
        lost=Message("Remarks", "Hats off. And I sell them."),
    ),
    "puller": _Repertoire(
        gains=(
            Message("Remarks", "That's how the hussars do it!"),
            Message("Remarks", "Prisoners to the rear!"),
        ),
        losses=(
            Message("Remarks", "A tactical withdrawal."),
            Message("Remarks", "Thunder! An ambush!"),
        ),
        musings=(
            Message("Remarks", "In my day we played in the saddle."),
            Message("Remarks", "Did I ever tell you about Bosnia?"),
        ),
        won=Message("Remarks", "The field is ours. Wine for the horses!"),
        lost=Message("Remarks", "My sabre. You have earned it."),
    ),
    "master": _Repertoire(
        gains=(
            Message("Remarks", "Naturally."),
            Message("Remarks", "Thank you, my dear. Too kind."),
        ),
        losses=(
            Message("Remarks", "Keep it, my dear. A present."),
            Message("Remarks", "Hm. I shall remember that."),
        ),
        musings=(
            Message("Remarks", "I have outlasted three husbands."),
            Message("Remarks", "Do sit up straight, my dear."),
        ),
        won=Message("Remarks", "Do come again. I enjoy a rest."),
        lost=Message("Remarks", "You may call on me on Thursdays."),
    ),
}
