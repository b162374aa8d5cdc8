import pytest

FILES = {
    "index.html": "<title>Berger</title>",
    "sw.js": "// keeps the site",
    "assets/index-1.js": "// the page",
    "engine/core-1.zip.gz": "bytecode",
    "reference/en/index.html": "<title>Reference</title>",
}


@pytest.fixture
def built(tmp_path, monkeypatch):
    """A small stand-in for the built site."""
    folder = tmp_path / "built"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.setattr("berger.cli.site.SITE", folder)
    return folder
