"""Updates the Hungarian translations with Qt Linguist's tools, and lists what is untranslated.

    python packaging/translations.py [PART ...] [--fill FILE.json]

A part is a package of alsos_qt/ui in PARTS; `table` is the rest. Translate in Qt Linguist,
or give a JSON object of "source": "translation" pairs ("Context|source" where contexts differ).
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).resolve().parent.parent
UI = ROOT / "alsos_qt" / "ui"
FOLDER = ROOT / "resources" / "translations"
PARTS = ("table", "keeping", "learn", "coach")


def sources(part: str) -> list[Path]:
    if part != "table":
        return sorted((UI / part).rglob("*.py"))
    others = {path for other in PARTS[1:] for path in sources(other)}
    return sorted(set(UI.rglob("*.py")) - others)


def linguist(tool: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / tool
    subprocess.run([str(program), "-silent", *map(str, arguments)], check=True)


def extract(part: str, catalogue: Path) -> None:
    options = ("-no-obsolete", "-locations", "none", "-target-language", "hu")
    linguist("lupdate", *options, "-source-language", "en", *sources(part), "-ts", catalogue)


def messages(tree: "ElementTree.ElementTree") -> Iterator[tuple[str, str, ElementTree.Element]]:
    """Each message's context, source and translation element."""
    for context in tree.iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            assert translation is not None
            yield context.findtext("name", ""), message.findtext("source", ""), translation


def update(part: str, pairs: dict[str, str]) -> list[str]:
    catalogue = FOLDER / f"{part}_hu.ts"
    extract(part, catalogue)
    tree, untranslated = ElementTree.parse(catalogue), []
    for context, source, translation in messages(tree):
        if text := pairs.get(f"{context}|{source}") or pairs.get(source):
            translation.text = text
            translation.attrib.pop("type", None)
        if translation.get("type") or not translation.text:
            untranslated.append(f"{context}|{source}")
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)
    extract(part, catalogue)  # back into Linguist's own layout
    linguist("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))
    return untranslated


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--fill", type=Path)
    args = parser.parse_args()
    pairs = json.loads(args.fill.read_text("utf-8")) if args.fill else {}
    FOLDER.mkdir(exist_ok=True)
    untranslated = [line for part in args.parts or PARTS for line in update(part, pairs)]
    print(*untranslated, f"{len(untranslated)} untranslated", sep="\n")
    return 1 if untranslated else 0


if __name__ == "__main__":
    sys.exit(main())
