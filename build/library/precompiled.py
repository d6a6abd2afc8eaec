"""What modules compile as they are imported, and bytecode holds only as text: regular expressions,
and the methods that `dataclasses` writes. The build records them, and the page uses the record."""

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


def use(record: bytes) -> None:
    patterns, methods = marshal.loads(record)
    _patterns.update(patterns)
    _methods.update(methods)
    _re["compile"] = _pattern
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(_methods.get(text) or text, *scopes)


def _pattern(text: str | bytes, flags: int = 0) -> object:
    known = _patterns.get((text, flags))
    return _sre["compile"](*known) if known else _compile_pattern(text, flags)


def start_recording() -> None:
    def run(text: str, *scopes: dict[str, Any]) -> None:
        exec(_methods.setdefault(text, compile(text, "<string>", "exec")), *scopes)

    vars(dataclasses)["exec"] = run


def record() -> bytes:
    """The methods since `start_recording`, and every pattern that `re` has in its cache."""
    used = sorted(((text, int(flags)) for _, text, flags in vars(re)["_cache"]), key=repr)
    make = _sre["compile"]
    _sre["compile"] = lambda text, flags, code, *rest: (text, flags, list(map(int, code)), *rest)
    try:
        patterns = {key: _compile_pattern(*key) for key in used}
    finally:
        _sre["compile"] = make
    return marshal.dumps((patterns, dict(sorted(_methods.items()))))
