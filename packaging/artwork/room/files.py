"""What goes into resources/room."""

from .cup import cup_picture
from .front import front
from .textures import marble, walnut
from .wall import wall


def room_files() -> dict[str, bytes]:
    drawings = {"front": front(), "wall": wall(), "cup": cup_picture()}
    files = {f"room/{name}.svg": svg.encode() for name, svg in drawings.items()}
    return files | {"room/marble.jpg": marble(), "room/walnut.jpg": walnut()}
