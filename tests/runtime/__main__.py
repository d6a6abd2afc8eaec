"""`make test-runtime`: the engine's tests in the shipped runtime. Arguments go to pytest."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from runtime.shipped import find_command
from support import ROOT
from toolchain import WEB, run

ENGINE = ("optics", "world", "level", "search", "rating", "generator", "app", "editor", "released")
FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
TOOLS = [f"{name}=={version(name)}" for name in ("pytest", "hypothesis", "click", "rich")]
TIME_ZONES = "tzdata==2025.2"

with TemporaryDirectory() as folder:
    work = Path(folder)
    for name in ("tests", "py", "build", "levels", "docs"):
        shutil.copytree(ROOT / name, work / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", work)
    shutil.copy(WEB / "node_modules" / "pyodide" / "python_stdlib.zip", work / "whole_stdlib.zip")
    options = (*FOR_PYODIDE, "--only-binary=:all:", "--no-compile", "--target", work / "tools")
    run(sys.executable, "-m", "pip", "install", *options, *TOOLS, TIME_ZONES)
    arguments = sys.argv[1:] or [f"tests/{name}" for name in ENGINE]
    (work / "arguments.json").write_text(json.dumps(arguments))
    command = find_command(Path(__file__).with_name("suite.py"), work)
    sys.exit(subprocess.run(command, check=False).returncode)
