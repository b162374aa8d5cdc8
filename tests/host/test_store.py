import shutil
from contextlib import closing
from pathlib import Path

from berger.host.limits import Limits
from berger.host.store import DATABASE, KeyHashes, Revision, Store
from tests.host.support import bearer, host_in_thread

RELEASED = Path(__file__).parents[1] / "released" / "host-v1.sqlite3"  # a backup of a running host
EVENT, ORGANISER = "/api/events/813cbf49e5ee056dec935dfe", "4abb1ec6fd884c839b81fb805f61ec37"


def test_a_database_of_version_1_opens_with_its_keys_and_revisions(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED, tmp_path / "data" / DATABASE)
    with host_in_thread(tmp_path) as (client, store):
        assert (
            client.get(f"{EVENT}/revisions/1", headers=bearer(ORGANISER)).json()["games"][2]["result"] == "*"
        )
        assert [row["points"] for row in client.get(f"{EVENT}/standings").json()["standings"]] == [1, 1, 1, 0]
        modes = [
            store._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        ]
        assert modes == ["wal", 2]  # 2 is FULL: synced at every commit


def test_the_oldest_revisions_make_room_and_the_latest_always_stays(tmp_path):
    def revision(number):
        return Revision(number, str(number), 0, "organiser", 0)

    with closing(Store(tmp_path, Limits(history_bytes=10))) as store:
        store.create("e", KeyHashes(b"", None), revision(1), b"x" * 4)
        kept = []
        for number, size in [(2, 4), (3, 4), (4, 11)]:
            store.append("e", revision(number), b"x" * size)
            kept.append([each.number for each in store.revisions("e")])
    assert kept == [[2, 1], [3, 2], [4]]
