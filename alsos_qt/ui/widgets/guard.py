"""Keeps exceptions from leaving a model for Qt, which may then crash."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any


class Guarded:
    """A base of every item model. A failing cell is empty, and its error is reported as any is."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in {"data", "headerData"} & vars(cls).keys():
            setattr(cls, name, _guarded(vars(cls)[name]))


def _guarded(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def call(*arguments: object, **named: object) -> object:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return call
