"""From a picture file or a PDF to upright RGB images of a useful size, within the limits.

The limits keep the whole program within 400 MB. Some kinds of picture need far more memory for each
pixel than others do while they are unpacked, so each kind has its own.
"""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from threading import RLock
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, ImageStat

from ninefold import about
from ninefold.core.grid import FEWEST_GIVENS
from ninefold.pictures.lines import has_upright_line

MOST_PAGES = 2400  # the most pages in a PDF: enough for the longest that `ninefold print` makes
LONGEST_SIDE = 65_535  # the most pixels along a side; even a short row takes some memory
USEFUL_SIZE = 2000  # pixels along the longer side; a larger picture shows a digit no better
USEFUL_PIXELS = 6_000_000  # a picture with more pixels than this is shrunk
BAND_PIXELS = 1_000_000  # how many pixels are converted and shrunk at a time

_END_MARKER = b"\xff\xd9"  # the bytes that end a JPEG
_LONE_DIGIT = re.compile(r"\b[1-9]\b")  # a digit by itself, as in the text of a grid
# A lock, since PDFium must never run in two threads at once, and a stopped reader may linger.
_PDFIUM = RLock()


class ImageError(Exception):
    """A file, or a page of one, that gives no image. The message says why."""


class Limit(NamedTuple):
    """How large a kind of picture may be."""

    kind: str  # what a message calls this kind of picture, with its article
    megapixels: int  # the limit as cameras are sold; 5% more pixels are allowed

    def check(self, pixels: int) -> None:
        """Raise `ImageError` if so many pixels are too many."""
        if pixels > 1_050_000 * self.megapixels:
            raise self.refusal()

    def refusal(self) -> ImageError:
        """The error for a picture that is past this limit."""
        size = f"over {self.megapixels} megapixels"
        return ImageError(f"found {self.kind} of {size}, which is the limit: crop or shrink it")


# The limit for each kind of picture, and the bytes that a pixel takes while it is unpacked.
ANY_PICTURE = Limit("a picture", 50)  # 4 bytes
PROGRESSIVE = Limit("a progressive JPEG", 24)  # up to 8 bytes, since all its passes are held
WEBP = Limit("a WebP picture", 12)  # 16 bytes, since it is copied four times
JPEG_2000 = Limit("a JPEG 2000 picture", 6)  # over 20 bytes; only a PDF can hold one
ONE_PAGE = Limit("pictures, on one page,", 35)  # enough for an A4 scan at 600 dots to the inch


def picture(data: bytes) -> Image.Image:
    """The picture, or an animation's first frame, turned as its EXIF says. Raises `ImageError`."""
    if image := _decoded(data):
        return image
    # Some cameras leave out a JPEG's end marker. But with one added, a JPEG that is cut short
    # decodes too. What tells them apart is that a whole one ignores whatever comes after it.
    if data.startswith(b"\xff\xd8"):
        first, second = (_decoded(data + junk * 64 + _END_MARKER) for junk in (b"\x00", b"\xa5"))
        if first and first == second:
            return first
    raise ImageError("found a picture that is damaged or cut short")


def _decoded(data: bytes) -> Image.Image | None:
    """The picture, or None if it is damaged."""
    damage = (OSError, ValueError, SyntaxError, EOFError, TypeError)  # as the decoders raise it
    # Pillow warns of damaged EXIF and of great size. One is harmless, and we check the other.
    with suppress(*damage), warnings.catch_warnings(action="ignore"):
        with closing(_opened(data)) as whole:
            whole.draft("RGB", (USEFUL_SIZE // 2, USEFUL_SIZE // 2))  # a JPEG can decode smaller
            orientation = whole.getexif().get(ExifTags.Base.Orientation, 1)
            image = _shrunk(whole)
        # Only this tag is passed on, since `exif_transpose` would fail on an odd one.
        image.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(image, in_place=True)
        return _opaque(image)
    return None


def _opened(data: bytes) -> Image.Image:
    """The picture, not yet unpacked. Raises `ImageError` if it is past a limit."""
    if data.startswith(b"RIFF"):
        WEBP.check(_webp_pixels(data))
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except Image.DecompressionBombError:
        raise ANY_PICTURE.refusal() from None
    limit = PROGRESSIVE if image.info.get("progressive") else ANY_PICTURE
    limit.check(image.width * image.height)
    if max(image.size) > LONGEST_SIDE:
        raise ImageError(f"found a picture over {LONGEST_SIDE:,} pixels long, which is the limit")
    return image


def _webp_pixels(data: bytes) -> int:
    """How many pixels a WebP's header declares. Pillow makes room for them before it will tell."""
    # For each kind of header: the byte at which the width starts, how many bits the width and the
    # height each take, how many of those bits are the number, and what to add to it.
    layouts = {b"VP8 ": (26, 16, 14, 0), b"VP8L": (21, 14, 14, 1), b"VP8X": (24, 24, 24, 1)}
    start, taken, counted, added = layouts.get(data[12:16], (0, 0, 0, 0))
    height, width = divmod(int.from_bytes(data[start : start + 6], "little"), 1 << taken)
    return (width % (1 << counted) + added) * (height % (1 << counted) + added)


def _shrunk(whole: Image.Image) -> Image.Image:
    """The image in RGB or RGBA, at a useful size. It goes band by band, to spare a whole copy."""
    factor = math.ceil(math.sqrt(whole.width * whole.height / USEFUL_PIXELS))
    mode = "RGBA" if whole.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(whole.width / factor), math.ceil(whole.height / factor)))
    rows = factor * math.ceil(BAND_PIXELS / whole.width / factor)
    for top in range(0, whole.height, rows):
        band = whole.crop((0, top, whole.width, min(top + rows, whole.height)))
        if band.mode.startswith("I"):  # 16 bits of grey, which converting alone would clip
            band = band.point(lambda value: value / 256).convert("L")
        small.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return small


def _opaque(image: Image.Image) -> Image.Image:
    """The image in RGB. What is transparent becomes white, or black if all the ink is light."""
    if not image.has_transparency_data:
        return image
    opacity = image.getchannel("A")
    ink = ImageStat.Stat(image.convert("L"), opacity)
    is_light = ink.count[0] < image.width * image.height / 2 and ink.sum[0] > 200 * ink.count[0]
    backed = Image.new("RGB", image.size, "black" if is_light else "white")
    backed.paste(image, mask=opacity)
    return backed


def pdf_pages(
    data: bytes, checkpoint: Callable[[], None]
) -> Iterator[tuple[int, Image.Image | ImageError]]:
    """Each page that may have a grid, with its number, drawn only when it is asked for.

    A page that cannot be drawn gives its error instead. An error about the whole file is raised.
    """
    import pypdfium2  # which a picture does not need

    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(data)
            document.init_forms()  # or the digits that are typed into a form would not be drawn
            count, explaining = len(document), _explaining_pages(document)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise ImageError("found an encrypted PDF: save it without its password") from None
        raise ImageError("found a PDF that is damaged or cut short") from None
    try:
        if count > MOST_PAGES:
            raise ImageError(f"found a PDF of over {MOST_PAGES:,} pages, which is the limit")
        for index in (index for index in range(count) if index not in explaining):
            checkpoint()
            try:
                with _PDFIUM, closing(document[index]) as page:
                    pictures = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
                    _check_sizes(pictures)
                    has_grid = _may_have_grid(page, pictures)
                    image = _drawn(page, USEFUL_SIZE, "RGB") if has_grid else None
            except ImageError as error:
                yield index + 1, error
            except pypdfium2.PdfiumError:
                yield index + 1, ImageError("found a page that is damaged")
            else:
                if image:
                    yield index + 1, image
    finally:
        with _PDFIUM:
            document.close()


def _explaining_pages(document: Any) -> set[int]:
    """The pages of one of our own worksheets that have its lesson or its answers, and no task."""
    if document.get_metadata_value("Author") != about.PDF_AUTHOR or len(document) > MOST_PAGES:
        return set()
    labels = enumerate(map(document.get_page_label, range(len(document))))
    return {index for index, label in labels if label.startswith(about.EXPLAINING_PAGES)}


def _check_sizes(pictures: list[Any]) -> None:
    """Raise `ImageError` if the pictures on a page are too large to unpack."""
    ONE_PAGE.check(sum(math.prod(embedded.get_px_size()) for embedded in pictures))
    for embedded in pictures:
        if "JPXDecode" in embedded.get_filters():
            JPEG_2000.check(math.prod(embedded.get_px_size()))
        elif "DCTDecode" in embedded.get_filters():
            with suppress(OSError):  # PDFium may yet draw a JPEG that Pillow does not know
                _opened(bytes(embedded.get_data(decode_simple=True)))


def _may_have_grid(page: Any, pictures: list[Any]) -> bool:
    """Whether a page has a line, or many digits. This is far quicker than a search for grids."""
    with closing(page.get_textpage()) as text:
        if len(_LONE_DIGIT.findall(text.get_text_range())) >= FEWEST_GIVENS:
            return True
    pixels = np.asarray(_drawn(page, USEFUL_SIZE // 2, "L"), np.int16)
    if not np.ptp(pixels):
        # PDFium draws nothing for a picture that it cannot unpack. Only this way does it raise.
        for embedded in pictures:
            embedded.get_bitmap().close()
    return has_upright_line(pixels)


def _drawn(page: Any, size: int, mode: str) -> Image.Image:
    """Draw a page of a PDF, with `size` pixels along its longer side."""
    scale = size / max(*page.get_size(), 1)
    with closing(page.render(scale=scale, grayscale=mode == "L")) as bitmap:
        image: Image.Image = bitmap.to_pil().convert(mode)
    return image
