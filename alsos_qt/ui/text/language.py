"""The language in use, through Qt Linguist's catalogues. The source text is the English."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from alsos_qt.languages import SOURCE_LANGUAGE, best_language, language_codes
from alsos_qt.paths import resource

from .grammar import grammar_of
from .names import borrow_hungarian, fill_names

HUNGARIAN = "hu"
_code, _grammar = SOURCE_LANGUAGE, grammar_of(SOURCE_LANGUAGE)
_installed: list[QTranslator] = []


class Translated(str):
    """A translated text. Its `format` inflects the fields by the grammar of the language in use."""

    def format(self, /, *values: object, **fields: object) -> str:
        return _grammar.format(self, *values, **fields)


def translate(context: str, text: str, count: int = -1) -> str:
    return Translated(named(QCoreApplication.translate(context, text, None, count)))


def named(text: str) -> str:
    """The text with the names of cards, suits and ranks in place of their placeholders."""
    return fill_names(text, _grammar)


def language() -> str:
    """The code of the language in use."""
    return _code


def language_names() -> dict[str, str]:
    """The languages on offer, by code, each with the name that it gives itself."""
    return {code: _own_name(code) for code in language_codes()}


def set_language(code: str, hungarian_names: bool = False) -> None:
    """Has every text from now on in this language. An empty code follows the system."""
    global _code, _grammar
    system = QLocale.system()
    code = code or best_language(system.uiLanguages())
    _code, _grammar = code, grammar_of(code)
    borrow_hungarian(hungarian_names and code != HUNGARIAN)
    QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_own = QTranslator()
    qt_own.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    # The last one is asked first. The source language's plural forms serve where it has none.
    _installed.extend([qt_own, *map(_catalogue, dict.fromkeys([SOURCE_LANGUAGE, code]))])
    for translator in _installed:
        QCoreApplication.installTranslator(translator)


def use_without_window(code: str) -> None:
    """For a command that prints the window's texts. It needs no display."""
    if QCoreApplication.instance() is None:  # translators are installed in one
        QCoreApplication([])
    set_language(code)


def _catalogue(code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(resource("translations", f"{code}.qm")))
    return translator


def _own_name(code: str) -> str:
    if code == SOURCE_LANGUAGE:
        return "English"
    #: Not the word for English, but your language's name for itself.
    name = _catalogue(code).translate("Language", "English")
    return name or QLocale(code).nativeLanguageName()
