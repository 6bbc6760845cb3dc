"""Bringing matches in and taking them out."""
