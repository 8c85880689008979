"""Claiming the last tricks, conceding them, and playing them out quickly."""

from ..message import Message

CLAIM_COMMAND = Message("CoachPlayOut", "&Claim the rest")
CONCEDE_COMMAND = Message("CoachPlayOut", "C&oncede the rest…")

ALL_YOURS = Message("CoachPlayOut", "Nobody can beat the cards you have left.")
NONE_YOURS = Message("CoachPlayOut", "Nobody can make you take a trick now.")
CLAIM = Message("CoachPlayOut", "Claim the rest")
NOTHING_LEFT = Message("CoachPlayOut", "You can take no more tricks.")
CONCEDE = Message("CoachPlayOut", "Concede the rest")
DECIDED = Message("CoachPlayOut", "The remaining tricks cannot change the result.")
PLAY_OUT = Message("CoachPlayOut", "Play out the rest")

SAYS_MINE = Message("CoachPlayOut", "The rest are mine!")
SAYS_NONE = Message("CoachPlayOut", "I take no trick!")
SAYS_YOURS = Message("CoachPlayOut", "I give up the rest.")
AGREES = Message("CoachPlayOut", "So it is.")
DECLINES = Message("CoachPlayOut", "Let us play it out, if you please.")
MAY_LOSE_ONE = Message("CoachPlayOut", "Not yet: you could still lose a trick.")
MAY_TAKE_ONE = Message("CoachPlayOut", "Not yet: you could still have to take a trick.")
MAY_CHANGE = Message("CoachPlayOut", "Not yet: the result may still change.")

ASK_TITLE = Message("CoachPlayOut", "Give up the rest?")
ASK = Message(
    "CoachPlayOut",
    "You may still do better. If you give up, you lose every trick that you can still lose.",
)
PLAY_ON = Message("CoachPlayOut", "Play on")
