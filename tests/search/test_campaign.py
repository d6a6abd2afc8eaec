"""What the Enigma campaign promises as a whole."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

from beamwright.app.play.lesson import choose_lesson
from beamwright.budget import Budget
from beamwright.cli.commands import main
from beamwright.level.shipped import levels_folder, shipped_chapters
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.progression import MOST_UNKNOWN, choose_next_level, list_unknown_mechanics
from beamwright.rating.resistance import find_winner
from beamwright.rating.shipped import shipped_summaries
from beamwright.search.board_kinds import order_matters
from beamwright.world.state import find_scheduled
from support.random_play import random_clears
from support.shipped import CHAMBERS, CLASSIC, ENIGMA, OPEN

SUMMARIES = shipped_summaries()
BY_ID = {level.id: level for level in ENIGMA}
CHAPTERS = [chapter for chapter in shipped_chapters() if chapter.game == "enigma"]
MAIN_PATH = [each for chapter in CHAPTERS for each in chapter.main_path]
CLOSING = [each for chapter in CHAPTERS for each in chapter.main_path[-3:]]


def test_its_size_and_variety():
    boards = [level.opening.board for level in ENIGMA]
    assert len(ENIGMA) >= 120
    assert len(CHAPTERS) == 12
    assert sum(board.size[2] > 1 for board in boards) >= 25
    assert max(board.size[2] for board in boards) == 8
    assert len(CHAMBERS) >= 25
    assert sum(bool(find_scheduled(board.pieces)) for board in boards) >= 10


def test_every_mechanic_is_in_a_level_and_nine_in_ten_are_in_two():
    uses = Counter(mechanic for level in ENIGMA for mechanic in SUMMARIES[level.id].mechanics)
    uses["bender.bend"] = sum("bender.bend" in SUMMARIES[level.id].mechanics for level in OPEN)
    assert (+uses).keys() == MECHANICS.keys()
    assert sum(count > 1 for count in uses.values()) >= 0.9 * len(MECHANICS)


def test_check_proves_every_level():
    result = CliRunner().invoke(main, ["check", str(levels_folder()), "--quick", "--json"])
    checks = json.loads(result.stdout)["levels"]
    assert [(each["id"], each["faults"]) for each in checks if each["faults"]] == []
    assert [each["id"] for each in checks] == [level.id for level in CLASSIC + ENIGMA + OPEN]
    proofs = ("cleared_at_start", "solution_clears", "par")
    assert {tuple(map(each.get, proofs)) for each in checks} == {(False, True, "right")}
    assert {each["needed"] for each in checks if not each["is_open"]} == {True}
    assert result.exit_code == 0


@pytest.mark.parametrize("level_id", [each for c in CHAPTERS for each in c.level_ids[-2:]])
@pytest.mark.slow
def test_a_chapter_ends_in_levels_that_do_not_fall_to_luck(level_id):
    assert BY_ID[level_id].par >= 6
    assert random_clears(BY_ID[level_id], tries=100) < 2


@pytest.mark.parametrize("level_id", CLOSING)
def test_the_last_three_levels_of_a_chapter_resist_the_simulated_players(level_id):
    assert find_winner(BY_ID[level_id], Budget()) is None


def test_twelve_of_those_depend_on_order_or_time():
    openings = [BY_ID[level_id].opening for level_id in CLOSING]
    assert sum(bool(each.walkers) or order_matters(each.board) for each in openings) >= 12


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.title)
def test_a_chapter_has_a_short_main_path_and_short_branches(chapter):
    assert 8 <= len(chapter.main_path) <= 10
    assert 1 <= max(map(len, chapter.branches.values())) <= 3  # the map has room for three


def with_unknown_mechanics(level_ids):
    known = set()
    for level_id in level_ids:
        yield level_id, list_unknown_mechanics(SUMMARIES[level_id], known)
        known.update(SUMMARIES[level_id].mechanics)


def count_too_many_unknown(level_ids):
    unknown = with_unknown_mechanics(level_ids)
    return {level_id: len(new) for level_id, new in unknown if len(new) > MOST_UNKNOWN}


@pytest.mark.parametrize("level_ids", [MAIN_PATH, list(BY_ID)], ids=["main path", "every level"])
def test_a_level_brings_at_most_three_unknown_mechanics(level_ids):
    # Any first level has a sender, a receiver and a mirror, each with two mechanics. Any first
    # portal has a gun, a surface, a place and a use.
    assert count_too_many_unknown(level_ids) == {"on-the-slant": 6, "in-and-out": 4}
    after_classic = count_too_many_unknown([*(level.id for level in CLASSIC), *level_ids])
    assert after_classic.keys() & BY_ID.keys() == {"in-and-out"}


def test_the_main_path_prepares_a_player_for_each_branch():
    for stem, sides in (branch for chapter in CHAPTERS for branch in chapter.branches.items()):
        so_far = MAIN_PATH[: MAIN_PATH.index(stem) + 1]
        assert count_too_many_unknown([*so_far, *sides]).keys().isdisjoint(sides)


def played_easiest_first(games, *, from_the_first=True):
    """Each level with its unknown mechanics, for a player who takes these games in turn."""
    known = set()
    for levels in games:
        ids = {level.id for level in levels}
        left = [each for each in SUMMARIES.values() if each.id in ids]
        level = SUMMARIES[levels[0].id] if from_the_first else choose_next_level(left, known)
        while level:
            yield level.id, list_unknown_mechanics(level, known)
            known.update(level.mechanics)
            left.remove(level)
            level = choose_next_level(left, known)


@pytest.mark.parametrize("from_the_first", [True, False])
@pytest.mark.parametrize(
    "games", [[CLASSIC, ENIGMA], [ENIGMA], [CLASSIC + ENIGMA]], ids=["in turn", "Enigma", "as one"]
)
def test_next_brings_little_that_is_new_at_a_time(games, from_the_first):
    counts = [len(new) for _, new in played_easiest_first(games, from_the_first=from_the_first)]
    assert len(counts) == sum(map(len, games))
    assert max(counts) <= 7
    assert sum(count > MOST_UNKNOWN for count in counts) <= 10


def things_in(level):
    """Its mechanics, and what else a tip may have to explain."""
    board = level.opening.board
    things = {
        *SUMMARIES[level.id].mechanics,
        len(level.opening.walkers),
        ("tall", board.size[2] > 1),
    }
    for piece in board.pieces.values():
        flags = (name for name in ("hold", "invert", "when") if getattr(piece, name, None))
        things |= {piece.kind, *((piece.kind, name) for name in flags)}
        things |= {getattr(piece, "goal", "on"), ("any", piece.label.startswith("any"))}
    return things


def with_something_new(level_ids):
    seen = set()
    for level_id in level_ids:
        if fresh := things_in(BY_ID[level_id]) - seen:
            seen |= fresh
            yield level_id


def test_a_tip_is_short_and_only_where_something_is_new_in_some_order():
    easiest_first = [level_id for level_id, _ in played_easiest_first([ENIGMA])]
    orders = (BY_ID, MAIN_PATH, easiest_first)
    firsts = {each for order in orders for each in with_something_new(order)}
    assert {level.id for level in ENIGMA if level.tip} - firsts == set()
    assert max(len(level.tip) for level in ENIGMA) <= 100


def test_what_a_side_level_would_have_taught_is_still_taught_on_the_main_path():
    """The first main level to need such a thing explains it, unless it closes a chapter."""
    seen, taught_aside = set(), set()
    unknown = dict(with_unknown_mechanics(MAIN_PATH))
    for level in ENIGMA:
        fresh = things_in(level) - seen
        if level.id in unknown:
            seen |= fresh
            if fresh & taught_aside and level.id not in CLOSING:
                assert choose_lesson(level, unknown[level.id]), level.id
                # Only a tip can explain what is not a mechanic.
                assert level.tip or fresh & taught_aside <= MECHANICS.keys(), level.id
        elif level.tip:
            taught_aside |= fresh
    assert seen & taught_aside
