"""One offline HTML file from a template, style sheets and script modules. There is no build step.

Each module is embedded as a `data:` URL, under a name in an import map. Such a URL has no folder
for "./other.js" to be relative to, so each import is rewritten to the name of what it imports:

    from "../shared/dom.js"   becomes   from "wordgraph/shared/dom.js"
"""

import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ...phrases import Phrases

_ASSETS = Path(__file__).parent.with_name("assets")
# The line of an import that names a relative path. In an import of several lines it begins with }.
_IMPORT = re.compile(r'^(?P<start>(?:import\b.*|}) from )"(?P<path>\.[^"]*)";$', re.MULTILINE)
_UNESCAPED = " !$()*+,/:;=@[]^`{|}"  # in a data: URL, so that the source stays legible


def bundled(
    template: str,
    *,
    title: str,
    say: Phrases,
    script: str,
    styles: Sequence[str],
    data: Mapping[str, Any],
    **values: Any,
) -> str:
    """Have pyvis fill in a template that extends shell.html. Paths are relative to assets/.

    `script` is the module to run. It finds `data` and the phrases through shared/dom.js. The
    template gets those too, with the `values`, and escapes all that it is not told is safe.
    """
    from pyvis.network import Network  # only here, as it takes long to load

    network = Network(heading=title)
    library = Path(network.template_dir, "lib", "vis-9.1.2", "vis-network.min.js")
    network.set_template_dir([str(_ASSETS)], template)
    network.templateEnv.autoescape = True
    network.templateEnv.policies["json.dumps_kwargs"] = {
        "separators": (",", ":"),
        "ensure_ascii": False,
    }
    network.templateEnv.globals.update(
        values,
        say=say,
        data=data,
        style="".join(_read(_ASSETS / name) for name in ("base.css", *styles)),
        script=_module_name(script),
        modules=_import_map(script),
        vis_network=lambda: re.sub(r"//# sourceMappingURL=.*", "", _read(library)),
    )
    return str(network.generate_html())


@cache
def _import_map(path: str) -> dict[str, str]:
    """The name and the URL of a module, and of all that it imports. There must be no cycle."""
    found: dict[str, str] = {}

    def renamed(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement["path"]))
        found.update(_import_map(imported))
        return f'{statement["start"]}"{_module_name(imported)}";'

    source = _IMPORT.sub(renamed, _read(_ASSETS / path)) + f"//# sourceURL={_module_name(path)}"
    return found | {
        _module_name(path): "data:text/javascript;charset=utf-8," + quote(source, _UNESCAPED)
    }


def _module_name(path: str) -> str:
    return f"wordgraph/{path}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
