"""A club's players: their names, marks and merges."""
