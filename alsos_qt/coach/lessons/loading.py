"""Reads the lesson files."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from alsos_qt.engine import Action, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.dealing import stack_pack
from alsos_qt.languages import SOURCE_LANGUAGE
from alsos_qt.paths import resource

from .lesson import (
    Count,
    CoursePart,
    Detail,
    Do,
    Find,
    Lesson,
    Moves,
    Step,
    Task,
    Text,
    TryCoach,
    YesOrNo,
)

# The same table of a lesson's file, and of each of its translations, by language.
Tables = dict[str, dict[str, Any]]

_STEP_KEYS = {
    *("do", "to_the_end", "find", "among", "count", "others", "yes_if", "try_coach"),
    *("say", "why", "done", "wrong", "show", "labels", "lit", "hide"),
    *("deal", "before", "phase", "they", "expect"),
}


def course() -> tuple[Lesson, ...]:
    return _course_in(resource("lessons"))


@cache
def _course_in(folder: Path) -> tuple[Lesson, ...]:
    return tuple(map(load, sorted(folder.glob("[0-9][0-9]-*.toml"))))


def load(path: Path) -> Lesson:
    """A lesson, with the texts of the files of its name in the languages' folders beside it."""
    files = {each.parent.name: each for each in sorted(path.parent.glob(f"*/{path.name}"))}
    files[SOURCE_LANGUAGE] = path
    tables = {code: tomllib.loads(file.read_text(encoding="utf-8")) for code, file in files.items()}
    data = tables[SOURCE_LANGUAGE]
    return Lesson(
        name=path.stem.partition("-")[2],
        part=CoursePart(data["part"]),
        teaches=frozenset(data.get("teaches", "").split()),
        section=data["section"],
        emblem=tuple(data["emblem"].split()),
        title=_text(tables, "title"),
        about=_text(tables, "about"),
        steps=tuple(_step(step, data) for step in _entries(tables, "step")),
        recap=_texts(tables, "recap"),
    )


def _text(tables: Tables, key: str) -> Text:
    return Text({code: table[key] for code, table in tables.items() if table.get(key)})


def _texts(tables: Tables, key: str) -> tuple[Text, ...]:
    """An array of texts. A translation's stand in the same order."""
    arrays = {code: table.get(key, ()) for code, table in tables.items()}
    return tuple(
        Text({code: array[place] for code, array in arrays.items() if place < len(array)})
        for place in range(len(tables[SOURCE_LANGUAGE][key]))
    )


def _entries(tables: Tables, key: str) -> Iterator[Tables]:
    """Each table of an array, with those that stand in its place in the translations."""
    for place in range(len(tables[SOURCE_LANGUAGE].get(key, ()))):
        arrays = {code: table.get(key, ()) for code, table in tables.items()}
        yield {code: array[place] for code, array in arrays.items() if place < len(array)}


def _step(tables: Tables, lesson: dict[str, Any]) -> Step:
    data = tables[SOURCE_LANGUAGE]
    if unknown := data.keys() - _STEP_KEYS:
        raise ValueError(f"a step has no {sorted(unknown)}")
    if missing := {"say", "done"} - data.keys():
        raise ValueError(f"a step needs {sorted(missing)}")
    return Step(
        task=_task(data),
        say=_text(tables, "say"),
        why=_text(tables, "why"),
        done=_text(tables, "done"),
        wrong=tuple(
            (_moves(each[SOURCE_LANGUAGE]["do"]), _text(each, "why"))
            for each in _entries(tables, "wrong")
        ),
        show=tuple(data.get("show", "").split()),
        labels=_text(tables, "labels"),
        lit=tuple(data.get("lit", "").split()),
        hide=frozenset(map(Detail, data.get("hide", lesson.get("hide", "")).split())),
        deal=_deal(data["deal"], lesson) if "deal" in data else None,
        before=tuple(map(Action.parse, _listed(data.get("before", "")))),
        phase=Phase[data["phase"].upper()] if "phase" in data else None,
        they=tuple(map(Action.parse, _listed(data.get("they", "")))),
        expect=data.get("expect", {}),
    )


def _task(data: dict[str, Any]) -> Task:
    if "find" in data:
        return Find(_moves(data["find"]), tuple(data.get("among", "").split()))
    if "count" in data:
        return Count(data["count"], tuple(data["others"]))
    if "yes_if" in data:
        return YesOrNo(data["yes_if"])
    if data.get("try_coach"):
        return TryCoach()
    return Do(tuple(map(_moves, data["do"].split(","))), data.get("to_the_end", False))


def _deal(data: dict[str, Any], lesson: dict[str, Any]) -> Deal:
    hands = [hand.replace("/", " ").split() for hand in data["hands"]]
    indicator, top, *stock = data["talon"].split()
    pack = stack_pack(hands, indicator, top, data["dealer"], stock)
    rules = Rules.preset(data.get("rules", lesson.get("rules", "house")), len(hands))
    extras = map(Figure, lesson.get("switch_on", "").split())
    stakes = {f"stake_{figure}": rules.base.usual_stake(figure) for figure in extras}
    return Deal.start(rules.changed(**stakes), pack, data["dealer"])


def _listed(text: str) -> Iterator[str]:
    """Actions between commas. Bare cards stand for playing them: "take, ZA Z7"."""
    for item in text.split(","):
        words = item.split()
        if words and words[0] == Verb.MELD:
            yield " ".join([Verb.MELD, *sorted(words[1:])])
        elif words and words[0] in tuple(Verb):
            yield " ".join(words)
        else:
            yield from (f"{Verb.PLAY} {card}" for card in words)


def _moves(text: str) -> Moves:
    return Moves(tuple(pattern for each in text.split("|") for pattern in _listed(each)))
