"""The equations of Word and PowerPoint as LaTeX."""

import re
import unicodedata
from collections import defaultdict

from lxml import etree

MATHS_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/math"

# How each structure is written, from its parts. Any other is its parts in order.
_PATTERNS = {
    "f": r"\frac{%(num)s}{%(den)s}",
    "sSup": "{%(e)s}^{%(sup)s}",
    "sSub": "{%(e)s}_{%(sub)s}",
    "sSubSup": "{%(e)s}_{%(sub)s}^{%(sup)s}",
    "sPre": "{}_{%(sub)s}^{%(sup)s}%(e)s",
    "rad": r"\sqrt[%(deg)s]{%(e)s}",
    "nary": "%(chr)s_{%(sub)s}^{%(sup)s} %(e)s",
    "func": "%(fName)s %(e)s",
    "limLow": "{%(e)s}_{%(lim)s}",
    "limUpp": "{%(e)s}^{%(lim)s}",
    "groupChr": r"\overset{%(e)s}{%(chr)s}",
    "bar": r"\overline{%(e)s}",
    "acc": "%(e)s%(chr)s",
}
_LOOKALIKES = str.maketrans("\\~^", "∖∼ˆ")  # for signs that LaTeX would obey
_USUAL_SIGNS = {"nary": "∫", "acc": "\u0302", "groupChr": "⏟"}


def latex_of(equation: etree._Element) -> str:
    """Return an equation between the brackets that mark maths in HTML."""
    latex = " ".join(_written(equation).split())
    latex = re.sub(r"[_^]\{\}|(?<=\\sqrt)\[\]", "", latex)  # limits and roots that were left empty
    return rf"\({latex}\)" if latex else ""


def _written(element: etree._Element) -> str:
    name = _name(element)
    if name == "t":
        return _escaped(element.text or "")
    children = [child for child in element.iterchildren("*") if not _name(child).endswith("Pr")]
    parts = [_written(child) for child in children]
    if name == "f" and _setting(element, "type", "") == "noBar":
        return r" \atop ".join(parts).join("{}")
    if name in _PATTERNS:
        named = defaultdict(str, zip(map(_name, children), parts, strict=True))
        named["chr"] = _setting(element, "chr", _USUAL_SIGNS.get(name, ""))
        return _PATTERNS[name] % named
    if name == "d":
        inside = _setting(element, "sepChr", "|").join(parts)
        return _setting(element, "begChr", "(") + inside + _setting(element, "endChr", ")")
    if name in ("m", "eqArr") and len(parts) > 1:
        return r"\begin{matrix}" + r" \\ ".join(parts) + r"\end{matrix}"
    return {"mr": " & ", "oMathPara": r" \quad "}.get(name, "").join(parts)


def _name(element: etree._Element) -> str:
    return str(etree.QName(element).localname)


def _setting(element: etree._Element, name: str, usual: str) -> str:
    values = element.xpath(f"m:{_name(element)}Pr/m:{name}/@m:val", namespaces={"m": MATHS_NAMESPACE})
    return _escaped(values[0]) if values else usual


def _escaped(text: str) -> str:
    """Return text as LaTeX. PowerPoint's italic letters, which few terminal fonts have, become plain ones."""
    text = re.sub("[ℎ\U0001d400-\U0001d7ff]", lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
    return re.sub(r"[{}%#$&_]", r"\\\g<0>", text.translate(_LOOKALIKES))
