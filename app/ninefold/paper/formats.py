"""A figure as the bytes of a file: PNG, SVG, or one page of a PDF."""

import io
import os

from ninefold.diagram.pdf import FigureFlowable
from ninefold.diagram.raster import picture
from ninefold.diagram.shapes import Figure
from ninefold.diagram.svg import svg_of
from ninefold.paper.colours import WHITE
from ninefold.paper.pages import Section, pdf_of, room_on

PNG, SVG, PDF = FORMATS = ("png", "svg", "pdf")  # each is also its extension


def extension_of(name: str) -> str:
    """What follows the last dot of a file's name, in lower case. Nothing, if it has no dot."""
    _, dot, extension = os.path.basename(name).lower().rpartition(".")
    return extension if dot else ""


def encoded(figure: Figure, format: str, paper: str = "a4") -> bytes:
    """The file for a figure, in one of the formats."""
    if format == SVG:
        return svg_of(figure).encode()
    if format == PDF:
        return pdf_of(figure.title, paper, [Section("", [FigureFlowable(figure, *room_on(paper))])])
    output = io.BytesIO()
    picture(figure.shapes, figure.area, WHITE).save(output, PNG)
    return output.getvalue()
