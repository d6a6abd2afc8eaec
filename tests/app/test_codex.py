import pytest

from beamwright import solve
from beamwright.app.codex.entries import list_mechanics_of, list_pieces, list_pieces_with
from beamwright.app.play.lesson import IntroducedMechanics
from beamwright.level import legend
from beamwright.level.shipped import shipped_levels
from beamwright.pieces import KINDS, Piece
from beamwright.pieces.properties import Words
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.exhibits import load_exhibit, load_piece_exhibit
from beamwright.rating.piece_kinds import list_piece_kinds
from beamwright.rating.shipped import shipped_summaries
from support.tab import Tab, text_of, walk

PIECE_BOARDS = {kind: board for kind in KINDS if (board := load_piece_exhibit(kind))}
RAINBOW = MECHANICS["prism.white"]


def links(tab, start):
    routes = (node[1].get("href", "") for node in walk(tab.tree) if node[0] == "a")
    return {route.removeprefix(start) for route in routes if route.startswith(start)}


def listed_pieces(tab):
    return {route for route in links(tab, "#codex/piece/") if "/" not in route}


def listed_mechanics(tab):
    return {route for route in links(tab, "#codex/") if "/" not in route}


def go_back(tab):
    tab.go(next(node[1]["href"] for node in walk(tab.tree) if node[0] == "a"))


def query(tab):
    return tab.find("type", "search")[0][1]["value"]


def open_for_a_while(tab, level_id):
    tab.go(f"#play/{level_id}")
    tab.now += 5
    tab.go("#codex")


@pytest.fixture(scope="module")
def spoiled():
    tab = Tab("#codex")
    tab.press("Show spoilers")
    return tab


@pytest.fixture
def contents(spoiled):
    spoiled.go("#")
    spoiled.go("#codex")
    return spoiled


# The list and its spoilers


def test_it_hides_what_has_not_been_met_and_counts_what_is_known():
    tab = Tab("#codex")
    assert links(tab, "#codex/") == set()
    assert "0 of 128 known" in tab.text
    assert f"hides 128 mechanics and {len(KINDS)} pieces" in tab.text
    tab.solve(1)
    open_for_a_while(tab, "classic-03")
    assert "6 of 128 known" in tab.text
    first, third = (shipped_summaries()[f"classic-0{number}"].mechanics for number in (1, 3))
    assert listed_mechanics(tab) == {*first, *third}
    assert listed_pieces(tab) == {"sender", "receiver", "mirror", "splitter"}
    assert RAINBOW.name not in tab.text


def test_the_warning_is_lifted_and_put_back_and_that_is_remembered():
    tab = Tab("#codex/prism.white")
    assert "not met that mechanic" in tab.alerts
    assert RAINBOW.name not in tab.text
    tab.press("Show spoilers")
    assert (listed_mechanics(tab), listed_pieces(tab)) == (MECHANICS.keys(), KINDS.keys())
    tab = tab.reloaded()
    assert tab.app.screen.title == RAINBOW.name
    tab.go("#codex")
    tab.press("Hide spoilers")
    assert links(tab, "#codex/") == set()


def test_pictures_arrive_over_several_frames_and_then_the_page_rests():
    tab = Tab("#codex")
    tab.hurried = False
    tab.press("Show spoilers")
    assert 0 < len(tab.find("scene")) < len(MECHANICS)
    while tab.later:
        tab.advance()
    assert len(tab.find("scene")) == len(MECHANICS) + len(KINDS)


def test_what_a_generated_puzzle_introduces_is_no_spoiler():
    tab = Tab("#daily/2026-12-20")
    introduced = tab.app.context.shared(IntroducedMechanics).ids
    tab.go("#codex")
    assert listed_mechanics(tab) == introduced != set()
    assert "0 of 128 known" in tab.text


def test_a_mechanic_from_a_generated_puzzle_brings_its_piece_if_it_has_only_one():
    tab = Tab()
    store = tab.app.context.store
    store.save_player(store.player._replace(taught=("prism.white", "sensor.powered", "gone.now")))
    tab.go("#codex")
    assert listed_mechanics(tab) == {"prism.white", "sensor.powered"}
    assert listed_pieces(tab) == {"prism"}


@pytest.mark.parametrize("address", ["nothing", "piece/nothing", "prism.white/nothing"])
def test_an_unknown_entry_is_named(address):
    assert f"no entry called '{address}'" in Tab(f"#codex/{address}").alerts.replace('"', "'")


# The search


@pytest.mark.parametrize("field", ["name", "sentence", "family"])
def test_a_search_finds_a_name_a_sentence_or_a_family_in_any_case(contents, field):
    contents.type("search", f"  {getattr(RAINBOW, field).swapcase()} ")
    assert RAINBOW.id in listed_mechanics(contents)
    assert not any(each.startswith("lock.") for each in listed_mechanics(contents))


def test_each_key_narrows_the_list_and_the_number_found_is_announced(contents):
    found = []
    for typed in ("d", "do", "door"):
        contents.type("search", typed)
        found.append(links(contents, "#codex/"))
        assert contents.status.startswith(f"{len(found[-1])} entr")
        assert contents.status in text_of(contents.find("id", "codex-results")[0])
    assert found[0] > found[1] >= found[2] >= {"piece/door"}
    assert KINDS["door"].description in contents.text


@pytest.mark.parametrize(
    ("typed", "same"), [("doors", "door"), ("color", "colour"), ("white, prism!", "prism white")]
)
def test_a_search_forgives_plurals_spelling_order_and_punctuation(contents, typed, same):
    contents.type("search", same)
    expected = links(contents, "#codex/")
    contents.type("search", typed)
    assert links(contents, "#codex/") == expected != set()


def test_a_search_matches_only_the_starts_of_words(contents):
    contents.type("search", "lock")
    assert "lock" in listed_pieces(contents)
    assert listed_pieces(contents).isdisjoint({"blocker", "mirror_block"})


@pytest.mark.parametrize("typed", ["zebra", "<script>", "(.*", "זברה"])
def test_a_search_that_finds_nothing_says_so_and_can_be_cleared(contents, typed):
    contents.type("search", typed)
    assert links(contents, "#codex/") == set()
    assert contents.status.startswith("Nothing matches")
    assert typed in contents.status
    contents.press("Clear the search")
    assert (query(contents), contents.effect("focus")["id"]) == ("", "codex-search")
    assert listed_mechanics(contents) == MECHANICS.keys()


def test_cards_that_a_key_brings_back_arrive_a_few_at_a_time():
    tab = Tab("#codex")
    tab.press("Show spoilers")
    tab.type("search", "zebra")
    tab.hurried = False
    tab.type("search", "")
    assert 0 < len(links(tab, "#codex/")) < len(KINDS)
    while tab.later:
        tab.advance()
    assert (listed_mechanics(tab), listed_pieces(tab)) == (MECHANICS.keys(), KINDS.keys())


def test_a_search_counts_the_matches_that_it_hides_and_does_not_name_them():
    tab = Tab()
    open_for_a_while(tab, "classic-01")
    tab.type("search", RAINBOW.sentence)
    assert tab.status == "1 entry matches, but you have not met it."
    assert (links(tab, "#codex/"), RAINBOW.name in tab.text) == (set(), False)
    tab.type("search", "mirror")
    met, status = links(tab, "#codex/"), tab.status
    tab.press("Show spoilers")
    hidden = links(tab, "#codex/") - met
    assert status == f"{len(met)} entries match, and {len(hidden)} more that you have not met."
    assert query(tab) == "mirror"


def test_a_search_is_kept_for_back_but_not_for_the_next_visit(contents):
    contents.type("search", "door")
    found = links(contents, "#codex/")
    for route in ("#codex/piece/door", "#codex/sensor.powered", "#codex/sensor.powered/about"):
        contents.go(route)
    for route in ("#codex/sensor.powered", "#codex/piece/door", "#codex"):
        go_back(contents)
        assert contents.route == route
    assert (query(contents), links(contents, "#codex/")) == ("door", found)
    contents.go("#")
    contents.go("#codex")
    assert query(contents) == ""


# Mechanics


@pytest.mark.parametrize("mechanic", MECHANICS.values(), ids=MECHANICS)
def test_a_mechanic_has_its_words_figures_and_levels_and_plays_without_saving(spoiled, mechanic):
    tab, saved = spoiled, dict(spoiled.storage)
    tab.go("#")
    tab.go(f"#codex/{mechanic.id}/about")
    assert mechanic.sentence in tab.text
    figures = [text_of(tab.find(name)[0]) for name in ("data-learning", "data-weight")]
    assert figures == [str(mechanic.learning), str(mechanic.weight)]
    users = {each.id for each in shipped_summaries().values() if mechanic.id in each.mechanics}
    assert links(tab, "#play/") == users
    assert listed_mechanics(tab) == {mechanic.id}
    assert listed_pieces(tab) == {piece.kind for piece in list_pieces_with(mechanic)} != set()

    tab.go(f"#codex/{mechanic.id}")
    assert mechanic.sentence in tab.text
    assert f"{mechanic.id}/about" in links(tab, "#codex/")
    assert "Cleared" not in tab.status
    for action in load_exhibit(mechanic.id).solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")
    tab.press("Next")
    assert tab.route.startswith("#codex")
    assert tab.route != f"#codex/{mechanic.id}"
    assert tab.storage == saved


def test_the_figures_are_only_in_a_fold_on_the_page_with_their_credit(contents):
    for route in ("#codex", "#codex/prism.white", "#codex/piece/prism"):
        contents.go(route)
        assert "Learning" not in contents.text
        assert "weight" not in contents.text.lower()
    contents.go("#codex/prism.white/about")
    *_, fold = (node for node in walk(contents.tree) if node[0] == "details")
    assert "open" not in fold[1]
    assert all(word in text_of(fold) for word in ("Learning", "Weight", "Lasers-Enigma"))


def test_back_skips_the_boards_that_next_has_led_through(contents):
    for route in ("#codex/piece/prism", "#codex/prism.primary", "#codex/prism.secondary"):
        contents.go(route)
    go_back(contents)
    assert contents.route == "#codex/piece/prism"


@pytest.mark.parametrize("entry", ["prism.white", "prism.white/about", "piece/door"])
def test_back_leads_to_the_level_that_an_entry_was_opened_from(contents, entry):
    for route in ("#play/classic-05", f"#codex/{entry}"):
        contents.go(route)
    go_back(contents)
    assert contents.route == "#play/classic-05"


# Pieces


@pytest.mark.parametrize("piece", list_pieces(), ids=KINDS)
def test_a_piece_has_its_picture_words_mechanics_and_levels(spoiled, piece):
    spoiled.go("#")
    spoiled.go(f"#codex/piece/{piece.kind}")
    assert spoiled.app.screen.title.lower() == KINDS[piece.kind].noun
    assert KINDS[piece.kind].description in spoiled.text
    (portrait,) = spoiled.find("class", "portrait")
    assert f"'{piece.kind}'" in str(portrait).replace('"', "'")
    assert listed_mechanics(spoiled) == {each.id for each in list_mechanics_of(piece)}
    users = {level.id for level in shipped_levels() if piece.kind in list_piece_kinds(level)}
    assert links(spoiled, "#play/") == users
    assert (f"{piece.kind}/try" in links(spoiled, "#codex/piece/")) == (piece.kind in PIECE_BOARDS)


def test_a_classic_portal_has_none_of_the_guns_mechanics(spoiled):
    spoiled.go("#")
    spoiled.go("#codex/piece/portal")
    assert listed_mechanics(spoiled) == {"portal.laser"}


@pytest.mark.parametrize("kind", PIECE_BOARDS)
def test_a_piece_is_tried_on_its_board_and_next_returns_to_its_page(contents, kind):
    board, saved = PIECE_BOARDS[kind], dict(contents.storage)
    assert kind in list_piece_kinds(board)
    assert solve(board).par == board.par
    contents.go(f"#codex/piece/{kind}")
    contents.go(f"#codex/piece/{kind}/try")
    assert board.tip in contents.text
    assert "Cleared" not in contents.status
    for action in board.solution:
        contents.make(action)
    assert contents.status.startswith("Cleared")
    contents.press("Next")
    assert (contents.route, contents.storage) == (f"#codex/piece/{kind}", saved)


@pytest.mark.parametrize("kind", ["door", "blocker"])  # a blocker is only ever in a tray
def test_a_piece_is_met_by_opening_a_level_that_has_it(kind):
    tab = Tab(f"#codex/piece/{kind}/try")
    assert "not met that piece" in tab.alerts
    assert kind not in listed_pieces(tab)
    level = next(each for each in shipped_levels() if kind in list_piece_kinds(each))
    open_for_a_while(tab, level.id)
    assert kind in listed_pieces(tab.reloaded())


def test_a_pieces_page_hides_the_mechanics_that_have_not_been_met():
    tab = Tab()
    open_for_a_while(tab, "classic-01")
    tab.go("#codex/piece/sender")
    assert listed_mechanics(tab) == {"sender.fixed", "sender.primary"}
    assert "7 still to meet" in tab.text


def test_a_new_kind_of_piece_gets_an_entry_with_no_more_work(monkeypatch):
    class Pebble(Piece):
        kind = noun = "pebble"
        description = "Lies in the way."

    monkeypatch.setitem(KINDS, "pebble", Pebble)
    # The level file's reader listed the kinds when it was imported.
    monkeypatch.setattr(legend, "_KIND", Words("kind of piece", {kind: kind for kind in KINDS}))
    tab = Tab("#codex")
    tab.press("Show spoilers")
    tab.type("search", "pebble")
    assert links(tab, "#codex/") == {"piece/pebble"}
    for route in ("#codex/piece/pebble", "#codex/piece/pebble/try"):
        tab.go(route)
        assert (tab.app.screen.title, len(tab.find("scene"))) == ("Pebble", 1)
        assert Pebble.description in tab.text
