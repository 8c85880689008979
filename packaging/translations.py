"""Updates each language's catalogue with Qt Linguist's tools, and lists what is untranslated.

    python packaging/translations.py [LANGUAGE ...] [--fill FILE.json]

Naming a language that has no catalogue starts one. English, the source, needs only its plural
forms. Translate in Qt Linguist, or give one language and a JSON object of "source": "translation"
pairs ("Context|source" where contexts differ; a list of forms for a source with %n).
A translation may inflect a field, as in {card:t}: see alsos_qt/ui/text/grammar.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "alsos_qt"
FOLDER = ROOT / "resources" / "translations"
COUNT = re.compile("%L?n")
LAYOUT = ("-no-obsolete", "-locations", "none", "-sort-messages", "-source-language", "en")


def linguist(tool: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / tool
    subprocess.run([str(program), "-silent", *map(str, arguments)], check=True)


def extract(template: Path) -> None:
    """Writes every source text. lupdate cannot tell a plural in Python, so `%n` marks one."""
    alias = ("-tr-function-alias", "translate+=Message")
    linguist("lupdate", *LAYOUT, *alias, *sorted(SOURCES.rglob("*.py")), "-ts", template)
    tree = ElementTree.parse(template)
    for message in tree.iter("message"):
        if COUNT.search(message.findtext("source", "")):
            message.set("numerus", "yes")
    tree.write(template, encoding="utf-8", xml_declaration=True)


def messages(tree: "ElementTree.ElementTree") -> Iterator[tuple[str, str, ElementTree.Element]]:
    """Each message's context, source and translation element."""
    for context in tree.iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            assert translation is not None
            yield context.findtext("name", ""), message.findtext("source", ""), translation


def forms(translation: ElementTree.Element) -> list[ElementTree.Element]:
    """The elements that hold its text: one for each plural form, or else itself."""
    return translation.findall("numerusform") or [translation]


def update(catalogue: Path, template: Path, pairs: dict[str, str | list[str]]) -> list[str]:
    """Brings a catalogue up to date and compiles it. Returns what is left untranslated."""
    language = catalogue.stem
    merge = (*LAYOUT, *["-pluralonly"] * (language == "en"), "-target-language", language)
    linguist("lupdate", *merge, template, "-ts", catalogue)
    tree, untranslated = ElementTree.parse(catalogue), []
    for context, source, translation in messages(tree):
        if given := pairs.get(f"{context}|{source}") or pairs.get(source):
            texts = [given] if isinstance(given, str) else given
            for form, text in zip(forms(translation), texts, strict=True):
                form.text = text
            translation.attrib.pop("type", None)
        if translation.get("type") or not all(form.text for form in forms(translation)):
            untranslated.append(f"{language}: {context}|{source}")
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)
    linguist("lupdate", *merge, template, "-ts", catalogue)  # back into Linguist's own layout
    linguist("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))
    return untranslated


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--fill", type=Path)
    args = parser.parse_args()
    if args.fill and len(args.languages) != 1:
        parser.error("--fill needs exactly one language")
    pairs = json.loads(args.fill.read_text("utf-8")) if args.fill else {}
    catalogues = [FOLDER / f"{code}.ts" for code in args.languages] or sorted(FOLDER.glob("*.ts"))
    with TemporaryDirectory() as folder:
        extract(template := Path(folder, "template.ts"))
        untranslated = [line for each in catalogues for line in update(each, template, pairs)]
    print(*untranslated, f"{len(untranslated)} untranslated", sep="\n")
    return 1 if untranslated else 0


if __name__ == "__main__":
    sys.exit(main())
