"""Each lesson's idea wins, its tempting move is wrong, and its words hold after any right move."""

import pytest
from helpers.positions import answer

from beleaguered import solve
from beleaguered.coach.questions import run_task
from beleaguered.coach.worths import distinct_moves
from beleaguered.learning.lessons import LESSONS, LessonUnderWay

WASTEFUL = ("basics", "runs", "choice")  # in the others, the tempting move loses
each_lesson = pytest.mark.parametrize("name", LESSONS)


def after(lesson, moves, knowledge=None):
    exercise = LessonUnderWay(lesson)
    exercise.knowledge = knowledge or exercise.knowledge
    for move in moves:
        exercise.play(move)
    run_task(exercise.judge(), answer)
    return exercise


@each_lesson
def test_the_idea_begins_a_shortest_win_and_the_tempting_move_does_not(name, unpruned):
    lesson = LESSONS[name]
    start, end = lesson.position_after(0), lesson.position_after(len(lesson.idea))
    best, rest = (solve(position, shortest=True) for position in (start, end))
    assert best.shortest and len(best.moves) == len(lesson.idea) + len(rest.moves)
    assert after(lesson, lesson.idea).is_solved and not after(lesson, lesson.idea[:-1]).is_solved

    made, move = lesson.tempting
    slip = after(lesson, [*lesson.idea[:made], move]).slip
    tempted = lesson.position_after(made).play(move)
    assert slip["tempting"] and slip["fault"] == ("longer" if name in WASTEFUL else "loses")
    if name in WASTEFUL:
        assert made + 1 + solve(tempted, shortest=True).at_least == len(best.moves) + slip["moves"]
    else:
        assert unpruned([tempted])[0][0] == "unwinnable" and slip["loss"]


@each_lesson
def test_every_way_that_is_allowed_is_short_and_has_right_arrows_and_hints(name):
    lesson = LESSONS[name]
    knowledge, ways, stages = LessonUnderWay(lesson).knowledge, [[]], set()
    for _ in range(20):
        onward = {}
        for way in ways:
            here = after(lesson, way, knowledge)
            stages.add(here.stage_after(len(way)))
            if here.is_solved or (name == "basics" and here.position.is_in_order):
                continue
            tried = {m: after(lesson, [*way, m], knowledge) for m in distinct_moves(here.position)}
            for pointed in (here.shown_move(), run_task(here.next_hint(), answer)["move"]):
                assert not pointed or not after(lesson, [*way, pointed["move"]], knowledge).slip
            onward |= {each.position: each.line for each in tried.values() if not each.slip}
        ways = list(onward.values())
    assert ways == [] and stages >= set(range(len(lesson.goals)))
