from bench.clicks import memory_figure


def test_memory_stays_level_over_10_000_moves_and_undos(browser, server):
    figure = memory_figure(browser, server.url)
    assert figure.met, str(figure)
