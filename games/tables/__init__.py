"""What the tables of an evening see on their phones, and what they send too late."""
