"""The lessons. The server keeps nothing: each request brings the learner's answers so far."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter

from stammtisch.coach.lessons import Attempt, Course, course_of
from stammtisch.core.errors import Refusal
from stammtisch.games import GAMES
from stammtisch.web import identity, reading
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
    return await render(request, "learn/course.html", course=_course(game))


@router.get("/learn/{game}/{lesson}")
async def lesson_page(request: Request, game: str, lesson: str) -> Response:
    return await render(request, "learn/lesson.html", course=_course(game, lesson), lesson=lesson)


@router.post("/api/lessons/{game}/{lesson}")
async def follow_lesson(request: Request, game: str, lesson: str) -> Response:
    """The step that the answers lead to, or what is wrong with one of them."""
    site, language, course = site_of(request), language_of(request), _course(game, lesson)
    identity.count_request(request)
    answers = await reading.wish_of(request, ANSWERS)
    await site.warm_up.wait_for(course.game)
    attempt = Attempt(course, course.lessons[lesson])
    for move in answers.moves:
        if objection := attempt.objection(move, language):
            return JSONResponse({"objection": objection, "highlight": next(iter(attempt.right_moves), None)})
        attempt.advance(move)
    return JSONResponse({"step": attempt.to_dict(language)})
