"""A text that is translated when it is shown."""

from PySide6.QtCore import QCoreApplication


class Message:
    """English source text with `{fields}`. If it holds `%n`, the count picks its plural form."""

    def __init__(self, context: str, source: str) -> None:
        self.context, self.source = context, source

    def __call__(self, count: int = -1, /, **fields: object) -> str:
        return QCoreApplication.translate(self.context, self.source, None, count).format(**fields)
