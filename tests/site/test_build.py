import gzip
import io
import os
import re
import subprocess
import sys
import zipfile

import pytest

from beamwright.level.shipped import shipped_files
from beamwright.rating.catalogue import MECHANICS
from docstrings import shorten_docstrings
from support import ONE_FILE, ROOT, SITE
from toolchain import WEB


def asset(name):
    (path,) = (SITE / "assets").glob(f"{name}-*")
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(path.read_bytes()))).namelist()


def test_the_pages_wheel_is_bytecode_and_levels_without_the_command():
    names = asset("wheel")
    assert "beamwright/optics/tracer.pyc" in names
    boards = len(MECHANICS) + len(list((ROOT / "py/beamwright/rating/boards/pieces").iterdir()))
    assert sum(name.endswith(".toml") for name in names) == len(shipped_files()) + boards
    assert "beamwright/levels/summaries.json" in names
    assert [name for name in names if re.search(r"\.py$|/(cli|api|svg)/", name)] == []
    assert "micropip/__init__.pyc" in asset("stdlib")


DOCUMENTED = '''"""A module."""
class Lamp:
    """Gives light, é.

    And more.
    """  # a comment

    def shine(self, power):
        """Shine."""
        assert power, """No docstring."""
'''


def test_shortening_docstrings_moves_no_line_and_keeps_the_asserts():
    module = {}
    exec(shorten_docstrings(DOCUMENTED.encode()), module)
    lamp = module["Lamp"]
    assert (module["__doc__"], lamp.__doc__, lamp.shine.__doc__) == ("", "Lamp", "shine")
    with pytest.raises(AssertionError, match="No docstring") as raised:
        lamp().shine(0)
    assert raised.traceback[-1].lineno + 1 == len(DOCUMENTED.splitlines())


def test_the_pages_engine_reads_no_docstring():
    for path in (ROOT / "py" / "beamwright").rglob("*.py"):
        if "cli" not in path.parts:
            assert not re.search(r"__doc__|getdoc", path.read_text("utf-8")), path


def test_the_whole_site_is_smaller_than_stock_pyodide():
    def count_sent_bytes(paths):
        contents = [path.read_bytes() for path in paths if path.is_file()]
        return sum(min(len(each), len(gzip.compress(each))) for each in contents)

    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    stock = [WEB / "node_modules" / "pyodide" / name for name in (*names, "pyodide-lock.json")]
    ours = [path for path in SITE.rglob("*") if path.name != ONE_FILE.name]
    assert count_sent_bytes(ours) < count_sent_bytes(stock)


def test_no_published_name_is_one_that_pages_would_hide():
    assert [path for path in SITE.rglob("*") if path.name.startswith(("_", "."))] == []
    assert (SITE / "beamwright.html").read_bytes() == ONE_FILE.read_bytes()


def test_the_licences_of_what_is_bundled_are_shipped():
    text = (SITE / "licences.txt").read_text("utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT",
        "Preact",
        "three.js authors",
    ):
        assert words in text


# What shows that a library is inside the runtime, and words that only its notice has.
INSIDE_THE_RUNTIME = {
    b"ErrorStackParser": "error-stack-parser",
    b"StackFrame": "StackFrame",
    b"compressPackage": "Pierre Curto",
    b"hiwire": "pyodide/hiwire",
    b"HACL*": "HACL* Contributors",
    b"mimalloc": "Daan Leijen",
    b"mousebender": "Brett Cannon",
    b"asyncio/sslproto": "MagicStack",
    b"PyInit__zstd": "Ma Lin",
    b"PyInit_unicodedata": "Unicode, Inc.",
}


def test_each_library_inside_the_runtime_has_its_notice():
    text = (SITE / "licences.txt").read_text("utf-8")
    shipped = b"".join(
        gzip.decompress(path.read_bytes()) if path.suffix == ".bin" else path.read_bytes()
        for path in (SITE / "assets").iterdir()
    )
    for sign, words in INSIDE_THE_RUNTIME.items():
        assert (sign in shipped, words in text) == (True, True), sign


def test_no_action_of_the_workflow_runs_on_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    workflow = (ROOT / ".github" / "workflows" / "pages.yml").read_text()
    used = dict(re.findall(r"uses: actions/(.+)@v(\d+)", workflow))
    assert used.keys() == first_on_node_24.keys()
    assert [name for name, major in used.items() if int(major) < first_on_node_24[name]] == []


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text()


def test_the_scripts_hold_no_level_and_no_save_format():
    for path in (ROOT / "web" / "src").rglob("*.js"):
        assert not re.search(r"classic-|beamwright:|first_win|\bpar\b", path.read_text("utf-8"))


def failure_of(script, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, ROOT / script, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_missing_node_gets_a_message_that_says_what_to_install():
    assert "needs Node.js 20 or newer" in failure_of("build/make_site.py", PATH="")


def test_a_missing_browser_gets_a_message_that_says_what_to_install():
    assert "need Chromium" in failure_of("tests/support/chromium.py", BEAMWRIGHT_CHROMIUM="none")


def test_ratings_that_cannot_be_used_stop_the_build_with_the_cause(tmp_path):
    ratings = tmp_path / "ratings.json"
    assert "cannot be read" in failure_of("build/make_site.py", "--ratings", ratings)
    ratings.write_text('{"format": 1, "levels": [{"id": "classic-01"}]}')
    assert "players" in failure_of("build/make_site.py", "--ratings", ratings)


def test_a_build_does_not_replace_somebody_elses_site(tmp_path):
    (tmp_path / "site").mkdir()
    (own := tmp_path / "site" / "index.html").write_text("mine")
    command = [sys.executable, ROOT / "build" / "make_site.py", "--into", tmp_path]
    refusal = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "something other than a build" in refusal
    assert own.read_text() == "mine"
