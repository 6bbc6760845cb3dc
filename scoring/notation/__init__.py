"""The `.wippen` text format: reading it as people type it, and writing it."""

from scoring.notation.decoding import decode

__all__ = ["decode"]
