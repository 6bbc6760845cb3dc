"""The `.wippen` text format: reading it as people type it, and writing it."""

from scoring.notation.decoding import decode
from scoring.notation.reading import ReadMatch, read_matches
from scoring.notation.typed_moves import ReadLog, read_moves
from scoring.notation.writing import write_entry, write_record, write_records

__all__ = [
    "ReadLog",
    "ReadMatch",
    "decode",
    "read_matches",
    "read_moves",
    "write_entry",
    "write_record",
    "write_records",
]
