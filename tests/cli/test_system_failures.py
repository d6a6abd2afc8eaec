"""The command as a process, when the system fails it or the user stops it."""

import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from beamwright.cli import server
from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def run_in_shell(words, cwd=None, before=""):
    script = f'{before}"$0" -B -m beamwright {words}'
    command = ["sh", "-c", script, sys.executable]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "words", ["trace classic-01", "link classic-01", "check classic-01 --json", "--help"]
)
def test_a_full_disk_gets_one_line(words):
    done = run_in_shell(f"{words} > /dev/full")
    assert (done.returncode, done.stderr.strip()) == (2, "Error: No space left on device.")


def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path):
    (tmp_path / "board.svg").write_text("earlier")
    done = run_in_shell("render classic-01 -o board.svg", tmp_path, before="ulimit -f 1; ")
    assert done.returncode == 2
    assert "board.svg: cannot be written" in done.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"board.svg": "earlier"}


@pytest.mark.parametrize(
    "words", ["solve - <&-", "check - <&-", "unlink - <&-", "link - 0>/dev/null"]
)
def test_a_closed_standard_input_gets_one_line(words):
    done = run_in_shell(words)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith("Error: Standard input")


INTERRUPTED_START = """
import pkgutil, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
entry, module = sys.argv[1:]
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == module and signal.raise_signal(2)
)
pkgutil.resolve_name(entry)()
"""


@pytest.mark.parametrize("module", ["click", "beamwright.errors", "beamwright.world.board"])
def test_ctrl_c_during_the_imports_gets_one_line(module):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    command = [sys.executable, "-c", INTERRUPTED_START, project["scripts"]["beamwright"], module]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "Aborted!\n")


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(platform, reused, monkeypatch):
    monkeypatch.setattr(server, "site_folder", Path)
    monkeypatch.setattr(sys, "platform", platform)
    with server.bind(0, None) as bound:
        assert bool(bound.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused
