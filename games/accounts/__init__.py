"""Signing in, and the site's accounts."""
