"""Changing what was entered."""
