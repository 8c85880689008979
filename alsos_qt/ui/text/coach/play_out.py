"""The offer to play the last tricks quickly."""

from ..message import Message

BUTTON = Message("CoachPlayOut", "Play out the rest")
OFFER = Message("CoachPlayOut", "The remaining tricks cannot change the result.")
NOT_YET = Message("CoachPlayOut", "Not yet: the result may still change.")
