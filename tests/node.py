"""Runs JavaScript in the Node that Playwright's package carries, so that tests need no other."""

import json
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import playwright

NODE = (
    Path(playwright.__file__).parent
    / "driver"
    / ("node.exe" if sys.platform == "win32" else "node")
)
_RUNNER = """
import { createInterface } from "node:readline";
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hear = async () => JSON.parse((await lines.next()).value);
const tell = (message) => process.stdout.write(`${JSON.stringify(message)}\\n`);
const { default: run } = await import(process.argv[1]);
tell({ result: (await run(await hear(), (question) => (tell({ question }), hear()))) ?? null });
"""


def run_module(module, given=None, answer=None):
    """What the module's default export returns for `given`. All travels as JSON.

    Its second argument is a function with which it may put questions to `answer`.
    """
    command = [NODE, "--input-type=module", "--eval", _RUNNER, Path(module).resolve().as_uri()]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, encoding="utf-8") as node:
        reply = given
        while True:
            print(json.dumps(reply), file=node.stdin, flush=True)
            line = node.stdout.readline()
            assert line, node.stderr.read()
            message = json.loads(line)
            if "result" in message:
                return message["result"]
            reply = answer(message["question"])
