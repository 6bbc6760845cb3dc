"""The game of Wippen: its cards, rules, checks and points. Standard library only."""
