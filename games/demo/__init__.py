"""The simulated club."""
