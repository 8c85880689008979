"""What every computer player offers."""

from hashlib import sha256
from threading import Event

from ..engine import Action, View


class Cancelled(Exception):
    """The `cancel` event was set before the answer was ready."""


class Unhurried(Event):
    """The `cancel` of thinking that nobody waits for, which keeps to one core and its own cache."""


class Player:
    """A choice depends on the view, the seed and the settings, and on no earlier call."""

    def __init__(self, seed: int = 0, time_limit: float | None = None) -> None:
        self.seed = seed
        self.time_limit = time_limit

    def choose(self, view: View, cancel: Event | None = None) -> Action:
        """Raises ValueError unless the view's seat is to act, and Cancelled on `cancel`."""
        legal = view.legal_actions()
        if not legal:
            raise ValueError(f"seat {view.seat} is not to act")
        if cancel is not None and cancel.is_set():
            raise Cancelled
        return legal[0] if len(legal) == 1 else self._decide(view, legal, cancel)

    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        raise NotImplementedError


def seed_for(view: View, seed: int) -> int:
    """64 random bits, the same in every process for the same seed and moment of a deal."""
    moment = f"{seed} {view.seat} {' '.join(view.hand)} {len(view.table.events)}"
    return int.from_bytes(sha256(moment.encode()).digest()[:8], "big")
