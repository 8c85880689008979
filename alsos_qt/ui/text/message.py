"""A text that is translated when it is shown."""

from .language import translate


class Message:
    """English source text with `{fields}`. With `%n` or `%Ln`, a count picks the plural form."""

    def __init__(self, context: str, source: str) -> None:
        self.context, self.source = context, source

    def __call__(self, count: int = -1, /, **fields: object) -> str:
        # Given a count, Qt would miss a translation that has no plural forms.
        count = count if "%n" in self.source or "%Ln" in self.source else -1
        return translate(self.context, self.source, count).format(**fields)
