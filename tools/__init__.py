"""Scripts for those who work on Wippen. They are not installed with it."""
