import sys

from berger.cli import run

if __name__ != "__mp_main__":  # the name under which the host's workers load this file
    sys.exit(run())
