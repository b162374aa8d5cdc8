import json
from hashlib import sha256

import pytest

from berger.cli.site import RECORD


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def target(tmp_path):
    folder = tmp_path / "www"
    folder.mkdir()
    return folder


def test_the_site_is_written_into_a_new_folder(cli, built, target):
    assert cli("site", target / "club" / "chess").status == 0
    assert contents(target / "club" / "chess") == contents(built)


def test_a_new_release_replaces_the_old_one_and_leaves_other_files(cli, built, target):
    cli("site", target)
    (target / "CNAME").write_text("chess.example")
    (target / "assets" / "photo.txt").write_text("ours")
    (built / "assets" / "index-1.js").rename(built / "assets" / "index-2.js")
    (built / "index.html").write_text("newer")
    assert cli("site", target).status == 0
    assert contents(target) == {**contents(built), "CNAME": "chess.example", "assets/photo.txt": "ours"}


@pytest.mark.parametrize("written_before", [False, True])
def test_the_users_own_index_page_is_never_replaced(cli, built, target, written_before):
    if written_before:
        cli("site", target)
    (target / "index.html").write_text("Our club")
    before = contents(target)
    run = cli("site", target)
    assert (run.status, run.out, contents(target)) == (2, "", before)
    assert "index.html" in run.err


@pytest.mark.parametrize("record", ["", "[]", '{"files": 3}', '{"files": {"a": 1}}'])
def test_a_damaged_record_stops_nothing(cli, built, target, record):
    cli("site", target)
    (target / RECORD).write_text(record)
    assert cli("site", target).status == 0


def test_a_record_cannot_remove_a_file_outside_the_folder(cli, built, target):
    outside = target.parent / "notes.txt"
    outside.write_text("mine")
    (target / RECORD).write_text(json.dumps({"files": {"../notes.txt": sha256(b"mine").hexdigest()}}))
    assert cli("site", target).status == 0
    assert outside.exists()


def test_a_file_in_place_of_the_folder_is_refused(cli, built, target):
    (target / "file").write_text("mine")
    run = cli("site", target / "file")
    assert (run.status, contents(target)) == (2, {"file": "mine"})
    assert "cannot be written" in run.err


@pytest.mark.parametrize("command", ["site", "serve"])
def test_a_missing_page_says_what_to_install(cli, built, target, command):
    (built / "index.html").unlink()
    run = cli(command, target)
    assert run.status == 2
    assert "Node.js" in run.err


PAGE = (
    '<head><link rel="alternate" hreflang="ru" href="{}" />'
    '<meta property="og:image" content="icon.png" /></head><body></body>'
)


@pytest.mark.parametrize(
    ("given", "site"),
    [
        ("https://club.example/chess", "https://club.example/chess/"),
        ("https://club.example/chess/index.html", "https://club.example/chess/"),
        ("http://пример.test/a&b/", "http://xn--e1afmkfd.test/a%26b/"),
    ],
)
def test_the_public_address_gives_canonical_links_and_a_sitemap(cli, built, target, given, site):
    (built / "index.html").write_text(PAGE.format("ru.html"))
    (built / "assets" / "guide.html").write_text(PAGE.format("../ru.html"))
    assert cli("site", target, "--url", given).status == 0
    written = contents(target)
    for name, address in (("index.html", site), ("assets/guide.html", f"{site}assets/guide.html")):
        assert f'<link rel="canonical" href="{address}" />' in written[name]
        assert f'hreflang="ru" href="{site}ru.html"' in written[name]
        assert f"<loc>{address}</loc>" in written["sitemap.xml"]
    assert f'content="{site}icon.png"' in written["index.html"]
    assert written["sitemap.xml"].count("<loc>") == 2
    assert cli("site", target).status == 0
    assert contents(target) == contents(built)


@pytest.mark.parametrize(
    "url", ["", "club.example", "ftp://club.example", "https://", "http://a/?b", "http://["]
)
def test_what_is_no_address_is_refused(cli, built, target, url):
    run = cli("site", target, "--url", url)
    assert (run.status, contents(target)) == (2, {})
    assert "--url" in run.err


def test_a_site_may_reach_the_one_host_that_it_names(cli, built, target):
    policy = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'" />"""
    (built / "index.html").write_text(f'{policy}<meta name="berger-version" content="0123456789abcdef" />')
    (built / "sw.js").write_text('"0123456789abcdef"')
    assert cli("site", target, "--host", "https://Шахматы.example:8443/live").status == 0
    page, worker = contents(target)["index.html"], contents(target)["sw.js"]
    address = "https://xn--80aa9azamq0a.example:8443/live/"
    assert f"""content="connect-src 'self' {address}; default-src 'self'" """ in page
    assert f'<meta name="berger-host" content="{address}" />' in page
    assert worker != '"0123456789abcdef"'
    assert f'"berger-version" content={worker}' in page


@pytest.mark.parametrize(
    "host", ["", "live.example", "http://live.example", "https://*.example", "https://a.example; img-src *"]
)
def test_a_host_is_one_https_address(cli, built, target, host):
    run = cli("site", target, "--host", host)
    assert (run.status, "HTTPS address" in run.err, contents(target)) == (2, True, {})
