"""Keeps count of the tray while it is still open which item each placed piece is.

A piece that only has to reflect may be a mirror or a splitter. It has a claim on either item, and
the tray suffices as long as every claim can be given an item of its own.
"""

from collections.abc import Mapping

from beamwright.budget import Budget
from beamwright.search.open_bench.graph import BeamGraph
from beamwright.search.open_bench.options import list_bits

_WORK_PER_CLAIM = 4
_BYTES_PER_STOCK = 1200
_BYTES_PER_STEP = 160


class Stock:
    """Holds what some placed pieces cost, and what they leave of the tray.

    A search meets the same few stocks again and again, so each remembers what follows from it.
    """

    def __init__(self, ledger: "Ledger", claims: tuple[int, ...], cost: int) -> None:
        self._ledger, self._claims = ledger, claims
        self.cost = cost
        self.placeable = ledger.find_options_beside(claims)  # the options for one more piece
        self.pieces_left = ledger.count_left(claims, -1)
        self._guides_left = ledger.count_left(claims, ledger.guiding_items)
        self.turners_left = ledger.count_left(claims, ledger.turning_items)
        self._next: dict[tuple[int, int], Stock] = {}
        self._usable: dict[int, int] = {}

    def count_guides(self, bound: int) -> int:
        """Return at most how many more pieces can guide light, within a bound on the cost."""
        return min(bound - self.cost, self._guides_left)

    def after(self, old: int, new: int) -> "Stock":
        """Return the stock once a piece's options narrow to some usable ones. A new one had 0."""
        if (stock := self._next.get((old, new))) is None:
            ledger = self._ledger
            claims = [*self._list_other_claims(old), ledger.find_claim(new)]
            cost = self.cost - ledger.find_cost(old) + ledger.find_cost(new)
            stock = self._next[old, new] = ledger.find_stock(claims, cost)
        return stock

    def find_usable(self, options: int) -> int:
        """Return those of a placed piece's options for which the other pieces leave an item."""
        if (usable := self._usable.get(options)) is None:
            others = self._ledger.find_stock(self._list_other_claims(options), 0)
            usable = self._usable[options] = options & others.placeable
        return usable

    def _list_other_claims(self, options: int) -> list[int]:
        claims = list(self._claims)
        if claim := self._ledger.find_claim(options):
            claims.remove(claim)
        return claims


class Ledger:
    """Makes the stocks of one search. A claim is a set of items, as the bits of an integer."""

    def __init__(self, graph: BeamGraph, tray: Mapping[str, int], budget: Budget) -> None:
        self._options, self._budget = graph.options, budget
        self._counts = list(tray.values())
        self._options_of_items = [self._select(item) for item in tray]
        self._itemless = self._select(None)
        self._stocks: dict[tuple[tuple[int, ...], int], Stock] = {}
        self.guiding_items = self.find_items(graph.guiding)
        self.turning_items = self.find_items(graph.turning)

    def find_stock(self, claims: list[int], cost: int) -> Stock:
        self._budget.spend(_WORK_PER_CLAIM)
        self._budget.hold(_BYTES_PER_STEP)
        key = tuple(sorted(filter(None, claims))), cost
        if key not in self._stocks:
            self._budget.spend(_WORK_PER_CLAIM * (len(claims) + 1) * len(self._counts))
            self._budget.hold(_BYTES_PER_STOCK + 8 * len(claims))
            self._stocks[key] = Stock(self, *key)
        return self._stocks[key]

    def find_items(self, options: int) -> int:
        return sum(1 << item for item, own in enumerate(self._options_of_items) if own & options)

    def find_claim(self, options: int) -> int:
        """Return the items of which a piece needs one, or 0 if one of its options needs none."""
        return 0 if options & self._itemless else self.find_items(options)

    def find_cost(self, options: int) -> int:
        return min((self._options.by_bit[1 << n].cost for n in list_bits(options)), default=0)

    def count_left(self, claims: tuple[int, ...], items: int) -> int:
        """Return at most how many of some items the claims leave."""
        total = sum(count for item, count in enumerate(self._counts) if items >> item & 1)
        return total - sum(not claim & ~items for claim in claims)

    def find_options_beside(self, claims: tuple[int, ...]) -> int:
        """Return the options that need no item, or an item that the claims can do without."""
        holders: list[list[int]] = [[] for _ in self._counts]
        for claim in claims:
            self._grant(claim, holders, set())
        options = self._itemless
        for item, own in enumerate(self._options_of_items):
            if self._grant(1 << item, [list(each) for each in holders], set()):
                options |= own
        return options

    def _grant(self, claim: int, holders: list[list[int]], tried: set[int]) -> bool:
        """Give a claim an item, moving earlier claims to other items if that makes room."""
        for item in list_bits(claim):
            if item in tried:
                continue
            tried.add(item)
            if len(holders[item]) < self._counts[item]:
                holders[item].append(claim)
                return True
            for place, earlier in enumerate(holders[item]):
                if self._grant(earlier, holders, tried):
                    holders[item][place] = claim
                    return True
        return False

    def _select(self, item: str | None) -> int:
        return self._options.select(lambda option: option.item == item)
