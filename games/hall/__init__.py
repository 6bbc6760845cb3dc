"""An evening for the whole hall: the room's screen, a round's slips, printouts and a message."""
