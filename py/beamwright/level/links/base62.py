"""Writes bytes as letters and digits alone, which no chat app or Markdown alters."""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}

# One long number would take quadratic time. 32 bytes fill 43 digits with almost nothing to spare.
_BLOCK_BYTES = 32
_WIDTHS = [-(-size * 43 // _BLOCK_BYTES) for size in range(_BLOCK_BYTES + 1)]


def encode(data: bytes) -> str:
    blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
    return "".join(encode_number(int.from_bytes(block), _WIDTHS[len(block)]) for block in blocks)


def decode(text: str) -> bytes:
    """Return the bytes that the text stands for, or raise `ValueError` if it is not valid."""
    width = _WIDTHS[-1]
    blocks = (text[start : start + width] for start in range(0, len(text), width))
    try:
        return b"".join(
            decode_number(block).to_bytes(_WIDTHS.index(len(block))) for block in blocks
        )
    except OverflowError:
        raise ValueError("a block is too large for its bytes") from None


def encode_number(number: int, width: int) -> str:
    """Return the number's last `width` digits."""
    digits = []
    for _ in range(width):
        number, value = divmod(number, len(DIGITS))
        digits.append(DIGITS[value])
    return "".join(reversed(digits))


def decode_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + _VALUES[digit]
    return number
