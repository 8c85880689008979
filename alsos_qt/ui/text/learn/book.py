"""The rule book's text in the language in use, and the words of its window."""

from alsos_qt.coach.lessons.book import Section, sections
from alsos_qt.engine import Rules

from ..language import language, named
from ..message import Message
from .book_phrases import book_phrases
from .rule_sets import rules_title

SUMMARY = "summary"  # the name of the section that is printed

TITLE = Message("LearnBook", "Rule book")
RULES_SHOWN = Message("LearnBook", "Rules shown")
SEARCH = Message("LearnBook", "Search")
CONTENTS = Message("LearnBook", "Contents")
NOTHING_FOUND = Message("LearnBook", "Nothing was found. Try another word, or a shorter one.")
CLOSE = Message("LearnBook", "Close")
PRINT = Message("LearnBook", "Print the summary…")
NOT_PRINTED = Message("LearnBook", "The summary could not be printed.")
SAVE_AS_PDF = Message("LearnBook", "Save it as PDF…")
SAVE_TITLE = Message("LearnBook", "Save the summary")
NOT_SAVED = Message("LearnBook", "The summary could not be saved as {file}. Try another folder.")


def book_sections(rules: Rules) -> tuple[Section, ...]:
    return sections(rules, language(), book_phrases(rules), named)


def printed_summary(rules: Rules) -> Section:
    """The summary, with a first line that tells whose rules it holds."""
    summary = next(each for each in book_sections(rules) if each.name == SUMMARY)
    return summary._replace(lines=(rules_title(rules), *summary.lines))
