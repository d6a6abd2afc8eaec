"""Speeds up the page's start. Python runs this file before Pyodide's own imports."""

import gc
import sys
from importlib import import_module

from quick_finder import QuickFinder

gc.disable()  # until the game begins: nearly all that is made before then is kept
sys.meta_path.insert(-1, QuickFinder())  # ahead of the finder for files
import_module("precompiled").use_record(import_module("precompiled_record").RECORD)
