"""The site's speed over HTTP, against a bare Django view. `python -m benchmarks` runs it."""
