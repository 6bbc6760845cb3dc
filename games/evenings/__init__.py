"""Running a club evening: who has come, its rounds, and its closing."""
