"""What a column holds, by its heading in English, Russian, German or French."""

import re
from collections.abc import Mapping
from functools import lru_cache

from berger.formats.text import plain

# Headings are compared in lower case, without blanks and punctuation.
_HEADINGS = {
    "name": "name names player players playername fullname participant participants engine nick nickname "
    "username игрок игроки участник участники участница фио фи фамилияимя имяфамилия фамилияиимя "
    "фамилияимяотчество фиоучастника фиучастника фамилияимяучастника фамилияио шахматист спортсмен "
    "teilnehmer spieler spielerin namevorname nom joueur joueurs nomprénom nombre jugador naam "
    "ученик ученица ученики учащийся учащиеся обучающийся обучающиеся воспитанник ребенок "
    "школьник спортсменка member boy girl kid "
    "pupil pupils student students child competitor entrant schüler élève "
    "nome giocatore jméno meno hráč imięinazwisko nazwiskoimię zawodnik név navn namn учасник гравець піб",
    "surname": "surname lastname familyname фамилия nachname",
    "given": "firstname givenname forename имя vorname prénom prenom",
    "number": "no nr num number n # № №пп пп номер n° nº numéro nummer id",
    "start": "sno snr stno stnr startno startnumber startrank seed tpn tnr ст№ стном стартовыйномер "
    "startnr startnummer жребий",
    "rank": "rank rk pos position place pl plc standing место м места platz rang rg clt classement",
    "rating": "rating rtg rtgi rtgn rat elo eloi elon fiderating рейтинг рейт эло рейтингфиде рейтингфшр "
    "twz dwz nwz rapide",
    "title": "title tit ti звание разряд званиеразряд разрядзвание titel titre",
    "club": "club clubcity team school клуб команда школа клубгород klub verein vereinort "
    "организация учреждение оу оо",
    "locality": "city город класс ort ville",  # stands in for a club
    "sex": "sex gender пол geschlecht sexe",
    "national_id": "nationalid idфшр фшрid кодфшр номерфшр idршф кодршф uscfid ecfcode",
    "federation": "fed federation country nat фед федерация страна land pays fede fédé",
    "fide_id": "fideid idfide fide fideno кодфиде idфиде фидеid номерфиде кодfide",
    "birth": "born birth birthyear yearofbirth birthdate dob year гр годрождения датарождения год "
    "geburtsjahr jahrgang naissance",
    "points": "points point pts pt score total totalpoints sum σ очки очков очк о итого всего сумма баллы "
    "суммаочков punkte pkt pkte summe gesamt puntos",
    "white": "white whiteplayer whitename белые белыми белый weiss weiß blancs blanc blancas",
    "black": "black blackplayer blackname черные черными черный schwarz noirs noir negras",
    "first": "player1 playera игрок1 участник1 spieler1 joueur1 home хозяева",
    "second": "player2 playerb игрок2 участник2 spieler2 joueur2 away гости",
    "opponent": "opponent соперник противник gegner adversaire",
    "result": "result results res outcome результат рез итог счет ergebnis erg resultat résultat rés",
    "white-score": "whitescore whiteresult score1",
    "black-score": "blackscore blackresult score2",
    "winner": "winner победитель впользу sieger vainqueur",
    "loser": "loser проигравший побежденный verlierer perdant",
    "round": "round rd rnd roundno roundnumber тур №тура номертура раунд runde ronde tour",
    "event": "event tournament group section турнир группа turnier gruppe tournoi groupe",
}
_SCORE = r"очки|баллы|набрал|результат|счет|score|points?\b|pts|result|punkte"
# Once a row is known to be a header, a longer heading is understood by a word in it: the first that fits.
_WORDS = (
    (
        "detail",
        r"учител|тренер|руководител|педагог|наставник|представител|родител"
        r"|tutor|teacher|coach|parent|trainer|guardian|captain|капитан",
    ),
    ("national_id", r"(?=.*(?:фшр|ршф|national|uscf|ecf))(?:id|код|номер)\b"),
    ("fide_id", r"fide ?id|id fide"),
    ("rating", r"рейтинг$|рейтинг (?!измен)|(?:rating|elo)$"),
    ("birth", r"рожд|birth|born|г р$"),
    ("title", r"разряд|звание"),
    ("club", r"школ[аы]|организаци|учреждени|заведени|клуба?\b|команд[аы]|school|club|team|organi[sz]ation"),
    ("locality", r"класс\b|город\b|район|округ|house|class\b|grade|city"),
    ("surname", r"(?:^фамилия|surname|last name)(?!.*\b(?:имя|и|инициалы|name)\b)"),
    ("given", r"^имя (?!.*фамилия)|first name"),
    ("detail", r"^отчество"),
    (
        "name",
        r"(?:фио|ф и|фи|фамилия|names?|участник|игрок|ученик|учащ\w+|обучающ\w+"
        r"|player|pupil|student|entrant|competitor)\b",
    ),
    ("game", r"(?:партия|игра|круг|game|leg|partie) (?:№ )?\d|\d\S* (?:я |й )?(?:партия|игра|круг|game|leg)"),
    ("game", r"(?:перв|втор|ответн|first|second|return)\w* (?:партия|игра|круг|game|leg)"),
    ("score", _SCORE),
    ("wins", r"(?:победа|выигрыш|выиграл[аи]?|победили|wins?|won)\b|^[wв]$"),
    ("draw", r"ничь[яи]|ничьих|draw[ns]?\b|drew|remis|^[dн]$"),
    ("loses", r"поражени|проигрыш|проиграла?\b|loss|lost|^[lп]$"),
    ("other", r"(?:bo|board|table|brett|tisch|доска|стол|date|дата|time|время|начало|colou?r|цвет|moves)\b"),
    ("other", r"(?:games|played|партии|партий|игры|игр|сыграно|byes?|tb)\b|личн|direct|коэф"),
)
_SIDES = {
    "white": r"бел(?:ы[ехм]|ыми)?|white|wei[sß]+|blancs|home|хозяев",
    "black": r"черн(?:ы[ехм]|ыми)?|black|schwarz|noirs|away|гостей",
}
# Beside a word for the score, these tell whose it is.
_SCORERS = {
    "white": r"[1aаw]|my|own|свои|первого",
    "black": r"[2bбч]|opp|opponent|соперника|противника|второго",
}
_SIGNS = {"+": "wins", "=": "draw", "½": "draw", "-": "other", "1-0": "wins", "0-1": "loses", "½-½": "draw"}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}


def heading_key(heading: str) -> str:
    return "".join(sign for sign in plain(heading[:60]).replace("ё", "е") if sign.isalnum() or sign in "#№°%")


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    """One of the keys of _HEADINGS. A note in brackets, as in "Points (max 5)", is passed over."""
    if heading[:1].isdecimal():
        return None
    return _ROLES.get(heading_key(heading)) or _ROLES.get(heading_key(heading.partition("(")[0]))


@lru_cache(maxsize=4096)
def role_in_header(heading: str) -> str | None:
    """As role_of, and also for "ФИО ученика", "Black's points" or "Game 2". Wins and losses are White's."""
    text = plain(heading[:80]).replace("ё", "е")
    if role := _ROLES.get(heading_key(heading)) or _SIGNS.get(
        text.replace("1/2", "½").replace(":", "-").replace(" ", "")
    ):
        return role
    text = " ".join(
        re.findall(r"[^\W_]+|№", re.sub(r"(?<=[a-z])(?=elo|rating|fide|score|points|team)", " ", text))
    )
    side = next((side for side, word in _SIDES.items() if re.search(rf"\b(?:{word})\b", text)), None)
    rest = re.sub(rf"\b(?:{_SIDES[side]})\b(?: s\b)?", "", text).strip() if side else text
    if side and rest in ("last", "first", "имя"):
        return side if rest == "last" else "given"
    role = next((role for role, word in _WORDS if re.search(rf"\b(?:{word})", rest)), None)
    if not side and role != "detail" and role_of(re.split("[,/]", heading)[0]) == "name":
        return "name"  # «ФИО, год рождения»
    if not side and role in ("score", "name") and re.search(rf"\b(?:{_SCORE})", rest):
        side = next((side for side, word in _SCORERS.items() if re.search(rf"\b(?:{word})\b", rest)), None)
        role = "score"
    is_bare = not role and re.fullmatch(r"(?:фигур\w+|игра\w+|pieces|side| )*", rest)
    if side and (is_bare or role in ("score", "wins", "loses", "name", "surname")):
        verdict = "wins" if (role == "wins") == (side == "white") else "loses"
        return {"score": f"{side}-score", "wins": verdict, "loses": verdict}.get(
            role or "", role_of(heading) or side
        )
    return role_of(heading) or (None if role == "score" else role)


def roles_of(headings: Mapping[int, str], chosen: Mapping[int, str]) -> dict[int, str | None]:
    """A role that the user gave to a column is taken from the one that had it."""
    found = {column: role_in_header(heading) for column, heading in headings.items()}
    taken = set(chosen.values()) - {"detail", "ignore"}
    taken |= {"surname", "given"} if "name" in taken else set()
    # Calling White's column Black makes the other one White.
    traded = {role: found.get(c) for c, role in chosen.items() if {role, found.get(c)} == {"white", "black"}}
    roles = {c: traded.get(role or "") if role in taken else role for c, role in found.items()}
    return roles | dict(chosen)
