"""A text that is translated when it is shown."""

from typing import NamedTuple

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


class Personal(NamedTuple):
    """A sentence about a player: the one on the screen is spoken to, and any other is named."""

    to_you: Message
    of_another: Message

    def __call__(self, is_you: bool, count: int = -1, /, **fields: object) -> str:
        return (self.to_you if is_you else self.of_another)(count, **fields)
