import pytest

from bench.memory import measure_long_game


@pytest.mark.slow
def test_memory_stays_level_over_10_000_moves_and_undos(browser, server):
    figure = measure_long_game(browser, server.url)
    assert figure.is_met, str(figure)
