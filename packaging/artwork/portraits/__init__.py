"""The people of the coffee house, each in four moods."""

from . import (
    aranka,
    bandi,
    dezso,
    ilonka,
    jeno,
    kalman,
    lili,
    margit,
    moric,
    pista,
    rozal,
    terez,
    vince,
    zsiga,
)
from .sitter import sittings

PEOPLE = (
    *(ilonka, dezso, pista, margit, jeno, zsiga, aranka, kalman, terez, moric),
    *(vince, rozal, bandi, lili),
)


def portraits() -> dict[str, str]:
    return {
        f"{person.__name__.rpartition('.')[2]}-{mood}": svg
        for person in PEOPLE
        for mood, svg in sittings(person.SITTER).items()
    }
