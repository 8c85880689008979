import re

import pytest

from alsos_qt.coach.lessons.book import folded, search_words, source
from alsos_qt.paths import resource
from alsos_qt.ui.text.names import PLACEHOLDER


@pytest.mark.parametrize(
    "translated", [path.parent.name for path in sorted(resource("lessons").glob("*/rule_book.txt"))]
)
def test_a_translation_has_the_same_conditions_pictures_numbers_and_links(translated):
    def skeleton(language):
        marks = r"(?m)^\?\S+|@[^=\n]*|^# \w+|{\w+}|(?<=\])\(\w+\)|(?:^| )\+ |\|"
        return [
            sorted(re.findall(marks, PLACEHOLDER.sub("", each)))
            for each in source(language).split("\n\n")
        ]

    assert skeleton(translated) == skeleton("en")


def test_searching_ignores_accents_however_they_are_typed():
    assert search_words("  FELSŐ felso\u030b felsô ") == ["felso"] * 3
    assert len(folded("İß ő")) == 4
