"""Rule sets on their way to a relative, and from one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from alsos_qt.storage.records.faults import Fault, RecordError
from alsos_qt.storage.records.files import SUFFIX, read_text
from alsos_qt.storage.rule_set_file import NamedRules, parse_rule_set, write_rule_set

from ..preferences import Preferences
from ..text import records as record_words
from ..text.faults import fault_text
from ..text.settings import rule_sets as words
from ..widgets.file_chooser import FileChooser
from ..widgets.messages import tell

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')
_NO_DAMAGE = (Fault.NO_FILE, Fault.UNREADABLE, Fault.NEWER_FORMAT, Fault.RECORD_FOR_RULE_SET)


class RuleSetFiles:
    def __init__(self, parent: QWidget, prefs: Preferences) -> None:
        self._parent, self._chooser = parent, FileChooser(parent, prefs)
        self._kind = f"{words.FILES()} (*{SUFFIX})"

    def send(self, named: NamedRules) -> None:
        def write(path: Path) -> None:
            if self._chooser.write(path, write_rule_set(named).encode()):
                tell(self._parent, words.SEND_TITLE(), words.SENT(path=path))

        stem = _NOT_IN_FILE_NAMES.sub("-", named.name).strip(". ") or "-"
        self._chooser.ask_where(words.SEND_TITLE(), [self._kind], stem + SUFFIX, write)

    def open(self, use: Callable[[NamedRules], object]) -> None:
        def read(path: Path) -> None:
            try:
                named = parse_rule_set(read_text(path))
            except RecordError as error:
                if error.fault is Fault.NOT_A_RECORD:
                    error.fault = Fault.NOT_A_RULE_SET
                failure = record_words.CANNOT_OPEN_FILE(name=path.name)
                advice = "" if error.fault in _NO_DAMAGE else f" {words.ASK_AGAIN()}"
                told = f"{failure}\n\n{fault_text(error)}{advice}"
                tell(self._parent, words.OPEN_TITLE(), told)
            else:
                use(named)

        kinds = [self._kind, record_words.ALL_FILES() + " (*)"]
        self._chooser.ask_for_file(words.OPEN_TITLE(), kinds, read)
