"""Lends the tests the modules that the page lacks, and refuses them to the engine.

Every import is checked, also of a module that is loaded already. So the engine fails here just
where it would in the page, whatever pytest has imported before it.
"""

import builtins
import importlib
import site
import sys
from importlib.machinery import PathFinder
from types import ModuleType

ENGINE = f"{site.getsitepackages()[0]}/beamwright/"
_SHIPPED_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
_lent = set()


class _Finder:
    """Asked last, so it finds only what is not shipped."""

    def __init__(self, roots):
        self._roots = roots

    def find_spec(self, name, path=None, target=None):
        if name.startswith("encodings."):  # Python caches codecs where no import would show
            return None
        folders = [str(root.joinpath(*name.split(".")[:-1])) for root in self._roots]
        spec = PathFinder.find_spec(name, folders)
        if spec:
            _lent.add(name)
        return spec


def lend_from(*roots):
    sys.meta_path.append(_Finder(roots))
    plain_import, plain_import_module = builtins.__import__, importlib.import_module

    def checked_import(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
        module = plain_import(name, globals, locals, fromlist, level)
        taken = (getattr(module, each, None) for each in fromlist or ())
        _refuse_to_the_engine(module.__name__ if level else name, *map(_home, taken))
        return module

    def checked_import_module(name, package=None):
        module = plain_import_module(name, package)
        if name != "beamwright.api":  # the package's own way to it; `checked_import` sees who asks
            _refuse_to_the_engine(module.__name__)
        return module

    builtins.__import__, importlib.import_module = checked_import, checked_import_module


def _home(thing):
    name = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", "")
    return name if isinstance(name, str) else ""


def _is_lent(name):
    return bool(name) and (name in _lent or _is_lent(name.rpartition(".")[0]))


def _refuse_to_the_engine(*names):
    lent = next(filter(_is_lent, names), None)
    if lent and _asker().startswith(ENGINE):
        raise ModuleNotFoundError(f"The page has no module named {lent!r}", name=lent)


def _asker():
    """The nearest caller's file. The shipped library only acts for whoever called it."""
    frame = sys._getframe()
    while frame:
        file = frame.f_globals.get("__file__") or ""
        frozen = frame.f_code.co_filename.startswith("<frozen")
        if not (frozen or file == __file__ or file.startswith(_SHIPPED_LIBRARY)):
            return file
        frame = frame.f_back
    return ""
