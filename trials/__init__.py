"""Puts the real program under load, crashes and oversized input: see docs/reliability.md."""
