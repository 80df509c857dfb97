"""The drawn parts in `parts/*.svg`, and the few words of SVG that put them together.

A part is a top-level element with an id. It takes its main colour from `fill`, its second colour from
`color` and its outline from `stroke`. Parts use no gradients, clips or styles, so that they draw the same
through an external `<use>`, under a strict content security policy, and side by side in a notebook.
"""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

NAMESPACE = "http://www.w3.org/2000/svg"
_PREFIX = "stammtisch-"  # inline in a notebook, ids such as "hand" would meet the page's own

INK = "#2a1c14"
PAPER = "#fffdf6"
RED = "#c8261e"
WINE = "#8c1f34"
GREEN = "#2f7d3a"
BLUE = "#27589c"
GOLD = "#f2b822"
BROWN = "#7a4a24"
BLACK = "#38302e"
GREY = "#dcdad4"
BLOND = "#dfa846"
CHESTNUT = "#b0642c"


def use(part: str, **attributes: str) -> str:
    return f"<use{_spell({'href': f'#{part}'} | attributes)}/>"


def group(*children: str, **attributes: str) -> str:
    return f"<g{_spell(attributes)}>{''.join(children)}</g>"


def at(x: float, y: float, scale: float = 1) -> str:
    """The transform that puts a part's origin at a point."""
    return f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else "")


def definitions(drawing: str) -> str:
    """A `<defs>` with just the parts that a drawing needs, directly or through other parts."""
    needed: set[str] = set()
    pending = [drawing]
    while pending:
        found = set(re.findall(rf'href="#{_PREFIX}([\w-]+)"', pending.pop())) - needed
        needed |= found
        pending += [_parts()[name] for name in found]
    return f"<defs>{''.join(_parts()[name] for name in sorted(needed))}</defs>"


@cache
def _parts() -> dict[str, str]:
    files = sorted((Path(__file__).parent / "parts").glob("*.svg"))
    return {part.attrib["id"]: _markup(part) for file in files for part in ElementTree.parse(file).getroot()}


def _markup(element: ElementTree.Element) -> str:
    tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    children = "".join(map(_markup, element))
    return f"<{tag}{_spell(element.attrib)}" + (f">{children}</{tag}>" if children else "/>")


def _spell(attributes: dict[str, str]) -> str:
    text = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return text.replace(' id="', f' id="{_PREFIX}').replace(' href="#', f' href="#{_PREFIX}')
