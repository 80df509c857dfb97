"""Lessons on set deals. Each game has a folder of TOML files, which `docs/learning.md` describes."""

from stammtisch.coach.lessons.attempt import NEXT, Attempt
from stammtisch.coach.lessons.course import Course, Lesson, course_of

__all__ = ["NEXT", "Attempt", "Course", "Lesson", "course_of"]
