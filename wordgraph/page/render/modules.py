"""Join the scripts' modules into one plain script, which runs wherever an inline script may.

A browser imports a module only from a URL, and a host's policy may forbid every kind of URL that a
single file could offer. So each module becomes a function that is called once, after those of the
modules that it imports. What it exports is kept in `wordgraphModules`:

                                           wordgraphModules["game/menu.js"] = (() => {
    import { byId } from "../dom.js";      const { byId } = wordgraphModules["dom.js"];
    export const menu = byId("menu");      const menu = byId("menu");
                                           return { menu };
                                           })();

An import is thus a copy, so a module cannot `export let`, and imports cannot form a cycle.
"""

import posixpath
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

_IMPORT = re.compile(r'^import \{(?P<names>[^}]*)\} from "(?P<path>[^"]*)";', re.MULTILINE)
_EXPORTED_DECLARATION = re.compile(
    r"^export ((?:const|class|function\*?|async function) (?P<name>\w+))", re.MULTILINE
)
_EXPORTED_NAMES = re.compile(r"^export \{(?P<names>[\w, ]+)\};", re.MULTILINE)
_ANY_IMPORT_OR_EXPORT = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


class _Module(NamedTuple):
    script: str
    imports: list[str]


@cache
def joined_modules(folder: Path, main: str) -> str:
    """The script that runs `main`, which is a path within the folder."""
    modules: dict[str, _Module] = {}
    waiting = [main]
    while waiting:
        path = waiting.pop()
        if path not in modules:
            modules[path] = _rewritten(path, (folder / path).read_text(encoding="utf-8"))
            waiting += modules[path].imports
    order = TopologicalSorter({path: module.imports for path, module in modules.items()})
    scripts = "".join(modules[path].script for path in order.static_order())
    return f'"use strict";\nconst wordgraphModules = {{}};\n{scripts}'


def _rewritten(path: str, source: str) -> _Module:
    imports = []

    def as_constants(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement["path"]))
        imports.append(imported)
        names = statement["names"].replace(" as ", ": ")
        return f'const {{{names}}} = wordgraphModules["{imported}"];'

    exports = [statement["name"] for statement in _EXPORTED_DECLARATION.finditer(source)]
    exports += _EXPORTED_NAMES.findall(source)
    body = _IMPORT.sub(as_constants, source)
    body = _EXPORTED_DECLARATION.sub(r"\1", body)
    body = _EXPORTED_NAMES.sub("", body)
    if left := _ANY_IMPORT_OR_EXPORT.search(body):
        raise ValueError(
            f"{path}: cannot join `{left[0]}`; import names in braces,"
            " and export a const, a class or a function where it is declared"
        )
    body += f"return {{ {', '.join(exports)} }};"
    return _Module(f'wordgraphModules["{path}"] = (() => {{\n{body}\n}})();\n', imports)
