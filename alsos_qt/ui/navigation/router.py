"""Takes each route to the feature that serves it."""

from collections.abc import Callable
from typing import Any, TypeVar

from .routes import Route

R = TypeVar("R", bound=Route)


class Router:
    def __init__(self) -> None:
        self._served: dict[type[Route], Callable[[Any], object]] = {}

    def serve(self, kind: type[R], show: Callable[[R], object]) -> None:
        if kind in self._served:
            raise ValueError(f"{kind.__name__} is served twice")
        self._served[kind] = show

    def go(self, route: Route) -> None:
        self._served[type(route)](route)
