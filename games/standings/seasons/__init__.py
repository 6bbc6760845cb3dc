"""Named stretches of days, each with its table and champion."""
