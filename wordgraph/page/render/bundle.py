"""One offline HTML file from a template, style sheets and script modules, with no build step."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...phrases import Phrases
from .modules import joined_modules

_ASSETS = Path(__file__).parent.with_name("assets")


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
        script=joined_modules(_ASSETS, script),
        vis_network=lambda: re.sub(r"//# sourceMappingURL=.*", "", _read(library)),
    )
    return str(network.generate_html())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
