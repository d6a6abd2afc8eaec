"""Saves a start from compiling regular expressions and the methods that `dataclasses` writes.

Bytecode holds both only as text, so each import would compile them. The build records the compiled
forms, and the page looks them up. Each of the two saves about 5% of a first visit.
"""

import dataclasses
import marshal
import re
from importlib import import_module
from types import CodeType
from typing import Any

_re, _sre = vars(import_module("re._compiler")), vars(import_module("_sre"))
_compile_pattern = _re["compile"]
_patterns: dict[tuple[str | bytes, int], tuple[Any, ...]] = {}  # the arguments for `_sre.compile`
_methods: dict[str, CodeType] = {}


def use_record(record: bytes) -> None:
    """Make `re` and `dataclasses` look in the record before they compile anything."""
    patterns, methods = marshal.loads(record)
    _patterns.update(patterns)
    _methods.update(methods)
    _re["compile"] = _find_or_compile_pattern
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(_methods.get(text) or text, *scopes)


def _find_or_compile_pattern(text: str | bytes, flags: int = 0) -> object:
    known = _patterns.get((text, flags))
    return _sre["compile"](*known) if known else _compile_pattern(text, flags)


def start_recording() -> None:
    def run(text: str, *scopes: dict[str, Any]) -> None:
        exec(_methods.setdefault(text, compile(text, "<string>", "exec")), *scopes)

    vars(dataclasses)["exec"] = run


def dump_record() -> bytes:
    """Return the methods compiled since `start_recording`, and every pattern in `re`'s cache."""
    used = sorted(((text, int(flags)) for _, text, flags in vars(re)["_cache"]), key=repr)
    make = _sre["compile"]
    _sre["compile"] = lambda text, flags, code, *rest: (text, flags, list(map(int, code)), *rest)
    try:
        patterns = {key: _compile_pattern(*key) for key in used}
    finally:
        _sre["compile"] = make
    return marshal.dumps((patterns, dict(sorted(_methods.items()))))
