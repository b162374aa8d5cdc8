import pytest

from berger.awards.people import Answer, Entry, people_of
from berger.model.event import Event, Player
from berger.model.problems import InputError


def events(*lists):
    """Each entrant is "Name", "Name/year" or "Name/year/id"."""

    def player(id_, text):
        name, birth, fide_id = [*text.split("/"), "", ""][:3]
        return Player(id_, name, birth=birth, fide_id=fide_id)

    return [Event(tuple(player(*each) for each in enumerate(text.split("; "), 1))) for text in lists]


@pytest.mark.parametrize(
    ("lists", "people", "questions"),
    [
        (["Семён Жуков", "семен  жуков"], 1, 0),
        (["Lee, Ann", "Lee Ann/2014"], 1, 0),
        (["Ann Lee//17", "Ann Moss//17"], 1, 0),
        (["Ann Lee//17", "Ann Lee//18"], 2, 0),
        (["Ann Lee//0", "Bob Moss//0"], 2, 0),
        (["Ann Lee//5; Cy Dunn//5", "Bob Moss//5"], 3, 0),
        (["Ann Lee/2014", "Ann Lee/2016"], 2, 0),
        (["Ann Lee/2014", "Ann Lee/01.02.2014", "Ann Lee/2016"], 2, 0),
        (["Ann Lee/2014", "Ann Lee", "Ann Lee/2016"], 3, 2),
        (["Ann Lee; Ann Lee", "Ann Lee"], 3, 2),
        (["Ann Lee//17; Ann Lee//18", "Ann Lee//17"], 2, 0),
        (["Ann Lee", "Lee Ann"], 2, 1),
        (["Иванов Иван", "Иванов Иван Петрович"], 2, 1),
        (["Иванов Иван", "Иванов И."], 2, 1),
        (["Иванов Иван", "Ивонов Иван"], 2, 1),
        (["Иванов Иван; Иванов И.", "Петров Олег"], 3, 0),
    ],
)
def test_who_is_one_person_and_what_is_asked(lists, people, questions):
    for order in (lists, lists[::-1]):
        found = people_of(events(*order))
        assert (len(found.people), len(found.questions)) == (people, questions)


@pytest.mark.parametrize(("is_same", "people", "questions"), [(True, 2, 0), (False, 3, 1)])
def test_an_answer_is_not_asked_again(is_same, people, questions):
    found = people_of(events("Ann Lee; Ann Lee", "Ann Lee"), [Answer(Entry(0, 1), Entry(1, 1), is_same)])
    assert (len(found.people), len(found.questions)) == (people, questions)


def test_two_entrants_of_one_event_cannot_be_made_one():
    with pytest.raises(InputError):
        people_of(events("Ann; Bob"), [Answer(Entry(0, 1), Entry(0, 2), True)])
