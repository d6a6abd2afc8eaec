"""What the shipped runtime imports to play, and that it has all that may be imported later.
`make test-runtime` goes further, and runs the engine's tests there."""

import json

import pytest

from runtime.shipped import find_command
from support import ROOT
from toolchain import run

LATE = (
    "app.editor",
    "app.generated",
    "app.classroom",
    "generator.v1.endless",
    "generator.v1.classic",
    "rating.review",
    "rating.finder",
    "rating.summarizer",
    "rating.score",
)


def late_ones_in(modules):
    return tuple(name for name in LATE if f"beamwright.{name}" in modules)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    run(*find_command(ROOT / "tests" / "runtime" / "imports.py", folder))
    return json.loads((folder / "report.json").read_text())


def test_a_start_compiles_nothing_that_the_build_could_and_the_result_is_the_same(report):
    assert report["patterns parsed"] == []
    assert set(report["patterns alike"]) == {True}
    assert report["methods ready"]


def test_the_editor_generator_and_rating_wait_until_needed_and_no_import_is_missing(report):
    assert "First light" in json.loads(report["answers"][-1])["title"]
    assert not any(answer.startswith('{"crash"') for answer in report["answers"])
    assert late_ones_in(report["to play"]) == ()
    assert late_ones_in(report["in all"]) == LATE
    assert report["missing"] == ["beamwright.api"]  # which the package names for type checkers
