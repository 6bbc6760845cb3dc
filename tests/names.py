"""Spellings that are one name, and names that are told apart or drawn by their marks."""

ONE_NAME = [
    ["Işıl", "IŞIL", "Isil", "İşil", "i\u0307şıl"],
    [f"Jean{hyphen}Luc" for hyphen in "-\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d\u2043"],
    [f"D{mark}Hondt" for mark in "'`\u00b4\u2018\u2019\u201b\u2032\u02bc\u02bb\uff07\uff40\ua78b"],
    [f"Van{space}Damme" for space in " \t\u00a0\u2007\u2009\u202f\u3000\u3164\u2800"],
    ["Rita", "\u202aRita\u202c", "\u2068Rita\u2069", "\u202eRita", "\u2067 Rita \u2069\u200f"],
    ["Zoé", "Zoe\u202d\u0301", "\u061cZo\u2063é\ufe00"],
]
NEED_THEIR_MARKS = ["Els 👩\u200d👧", "مهر\u200cناز", "An ❤\ufe0f", "क्\u200dष"]
