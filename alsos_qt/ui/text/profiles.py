"""The people who share the computer."""

from .message import Message

COMMAND = Message("Profiles", "&Who is playing?")
TITLE = Message("Profiles", "Who is playing?")
PLAYERS = Message("Profiles", "Players")
CHIP_TIP = Message("Profiles", "Change players, or add a new one")
UNNAMED = Message("Profiles", "Player {number}")
NEW_PLAYER = Message("Profiles", "New player")
EACH_THEIR_OWN = Message("Profiles", "Everyone has their own matches, lessons and settings.")
EDIT = Message("Profiles", "Edit…")
EDIT_NAMED = Message("Profiles", "Edit: {name}")

NAME = Message("Profiles", "Name")
NAME_NEEDED = Message("Profiles", "Please type a name.")
NAME_TAKEN = Message("Profiles", "Somebody here has that name already.")
TAKE_A_SEAT = Message("Profiles", "Take a seat")
SAVE = Message("Profiles", "Save")
CANCEL = Message("Profiles", "Cancel")

DELETE_PLAYER = Message("Profiles", "Delete player…")
DELETE = Message("Profiles", "Delete")
CONFIRM_DELETE = Message(
    "Profiles",
    "Delete this player for good?\n\n{name}\n\nTheir results, lessons and settings go too."
    " Matches played together stay with the others.",
)
CANNOT_DELETE = Message("Profiles", "Nobody can be deleted while Alsós is unable to save.")

SWITCH_LOSES = Message(
    "Profiles", "Your latest play could not be saved. It will be lost if you change players now."
)
STAY = Message("Profiles", "Stay")
SWITCH = Message("Profiles", "Change players")

NEW_NAME = Message("Profiles", "A new name")
SAME_PERSON = Message(
    "Profiles",
    "Is {name} a new player?\n\nA new player starts with a clean slate,"
    " and the matches and lessons so far stay with whoever played them.",
)
ONLY_THE_NAME = Message("Profiles", "No, it is still me")
SOMEBODY_NEW = Message("Profiles", "Yes, somebody new")
ALREADY_HERE = Message(
    "Profiles", "{name} is one of the players already, so your own name stays as it was."
)
GO_ON_AS = Message("Profiles", "Let {name} play")


def profile_name(number: int, name: str) -> str:
    """For a list of several, in which "You" would not do."""
    return name or UNNAMED(number=number)
