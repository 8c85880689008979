"""English: the indefinite article and a capital. Every language has these forms too."""

from ..signs import capital, unsigned


def _with_article(words: str) -> str:
    first = unsigned(words).split()[0]
    spoken = {"VIII": "eight", "IX": "nine"}.get(first, first)
    return f"an {words}" if spoken[0].lower() in "aáeéioóöuü" else f"a {words}"


FORMS = {
    "an": _with_article,  # an acorn, a leaf
    "cap": capital,
}
