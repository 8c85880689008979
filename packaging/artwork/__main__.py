"""Write the pictures, the sounds and the font: `cd packaging && python -m artwork [FOLDER]`."""

import sys
from pathlib import Path

from .back import tell_back
from .card import CODES, ENGLISH_TITLES, SUITS
from .icons import program_icon, suit_icon
from .index import index
from .large_print import large_back, large_card
from .portraits import portraits
from .room.files import room_files
from .sheet import contact_sheet, portrait_sheet
from .sounds import sounds
from .suit_font import suit_font
from .tell import tell_card

ROOT = Path(__file__).resolve().parents[2]


def resources() -> dict[str, bytes]:
    pictures = {
        "cards/tell/back": tell_back(),
        "cards/large/back": large_back(),
        "icons/alsos": program_icon(),
    }
    pictures |= {f"icons/suit-{suit}": suit_icon(suit) for suit in SUITS}
    for folder, draw in (("tell", tell_card), ("large", large_card), ("index", index)):
        pictures |= {f"cards/{folder}/{code}": draw(code) for code in CODES}
    named = [code for code in CODES if code[1] in ENGLISH_TITLES]
    for folder, letter in (("large", large_card), ("index", index)):
        pictures |= {f"cards/english/{folder}/{code}": letter(code, english=True) for code in named}
    pictures |= {f"portraits/{name}": svg for name, svg in portraits().items()}
    files = {f"{name}.svg": svg.encode() for name, svg in pictures.items()}
    files["fonts/suits.ttf"] = suit_font()
    files |= room_files()
    return files | {f"sounds/{name}.wav": data for name, data in sounds().items()}


def write(root: Path) -> None:
    for name, data in resources().items():
        path = root / "resources" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        write(Path(sys.argv[1]))
    else:
        write(ROOT)
        contact_sheet(ROOT / "resources/cards/tell", ROOT / "docs/images/pack.png")
        calm = sorted((ROOT / "resources/portraits").glob("*-calm.svg"))
        portrait_sheet(calm, ROOT / "docs/images/portraits.png")
