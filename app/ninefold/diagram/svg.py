"""Writing shapes as SVG. The XML library escapes all text, so a title can never become markup."""

from xml.etree import ElementTree

from ninefold.diagram.shapes import Box, Figure, Shape, Stroke, Text

FONTS = "Roboto, Helvetica, Arial, 'Liberation Sans', sans-serif"  # all about as wide
SCALE = 0.7  # of a shape's units, to the pixels that a browser shows at first


def svg_of(figure: Figure) -> str:
    """The document for a figure."""
    (left, top, _, _), (width, height) = figure.area, figure.size
    root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    root.attrib |= {"width": _number(SCALE * width), "height": _number(SCALE * height)}
    root.attrib |= {"viewBox": f"{left} {top} {width} {height}", "font-family": FONTS}
    ElementTree.SubElement(root, "title").text = figure.title
    root.extend(map(_element, figure.shapes))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def _element(shape: Shape) -> ElementTree.Element:
    """The element for one shape."""
    attributes = {"fill": shape.colour}
    if isinstance(shape, Text):
        attributes |= {"x": _number(shape.middle[0]), "y": _number(shape.baseline)}
        attributes["font-size"] = _number(shape.size)
        attributes |= {"font-weight": "bold"} if shape.bold else {}
        attributes |= {} if shape.is_left_aligned else {"text-anchor": "middle"}
        element = ElementTree.Element("text", attributes)
        element.text = shape.text
        return element
    if isinstance(shape, Box):
        left, top, right, bottom, _, radius = shape
        sizes = {"x": left, "y": top, "width": right - left, "height": bottom - top, "rx": radius}
        return ElementTree.Element("rect", attributes | {k: _number(v) for k, v in sizes.items()})
    attributes["points"] = " ".join(f"{_number(x)},{_number(y)}" for x, y in shape.points)
    if isinstance(shape, Stroke):
        attributes |= {"fill": "none", "stroke": shape.colour, "stroke-width": _number(shape.width)}
        return ElementTree.Element("polyline", attributes)
    return ElementTree.Element("polygon", attributes)


def _number(value: float) -> str:
    """A number with no more decimals than can be seen."""
    return f"{round(value, 1):g}"
