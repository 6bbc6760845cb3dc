"""The one way in which a match is read, judged, stored and rated."""
