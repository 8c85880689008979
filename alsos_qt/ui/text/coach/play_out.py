"""The offer to play the last tricks quickly."""

from ..message import Message

BUTTON = Message("PlayOut", "Play out the rest")
OFFER = Message("PlayOut", "The remaining tricks cannot change the result.")
NOT_YET = Message("PlayOut", "Not yet: the result may still change.")
