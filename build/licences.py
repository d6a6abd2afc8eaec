"""Collects the licences of everything that is bundled into one text."""

import zipfile

from toolchain import ROOT, WEB, fetch_wheels, find_installed_version

_RULE = "=" * 78


def collect_licences() -> str:
    modules = WEB / "node_modules"
    (micropip,) = fetch_wheels().glob("micropip-*.whl")
    with zipfile.ZipFile(micropip) as wheel:
        in_micropip = {
            name: wheel.read(name).decode()
            for name in wheel.namelist()
            if "LICENSE" in name.rpartition("/")[2]
        }
    mozilla = in_micropip.pop(next(name for name in in_micropip if ".dist-info" in name))
    parts = {
        "Beamwright": (ROOT / "LICENSE").read_text("utf-8"),
        "Preact": (modules / "preact" / "LICENSE").read_text("utf-8"),
        "three.js": (modules / "three" / "LICENSE").read_text("utf-8"),
        "The Outfit typeface": (modules / "@fontsource-variable/outfit/LICENSE").read_text("utf-8"),
        f"Pyodide {find_installed_version('pyodide')}, hiwire inside it, "
        f"and micropip {micropip.name.split('-')[1]}\n"
        "Their source is at https://github.com/pyodide/pyodide,\n"
        "https://github.com/pyodide/hiwire and "
        "https://github.com/pyodide/micropip": mozilla,
        "packaging, inside micropip": "\n".join(in_micropip.values()),
    }
    # Their packages carry no texts for these parts of them, so we keep the texts.
    for path in sorted((ROOT / "build" / "licences").glob("*.txt")):
        holder = "micropip" if path.stem == "mousebender" else "Pyodide"
        parts[f"{path.stem}, inside {holder}"] = path.read_text("utf-8")
    return "\n".join(
        f"{_RULE}\n{name}\n{_RULE}\n\n{text.strip()}\n" for name, text in parts.items()
    )
