"""`live` is what runs; `testing` is the same in a throwaway folder."""
