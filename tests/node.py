"""Runs JavaScript in the Node that Playwright's package carries, so that tests need no other."""

import json
import subprocess
import sys
from pathlib import Path

import playwright

NODE = (
    Path(playwright.__file__).parent
    / "driver"
    / ("node.exe" if sys.platform == "win32" else "node")
)
_RUNNER = """
import { text } from "node:stream/consumers";
const { default: run } = await import(process.argv[1]);
const answer = await run(JSON.parse(await text(process.stdin)));
process.stdout.write(JSON.stringify(answer ?? null));
"""


def run_module(module, given=None):
    """What the module's default export returns for `given`. Both travel as JSON."""
    done = subprocess.run(
        [NODE, "--input-type=module", "--eval", _RUNNER, Path(module).resolve().as_uri()],
        input=json.dumps(given),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
