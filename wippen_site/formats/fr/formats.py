"""Django's `M` would give a month a capital. `N` abbreviates it as French does."""

BRIEF_DATE_FORMAT = "j N Y"
BRIEF_DATETIME_FORMAT = "j N Y, H:i"
BRIEF_YEAR_MONTH_FORMAT = "N Y"
BRIEF_MONTH_DAY_FORMAT = "j N"
