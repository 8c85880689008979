"""Hungarian and English, through Qt Linguist. The source text is the English."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from alsos_qt.paths import resource

LANGUAGES = {"hu": "Magyar", "en": "English"}

_code = "en"
_installed: list[QTranslator] = []


def translate(context: str, text: str) -> str:
    return QCoreApplication.translate(context, text)


def language() -> str:
    """The language in use: "hu" or "en"."""
    return _code


def system_language() -> str:
    wanted = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


def set_language(code: str) -> None:
    """An empty code follows the system."""
    code = code or system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
    global _code
    _code = code
    qt_own = f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}.qm"
    for path in (qt_own, resource("translations", f"{code}.qm")):
        translator = QTranslator()
        translator.load(str(path))
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)
