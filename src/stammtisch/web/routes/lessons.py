"""The lessons. The server keeps nothing: each request brings the learner's answers so far."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter

from stammtisch.coach.lessons import Attempt, Course, course_of
from stammtisch.games import GAMES
from stammtisch.table.refusal import Refusal
from stammtisch.web import reading
from stammtisch.web.identity import address_of
from stammtisch.web.rendering import language_of, render
from stammtisch.web.site import site_of

router = APIRouter()


class Answers(reading.Strict):
    moves: list[str]


ANSWERS = TypeAdapter(Answers)


def _course(game: str, lesson: str | None = None) -> Course:
    if game.lower() not in GAMES:
        raise Refusal("no_such_game")
    course = course_of(game.lower())
    if lesson is not None and lesson not in course.lessons:
        raise Refusal("no_such_page")
    return course


@router.get("/learn/{game}")
async def course_page(request: Request, game: str) -> Response:
    return render(request, "learn/course.html", course=_course(game))


@router.get("/learn/{game}/{lesson}")
async def lesson_page(request: Request, game: str, lesson: str) -> Response:
    return render(request, "learn/lesson.html", course=_course(game, lesson), lesson=lesson)


@router.post("/api/lessons/{game}/{lesson}")
async def follow_lesson(request: Request, game: str, lesson: str) -> Response:
    """The step that the answers lead to, or what is wrong with one of them."""
    site, language, course = site_of(request), language_of(request), _course(game, lesson)
    site.clients.count_request(address_of(request))
    limit = site.limits.message_bytes
    answers = reading.validate(ANSWERS, reading.parse(await reading.body_of(request, limit), limit))
    await site.hall.warm_up.wait_for(course.game)
    attempt = Attempt(course, course.lessons[lesson])
    for move in answers.moves:
        if objection := attempt.objection(move, language):
            return JSONResponse({"objection": objection, "highlight": next(iter(attempt.right_moves), None)})
        attempt.advance(move)
    return JSONResponse({"step": attempt.to_dict(language)})
