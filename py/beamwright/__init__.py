"""Beamwright, a light puzzle. The names in `__all__` are its whole public Python API."""

from importlib import import_module

TYPE_CHECKING = False  # importing typing would delay the command's guard against Ctrl+C

__version__ = "0.1.0"
__all__ = [
    "BeamwrightError",
    "Check",
    "Hint",
    "IllegalMoveError",
    "Level",
    "LevelError",
    "LinkError",
    "MalformedMoveError",
    "Mechanics",
    "Ratings",
    "Solution",
    "Trace",
    "check",
    "check_folder",
    "generate",
    "hint",
    "link",
    "load_level",
    "mechanics",
    "parse_level",
    "rate",
    "render",
    "solve",
    "trace",
    "unlink",
    "write_level",
]

if TYPE_CHECKING:
    from beamwright.api import (
        Check,
        Hint,
        LinkError,
        Mechanics,
        Ratings,
        Solution,
        Trace,
        check,
        check_folder,
        generate,
        hint,
        link,
        load_level,
        mechanics,
        rate,
        render,
        solve,
        trace,
        unlink,
    )
    from beamwright.errors import BeamwrightError, IllegalMoveError, LevelError, MalformedMoveError
    from beamwright.level.model import Level
    from beamwright.level.reader import parse_level
    from beamwright.level.writer import write_level
else:
    # The rest are in `api`, which the page does not have.
    _MODULES = {
        "BeamwrightError": "errors",
        "IllegalMoveError": "errors",
        "LevelError": "errors",
        "MalformedMoveError": "errors",
        "Level": "level.model",
        "parse_level": "level.reader",
        "write_level": "level.writer",
    }

    def __getattr__(name: str) -> object:
        # Names are imported on first use, since every import slows the page's start, and the
        # command must set up its Ctrl+C handler before any slow import.
        if name not in __all__:
            raise AttributeError(f"module 'beamwright' has no attribute {name!r}")
        return getattr(import_module(f"beamwright.{_MODULES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
