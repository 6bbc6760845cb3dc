"""A season's table and an evening's result, as files for a spreadsheet."""
