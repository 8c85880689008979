import shutil
from contextlib import closing
from pathlib import Path

import pytest

from alsos_qt.duplicate.attempts import replayed
from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.storage.repositories.duplicates import FirstAttempt, PlayedDeals
from alsos_qt.storage.store import Store

CODE = "1118-0000-0332"
BEGUN = FirstAttempt(CODE, 100, PlayedDeals(("pass,take",)))


def noted(path, *attempts, profile=1):
    with closing(Store(path, profile=profile)) as store:
        for each in attempts:
            store.duplicates.note(each)
    with closing(Store(path, profile=profile)) as store:
        return store.duplicates.attempts()


def test_an_attempt_never_goes_back_and_help_is_never_forgotten(tmp_path):
    helped = BEGUN._replace(helped=True)
    assert noted(tmp_path, helped) == [helped]
    assert noted(tmp_path, FirstAttempt(CODE, 200, PlayedDeals(("pass",)))) == [helped]


def test_each_profile_has_its_own_first_attempt(tmp_path):
    assert noted(tmp_path, BEGUN) == [BEGUN]
    assert noted(tmp_path, profile=2) == []


@pytest.mark.parametrize("change", ["moves = '['", "moves = '[1]'", "margins = 'null'"])
def test_a_garbled_attempt_is_no_second_chance(tmp_path, change):
    noted(tmp_path, BEGUN)
    with closing(Store(tmp_path)) as store:
        store.database.change(lambda db: db.execute(f"UPDATE duplicates SET {change}"))
    assert noted(tmp_path) == [FirstAttempt(CODE, 100, PlayedDeals(), helped=True)]


def test_the_stored_sample_has_its_round_and_its_field(tmp_path):
    sample = Path(__file__).with_name("samples") / "version-5.sqlite"
    shutil.copyfile(sample, tmp_path / "games.sqlite")
    code = RoundCode.of_any_release(CODE)
    with closing(Store(tmp_path, profile=2)) as store:
        (own,) = replayed(code, [0], store.duplicates.attempt(CODE).lines)
        field = replayed(code, [0] * 8, store.duplicates.field(CODE, 0))
    assert own == field[0]
    assert all(deal.result for deal in field)
