"""The rules page and the record checker, neither of which reads the database."""
