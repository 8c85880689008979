"""Where the program's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and frozen programs carry the resources inside the package; a checkout has them beside it.
_INSIDE = _PACKAGE / "resources"
_RESOURCES = _INSIDE if _INSIDE.is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    return _RESOURCES.joinpath(*parts)
