"""Reading a campaign's list of chapters."""

import json

import pytest

from beamwright import LevelError
from beamwright.level.chapters import CHAPTERS_FILE, read_chapters


def read(folder, entries):
    (folder / CHAPTERS_FILE).write_text(json.dumps({"game": {"One": entries}}))
    return read_chapters(folder)[0]


def test_a_plain_list_is_all_main_path(tmp_path):
    chapter = read(tmp_path, ["a", "b", 3])
    assert chapter.main_path == chapter.level_ids == ["a", "b", "3"]


def test_an_inner_list_hangs_from_the_level_before_it(tmp_path):
    chapter = read(tmp_path, ["a", ["b", "c"], "d"])
    assert chapter.branches == {"a": ["b", "c"], "d": []}
    assert chapter.main_path == ["a", "d"]
    assert list(chapter.files(tmp_path)) == ["a", "b", "c", "d"]


@pytest.mark.parametrize("entries", [[["a"], "b"], ["a", ["b", ["c"]]]])
def test_a_branch_must_hang_from_a_main_level(tmp_path, entries):
    with pytest.raises(LevelError, match="follows a main level"):
        read(tmp_path, entries)
