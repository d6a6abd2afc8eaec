"""Finds or fetches what the site build needs, and says what to install when it cannot."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
DIST = ROOT / "dist"

_OLDEST_NODE = 20
_RUNTIME_PYTHON = "3.14"
# They run inside Pyodide. Only micropip is shipped; the rest is for `pyodide py-compile`.
_WHEELS = (
    "micropip==0.11.1",
    "pyodide-build==0.39.2",
    "click==8.5.1",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "rich==15.0.0",
)
_GET_NODE = (
    f"Building Beamwright needs Node.js {_OLDEST_NODE} or newer, with npm. "
    "Install it from https://nodejs.org or with your package manager, then try again."
)


class BuildError(Exception):
    """The build cannot go on. The message says why."""


def run(*command: str | Path, cwd: Path = ROOT, stdin: str = "") -> str:
    """Run a command and return its output. If it fails, raise an error with what it printed."""
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise BuildError(f"`{words}` failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


def find_node() -> str:
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        raise BuildError(f"Node.js or npm was not found. {_GET_NODE}")
    version = run(node, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. {_GET_NODE}")
    return node


def find_installed_version(package: str) -> str | None:
    manifest = WEB / "node_modules" / package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.is_file() else None


def install_npm_packages(*, for_tests: bool = False) -> None:
    find_node()
    manifest = json.loads((WEB / "package.json").read_bytes())
    wanted = manifest["dependencies"] | (manifest["devDependencies"] if for_tests else {})
    if any(find_installed_version(name) != version for name, version in wanted.items()):
        print("Installing npm packages")
        scope = "--include=dev" if for_tests else "--omit=dev"
        run(shutil.which("npm") or "npm", "ci", scope, "--ignore-scripts", cwd=WEB)


def fetch_wheels() -> Path:
    """Download the wheels that run inside Pyodide, if need be, and return their folder."""
    pins = hashlib.sha256(" ".join(_WHEELS).encode()).hexdigest()[:8]
    folder = DIST / "cache" / f"wheels-{pins}"
    if len(list(folder.glob("*.whl"))) != len(_WHEELS):
        print("Fetching micropip and pyodide-build")
        options = ("--python-version", _RUNTIME_PYTHON, "--only-binary", ":all:", "--no-deps")
        run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, *_WHEELS)
    return folder


def find_program(name: str) -> str | None:
    """Return a program's path. If it is not on the PATH, micromamba may fetch conda-forge's."""
    folder = DIST / "cache" / name
    if not (shutil.which(name) or (folder / "bin" / name).exists()) and shutil.which("micromamba"):
        print(f"Fetching {name}")
        run("micromamba", "create", "--yes", "--prefix", folder, "--channel", "conda-forge", name)
    return shutil.which(name) or shutil.which(name, path=folder / "bin")


if __name__ == "__main__":
    try:
        install_npm_packages(for_tests=True)
    except BuildError as error:
        sys.exit(str(error))
