import errno
from contextlib import contextmanager

import pytest

from alsos_qt.storage.folder import Folder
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


@pytest.fixture
def read_only(monkeypatch):
    """Within it the data folder refuses writing, as permissions would if they bound everyone."""

    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    @contextmanager
    def refusing():
        with monkeypatch.context() as patch:
            patch.setattr(Folder, "lock", refuse)
            yield

    return refusing
