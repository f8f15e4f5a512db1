"""One offline HTML file from a template, style sheets and script modules. There is no build step.

A module is carried as a `data:` URL under a name in an import map. Such a URL has no folder for
"./other.js" to be relative to, so each import is rewritten to the name of what it imports.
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
_IMPORT = re.compile(r'^((?:import\b.*|}) from )"(\.[^"]*)";$', re.MULTILINE)
_PLAIN = " !$()*+,/:;=@[]^`{|}"  # need no escape in a data: URL, so the source stays legible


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
    """A template that extends shell.html, filled in by pyvis. Files are named from assets/.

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
        style="".join(_text(_ASSETS / name) for name in ("base.css", *styles)),
        script=_name(script),
        modules=_modules(script),
        vis_network=lambda: re.sub(r"//# sourceMappingURL=.*", "", _text(library)),
    )
    return str(network.generate_html())


@cache
def _modules(path: str) -> dict[str, str]:
    """The import map of a module and of all that it imports. No two import each other."""
    found: dict[str, str] = {}

    def renamed(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
        found.update(_modules(imported))
        return f'{statement[1]}"{_name(imported)}";'

    source = _IMPORT.sub(renamed, _text(_ASSETS / path)) + f"//# sourceURL={_name(path)}"
    return found | {_name(path): "data:text/javascript;charset=utf-8," + quote(source, _PLAIN)}


def _name(path: str) -> str:
    return f"wordgraph/{path}"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
