"""The errors that bad input raises, and the wording that they share."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


class BeamwrightError(ValueError):
    """Bad input. The message names the cause and is fit to show to a person."""


class LevelError(BeamwrightError):
    """A level that cannot be found or read."""

    line: int | None = None  # of the file, counted from 1, where that is known


class MalformedMoveError(BeamwrightError):
    """Text that is not a move on any board."""


class IllegalMoveError(BeamwrightError):
    """A well-formed move that this position does not allow."""


def printable(text: str) -> str:
    """Spell out the text's control characters, so that it cannot drive a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quote(value: object) -> str:
    """Return somebody's input, made short and safe for a message."""
    if isinstance(value, bool):
        return str(value).lower()
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return f'"{printable(text)}"' if isinstance(value, str) else printable(text)


def suggest(word: object, valid: Iterable[str]) -> str:
    """Return a sentence that names the valid word nearest to `word`, or else all of them."""
    from difflib import get_close_matches  # noqa: PLC0415 - kept out of the page's start-up

    choices = dict.fromkeys(valid)
    by_lower = {choice.lower(): choice for choice in choices}
    typed = str(word)[:_LONGEST_QUOTE].lower()
    # Unrelated words share many letters ("source", "surface"), so a loose match needs more.
    akin = [each for each in by_lower if each[:2] == typed[:2] or sorted(each) == sorted(typed)]
    likeness = 0.7 if len(typed) > 3 else 0.65  # one wrong letter in three must pass
    nearest = get_close_matches(typed, akin, n=1, cutoff=likeness)
    nearest = nearest or get_close_matches(typed, by_lower, n=1, cutoff=0.82)
    if nearest:
        return f"Did you mean {quote(by_lower[nearest[0]])}?"
    return f"Choose from: {printable(', '.join(choices))}."
