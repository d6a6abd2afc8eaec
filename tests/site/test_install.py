"""Installs the project as its users would, and uses it far from the checkout."""

import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from support import ROOT, SITE


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "folder", "git"])
def test_an_install_carries_the_game(way, tmp_path):
    source, home = tmp_path / "source", tmp_path / "home"
    leave_out = shutil.ignore_patterns(
        ".venv", ".git", "dist", "node_modules", "*_cache", "__pycache__"
    )
    shutil.copytree(ROOT, source, ignore=leave_out)
    run(sys.executable, "-m", "venv", "--without-pip", home, cwd=tmp_path)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin" / "python")
    command = home / "bin" / "beamwright"

    target = "."
    if way == "wheel":
        # By way of a source archive, which must therefore hold all that the build needs.
        run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=source)
        run(*pip, "wheel", "--no-deps", *tmp_path.glob("*.tar.gz"), cwd=tmp_path)
        (target,) = tmp_path.glob("*.whl")
    elif way == "git":
        author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
            run("git", *words, cwd=source)
        target = f"git+{source.as_uri()}"
    else:
        # As after a `make site`. The other two ways must fetch these for themselves.
        for fetched in ("web/node_modules", "dist/cache"):
            (source / fetched).parent.mkdir(exist_ok=True)
            (source / fetched).symlink_to(ROOT / fetched)
    run(*pip, "install", "--no-compile", target, cwd=source)
    shutil.rmtree(source)

    assert run(command, "solve", "classic-30", cwd=home).startswith("Par 12")
    words = [command, "play", "--no-browser", "--port", "0"]
    with subprocess.Popen(words, cwd=home, stdout=subprocess.PIPE, text=True) as playing:
        try:
            address = next(word for word in playing.stdout.readline().split() if "://" in word)
            # The build is reproducible, so this is the very site that the browser tests play.
            for path in (file for file in SITE.rglob("*") if file.is_file()):
                with urlopen(address + path.relative_to(SITE).as_posix()) as response:
                    assert response.read() == path.read_bytes(), path.name
        finally:
            playing.terminate()
