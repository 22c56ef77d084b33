"""A small program that takes a workbook's path, and prints its sheets as JSON.

Calamine makes room for every cell up to the farthest one, and when memory runs out it ends the
whole process, with no exception to catch. So it runs in a process of its own, with a cap.
"""

import io
import json
import re
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

MEMORY_LIMIT = 300 << 20  # the most bytes of memory that this process may map
SIZE_LIMIT = 16 << 20  # the most bytes in a workbook, packed or unpacked, or in its cells' text
MOST_CELLS = 500_000  # the most cells in all the sheets, counting the empty ones from A1 onward

# Exit statuses. Any other failure is the library's abort, when it gets no more memory.
DAMAGED, LOCKED, TOO_LARGE = 10, 11, 12
STARTED = "started"  # what is printed first, so that a failure to start can be told from an abort
# What is given for a formula whose result the file does not store. It is spelt like "#REF!".
NO_RESULT = "#FORMULA!"

# In the library's error messages, the words that mean "too large".
_ABOUT_SIZE = re.compile("limit|exceed|too large|too many|alloc", re.IGNORECASE)
# Calamine gives a cell with an error, such as #REF!, as empty, and that would pass for a blank. So
# each such cell is marked as something else first: as text in .xlsx and .ods, as true in .xls.
_ERROR_CELLS = {
    rb'(<(?:\w+:)?c [^<>]*\bt=")e"': rb'\1str"',
    rb'office:string-value="" calcext:value-type="error"': b"",
    rb"(?s)(\x05\x02\x08\x00.{7})\x01": b"\\1\x00",
    rb"(?s)(\x06\x00.\x00.{6})\x02(?=\x00.\x00\x00\x00\xff\xff)": b"\\1\x01",
}
# A program that writes a formula need not work it out, and Calamine gives that cell as empty too.
# In .xlsx it has no value, or an empty one that is not declared to be text (t="str").
_XLSX_FORMULA = re.compile(
    rb"""<(?P<prefix>(\w+:)?)c\b(?P<attributes>[^<>]*)>\s*
         <(?P=prefix)f\b[^<>]*(/>|>[^<>]*</(?P=prefix)f>)\s*
         (?P<stored><(?P=prefix)v\s*(/>|>(?P<value>0?)</(?P=prefix)v>))?\s*
         </(?P=prefix)c>""",
    re.VERBOSE,
)
# In .ods it has no type of value, and nothing inside it.
_ODS_FORMULA = re.compile(
    rb"(<table:table-cell\b(?=[^<>]*table:formula=)(?![^<>]*office:value-type=)[^<>]*?)"
    rb"(?:/>|></table:table-cell>)"
)
# How an .xlsx file asks to be worked out when it is opened. A result of 0 is then a placeholder.
_NOT_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


def main() -> int:
    """Print an object that has the rows of cell texts under each sheet's name."""
    from python_calamine import CalamineWorkbook, PasswordError

    print(STARTED, flush=True)
    _cap_memory()
    sheets, cells = {}, 0
    try:
        _show_errors(Path(sys.argv[1]))
        workbook = CalamineWorkbook.from_path(sys.argv[1])
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MOST_CELLS:
                return TOO_LARGE
            rows = sheet.to_python(skip_empty_area=False)
            sheets[name] = [[_as_text(value) for value in row] for row in rows]
        printed = json.dumps(sheets)
    except PasswordError:
        return LOCKED
    except MemoryError:
        return TOO_LARGE
    except BaseException as error:  # a panic in the library's Rust code is not an `Exception`
        return TOO_LARGE if _ABOUT_SIZE.search(str(error)) else DAMAGED
    if len(printed) > SIZE_LIMIT:
        return TOO_LARGE
    print(printed)
    return 0


def _show_errors(path: Path) -> None:
    """Rewrite our copy of the workbook, so that no error and no formula passes for a blank."""
    data = path.read_bytes()
    if not data.startswith(b"PK"):
        path.write_bytes(_with_errors_shown(data))
        return
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(path, "w") as unpacked:
        if sum(part.file_size for part in packed.infolist()) > SIZE_LIMIT:
            raise MemoryError
        parts = {name: packed.read(name) for name in packed.namelist()}
        trust_zeros = not _NOT_CALCULATED.search(parts.get("xl/workbook.xml", b""))
        for name, part in parts.items():
            unpacked.writestr(name, _with_errors_shown(_with_formulas_shown(part, trust_zeros)))


def _with_formulas_shown(part: bytes, trust_zeros: bool) -> bytes:
    """A part of an .xlsx or .ods file, with `NO_RESULT` in each formula that has no result."""
    mark = NO_RESULT.encode()

    def shown(cell: re.Match[bytes]) -> bytes:
        """An .xlsx cell as it is if it has a result, or else a cell with the mark as its text."""
        is_empty_text = cell["stored"] and b't="str"' in cell["attributes"]
        if is_empty_text or (cell["value"] and trust_zeros):
            return cell[0]
        place = re.sub(rb'\st="\w*"', b"", cell["attributes"])
        return b'<c%b t="str"><v>%b</v></c>' % (place, mark)

    as_text = rb'\1 office:value-type="string" office:string-value="%b"/>' % mark
    return _ODS_FORMULA.sub(as_text, _XLSX_FORMULA.sub(shown, part))


def _with_errors_shown(data: bytes) -> bytes:
    """A workbook, or one of its parts, with its error cells marked."""
    for pattern, replacement in _ERROR_CELLS.items():
        data = re.sub(pattern, replacement, data)
    return data


def _cap_memory() -> None:
    """Limit this process's memory, where the system allows it and has no lower limit already."""
    if sys.platform == "win32":
        return
    with suppress(ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # an abort must leave no file behind
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))


def _as_text(value: object) -> str:
    """A cell on one line, with numbers as a spreadsheet shows them: "5", or "4.3E+78"."""
    return f"{value:.15G}" if isinstance(value, float) else " ".join(str(value).split())


if __name__ == "__main__":
    sys.exit(main())
