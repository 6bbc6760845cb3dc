"""Stepping through a logged manche."""
