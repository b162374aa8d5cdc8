"""Imports run one way, the front ends use one door, and the engine needs the standard library alone."""

import ast
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "src" / "berger"
FRONT_ENDS = {"cli", "bridge", "host"}
# A layer may import itself and any layer after it.
LAYERS = [
    {"__main__"},
    FRONT_ENDS,
    {"__init__"},
    {"api"},
    {"export"},
    {"report"},
    {"outlook", "audit", "revisions", "awards"},
    {"ranking"},
    {"tiebreaks", "pairing"},
    {"rules"},
    {"formats"},
    {"model"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
STARTS = {("cli", "host")}  # `berger host` is a command
# The readers, the writers and the pairing adapter may use libraries.
PURE = {"outlook", "audit", "revisions", "awards", "ranking", "tiebreaks", "rules", "model"}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.rglob("*.py"))
    if not path.is_relative_to(PACKAGE / "site")
}


@cache
def imports(module):
    """Wherever they stand, inside functions too."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found.update(name if name in MODULES else node.module for name in names)
    return found


def layer_of(module):
    return [*module.split("."), "__init__"][1]


def may_import(layer, other):
    if layer in FRONT_ENDS:
        return other in (layer, "api", "__init__") or (layer, other) in STARTS
    return other == layer or DEPTH[other] > DEPTH[layer]


@pytest.mark.parametrize("module", MODULES)
def test_the_direction_of_imports(module):
    layer, ours = layer_of(module), imports(module) & MODULES.keys()
    assert [other for other in ours if not may_import(layer, layer_of(other))] == []
    if layer in PURE:
        assert {name.partition(".")[0] for name in imports(module) - ours} <= sys.stdlib_module_names


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: imports(module) & MODULES.keys() for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()  # CycleError names the circle
