"""Builds `dist/site/`, for any static host, and `dist/beamwright.html`, the game in one file."""

import json
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import deflate

from engine import build_engine
from licences import collect_licences
from own_pack import read_own_pack
from pages import ONE_FILE, Parts, build_hosted_site, build_one_file, bundle
from toolchain import DIST, WEB, BuildError, install_npm_packages

_COMPRESSION_LEVEL = 10  # the two above it save 0.1% in twice the time


def build_parts(ratings: Path | None = None, pack: str | None = None) -> Parts:
    own_pack = "" if pack is None else read_own_pack(pack)  # first, so that a fault is told at once
    install_npm_packages()
    print("Compiling the engine")
    with TemporaryDirectory() as work:
        engine = build_engine(Path(work), ratings)
    pyodide = WEB / "node_modules" / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    assets = {
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": engine.stdlib,
        "wheel": engine.wheel,
    }
    return Parts(
        style=bundle("style/main.css"),
        script=bundle("src/main.js"),
        runtime=bundle("src/runtime.js", PYODIDE_LOCK=json.dumps(lock)),
        assets={name: _compress(data) for name, data in assets.items()},
        wheel_name=engine.wheel_name,
        licences=collect_licences(),
        pack=own_pack,
        space=_compress(bundle("src/space/index.js").encode()),
    )


def _compress(data: bytes) -> bytes:
    """Gzip with libdeflate, whose output is 4% smaller than zlib's and takes no longer."""
    return bytes(deflate.gzip_compress(data, _COMPRESSION_LEVEL))


def write_site(parts: Parts, folder: Path) -> None:
    files = build_hosted_site(parts) | {ONE_FILE: build_one_file(parts)}
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--ratings", type=Path, help="a ratings file to order the levels by")
    parser.add_argument("--pack", help="a folder of level files, or a pack, to build in")
    parser.add_argument("--into", type=Path, default=DIST, help="a folder other than dist/")
    options = parser.parse_args()
    folder = options.into
    if folder != DIST and any(folder.glob("site/*")) and not (folder / "site" / ONE_FILE).exists():
        raise BuildError(f"{folder / 'site'} holds something other than a build of this game.")
    write_site(build_parts(options.ratings, options.pack), folder / "site")
    shutil.copy(folder / "site" / ONE_FILE, folder)
    megabytes = (folder / ONE_FILE).stat().st_size / 1e6
    print(f"Built {folder.name}/site/ and {folder.name}/{ONE_FILE} ({megabytes:.1f} MB)")


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
