import re

import pytest

from alsos_qt.coach.lessons import course
from alsos_qt.coach.lessons.book import folded, search_words, section_of, sections, source
from alsos_qt.engine import Phase, Rules
from alsos_qt.paths import resource


def text(name, rules, language="en"):
    return " ".join(next(each.lines for each in sections(rules, language) if each.name == name))


@pytest.mark.parametrize(
    "translated", [path.parent.name for path in sorted(resource("lessons").glob("*/rule_book.txt"))]
)
def test_a_translation_has_the_same_conditions_pictures_numbers_and_links(translated):
    def skeleton(language):
        marks = r"(?m)^\?\S+|@[^=\n]*|^# \w+|{\w+}|(?<=\])\(\w+\)|^\|"
        return [sorted(re.findall(marks, each)) for each in source(language).split("\n\n")]

    assert skeleton(translated) == skeleton("en")


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_every_link_leads_to_a_section(preset):
    book = sections(Rules.preset(preset), "en")
    links = set(re.findall(r"\]\((\w+)\)", source("en")))
    links |= {lesson.section for lesson in course()} | set(map(section_of, Phase))
    assert links <= {section.name for section in book if section.lines}


def test_the_numbers_are_those_of_the_active_rules():
    assert "takes 8 cards" in text("dealing", Rules.preset("house", 2))
    assert "takes 6 cards" in text("dealing", Rules.preset("house", 3))
    assert "the other side 17" in text("score", Rules.preset(stake_ultimo=17))
    assert "162 pont van, adu nélkül 130" in text("cards", Rules.preset(), "hu")


def test_the_text_follows_the_rule_set_and_its_options():
    assert "must also be a trump or an ace" in text("exchange", Rules.preset())
    assert "must also be" not in text("exchange", Rules.preset(plain_swap=True))
    assert "always counts" in text("melds", Rules.preset(bela_always_counts=True))
    assert "klopitzky" in text("bidding", Rules.preset("classic"))
    assert "klopitzky" not in text("bidding", Rules.preset("house"))


def test_searching_ignores_accents_however_they_are_typed():
    assert search_words("  FELSŐ felso\u030b felsô ") == ["felso"] * 3
    assert len(folded("İß ő")) == 4


def test_the_text_speaks_only_of_the_defenders_and_doublings_that_there_are():
    for name in ("score", "summary"):
        assert "each defender" not in text(name, Rules.preset("house", 2))
        assert "each defender" in text(name, Rules.preset("house", 3))
    assert "rekontra" in text("kontra", Rules.preset(kontra_limit=2))
    assert "rekontra" not in text("kontra", Rules.preset(kontra_limit=1))
    assert "Kontra" not in text("summary", Rules.preset(kontra_limit=0))
    assert "always counts" in text("summary", Rules.preset(bela_always_counts=True))
