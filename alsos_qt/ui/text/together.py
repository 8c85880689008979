"""Seating two or three people at one screen."""

from .message import Message

COMMAND = Message("Together", "Play &together…")
TITLE = Message("Together", "Play together")
WHO_SITS_HERE = Message("Together", "Who sits here?")
CHAIR = Message("Together", "Chair {number}: {name}")
PEOPLE = Message("Together", "People")
COMPUTER = Message("Together", "Played by the computer")
COMPUTER_AT = Message("Together", "The computer ({difficulty})")
NEW_PERSON = Message("Together", "New person")
GUEST = Message("Together", "Guest")
EMPTY = Message("Together", "Empty chair")
NAME = Message("Together", "Name")
PORTRAIT = Message("Together", "Portrait")
KEPT = Message("Together", "Results are kept")
NOT_KEPT = Message("Together", "Results are not kept")
FOR_A_THIRD = Message("Together", "For a third player")
HIDDEN = Message("Together", "Hidden hands")
HIDDEN_MEANS = Message("Together", "A curtain hides the cards while you change places.")
OPEN = Message("Together", "Open hands")
OPEN_MEANS = Message(
    "Together",
    "For teaching: you see each other's cards. It goes into the statistics as played with help.",
)
CHANGE_RULES = Message("Together", "Change the rules…")
DEAL = Message("Together", "Deal the cards")
TWO_PEOPLE = Message("Together", "At least two chairs need a person.")
NAME_NEEDED = Message("Together", "Type the new person's name.")
NAME_TWICE = Message("Together", "The name {name} is taken. Please choose another.")
WHOSE_PLAY = Message("Together", "Whose play")
