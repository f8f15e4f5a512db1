"""Joining the scripts' modules. That the result runs is tested in tests/browser/."""

import pytest

from wordgraph.page.render.modules import joined_modules


def test_a_module_comes_once_and_after_those_that_it_imports(tmp_path):
    (tmp_path / "parts").mkdir()
    sources = {
        "main.js": 'import {\n  b as bee,\n} from "./parts/b.js";\nimport { a } from "./a.js";\n',
        "parts/b.js": 'import { a } from "../a.js";\nexport function* b() {}\nexport { a };\n',
        "a.js": "export const a = 1;\n",
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    script = " ".join(joined_modules(tmp_path, "main.js").replace("wordgraphModules", "M").split())
    assert script == (
        '"use strict"; const M = {}; M["a.js"] = (() => { const a = 1; return { a }; })(); '
        'M["parts/b.js"] = (() => { const { a } = M["a.js"]; '
        "function* b() {} return { b, a }; })(); "
        'M["main.js"] = (() => { const { b: bee, } = M["parts/b.js"]; const { a } = M["a.js"]; '
        "return { }; })();"
    )


@pytest.mark.parametrize("line", ["export let a;", "export default 1;", 'import a from "./a.js";'])
def test_what_cannot_be_joined_is_refused(tmp_path, line):
    (tmp_path / "main.js").write_text(line)
    with pytest.raises(ValueError, match=r"main\.js: cannot join"):
        joined_modules(tmp_path, "main.js")
