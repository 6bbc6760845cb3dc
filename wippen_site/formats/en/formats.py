"""English as it is written in Belgium: the day first, and a clock of 24 hours."""

DATE_FORMAT = "j F Y"
TIME_FORMAT = "H:i"
DATETIME_FORMAT = "j F Y, H:i"
MONTH_DAY_FORMAT = "j F"
SHORT_DATE_FORMAT = "d/m/Y"
SHORT_DATETIME_FORMAT = "d/m/Y H:i"
FIRST_DAY_OF_WEEK = 1
DATE_INPUT_FORMATS = ["%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y"]
DATETIME_INPUT_FORMATS = ["%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M"]

BRIEF_DATE_FORMAT = "j M Y"
BRIEF_DATETIME_FORMAT = "j M Y, H:i"
BRIEF_YEAR_MONTH_FORMAT = "M Y"
BRIEF_MONTH_DAY_FORMAT = "j M"
