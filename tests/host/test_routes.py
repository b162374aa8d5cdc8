import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.host.support import HOST_KEY, Published, bearer, event, host_in_thread, with_result

RELEASED = Path(__file__).parents[1] / "released" / "event-v1.json"
INDEX = '<meta name="berger-version" content="0123456789abcdef" />'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "site").mkdir()
    (folder / "site" / "index.html").write_text(INDEX)
    return folder


@pytest.fixture(scope="module")
def client(folder):
    with host_in_thread(folder) as (client, _):
        yield client


@pytest.fixture
def live(client):
    return Published(client, event())


def status(response):
    if response.is_error:
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code
        assert response.json()["detail"]
    return response.status_code


def test_each_route_refuses_each_wrong_key(client, live):
    revoked = live.keys["arbiter"]
    live.keys["arbiter"] = live.ask("POST", "/keys/arbiter").json()["key"]
    other = Published(client, event())
    keys = {
        **live.keys,
        "host": HOST_KEY,
        "revoked": revoked,
        "another organiser": other.keys["organiser"],
        "another arbiter": other.keys["arbiter"],
        "cut short": live.keys["organiser"][:-1],
        "the id": live.id,
    }
    routes = {
        ("POST", "/api/events"): {"host"},
        ("GET", live.path): {"organiser", "arbiter"},
        ("PUT", live.path): {"organiser"},  # the body changes the name
        ("DELETE", live.path): {"organiser"},
        ("GET", f"{live.path}/revisions"): {"organiser"},
        ("GET", f"{live.path}/revisions/1"): {"organiser"},
        ("POST", f"{live.path}/keys/arbiter"): {"organiser"},
        ("DELETE", f"{live.path}/keys/arbiter"): {"organiser"},
    }
    for (method, path), admitted in routes.items():
        for name in [None, *(keys.keys() - admitted)]:
            headers = {**bearer(keys.get(name)), "If-Match": live.tag}
            response = client.request(method, path, headers=headers, json=event(info={"name": "Changed"}))
            assert status(response) == (403 if name else 401), (method, path, name)
            assert "Spring" not in response.text
    assert live.ask("GET", role="arbiter").headers["ETag"] == live.tag


def test_the_standings_are_those_of_the_command(client, cli):
    live = Published(client, json.loads(RELEASED.read_bytes()))
    response = client.get(f"{live.path}/standings")
    assert response.json() == cli("standings", RELEASED, "--format", "json").json
    assert client.get(response.url, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304


def test_a_file_fetched_from_the_host_opens(live, cli, tmp_path):
    (tmp_path / "event.json").write_bytes(live.ask("GET").content)
    assert (
        cli("standings", tmp_path / "event.json", "--format", "json").json
        == live.ask("GET", "/standings").json()
    )


def test_an_arbiter_may_send_back_a_file_of_version_1_with_a_new_result(client):
    document = json.loads(RELEASED.read_bytes())
    assert status(Published(client, document).put(with_result(document, 0, "0-0"), "arbiter")) == 200


def test_a_revision_goes_only_on_top_of_the_latest(client, live):
    first, changed = live.tag, with_result(event(), 2, "0-1")
    assert status(live.ask("PUT", json=changed)) == 428
    assert status(live.put(changed, tag="*")) == 412
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: status(live.put(changed, "arbiter", first)), range(8)))
    assert statuses == [200] + [412] * 7
    latest = live.ask("GET")
    assert latest.json() == {**changed, "log": []}
    assert status(live.put(event(), tag=f"W/{latest.headers['ETag']}")) == 200
    listed = live.ask("GET", "/revisions").json()["revisions"]
    assert [(each["number"], each["role"], each["results"]) for each in listed] == [
        (3, "organiser", 2),
        (2, "arbiter", 3),
        (1, "organiser", 2),
    ]
    assert live.ask("GET", "/revisions/2").json()["games"] == changed["games"]
    assert status(live.ask("GET", f"/revisions/{10**30}")) == 404


def test_a_body_with_no_log_keeps_the_log(live):
    log = [{"id": "a", "at": 1, "edits": []}]
    live.put(event(log=log))
    assert status(live.put(event(), "arbiter")) == 200
    assert status(live.put(event(log=[]), "arbiter")) == 403
    assert live.ask("GET").json()["log"] == log


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe{",
        b"[]",
        b"[" * 100_000,
        event(version=99),
        event(log="none"),
        event(shelved={"x": float("nan")}),
        event(players=[]),
        event(regulations={"tiebreaks": ["NOPE"]}),
    ],
    ids=range(9),
)
def test_an_invalid_event_changes_nothing(client, live, body):
    content = body if isinstance(body, bytes) else json.dumps(body)
    assert status(client.post("/api/events", content=content, headers=bearer(HOST_KEY))) == 422
    headers = {**bearer(live.keys["organiser"]), "If-Match": live.tag}
    assert status(client.put(live.path, content=content, headers=headers)) == 422
    assert live.ask("GET").headers["ETag"] == live.tag


def test_a_body_over_the_limit_is_refused_whether_or_not_it_states_its_length(client):
    chunks = [b" " * 2**20] * 6
    for content in (b"".join(chunks), iter(chunks)):
        assert status(client.post("/api/events", content=content, headers=bearer(HOST_KEY))) == 413


def test_those_who_wait_hear_of_a_result_a_revoked_key_and_the_end(client, live):
    def after(change, *requests):
        with ThreadPoolExecutor() as pool:
            query = {"after": live.tag.strip('"'), "lang": "ru"}
            waiting = [
                pool.submit(client.get, path, params=query, headers=bearer(key)) for path, key in requests
            ]
            time.sleep(0.1)
            assert not any(each.done() for each in waiting)
            change()
            return [each.result() for each in waiting]

    follower, arbiter = (live.page, None), (live.path, live.keys["arbiter"])
    page, document = after(lambda: live.put(with_result(event(), 2, "-/-")), follower, arbiter)
    assert "− : −" in page.text
    assert "Тур 2" in page.text
    assert document.json()["games"][2]["result"] == "-/-"
    assert list(map(status, after(lambda: live.ask("DELETE", "/keys/arbiter"), follower, arbiter))) == [
        204,
        403,
    ]
    assert list(map(status, after(lambda: live.ask("DELETE"), follower))) == [404]


def test_unpublishing_leaves_nothing_and_no_key_is_stored(client, folder):
    live = Published(client, event())
    live.put(with_result(event(), 2, "1-0"))

    def stored():
        return b"".join(path.read_bytes() for path in (folder / "data").glob("berger*"))

    assert live.id.encode() in stored()
    assert not any(key.encode() in stored() for key in (HOST_KEY, *live.keys.values()))
    assert status(live.ask("DELETE")) == 204
    assert live.id.encode() not in stored()
    gone = [
        live.ask("GET"),
        live.put(event()),
        live.ask("DELETE"),
        live.ask("GET", "/standings"),
        client.get(live.page),
    ]
    assert set(map(status, gone)) == {404}
    assert "No such event" in client.get(live.page, headers={"Accept": "text/html"}).text


def test_publishing_again_after_a_lost_reply_gives_the_same_event_and_keys(client):
    def publish(attempt, document):
        headers = {**bearer(HOST_KEY), "Idempotency-Key": attempt}
        return client.post("/api/events", json=document, headers=headers).json()

    made = publish("a" * 32, event())
    assert publish("a" * 32, with_result(event(), 2, "1-0")) == made
    path, organiser = f"/api/events/{made['id']}", bearer(made["keys"]["organiser"])
    assert client.get(path, headers=organiser).json()["games"] == event()["games"]
    assert status(client.delete(path, headers=organiser)) == 204
    assert len({made["id"], *(publish(attempt, event())["id"] for attempt in ("b" * 32, "1", "1"))}) == 4


def test_the_page_follows_the_browsers_language_and_is_not_indexed(client, live):
    response = client.get(live.page, headers={"Accept-Language": "de, ru-RU;q=0.9, en;q=0.8"})
    assert '<html lang="ru">' in response.text
    assert "noindex" in response.headers["X-Robots-Tag"]
    assert client.get("/e/follow.js").headers["Content-Type"].startswith("text/javascript")
    style = client.get("/e/follow.css").text
    assert set(re.findall(r"var\((--[\w-]+)", style)) <= set(re.findall(r"(--[\w-]+):", style))


def test_a_cards_working_follows_the_results(client, live):
    def ann():
        return re.search('data-of="p1"><h4>(.*?)<', client.get(f"{live.page}/working").text)[1]

    assert ann() == "Sonneborn-Berger coefficient: 0"
    live.put(with_result(event(), 2, "1-0"))  # Dee, whom Ann beat, scores
    assert ann() == "Sonneborn-Berger coefficient: 1"


def test_it_serves_the_page_and_nothing_else(client):
    assert '<meta name="berger-host" content="./" />' in client.get("/").text
    for path in ("/api/events", "/e/", "/%2e%2e/data/berger.sqlite3", "/api/events/unknown/standings"):
        assert status(client.get(path)) == 404


def test_a_site_on_another_origin_may_send_its_key_and_read_the_tag(client, live):
    origin = {"Origin": "https://club.example"}
    asked = {
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization,if-match",
    }
    assert client.options(live.path, headers=origin | asked).status_code == 200
    assert "ETag" in client.get(live.path, headers=origin).headers["Access-Control-Expose-Headers"]
