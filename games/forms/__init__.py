"""What users type and tap, turned into values."""
