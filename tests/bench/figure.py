from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    ours: float
    baseline: float
    unit: str
    at_most: float | None = None

    @property
    def is_met(self):
        return self.at_most is None or self.ours / self.baseline <= self.at_most

    def __str__(self):
        ratio = (
            f"{self.ours / self.baseline:.3g} ({self.ours:.1f} / {self.baseline:.1f} {self.unit})"
        )
        verdict = "met" if self.is_met else "MISSED"
        target = (
            f", target at most {self.at_most:.3g}: {verdict}" if self.at_most is not None else ""
        )
        return f"{self.name}: {ratio}{target}"
