"""The four kings, each on a horse whose head reaches into the strip that shows in a fan."""

from . import acorns, bells, hearts, leaves

KINGS = {"ZK": leaves.draw, "TK": bells.draw, "PK": hearts.draw, "MK": acorns.draw}
