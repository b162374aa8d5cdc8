"""The database. A method returns only when what it wrote is on the disk."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from berger.api.words import InputError, Problem
from berger.host.limits import Limits

DATABASE = "berger.sqlite3"
# The schema's version is the number of these that have run. Add to the list; never change an entry.
MIGRATIONS = [
    """
    CREATE TABLE host (only INTEGER PRIMARY KEY CHECK (only = 1), key_hash BLOB NOT NULL);
    CREATE TABLE events (id TEXT PRIMARY KEY, organiser_hash BLOB NOT NULL, arbiter_hash BLOB);
    CREATE TABLE revisions (
        event TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
        number INTEGER NOT NULL,
        tag TEXT NOT NULL,
        saved INTEGER NOT NULL,
        role TEXT NOT NULL,
        results INTEGER NOT NULL,
        size INTEGER NOT NULL,
        gzipped BLOB NOT NULL,
        PRIMARY KEY (event, number)
    );
    CREATE INDEX revision_sizes ON revisions (event, number, size);
    """
]
_REVISION = "number, tag, saved, role, results"


class Revision(NamedTuple):
    number: int
    tag: str  # unlike the number, it does not come again after a backup is restored
    saved: int  # seconds since 1970
    role: str  # whose key sent it
    results: int  # how many games have one, to tell revisions apart by


class KeyHashes(NamedTuple):
    organiser: bytes
    arbiter: bytes | None  # None once revoked


class Store:
    """Safe to call from any thread. A failure of the disk is raised as sqlite3.Error."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self._limits = limits
        self._turn = threading.Lock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._claim = _claimed(folder)
            self._db = _opened(folder / DATABASE)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise InputError(Problem("host-data-unusable", str(folder), facts={"reason": reason})) from None

    def close(self) -> None:
        with self._turn:
            self._db.close()
            self._claim.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._turn, self._db:
            yield self._db

    def host_key_hash(self) -> bytes | None:
        with self._transaction() as db:
            return next((row[0] for row in db.execute("SELECT key_hash FROM host")), None)

    def set_host_key_hash(self, key_hash: bytes) -> None:
        with self._transaction() as db:
            db.execute("REPLACE INTO host VALUES (1, ?)", [key_hash])

    def events(self) -> list[tuple[str, KeyHashes, Revision]]:
        """Each with its latest revision."""
        with self._transaction() as db:
            rows = db.execute(
                f"""SELECT id, organiser_hash, arbiter_hash, {_REVISION} FROM events CROSS JOIN revisions
                ON event = id AND number = (SELECT max(number) FROM revisions WHERE event = id)"""
            )
            return [(id_, KeyHashes(one, other), Revision(*rest)) for id_, one, other, *rest in rows]

    def create(self, event: str, keys: KeyHashes, revision: Revision, gzipped: bytes) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO events VALUES (?, ?, ?)", [event, keys.organiser, keys.arbiter])
            _insert(db, event, revision, gzipped)

    def append(self, event: str, revision: Revision, gzipped: bytes) -> None:
        with self._transaction() as db:
            _insert(db, event, revision, gzipped)
            db.execute(
                """DELETE FROM revisions WHERE event = :event AND number < :latest AND number <= (
                    SELECT max(number) FROM (
                        SELECT number, sum(size) OVER (ORDER BY number DESC) AS total
                        FROM revisions WHERE event = :event
                    ) WHERE total > :bytes OR number <= :latest - :count
                )""",
                {
                    "event": event,
                    "latest": revision.number,
                    "bytes": self._limits.history_bytes,
                    "count": self._limits.revisions,
                },
            )

    def revisions(self, event: str) -> list[Revision]:
        """The latest comes first."""
        with self._transaction() as db:
            query = f"SELECT {_REVISION} FROM revisions WHERE event = ? ORDER BY number DESC"
            return [Revision(*row) for row in db.execute(query, [event])]

    def gzipped(self, event: str, number: int) -> bytes | None:
        with self._transaction() as db:
            rows = db.execute("SELECT gzipped FROM revisions WHERE event = ? AND number = ?", [event, number])
            return next((row[0] for row in rows), None)

    def set_arbiter_hash(self, event: str, key_hash: bytes | None) -> None:
        with self._transaction() as db:
            db.execute("UPDATE events SET arbiter_hash = ? WHERE id = ?", [key_hash, event])

    def erase(self, event: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM events WHERE id = ?", [event])
        # The write-ahead log still holds copies. If this fails, the next checkpoint overwrites them.
        with suppress(sqlite3.Error), self._transaction() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _insert(db: sqlite3.Connection, event: str, revision: Revision, gzipped: bytes) -> None:
    db.execute(
        f"""INSERT INTO revisions (event, {_REVISION}, size, gzipped)
        VALUES (:event, :number, :tag, :saved, :role, :results, length(:gzipped), :gzipped)""",
        {"event": event, **revision._asdict(), "gzipped": gzipped},
    )


def _claimed(folder: Path) -> sqlite3.Connection:
    """A lock that ends with the process. It is a file apart, so that a backup can read the database."""
    claim = sqlite3.connect(folder / "running.lock", timeout=1, isolation_level=None, check_same_thread=False)
    try:
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(Problem("host-data-busy", str(folder))) from None
        raise
    return claim


def _opened(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        db.close()
        raise InputError(Problem("host-data-too-new", str(path)))
    # fullfsync is for macOS, where a plain sync leaves the data in the drive's cache.
    db.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"""
    )
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    return db
