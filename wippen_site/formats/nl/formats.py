"""Dutch writes its months without a capital."""

BRIEF_DATE_FORMAT = "j b Y"
BRIEF_DATETIME_FORMAT = "j b Y, H:i"
BRIEF_YEAR_MONTH_FORMAT = "b Y"
BRIEF_MONTH_DAY_FORMAT = "j b"
