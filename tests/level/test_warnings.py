"""Files that read, but perhaps not as their author meant."""

import pytest

from beamwright import parse_level, write_level
from beamwright.level.shipped import shipped_files
from beamwright.level.warnings import find_warnings

ROWS = 'map = ["# . /", ". . #"]\n'
ACCENTED = 'title = "Café"\nmap = "# ."\n'


def test_rows_typed_as_a_list_read_as_layers_with_a_question():
    assert parse_level(ROWS).opening.board.size == (3, 1, 2)
    [warning] = find_warnings(ROWS)
    assert "Did you mean rows?" in warning


def test_layers_one_row_deep_are_not_questioned_as_the_writer_spells_them():
    assert find_warnings(write_level(parse_level(ROWS))) == []


def test_windows_1252_reads_with_a_warning():
    data = ACCENTED.encode("cp1252")
    assert parse_level(data).title == "Café"
    [warning] = find_warnings(data)
    assert "Windows-1252" in warning
    assert "Save it as UTF-8." in warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_unicode_gets_no_warning(encoding):
    assert find_warnings(ACCENTED.encode(encoding)) == []


@pytest.mark.parametrize("content", [b"\xe9 = ", b"\x81\0\0", 'map = ["?", "?"]', ""])
def test_a_file_that_cannot_be_read_has_no_warnings(content):
    assert find_warnings(content) == []


def test_no_shipped_level_has_a_warning():
    assert not [file for file in shipped_files().values() if find_warnings(file.read_bytes())]
