"""The Makefile's set-up, on a Python that lacks what Debian keeps in python3-venv."""

import shutil
import subprocess
import sys

import pytest

from support import ROOT

# Like the real one, its venv has a python before it fails. Its pip installs nothing.
PYTHON = f"""#!/bin/sh
[ "$1" = -m ] || exec "{sys.executable}" "$@"
"{sys.executable}" "$@" --without-pip
[ -e has-venv ] || exit 1
printf '#!/bin/sh\\n' > .venv/bin/pip
chmod +x .venv/bin/pip
"""


@pytest.fixture
def checkout(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)
    return tmp_path


def set_up(checkout):
    command = ["make", "PYTHON=./python", ".venv/site-installed"]
    return subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)


def test_a_failed_set_up_names_the_package_and_works_once_it_is_there(checkout):
    failed = set_up(checkout)
    assert failed.returncode
    assert "install python3-venv" in failed.stdout
    assert not (checkout / ".venv").exists()
    (checkout / "has-venv").touch()
    assert set_up(checkout).returncode == 0


def test_a_venv_left_broken_is_made_again_and_a_sound_one_is_kept(checkout):
    subprocess.run(["./python", "-m", "venv", ".venv"], cwd=checkout, check=False)
    assert (checkout / ".venv/bin/python").exists()
    (checkout / "has-venv").touch()
    assert set_up(checkout).returncode == 0
    (checkout / "has-venv").unlink()
    assert set_up(checkout).returncode == 0


def test_a_venv_whose_python_is_gone_is_made_again(checkout):
    (checkout / "has-venv").touch()
    set_up(checkout)
    python = checkout / ".venv/bin/python"
    python.unlink()
    python.symlink_to("gone")
    assert set_up(checkout).returncode == 0
    assert python.exists()
