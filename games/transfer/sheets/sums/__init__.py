"""Finds the rows that add up those above them, whatever they are called."""
