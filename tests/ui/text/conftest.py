import pytest
from translations import extract


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A catalogue of the texts that are in the code now."""
    extract(path := tmp_path_factory.mktemp("texts") / "template.ts")
    return path
