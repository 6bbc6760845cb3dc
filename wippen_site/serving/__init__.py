"""What `wippen serve` is made of."""
