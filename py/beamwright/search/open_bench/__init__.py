"""Solves open boards, and boards of many slots, by working back from the receivers.

docs/search.md describes the method.
"""

from beamwright.search.open_bench.clears import list_clears
from beamwright.search.open_bench.options import Layout

__all__ = ["Layout", "list_clears"]
