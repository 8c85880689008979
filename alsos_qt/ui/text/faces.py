"""Who the people in the portraits are, and the choice among them."""

from .message import Message

GALLERY = Message("Faces", "Portraits")
YOUR_FACE = Message("Faces", "Choose your portrait")
OPPONENTS_FACE = Message("Faces", "Choose your opponent")
SECOND_OPPONENTS_FACE = Message("Faces", "Choose your second opponent")
NAMED = Message("Faces", "{name}, {description}")
DESCRIPTIONS = {
    "ilonka": Message("Faces", "the milliner"),
    "dezso": Message("Faces", "the clerk"),
    "pista": Message("Faces", "the young waiter"),
    "margit": Message("Faces", "the governess"),
    "jeno": Message("Faces", "the conductor"),
    "zsiga": Message("Faces", "the poet"),
    "aranka": Message("Faces", "the operetta star"),
    "kalman": Message("Faces", "the old hussar"),
    "terez": Message("Faces", "the dowager"),
    "moric": Message("Faces", "the professor"),
    "vince": Message("Faces", "the grandfather"),
    "rozal": Message("Faces", "the grandmother"),
    "bandi": Message("Faces", "the neighbour"),
    "lili": Message("Faces", "the schoolgirl"),
}
