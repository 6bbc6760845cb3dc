#!/usr/bin/env python
"""Django's usual entry point: the same as `wippen manage`."""

import sys

from wippen_site.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]]))
