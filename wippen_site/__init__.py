"""Settings, addresses, the server and the `wippen` command."""
