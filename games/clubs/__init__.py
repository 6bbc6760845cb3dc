"""Founding and running a club."""
