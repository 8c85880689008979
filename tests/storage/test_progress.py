import json
from pathlib import Path

import pytest

from alsos_qt.storage.progress import FILE_NAME, MOST_OWED, Progress, Tally

# As the first release writes it. Every later release must read this whole.
VERSION_1 = """{
 "version": 1,
 "finished": ["pack", "tricks"],
 "steps": {"trumps": 3},
 "drills": {"count": {"asked": 7, "right": 4, "owed": 3}}
}"""


def test_the_first_format_opens_whole(tmp_path):
    (tmp_path / FILE_NAME).write_text(VERSION_1)
    progress = Progress(tmp_path)
    assert progress.finished == {"pack", "tricks"}
    assert progress.steps == {"trumps": 3}
    assert progress.tally("count") == Tally(7, 4, 3)


def test_every_change_is_there_at_the_next_start(tmp_path):
    progress = Progress(tmp_path / "new")
    progress.reach("pack", 2)
    progress.finish("pack")
    progress.reach("tricks", 1)
    progress.answer("name", False)
    again = Progress(tmp_path / "new")
    assert (again.finished, again.steps) == ({"pack"}, {"tricks": 1})
    assert again.tally("name") == Tally(1, 0, 2)
    assert not progress.unsaved


def test_a_miss_is_paid_off_by_two_right_answers():
    assert Tally().after(False).after(True).owed == 1
    assert Tally().after(False).after(True).after(True).after(True) == Tally(4, 3, 0)
    assert Tally(owed=MOST_OWED).after(False).owed == MOST_OWED


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00",
        b"[]",
        b"[" * 100_000,
        VERSION_1[:60].encode(),
        VERSION_1.replace('"trumps": 3', '"trumps": -1').encode(),
        VERSION_1.replace('["pack", "tricks"]', '"pack"').encode(),
        VERSION_1.replace('"owed": 3', '"owed": "3"').encode(),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_kept_beside_a_fresh_one(tmp_path, content):
    (tmp_path / "learning.damaged-1.json").write_text("older")
    (tmp_path / FILE_NAME).write_bytes(content)
    progress = Progress(tmp_path)
    progress.finish("bela")
    assert progress.set_aside.read_bytes() == content
    assert (tmp_path / "learning.damaged-1.json").read_text() == "older"
    assert Progress(tmp_path).finished == {"bela"}


def test_the_file_of_a_later_release_is_left_alone(tmp_path):
    content = json.dumps({"version": 2, "anything": 1})
    (tmp_path / FILE_NAME).write_text(content)
    progress = Progress(tmp_path)
    progress.finish("pack")
    assert progress.newer and progress.unsaved and progress.finished == {"pack"}
    assert (tmp_path / FILE_NAME).read_text() == content


def test_a_read_only_folder_loses_nothing_and_saving_resumes(tmp_path, monkeypatch):
    (tmp_path / FILE_NAME).write_text(VERSION_1)
    progress = Progress(tmp_path)

    def refuse(*_, **__):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        progress.finish("trumps")
    assert progress.unsaved
    assert (tmp_path / FILE_NAME).read_text() == VERSION_1
    progress.finish("counting")
    assert not progress.unsaved
    assert Progress(tmp_path).finished == {"pack", "tricks", "trumps", "counting"}
