"""The match at the table."""
