"""The simulated evenings, as both the process that makes them and the benchmark know them."""

PLAYERS, ROUNDS = 200, 4
SEASON, SEASON_EVENINGS, SEASON_PLAYERS, SEASON_ROUNDS = "Thirty evenings", 30, 40, 3
