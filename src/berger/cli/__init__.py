"""The command line: arguments, printing and files. The commands are listed in berger.cli.commands."""

import gc
import signal
import sys

KILLED = 128  # plus the signal's number, as a shell reports it


def run() -> int:
    """The process's entry point."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(KILLED + number))  # so that drafts are removed
    gc.set_threshold(50_000)  # a large file makes many tuples and no cycles: this saves up to a fifth
    try:
        # Imported here, so that Ctrl+C prints no traceback while the engine loads.
        from berger.cli.commands import main_with_streams

        return main_with_streams()
    except KeyboardInterrupt:
        return KILLED + signal.SIGINT
    finally:
        gc.freeze()  # the process ends, so a last walk over all that it loaded would free nothing
