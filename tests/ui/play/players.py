import random


class Reckless:
    """Says whatever it can, so that every control is used."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, view, cancel=None):
        return self.chance.choice(view.legal_actions())
