import errno
import shutil
from contextlib import contextmanager

import pytest

from alsos_qt.storage.database.folder import DataFolder
from alsos_qt.storage.store import Store
from tests.storage.files import SAMPLES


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
def sample(folder):
    """Puts the sample of a version in the database's place, and gives its path."""

    def put(version):
        folder.mkdir(exist_ok=True)
        return shutil.copyfile(SAMPLES / f"version-{version}.sqlite", folder / "games.sqlite")

    return put


@pytest.fixture
def read_only(monkeypatch):
    """Within it the data folder refuses writing, as permissions would if they bound everyone."""

    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    @contextmanager
    def refusing():
        with monkeypatch.context() as patch:
            patch.setattr(DataFolder, "lock", refuse)
            yield

    return refusing
