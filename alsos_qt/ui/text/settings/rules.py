"""The form of the rules editor. Its questions are in questions.py, its numbers in options.py."""

from ..message import Message

GROUPS = Message("SettingsRules", "Parts of the rules")
BIDDING = Message("SettingsRules", "Bidding, exchange")
MELDS = Message("SettingsRules", "Melds")
MELD_VALUES = Message("SettingsRules", "Meld values")
FIGURES = Message("SettingsRules", "Figures")
DISPUTED_FIGURES = Message("SettingsRules", "Disputed figures")
EXTRA_FIGURES = Message("SettingsRules", "Extra figures")
DOUBLING = Message("SettingsRules", "Kontra, doubling")
PLAY = Message("SettingsRules", "Play")
SCORING = Message("SettingsRules", "Scoring")
CHANGES = Message("SettingsRules", "%n rules changed")

IF_NOBODY_BIDS = Message("SettingsRules", "If nobody bids")
WHAT_MELDS_COUNT = Message("SettingsRules", "What do the melds count?")
MELD_VALUES_NOTE = Message("SettingsRules", "Which meld beats which does not change with these.")
WHICH_FIGURES = Message("SettingsRules", "Which figures do you play, and for how much?")
WHICH_EXTRAS = Message("SettingsRules", "Do you play any of these too?")
EXTRA_FIGURES_NOTE = Message("SettingsRules", "Only some tables play these. Tick the ones you do.")
GAME_STAKES = Message("SettingsRules", "What is the game played for?")

USUAL = Message("SettingsRules", "usual")
ANY_NUMBER = Message("SettingsRules", "Or any number:")
EXAMPLE = Message("SettingsRules", "For example: {story}")
NO_EFFECT = Message("SettingsRules", "{figure} is switched off, so this has no effect.")
OFF = Message("SettingsRules", "off")
RESET_ONE = Message("SettingsRules", "Reset to {value}")
OF_ROW = Message("SettingsRules", "{row}: {part}")
