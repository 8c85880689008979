"""Which sprite goes to which place. A face-down card has no name, so any from its heap will do."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..models.cards import Place, Zone


def match_sprites(old: Sequence[Place], new: Sequence[Place]) -> list[int]:
    """For each new place, the old place whose card moves there."""
    free = dict(enumerate(old))
    chosen: dict[int, int] = {}
    surplus = Counter((place.zone, place.seat) for place in old)
    surplus.subtract((place.zone, place.seat) for place in new)

    def give(named: bool, suits: Callable[[Place, Place], bool]) -> None:
        for row, target in enumerate(new):
            if row in chosen or (target.card is not None) != named:
                continue
            found = next((key for key, place in free.items() if suits(place, target)), None)
            if found is not None:
                chosen[row] = found
                source = free.pop(found)
                surplus[source.zone, source.seat] -= 1
                surplus[target.zone, target.seat] += 1

    def spare(place: Place) -> bool:
        return place.card is None and surplus[place.zone, place.seat] > 0

    def same_heap(place: Place, target: Place) -> bool:
        return (place.zone, place.seat) == (target.zone, target.seat)

    give(True, lambda place, target: place.card == target.card)
    give(True, lambda place, target: spare(place) and place.seat == target.seat)
    give(True, lambda p, target: not p.card and (p.zone, p.seat) == (Zone.HAND, target.seat))
    give(True, lambda place, _: spare(place))
    give(False, same_heap)
    give(False, lambda place, target: place.seat == target.seat and place.zone is not Zone.PILE)
    give(True, lambda *_: True)
    give(False, lambda *_: True)
    return [chosen[row] for row in range(len(new))]
