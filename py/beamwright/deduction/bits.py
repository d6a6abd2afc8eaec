"""Works with sets that are held as the bits of an integer."""

from collections.abc import Iterable, Sequence

# A link moves each bit of its mask left and then right, by so many places.
Link = tuple[int, int, int]


def list_bits(bits: int) -> list[int]:
    """Return the numbers of the bits that are set, lowest first."""
    numbers = []
    while bits:
        lowest = bits & -bits
        numbers.append(lowest.bit_length() - 1)
        bits ^= lowest
    return numbers


def unite(sets: Iterable[int]) -> int:
    union = 0
    for each in sets:
        union |= each
    return union


def make_link(mask: int, shift: int) -> Link:
    return mask, max(shift, 0), max(-shift, 0)


def reverse_links(links: Sequence[Link]) -> list[Link]:
    return [(mask << left >> right, right, left) for mask, left, right in links]


def follow_links(bits: int, links: Sequence[Link]) -> int:
    """Return the bits that are one link on from these."""
    reached = 0
    for mask, left, right in links:
        reached |= (bits & mask) << left >> right
    return reached


def spread(bits: int, links: Sequence[Link], allowed: int) -> int:
    """Return the allowed bits that any number of links lead to, with those that they start from."""
    bits &= allowed
    unseen = allowed ^ bits
    while bits:
        # Each link sees what the links before it have just found, which saves many rounds.
        before = unseen
        for mask, left, right in links:
            if found := (bits & mask) << left >> right & unseen:
                unseen ^= found
                bits |= found
        bits = before ^ unseen
    return allowed ^ unseen
