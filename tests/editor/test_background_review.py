"""The review as the worker's answers come in, and in a browser that has no worker."""

import json
from dataclasses import replace

from beamwright import load_level, parse_level, worker, write_level
from beamwright.app.editor.verdict import NO_WORKER
from beamwright.rating import review
from beamwright.rating.review import Review
from support.author import Author
from support.packs import own

LEVEL = load_level("classic-24")
UNSOLVED = write_level(replace(LEVEL, par=None, solution=None))
SOLVED_SO_FAR = Review("counting", "solved", LEVEL.par, solutions=[LEVEL.solution])


def waiting_for_review(text=UNSOLVED):
    author = Author(route="#editor/")
    author.hurried = False
    author.pick({"mine.toml": text})
    while not author.find("data-verdict"):
        author.advance()
    return author


def report(author, message, done=False):
    """Send a message of the search under way, ahead of its real answer."""
    (answer,) = (event for event in author.later if event["kind"] == "search-answer")
    author.send("search-answer", id=answer["id"], message=json.dumps(message), done=done)


def surveying(**options):
    """Return a list of three drafts, of which the worker has been given the first."""
    author = Author(route="#editor/")
    author.pick({f"{n}.toml": write_level(own(n)) for n in (1, 2, 3)})
    author.go("#")
    again = Author(route="#", storage=author.storage, **options)
    again.hurried = False
    again.go("#editor")
    while not again.requests:
        again.advance()
    return again


def asked_ids(author):
    return [parse_level(each["level"]).id for each in author.requests]


def key_of(author, level_id):
    (key,) = (key for key, text in author.storage.items() if level_id in text)
    return key.removeprefix("beamwright:draft:")


def test_a_report_moves_no_focus_and_keeps_what_is_being_typed():
    author = waiting_for_review()
    author.panel("level")
    author.type("title", "Untitled")  # shown as an empty field, unless it is being typed
    report(author, SOLVED_SO_FAR.to_json())
    assert author.verdict == f"Par {LEVEL.par} Counting solutions…"
    assert not author.effect("focus")
    author.advance()
    assert not author.effect("focus")
    assert author.find("data-input-do", "title")[0][1]["value"] == "Untitled"
    assert [each["par_only"] for each in author.requests].count(False) == 1


def test_a_report_leaves_typed_text_its_warning_and_its_one_undo_step():
    author = waiting_for_review()
    author.storage |= Author(write_level(own(1))).storage
    author.sync()
    author.panel("text")
    typed = UNSOLVED.replace("classic-24", "own-1")
    author.type("text", typed)
    author.run_out()
    assert author.verdict.startswith("Par")
    assert author.source == typed
    assert 'Another draft has the id "own-1"' in author.text
    author.type("text", typed + "#")
    author.press("Undo")
    assert author.source == UNSOLVED


def test_findings_stay_in_view_while_an_interrupted_search_catches_up():
    author = waiting_for_review()
    editor = author.route
    report(author, SOLVED_SO_FAR.to_json())
    author.go("#help")
    author.go(editor)
    report(author, Review().to_json())
    assert author.verdict.startswith(f"Par {LEVEL.par}")


def test_findings_stay_if_the_worker_cannot_finish():
    author = waiting_for_review()
    report(author, SOLVED_SO_FAR.to_json())
    report(author, {}, done=True)
    assert author.verdict == f"Par {LEVEL.par} At least 1 solution"


def test_selecting_leaves_the_search_running_and_a_stroke_asks_once():
    author = waiting_for_review()
    author.requests.clear()
    empty = [(x, 0, 0) for x in range(8) if (x, 0, 0) not in author.board.pieces]
    author.drag(*empty[:3])
    assert author.requests == []
    author.brush("wall")
    author.drag(*empty[:3])
    assert len(author.requests) == 1


def test_the_survey_turns_to_the_draft_that_the_author_waits_for():
    author = surveying()
    (first,) = asked_ids(author)
    wanted = next(each for each in ("own-1", "own-2") if each != first)
    author.send("press", command=f"save {key_of(author, wanted)}")
    while not author.effect("download"):
        author.advance()
    assert asked_ids(author) == [first, wanted]
    author.run_out()
    assert "Checking" not in author.text


def test_the_survey_drops_a_draft_that_is_deleted():
    author = surveying()
    (first,) = asked_ids(author)
    author.send("press", command=f"delete {key_of(author, first)}")
    assert author.effect("stop-search")
    author.run_out()
    assert sorted(asked_ids(author)) == ["own-1", "own-2", "own-3"]
    assert "Checking" not in author.text


def test_the_survey_begins_again_on_a_draft_that_another_tab_changes():
    author = surveying()
    (first,) = asked_ids(author)
    other = Author(route=f"#editor/{key_of(author, first)}", storage=author.storage)
    other.panel("text")
    other.type("text", "map = '. .'")
    author.sync()
    assert author.effect("stop-search")
    author.run_out()
    assert "Not a puzzle yet" in author.text


def test_without_a_worker_the_page_checks_a_draft_and_the_list():
    author = Author(write_level(own(2, par=None, solution=None)), has_worker=False)
    assert author.verdict == f"Par {own(2).par} 1 solution"
    author.go("#editor")
    assert f"Par {own(2).par}" in author.text
    assert NO_WORKER not in author.text


def test_without_a_worker_the_check_waits_for_a_rest_in_the_typing(monkeypatch):
    author, answer, searches = Author(write_level(own(2)), has_worker=False), worker.answer, []
    monkeypatch.setattr(worker, "answer", lambda *given: searches.append(1) or answer(*given))
    author.panel("text")
    for segments in (9, 99, 999):
        author.type("text", f"segments = {segments}\n{write_level(own(2))}")
        author.idle(0.5)
    assert (searches, author.verdict) == ([], "Checking… ")
    author.idle(1)
    assert searches == [1]
    assert author.verdict.startswith(f"Par {own(2).par}")


def test_without_a_worker_a_file_that_waits_for_the_check_needs_no_rest():
    author = Author(write_level(own(2)), has_worker=False)
    author.panel("level")
    author.press("Segments: more")
    assert author.verdict.startswith("Checking")
    author.key("s", ctrl=True)
    assert author.status.startswith("Saved as")


def test_a_check_that_gives_up_for_want_of_a_worker_says_so(monkeypatch):
    monkeypatch.setitem(review.STAGE_WORK, "solving", 400)
    assert NO_WORKER not in Author(UNSOLVED).verdict
    author = Author(UNSOLVED, has_worker=False)
    assert author.verdict.startswith(f"Search gave up {NO_WORKER}")
    author.panel("check")
    assert "the search is kept short" in author.text
    author.press("Search longer")
    assert author.verdict.startswith("Search gave up")
    assert "Search longer" not in author.text
