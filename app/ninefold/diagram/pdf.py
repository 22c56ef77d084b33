"""Drawing shapes on a page of a PDF, with reportlab. Its lengths are points, 72 to the inch."""

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from ninefold.diagram.shapes import FONT_FILES, Box, Figure, Shape, Stroke, Text

FONTS = {bold: TTFont(path.stem, path) for bold, path in FONT_FILES.items()}  # by whether bold
REGULAR, BOLD = FONTS[False].fontName, FONTS[True].fontName  # their names, for reportlab

for _font in FONTS.values():
    pdfmetrics.registerFont(_font)
pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)


class FigureFlowable(Flowable):
    """A figure as a *flowable*: something with a size, which reportlab finds a place for."""

    def __init__(self, figure: Figure, width: float, height: float) -> None:
        """Make it as large as fits in a width and a height."""
        super().__init__()
        self._figure = figure  # what it draws
        self._scale = min(width / figure.size[0], height / figure.size[1])  # in points to a unit
        self.width, self.height = (self._scale * length for length in figure.size)
        self.hAlign = "CENTER"

    def draw(self) -> None:
        """Draw the shapes. On a page, y grows upward, so each has its own y turned round."""
        left, _, _, bottom = self._figure.area
        self.canv.scale(self._scale, self._scale)
        self.canv.translate(-left, bottom)
        colour = None
        for shape in self._figure.shapes:
            if shape.colour != colour:  # most shapes in a row have the same
                self.canv.setFillColor(colour := shape.colour)
                self.canv.setStrokeColor(colour)
            _draw(self.canv, shape)


def _draw(canvas: Canvas, shape: Shape) -> None:
    """Draw one shape, in the colour that is set."""
    if isinstance(shape, Text):
        canvas.setFont(FONTS[shape.bold].fontName, shape.size)
        write = canvas.drawString if shape.is_left_aligned else canvas.drawCentredString
        write(shape.middle[0], -shape.baseline, shape.text)
    elif isinstance(shape, Box):
        place = shape.left, -shape.bottom, shape.right - shape.left, shape.bottom - shape.top
        if shape.radius:
            canvas.roundRect(*place, shape.radius, stroke=0, fill=1)
        else:
            canvas.rect(*place, stroke=0, fill=1)
    else:
        (x, y), *others = shape.points
        path, is_line = canvas.beginPath(), isinstance(shape, Stroke)
        path.moveTo(x, -y)
        for x, y in others:
            path.lineTo(x, -y)
        if isinstance(shape, Stroke):
            canvas.setLineWidth(shape.width)
        canvas.drawPath(path, stroke=is_line, fill=not is_line)
