"""What a judgement drill asks about. It is apart from the search, which needs the solver."""

from enum import StrEnum

from alsos_qt.engine import Rules


class Judgement(StrEnum):
    TAKE = "take"
    FIGURES = "figures"
    KONTRA = "kontra"
    LEAD = "lead"

    @property
    def topic(self) -> str:
        """The name under which the progress keeps its answers."""
        return f"judge-{self}"


def judgements(rules: Rules) -> list[Judgement]:
    """Those that the rules give occasion for."""
    off = {
        Judgement.FIGURES: not (rules.early_figures or rules.late_figures),
        Judgement.KONTRA: not rules.kontra_limit,
    }
    return [kind for kind in Judgement if not off.get(kind)]
