"""The four seasons. Each paints its whole background; the frame cuts it."""

from . import autumn, spring, summer, winter

ACES = {
    "ZA": ("Ősz", autumn.draw),
    "TA": ("Nyár", summer.draw),
    "PA": ("Tavasz", spring.draw),
    "MA": ("Tél", winter.draw),
}
