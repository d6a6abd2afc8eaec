"""No module may import itself by way of others, even inside a function or for its types."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_the_package_has_no_import_circle():
    graph = grimp.build_graph("beamwright", cache_dir=None)
    # The package's own namespace offers the API lazily, and is where the version is written.
    modules = graph.modules - {"beamwright"}
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    assert "beamwright.app.editor.routes" in imports["beamwright.app.router"]  # a lazy import
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
