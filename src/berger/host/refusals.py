"""Errors as application/problem+json (RFC 9457)."""

from http import HTTPStatus

from starlette.responses import JSONResponse, Response

from berger.api.words import Problem, language, word_all


class RefusalError(Exception):
    def __init__(self, status: int, *problems: Problem, retry_after: int = 0) -> None:
        self.status = status
        self.problems = problems
        self.retry_after = retry_after

    def response(self, lang: str) -> Response:
        headers = {"Cache-Control": "no-store", "Content-Language": lang}
        if self.status == HTTPStatus.UNAUTHORIZED:
            headers["WWW-Authenticate"] = "Bearer"
        if self.retry_after:
            headers["Retry-After"] = str(self.retry_after)
        body = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "detail": " ".join(word_all(self.problems, language(lang))),
            "code": self.problems[0].code,
        }
        return JSONResponse(body, self.status, headers, "application/problem+json")


def refusal(status: int, code: str, *, retry_after: int = 0, **facts: int | str) -> RefusalError:
    return RefusalError(status, Problem(code, facts=facts), retry_after=retry_after)
