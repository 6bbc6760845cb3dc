"""Decides what each column holds: by its cells, with its heading as evidence."""
