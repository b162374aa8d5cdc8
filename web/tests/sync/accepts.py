"""Prints the engine's problems with each of the event documents in a file."""

import json
import sys
from pathlib import Path

from berger.api.loading import event_of, ranking_of
from berger.api.words import InputError

problems = []
for document in json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")):
    try:
        ranking_of(event_of(document))
    except InputError as error:
        problems.append({"codes": [problem.code for problem in error.problems], "document": document})
json.dump(problems, sys.stdout)
