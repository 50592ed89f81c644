"""Each lesson's idea wins, its tempting move is wrong, and its words hold after any right move."""

from fnmatch import filter as fnmatch_filter

import pytest
from helpers.positions import answer
from helpers.texts import words_of

from beleaguered import card_name, solve
from beleaguered.coach.questions import run_task
from beleaguered.coach.worths import distinct_moves
from beleaguered.learning.lessons import LESSONS, LessonUnderWay
from beleaguered.play.moves import describe

WASTEFUL = ("basics", "runs", "choice")  # in the others, the tempting move loses
each_lesson = pytest.mark.parametrize("name", LESSONS)


def step(position, move):
    """Such as `JS QH`, `JS space` or `JS home`."""
    facts = describe(position, move)
    place = "home" if facts["targetKind"] == "foundation" else facts["onto"] or "space"
    return f"{facts['card']} {place}"


def over(position, name):
    """The cards that lie on one. None lie on a card that is at home."""
    columns = [list(map(card_name, column)) for column in position.columns]
    return next((cards[cards.index(name) + 1 :] for cards in columns if name in cards), [])


def alone(position, name):
    return [name] in [list(map(card_name, column)) for column in position.columns]


def always(_):
    return True


# For each stage: how its text ends, what it says of the cards, and the steps that it asks for. The
# first of those that has not been made must be accepted. A step that is made for the second time
# stands twice.
SENTENCES = {
    "basics": [
        ("tap {TS}, then the spades' pile. Or drag it.", lambda p: len(p.foundations[3]) == 9, "TS home"),
        ("Put {QH} on a king.", always, "QH K?"),
        ("That freed {JS}. Send it home, and {TH} after it.", lambda p: not over(p, "JS"), "JS home, TH home"),
        ("Put {KC} there, to free the jacks.", lambda p: () in p.columns, "KC space"),
        ("A double tap does it quickly.", lambda p: p.is_in_order, ""),
    ],
    "twos": [
        ("least buried, and send it home.", lambda p: len(over(p, "2S")) < len(over(p, "2H")), "JH QH, 2S home"),
        ("Send {3S}, {4S} and {5S} home.", always, "3S home, 4S home, 5S home"),
        ("Uncover it, and send it home.", always, "JS space, 5H space, 8H 9S, 2H home"),
    ],
    "empty": [
        ("Empty the column of {8S}: all its cards find places elsewhere.", always, "JS Q?, 8S 9?"),
        ("put {7H} on an eight, and only {KS} in the empty column.", always, "7H 8?, KS space, 8D home"),
        ("Use it to bring {9D} and {6H} home.", always, "KH space, 9D home, 6H home"),
    ],
    "runs": [
        ("first put {JS} in the empty column.", lambda p: over(p, "QH") == ["JS"], "JS space"),
        ("Now {QH} is free. Put it on a king.", lambda p: not over(p, "QH"), "QH K?"),
        ("Put {JS} back on {QH}. The run has moved, and the column is empty again.", lambda p: alone(p, "JS"), "JS QH"),
        ("Send {3S} home. That empties another column.", lambda p: alone(p, "3S"), "3S home"),
        ("Put {7S} in one empty column, and {8S} in the other.", lambda p: over(p, "9S"), "7S space, 8S space"),
        ("Put {7S} on {8S}. That empties a column again.", lambda p: alone(p, "7S") and alone(p, "8S"), "7S 8S"),
        ("Put {9S} in the empty column, then {TH} on {JS}.", always, "9S space, TH JS"),
        ("Put {9S} on {TH}.", lambda p: alone(p, "9S"), "9S TH"),
        ("{8S} on {9S}, then {7S} on {8S}.", lambda p: over(p, "TH")[:1] == ["9S"], "7S space, 7S space, 8S 9S, 7S 8S, 7S 8S"),
    ],
    "choice": [
        ("will not go home soon: look at the foundations.", lambda p: over(p, "9D") == ["9S"], "9S TH"),
        ("You kept {TD} free. Send the diamonds home, up to the queen.", lambda p: not over(p, "TD"), "9D home, TD home, JD home, QD home"),
    ],
    "order": [
        ("look at {JS} first: what does it need?", lambda p: "2h" in p.legal_moves(), "JS QH"),
        ("Go on until no card lies on a lower one.", lambda p: not p.is_in_order, "JS QH"),
    ],
}  # fmt: skip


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
            stages.add(stage := here.stage_after(len(way)))
            assert here.is_solved or SENTENCES[name][stage][1](here.position), (stage, way)
            if here.is_solved or (name == "basics" and here.position.is_in_order):
                continue
            tried = {m: after(lesson, [*way, m], knowledge) for m in distinct_moves(here.position)}
            right = {step(here.position, m) for m in tried if not tried[m].slip}
            steps = SENTENCES[name][stage][2].split(", ")
            made = [step(*each) for each in zip(here.positions, way, strict=False)]
            due = [
                s
                for i, s in enumerate(steps, 1)
                if len(fnmatch_filter(made, s)) < steps[:i].count(s)
            ]
            assert not due or fnmatch_filter(right, due[0]), (stage, way, right)
            for pointed in (here.shown_move(), run_task(here.next_hint(), answer)["move"]):
                assert not pointed or not after(lesson, [*way, pointed["move"]], knowledge).slip
            onward |= {each.position: each.line for each in tried.values() if not each.slip}
        ways = list(onward.values())
    assert ways == [] and stages >= set(range(len(lesson.goals)))


@each_lesson
def test_the_sentences_that_are_tested_are_the_pages(name):
    texts = words_of("en")["lessons"]["lessons"][name]["stages"][:-1]
    for text, (words, _, _) in zip(texts, SENTENCES[name], strict=True):
        assert text.endswith(words)
