"""Opens an XLSX workbook."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from openpyxl.xml.constants import ARC_STYLE

from games.transfer.sheets.grids import Grid, RowMaker
from games.transfer.sheets.report import UnreadableError
from games.transfer.sheets.room import Room, Size, TooLargeError
from games.transfer.sheets.workbook_index import date_styles, read_index
from games.transfer.sheets.worksheets import SharedStrings, Worksheet
from scoring import limits
from scoring.names import unturned
from scoring.phrases import phrase
from scoring.problems import Code

PROTECTED = phrase("This workbook is protected by a password. Save a copy without one.")
_INDEX_BYTES = 20_000_000


def unpacked_size(data: bytes) -> int:
    """What a workbook declares, or the size of any other file."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            return max(len(data), sum(part.file_size for part in archive.infolist()))
    except (BadZipFile, NotImplementedError, ValueError):
        return len(data)


def read_workbook(data: bytes, room: Room) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_archive(archive)
            return _grids(archive, room)
    except (UnreadableError, TooLargeError):
        raise
    except Exception as error:
        # zipfile, zlib and expat each raise errors of many kinds on a damaged file.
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
    if not _workbook_part(archive):
        raise UnreadableError(
            phrase("This is a zip archive, but no .xlsx workbook. Save the sheet as .xlsx or CSV.")
        )
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise ValueError("a workbook is deflated or stored")
    indexes = ("workbook.xml", ".rels", ARC_STYLE)
    if sum(part.file_size for part in parts if part.filename.endswith(indexes)) > _INDEX_BYTES:
        message = phrase(
            "A workbook's styles and contents list may unpack to at most {limit} MB.",
            limit=_INDEX_BYTES // 10**6,
        )
        raise UnreadableError(message, code=Code.TOO_LARGE)


def _workbook_part(archive: ZipFile) -> str:
    names = (n for n in archive.namelist() if n.startswith("xl/") and n.endswith("workbook.xml"))
    return min(names, key=len, default="")


def _grids(archive: ZipFile, room: Room) -> list[Grid]:
    index = read_index(archive, _workbook_part(archive))
    room.take(Size.WORKSHEETS, len(index.worksheets))
    shared = SharedStrings()
    if index.strings:
        with archive.open(index.strings) as source:
            shared.parse(source, room)
    dates, maker, grids = date_styles(archive), RowMaker(room), []
    for name, part in index.worksheets:
        worksheet = Worksheet(maker, shared.strings, dates, index.epoch)
        with archive.open(part) as source:
            worksheet.parse(source, room)
        grids.append(Grid(worksheet.rows, unturned(name), index.epoch))
    return grids
