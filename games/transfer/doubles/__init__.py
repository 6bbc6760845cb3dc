"""Which matches of a file the club has already, exactly or nearly."""
