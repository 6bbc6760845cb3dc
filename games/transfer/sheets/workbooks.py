"""Opens an XLSX workbook."""

import warnings
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS
from openpyxl.xml.functions import fromstring

from games.transfer.sheets.grids import Grid, RowMaker
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.worksheets import SharedStrings, Worksheet
from scoring import limits
from scoring.phrases import phrase
from scoring.problems import Code

PROTECTED = phrase("This workbook is protected by a password. Save a copy without one.")
_INDEX_BYTES = 20_000_000


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_archive(archive)
        with warnings.catch_warnings(action="ignore"):
            return _grids(ExcelReader(BytesIO(data), read_only=True, keep_links=False))
    except UnreadableError:
        raise
    except Exception as error:
        # zipfile, zlib, expat and openpyxl each raise errors of many kinds on a damaged file.
        message = phrase("This workbook is damaged or cut off. Save it again as .xlsx or CSV.")
        raise UnreadableError(message) from error


def _check_archive(archive: ZipFile) -> None:
    """zipfile never unpacks more than a part declares, so the declared sizes can be trusted."""
    parts = archive.infolist()
    names = set(archive.namelist())
    if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
        message = phrase(
            "A workbook may unpack to at most {limit} MB.", limit=limits.UNPACKED_BYTES // 10**6
        )
        raise UnreadableError(message, code=Code.TOO_LARGE)
    if any(part.flag_bits & 1 for part in parts):
        raise UnreadableError(PROTECTED)
    if "content.xml" in names:
        raise UnreadableError(
            phrase("This is an OpenDocument file (.ods). Save it as .xlsx or CSV.")
        )
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        raise UnreadableError(
            phrase("This is a zip archive, but no .xlsx workbook. Save the sheet as .xlsx or CSV.")
        )
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise ValueError("a workbook is deflated or stored")
    indexes = ("workbook.xml", ".rels", "[Content_Types].xml", ARC_STYLE)
    if sum(part.file_size for part in parts if part.filename.endswith(indexes)) > _INDEX_BYTES:
        message = phrase(
            "A workbook's styles and contents list may unpack to at most {limit} MB.",
            limit=_INDEX_BYTES // 10**6,
        )
        raise UnreadableError(message, code=Code.TOO_LARGE)


def _grids(reader: ExcelReader) -> list[Grid]:
    reader.read_manifest()
    reader.read_workbook()
    archive, epoch = reader.archive, reader.wb.epoch
    shared = SharedStrings()
    if part := next((p for p in reader.package.Override if p.ContentType == SHARED_STRINGS), None):
        with archive.open(part.PartName[1:]) as source:
            shared.parse(source)
    date_styles, maker = _date_styles(archive), RowMaker()
    grids: dict[str, Grid] = {}
    for sheet, relation in reader.parser.find_sheets():
        if relation.target in grids:
            raise ValueError("two worksheets share one part")
        worksheet = Worksheet(maker, shared.strings, date_styles, epoch)
        with archive.open(relation.target) as source:
            worksheet.parse(source)
        grids[relation.target] = Grid(worksheet.rows, sheet.name, epoch)
    return list(grids.values())


def _date_styles(archive: ZipFile) -> set[int]:
    """Read apart from the other styles, over which openpyxl refuses some programs' files."""
    if ARC_STYLE not in archive.namelist():
        return set()
    styles = fromstring(archive.read(ARC_STYLE))
    formats = dict(BUILTIN_FORMATS)
    for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[int(custom.get("numFmtId", 0))] = custom.get("formatCode", "")[:255]
    dates = {key for key, code in formats.items() if is_date_format(code)}
    return {
        index
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if int(style.get("numFmtId", 0)) in dates
    }
