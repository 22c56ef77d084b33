"""Laying out the pages of a PDF, with reportlab's *flowables*: paragraphs, tables and figures.

We list them in order, and reportlab fills page after page with them. Lengths are in points.
"""

import io
from collections.abc import Sequence
from functools import partial
from html import escape
from typing import Any, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Paragraph,
    Table,
)

from ninefold import about
from ninefold.core.tags import render
from ninefold.diagram.pdf import BOLD, REGULAR, FigureFlowable
from ninefold.diagram.shapes import Figure
from ninefold.paper.colours import BLACK, BLUE, GREY, HAIRLINE
from ninefold.paper.lettering import composed, fitted, width_of

PAPERS = {"a4": A4, "letter": LETTER}  # width and height, by name
MARGIN = 46  # the space around the page, which is more than any printer needs
HEADER = 34  # the height of the heading at the top
GUTTER = 26  # the space between things that are side by side
NAME_LINE = "Name " + "_" * 36  # for a pupil to fill in
STEP_WIDTH = 0.52  # of a page, for a diagram: two then fit on it, with some lines between them

BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=10.5, leading=14.5, spaceAfter=6)  # prose
SMALL = ParagraphStyle("small", BODY, fontSize=9.5, leading=12.5, spaceAfter=4)  # beside a diagram
NOTE = ParagraphStyle("note", SMALL, textColor=HexColor(GREY))  # an aside
SUBHEADING = ParagraphStyle(  # over a part of a page
    "subheading",
    BODY,
    fontName=BOLD,
    fontSize=12,
    textColor=HexColor(BLUE),
    spaceBefore=6,
    spaceAfter=4,
)


class Section(NamedTuple):
    """Some pages that have the same heading. A section begins on a new page."""

    heading: str  # at the top of each
    flowables: Sequence[Flowable]  # what fills them
    aside: str = ""  # at the top right
    footer: str = ""  # at the foot, beside the page's number
    task: str = ""  # under the heading
    label: str = ""  # what a PDF reader shows before that number


def table_style(padding: float, **settings: object) -> list[Any]:
    """The style of a table whose cells have padding only above and below. It is for every cell."""
    paddings = {
        "LEFTPADDING": 0,
        "RIGHTPADDING": 0,
        "TOPPADDING": padding,
        "BOTTOMPADDING": padding,
    }
    return [(name, (0, 0), (-1, -1), value) for name, value in (paddings | settings).items()]


def room_on(paper: str) -> tuple[float, float]:
    """The width and the height that a page has for flowables."""
    width, height = PAPERS[paper]
    return width - 2 * MARGIN, height - 2 * MARGIN - HEADER


def paragraph(
    text: str, style: ParagraphStyle = BODY, lead: str = "", number: str = ""
) -> Paragraph:
    """Some words, after any `lead` in bold, and any number. They are escaped, not to be markup."""
    bold = f"<b>{escape(render(lead))}</b> " if lead else ""
    return Paragraph(bold + escape(render(text)), style, number or None)


def beside(
    figure: Figure, words: Sequence[Flowable], paper: str, share: float = STEP_WIDTH
) -> Table:
    """A diagram with some words beside it, under a thin line. It takes a share of the width."""
    width, height = room_on(paper)
    diagram = FigureFlowable(figure, share * width, height)
    style = table_style(8, VALIGN="TOP")
    style += [("LEFTPADDING", (1, 0), (1, 0), 18), ("LINEABOVE", (0, 0), (-1, 0), 0.5, HAIRLINE)]
    table = Table([[diagram, list(words)]], [diagram.width, width - diagram.width], style=style)
    table.spaceBefore = 6
    # Only the words of a very long chain run on to another page.
    table.splitInRow = int(table.wrap(width, height)[1] > height)
    return table


def pdf_of(title: str, paper: str, sections: Sequence[Section]) -> bytes:
    """The whole document. The same sections always give the same bytes."""
    output, (width, height) = io.BytesIO(), room_on(paper)
    document = BaseDocTemplate(
        output,
        pagesize=PAPERS[paper],
        title=composed(title),
        author=about.PDF_AUTHOR,
        invariant=True,
    )
    story: list[Flowable] = []
    for number, section in enumerate(sections):
        frame = Frame(MARGIN, MARGIN, width, height, 0, 0, 0, 0)
        decorate = partial(_draw_margins, section)
        document.addPageTemplates(PageTemplate(str(number), [frame], onPage=decorate))
        story += [NextPageTemplate(str(number)), PageBreak()] if number else []
        story += section.flowables
    document.build(story)
    return output.getvalue()


def _draw_margins(section: Section, canvas: Canvas, document: BaseDocTemplate) -> None:
    """A page's heading, its footer and its number. A section with no heading has none of them."""
    number = canvas.getPageNumber()
    canvas.addPageLabel(number - 1, "ARABIC", number, section.label or None)
    if not section.heading:
        return
    width, height = document.pagesize
    top, foot, right = height - MARGIN - 12, MARGIN - 12, width - MARGIN
    aside = fitted(section.aside, 9, (width - 2 * MARGIN) / 2)
    room = width - 2 * MARGIN - width_of(aside, 9) - GUTTER
    size = 18 if width_of(section.heading, 18, bold=True) <= room else 11
    canvas.setFillColor(BLACK)
    canvas.setFont(BOLD, size)
    canvas.drawString(MARGIN, top, fitted(section.heading, size, room, bold=True))
    canvas.setFont(REGULAR, 9)
    canvas.drawRightString(right, top, aside)
    canvas.drawString(MARGIN, top - 16, section.task)
    canvas.drawString(MARGIN, foot, section.footer)
    canvas.drawRightString(right, foot, str(number))
