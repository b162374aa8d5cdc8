import os
from concurrent.futures import ThreadPoolExecutor

from berger.host.limits import Allowance, Rate
from tests.host.support import HOST_KEY, Published, bearer, event, host_in_thread, with_result


def test_an_allowance_refills_and_is_each_callers_own(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("berger.host.limits.monotonic", lambda: now[0])
    allowance = Allowance(Rate(2, 0.5))
    assert [allowance.delay(caller) for caller in "aaab"] == [0, 0, 2, 0]
    now[0] = 2
    assert [allowance.delay("a"), allowance.delay("a")] == [0, 2]


def test_each_limit_refuses_and_spares_the_others(tmp_path):
    never = 1e-6
    rates = {"writes": Rate(4, never), "wrong_keys": Rate(1, never), "requests": Rate(30, never)}
    with host_in_thread(tmp_path, events=1, revisions=3, waiting=1, hold_seconds=0.3, **rates) as (client, _):
        live = Published(client, event())
        assert client.post("/api/events", json=event(), headers=bearer(HOST_KEY)).status_code == 507

        assert [live.put(event(), "arbiter").status_code for _ in range(5)] == [200] * 4 + [429]
        assert live.put(event()).status_code == 200
        assert [each["number"] for each in live.ask("GET", "/revisions").json()["revisions"]] == [6, 5, 4]

        assert [client.get(live.path, headers=bearer("guess")).status_code for _ in range(2)] == [403, 429]
        assert live.ask("GET").status_code == 200

        with ThreadPoolExecutor() as pool:
            held = pool.map(lambda _: client.get(live.page, params={"after": live.tag.strip('"')}), range(2))
            assert sorted(response.status_code for response in held) == [204, 429]

        last = [client.get(live.page) for _ in range(30)][-1]
        assert (last.status_code, "Retry-After" in last.headers) == (429, True)


def test_a_full_disk_is_an_error_and_nobody_sees_the_revision(tmp_path):
    with host_in_thread(tmp_path) as (client, store):
        live = Published(client, event())
        before = client.get(f"{live.path}/standings").json()
        changed = with_result(event(shelved={"ballast": os.urandom(20_000).hex()}), 2, "1-0")
        store._db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk
        refused = live.put(changed)
        assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (507, True)
        assert client.post("/api/events", json=changed, headers=bearer(HOST_KEY)).status_code == 507
        assert client.get(f"{live.path}/standings").json() == before
        store._db.execute("PRAGMA max_page_count = 10000")
        assert live.put(changed).status_code == 200


def test_a_ranking_that_takes_too_long_is_stopped(tmp_path):
    with host_in_thread(tmp_path, ranking_seconds=0.001) as (client, _):
        assert client.post("/api/events", json=event(), headers=bearer(HOST_KEY)).status_code == 413
