"""Runs the page's tasks without a page."""


def finish(task):
    """Run a task to its end, and return its result."""
    while True:
        try:
            next(task)
        except StopIteration as end:
            return end.value
