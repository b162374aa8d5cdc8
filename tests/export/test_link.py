import base64
import zlib

import pytest

from berger.export.link import packed, unpacked
from berger.model.limits import MAX_OTHER_BYTES
from berger.model.problems import InputError

DOCUMENT = {"players": [{"name": f"Игрок {number}"} for number in range(20)] + [{"id": 0}], "games": []}
NOT_DOCUMENTS = [
    b"not json",
    b"\xff\xfe\xfd",
    b"[" * 100_000,
    b"[]",
    b'{"games":[]}',
    b'{"games":{"a":[1],"b":[]}}',
]


def link_of(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def refusal(text):
    with pytest.raises(InputError) as error:
        unpacked(text)
    return error.value.problems[0].code


@pytest.mark.parametrize("added_by_a_chat", ["", ".", ")", "%20", "=="])
def test_a_link_gives_back_its_document(added_by_a_chat):
    assert unpacked(packed(DOCUMENT) + added_by_a_chat) == DOCUMENT


def test_a_link_cut_anywhere_is_damaged():
    text = packed(DOCUMENT)
    assert {refusal(text[:length]) for length in range(len(text))} == {"link-damaged"}


def test_a_changed_letter_is_noticed():
    text = packed(DOCUMENT)
    assert refusal(text[:40] + ("A" if text[40] != "A" else "B") + text[41:]) == "link-damaged"


@pytest.mark.parametrize("content", NOT_DOCUMENTS, ids=range(len(NOT_DOCUMENTS)))
def test_what_is_not_a_packed_document_is_damaged(content):
    assert refusal(link_of(content)) == "link-damaged"


def test_a_newer_version_is_refused_unread():
    assert refusal("3.whatever") == "link-too-new"


def test_unpacking_stops_at_the_limit():
    assert refusal(link_of(b" " * (MAX_OTHER_BYTES + 1))) == "link-too-big"
    assert refusal(link_of(b'{"games":{"first":[' + b"1," * 700_000 + b"1]}}")) == "link-too-big"
