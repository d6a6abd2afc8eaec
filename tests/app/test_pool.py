import json
from itertools import permutations

import pytest

from beamwright import BeamwrightError
from beamwright.level.writer import fingerprint
from beamwright.progress.classroom.pool import MOST_WINS, Pool
from beamwright.progress.classroom.ratings_file import read_ratings, write_ratings
from beamwright.rating.score import Rating
from support import DATA
from support.pupils import progress, win
from support.shipped import CLASSIC, ENIGMA

LEVELS = {level.id: level for level in CLASSIC + ENIGMA}
BOARDS = {key: fingerprint(level) for key, level in LEVELS.items()}
FIRST, SECOND = CLASSIC[:2]
RATINGS = (DATA / "format-1" / "ratings.json").read_text()
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def pooled(*files):
    pool = Pool(BOARDS, LEVELS.get)
    for number, file in enumerate(files):
        list(pool.add_file(f"{number}.json", file.encode() if isinstance(file, str) else file))
    return pool


def plays(*files):
    return dict(pooled(*files).average())


def test_every_shipped_solution_counts_as_a_win():
    assert plays(progress("a", *map(win, LEVELS.values()))) == dict.fromkeys(LEVELS, (1, 60, 5))


@pytest.mark.parametrize("sample", ["progress.json", "progress-chamber.json"])
def test_the_format_1_progress_samples_are_pooled(sample):
    text = (DATA / "format-1" / sample).read_text()
    assert pooled(text).wins == len(json.loads(text)["first_wins"]) > 0


def test_a_player_counts_once_with_their_earliest_valid_win():
    files = [
        progress("a", win(FIRST, 1, won_at="2027-01-01T07:00:00Z", solution="wait")),
        progress("a", win(FIRST, 2, won_at="2027-01-01T10:00:00+02:00")),
        progress("a", win(FIRST, 3, won_at="2027-01-01T09:00:00Z")),
        progress("a", win(FIRST, 4)),
    ]
    for order in permutations(files):
        assert plays(*order) == {FIRST.id: (1, 2, 5)}


def test_without_dates_the_first_listed_counts():
    assert plays(progress("a", win(FIRST, 9), win(FIRST, 2))) == {FIRST.id: (1, 9, 5)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"solution": "wait"}, "does not clear the level"),
        ({"solution": "turn 99,99"}, "cannot be played"),
        ({"solution": "dance"}, "cannot be played"),
        ({"solution": None}, "has no solution"),
        ({"solution": "wait;" * 30_000}, "too long to replay"),
        ({"board": BOARDS[SECOND.id]}, "another version of the level"),
    ],
)
def test_a_bad_win_is_left_out_and_the_rest_of_its_file_counts(change, cause):
    pool = pooled(progress("a", win(FIRST, **change), win(SECOND)))
    ((file, level, found),) = pool.left_out
    assert (file, level) == ("0.json", FIRST.id)
    assert cause in found
    assert list(dict(pool.average())) == [SECOND.id]


def test_a_solution_that_cleared_one_level_is_replayed_for_another():
    pool = pooled(progress("a", win(FIRST), win(FIRST) | {"level": SECOND.id}))
    assert [each.level for each in pool.left_out] == [SECOND.id]


def test_a_win_of_an_unknown_level_is_only_counted():
    pool = pooled(progress("a", win(FIRST) | {"level": "elsewhere"}))
    assert (pool.wins, pool.unrated_wins, pool.left_out) == (0, 1, [])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "too deeply nested"),
        ("[]", "should be a JSON object"),
        (RATINGS, "a ratings file"),
        ('{"format": 2}', "newer Beamwright"),
        ('{"format": 1, "first_wins": []}', 'has no "player"'),
        (progress("", win(FIRST)), '"player" should be an id'),
        (progress("a", win(FIRST), win(SECOND, -1)), '"seconds" should be a number from 0 up'),
        (progress("a", win(FIRST), win(SECOND, float("nan"))), '"seconds" should be'),
        (progress("a", win(FIRST), win(SECOND, 1, "3")), '"actions" should be a number'),
        (progress("a", *[win(FIRST)] * (MOST_WINS + 1)), "more than 10,000 levels"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_file_is_skipped_whole(file, cause):
    pool = pooled(file, progress("b", win(SECOND)))
    assert [each.file for each in pool.skipped] == ["0.json"]
    assert cause in pool.skipped[0].cause
    assert dict(pool.average()) == {SECOND.id: (1, 60, 5)}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_files_are_read_as_notepad_saves_them(encoding):
    def saved(text):
        spread = json.dumps(json.loads(text) | {"name": "Zoë"}, indent=2, ensure_ascii=False)
        return spread.replace("\n", "\r\n").encode(encoding)

    assert plays(saved(progress("a", win(FIRST)))) == {FIRST.id: (1, 60, 5)}
    assert read_ratings(saved(RATINGS), BOARDS)[FIRST.id] == (25, 42.5, 2.2)


def test_the_format_1_ratings_sample_still_opens_and_is_still_what_is_written():
    assert read_ratings(RATINGS.encode(), BOARDS) == {
        FIRST.id: (25, 42.5, 2.2),
        SECOND.id: (3, 70, 4),
    }
    levels = json.loads(RATINGS)["levels"]
    ratings = [Rating(*(each[key] for key in Rating._fields)) for each in levels]
    assert json.loads(write_ratings(ratings, BOARDS)) == {"format": 1, "levels": levels}


def test_ratings_of_edited_and_missing_levels_are_dropped():
    assert read_ratings(RATINGS.encode(), {FIRST.id: "edited"}) == {}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer Beamwright"),
        ('"levels"', '"first_wins"', "one player's progress file"),
        ('"levels"', '"ratings"', 'has no "levels"'),
        ('"classic-02"', '"classic-01"', '"classic-01" twice'),
        ('"players": 25', '"players": 2.5', "a whole number"),
        ('"seconds": 42.5', '"seconds": null', 'entry 1 of "levels" has no "seconds"'),
    ],
)
def test_a_bad_ratings_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BeamwrightError, match=cause):
        read_ratings(RATINGS.replace(old, new).encode(), BOARDS)
