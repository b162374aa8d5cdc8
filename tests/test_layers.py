"""Imports run one way, and the engine needs the standard library alone."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "src" / "berger"
# A layer may import itself and any layer after it.
LAYERS = [
    {"__main__"},
    {"cli", "bridge"},
    {"__init__"},
    {"api"},
    {"export"},
    {"report"},
    {"outlook", "audit", "awards"},
    {"ranking"},
    {"tiebreaks", "pairing"},
    {"rules"},
    {"model"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
MAY_READ_FORMATS = DEPTH["export"]
MODULES = sorted(
    path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py") if "site" not in path.parts[-3:-1]
)


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def may_import(layer, other):
    if layer == "formats":
        return other in ("formats", "model")
    if other == "formats":
        return DEPTH[layer] <= MAY_READ_FORMATS
    return other == layer or DEPTH.get(other, DEPTH["__init__"]) > DEPTH[layer]


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_the_direction_of_imports(module):
    layer = module.parts[0].removesuffix(".py")
    names = list(imports(module))
    ours = {[*name, "__init__"][1] for name in names if name[0] == "berger"}
    assert [other for other in ours if not may_import(layer, other)] == []
    if DEPTH.get(layer, 0) > DEPTH["report"]:
        assert {name[0] for name in names} <= {"berger", *sys.stdlib_module_names}
