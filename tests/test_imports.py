"""import-linter holds the order of packages. This holds that no single module is in a cycle, however it is imported."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_is_in_an_import_cycle():
    graph = grimp.build_graph("crowns_desktop", "crowns_ui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
