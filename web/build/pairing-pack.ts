/**
 * What the page needs of gacrux and networkx. Whole, networkx is 285 modules and seconds of imports, and wants
 * parts of the standard library that are left out. gacrux uses one class and one function of it, so those
 * modules go in unchanged, under stand-ins for their packages. An upgrade of either may need others.
 */

import { type Files, pick } from "./files.ts";

const UNUSED_GACRUX =
  /^gacrux\/(\w*(checker|2json|server|generator|simulation|berger|main|scheme|matches)|convert)\.py$/;
const USED_NETWORKX =
  /^networkx\/(exception|convert|algorithms\/matching|classes\/(graph|coreviews|reportviews))\.py$/;

const STAND_INS = {
  "networkx/__init__.py": `
def _dispatchable(function=None, **_): return function or _dispatchable
def _clear_cache(graph): pass
from networkx.exception import *
from networkx.classes.graph import Graph
from networkx.algorithms.matching import min_weight_matching`,
  "networkx/utils.py": "def not_implemented_for(*_): return lambda function: function",
  "networkx/algorithms/__init__.py": "",
  "networkx/classes/__init__.py": "",
};

export const pairingSources = (sources: Files): Files => ({
  ...pick(sources, (path) =>
    path.startsWith("gacrux/") ? !UNUSED_GACRUX.test(path) : USED_NETWORKX.test(path),
  ),
  ...Object.fromEntries(Object.entries(STAND_INS).map(([path, code]) => [path, Buffer.from(code)])),
});
