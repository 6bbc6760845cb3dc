"""The Django app: clubs, their matches and their standings."""
