"""A text that is translated when it is shown."""

from .language import translate


class Message:
    """English source text with `{fields}`. With `%n` or `%Ln`, a count picks the plural form.

    The count is also the field `{count}`, for a translation that must inflect it.
    """

    def __init__(self, context: str, source: str) -> None:
        self.context, self.source = context, source

    def __call__(self, count: int = -1, /, **fields: object) -> str:
        # Given a count, Qt would miss a translation that has no plural forms.
        if "%n" not in self.source and "%Ln" not in self.source:
            return translate(self.context, self.source).format(**fields)
        return translate(self.context, self.source, count).format(**{"count": count} | fields)
