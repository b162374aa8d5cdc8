"""Answers the page's questions, one a line, with this machine's Python."""

import sys

from berger.bridge import handle

for line in sys.stdin:
    operation, arguments = line.split(" ", 1)
    sys.stdout.write(handle(operation, arguments, None)[0] + "\n")
    sys.stdout.flush()
