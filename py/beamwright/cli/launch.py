"""Starts the command, and turns an interruption or a failure of the system into one line.

Nothing slow is imported at the top, since Ctrl+C there would print a traceback.
"""

import os
import signal


def run() -> None:
    # An exception is no good during imports: Python may wrap it in another, or ignore it.
    interruptible = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if interruptible:
        signal.signal(signal.SIGINT, lambda *_: _stop("Aborted!", 1))
    from beamwright.cli.commands import main  # noqa: PLC0415

    try:
        if interruptible:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        main(prog_name="beamwright")
    except KeyboardInterrupt:
        _stop("Aborted!", 1)
    except OSError as error:
        from beamwright.errors import printable  # noqa: PLC0415

        place = f"{error.filename}: " if error.filename else ""
        _stop(printable(f"Error: {place}{error.strerror or error}."), 2)


def _stop(message: str, status: int) -> None:
    """Exit without flushing standard output, which on a full disk would fail once more."""
    try:
        os.write(2, f"{message}\n".encode(errors="replace"))
    finally:
        os._exit(status)
