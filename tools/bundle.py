"""Joins the screen's modules into the one script that pages load, or checks that it is up to date.

One by one, with their types and each answer's headers, they weigh as much as a whole visit may.
"""

import argparse
import hashlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = ROOT / "games" / "static" / "games" / "js"
MAIN = SCRIPTS / "screen" / "main.js"
BUNDLE = SCRIPTS / "bundled" / "screen.js"
BROWSERS = "safari15.4,chrome100,firefox115"

_IMPORT = re.compile(r'^(?:import|} from) [^"\n]*"(.+)";$', re.MULTILINE)


def first_line() -> str:
    """It names the modules' content, so that a test needs no Node to see that it is stale."""
    modules, digest = [MAIN], hashlib.sha256()
    for module in modules:
        text = module.read_text("utf-8")
        digest.update(text.encode())
        imported = ((module.parent / name).resolve() for name in _IMPORT.findall(text))
        modules += [other for other in dict.fromkeys(imported) if other not in modules]
    return f"// Written by `make scripts` from screen/main.js and its imports: {digest.hexdigest()}"


def bundled() -> str:
    esbuild = ROOT / "node_modules" / ".bin" / "esbuild"
    flags = ["--bundle", "--minify", "--format=esm", "--charset=utf8", f"--target={BROWSERS}"]
    script = subprocess.check_output([esbuild, MAIN, *flags, "--line-limit=500"], encoding="utf-8")
    return f"{first_line()}\n{script}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if it is stale")
    if not parser.parse_args().check:
        BUNDLE.write_text(bundled(), "utf-8")
    elif BUNDLE.read_text("utf-8") != bundled():
        print(f"{BUNDLE.relative_to(ROOT)} is stale. Run `make scripts`.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
