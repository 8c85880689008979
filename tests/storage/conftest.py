import pytest

from alsos_qt.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Győző kártyái #1 100%"


@pytest.fixture
def open_store(folder):
    opened = []

    def open_one(path=folder, **settings):
        opened.append(Store(path, **settings))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def store(open_store):
    return open_store()
