"""Why the computer cannot search, where installing again would not mend it."""

from alsos_qt import ai

from .language import translate


def old_processor_text() -> str | None:
    if ai.solver_problem() != ai.OLD_PROCESSOR:
        return None
    return translate(
        "Processor",
        "This processor is too old for a part of the program (NumPy). "
        "The computer plays as a beginner, and the coach cannot work things out.",
    )
