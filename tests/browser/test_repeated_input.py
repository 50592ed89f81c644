"""The second half of a double tap, or of a double Enter, sets no other control off."""

import time

import pytest
from helpers.browser import CASTLE
from helpers.lines import winning

STUCK = [("move", {"move": move}) for move in ("15", "2h", "2h", "8h")]
BEGUN, REVIEW = STUCK[:1], [*STUCK, ("give_up", {}), ("review", {})]
LESSON = [("move", {"move": move}) for move in ("12", "12", "72")]
SOLVED = [("editor", {}), ("put", {"card": "KS"}), ("solve", {})]
MENU = '[data-action="menu"]'


def named(*names):
    return [MENU] + [f'dialog [name="{name}"]' for name in names]


def screens():
    """For each: the commands that lead to it from deal 584, the clicks after them, and its place."""
    in_order = [("move", {"move": move}) for move in winning(CASTLE)[1]]
    menus = ["coach", "choose", "yours", "settings", "help", "share"]
    return {
        "the bars": ([*STUCK, ("undo", {})], [], "nav, #dock"),
        "a mark": ([*BEGUN, ("mark", {}), *STUCK[1:2]], [], "#marking"),
        "an offer": (in_order[:33], [], "#advice"),
        "a new deal": ([*BEGUN, ("new", {"kind": "any"})], [], "#dock"),
        "stuck": (STUCK, [], "#dock"),
        "lost": ([*STUCK, ("status", {})], [], "#dock"),
        "cards to send home": ([("hint", {})], [], "#dock"),
        "given up": ([*BEGUN, ("give_up", {})], [], "#dock"),
        "a notice": ([("number", {"text": "x"})], [], "#notice"),
        "in order": (in_order, [], "#dock"),
        "a win": ([*in_order, ("finish", {})], [], "#sheet"),
        "a review": (REVIEW, [], "#sheet"),
        "a try": ([*REVIEW, ("begin_try", {})], [], "#sheet"),
        "a better move": ([*REVIEW, ("show_move", {})], [], "#sheet"),
        "a win to watch": ([*REVIEW, ("watch_win", {})], [], "#sheet"),
        "the menu": (STUCK, named(), "dialog"),
        **{name: (BEGUN, named(name), "dialog") for name in menus},
        "the first screen": ([], [], "header, #intro, #dock"),
        "a pause": (BEGUN, ['[name="pause"]'], "dialog"),
        "other ways to share": (BEGUN, named("share", "other-forms"), "dialog"),
        "recent games": (BEGUN, named("yours", "recent"), "dialog"),
        "installing": (BEGUN, named("yours", "install"), "dialog"),
        "the calendar": ([], named("choose", "calendar"), ".month, .days"),
        "lessons and puzzles": ([], named("learn"), "dialog"),
        "a lesson's end": ([("lesson", {"name": "order"}), *LESSON], [], "#sheet"),
        "a puzzle": ([("puzzle", {})], [], "#sheet"),
        "the editor": ([("editor", {}), ("put", {"card": "KS"})], [], ".task, .tools"),
        "a solution": (SOLVED, [], "#sheet"),
        "deleting": (BEGUN, named("yours", "recent", "delete"), "dialog"),
        "copying": (BEGUN, named("yours", "copy-text"), "dialog"),
        "pasting": (BEGUN, named("yours", "paste-text"), "dialog"),
    }


# Notes each control that an input reaches. The game's own guard listens before this does.
LISTEN = """() => {
  const note = (control) => control && window.reached.push(control);
  addEventListener("click", ({ target }) => note(target.matches("dialog") ? target : target.closest("button, label, input:not([type=file]), textarea")), true);
  addEventListener("pointerdown", ({ target }) => note(target.closest("#table, input[type=range]")), true);
  addEventListener("keydown", ({ target, key }) => key === "Enter" && note(target.closest("#table") ?? (target === document.body && target)), true);
}"""

# Clears the way without a reload, and leaves just one other game for Recent games to show.
RESET = """async () => {
  const { send, closeScreen, dismissNotices, theRest } = await import(document.querySelector("script").src);
  await theRest();
  navigator.clipboard.writeText = async () => {}; // a refusal would take the focus, at some later time
  closeScreen();
  dismissNotices();
  localStorage.clear();
  localStorage["castle:setting:kind"] = "any";
  send("switch", { game: "forty-thieves" });
  send("move", { move: "sw" });
  send("switch", { game: "beleaguered-castle" });
  send("number", { text: "584" });
  while (history.state?.cover) await new Promise((resolve) => setTimeout(resolve));
}"""

FIND = """async ([clicks, place, index]) => {
  const soon = () => new Promise((resolve) => setTimeout(resolve));
  for (const selector of clicks) {
    document.querySelector(selector).click();
    await soon();
  }
  const all = () => [...document.querySelectorAll(`:is(${place}) button:enabled`)].filter((b) => b.checkVisibility() && !/^(day-.*(?<!01)$|lesson-(?!basics))/.test(b.name));
  while (!all().length || document.querySelector(".chip.thinking, progress")) await soon();
  const button = all()[index];
  window.reached = [];
  if (!button) return null;
  button.scrollIntoView({ block: "nearest" });
  button.focus();
  const box = button.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""

REACHED = """() => window.reached.map((control) =>
  [control.name || control.dataset.action || control.id || control.tagName, control.textContent].join(" "))"""


def enter(table, timestamp):
    key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": timestamp}
    table.devtools.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": "\r"})
    table.devtools.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})


def twice(table, spot, by, gap=0.25):
    """The solver has its say between the halves, so whatever it would put there is there."""
    now = time.time()
    for timestamp in (now - gap, now):
        if by == "enter":
            enter(table, timestamp)
        else:
            table.tap_at(spot, timestamp, by)
        table.send()


def buttons_of(table, commands, clicks, place):
    """The middle of each button in turn, with its screen set up afresh. One day and one lesson
    stand for them all."""
    for index in range(99):
        table.page.evaluate(RESET)
        table.send(*commands).press("Shift")
        if not (spot := table.page.evaluate(FIND, [clicks, place, index])):
            return
        yield spot


@pytest.mark.parametrize("by", ["touch", "enter"])
def test_each_button_of_each_screen(table, by):
    table.page.on("filechooser", lambda _: None)
    table.deal(584).page.evaluate(LISTEN)
    strays, tried = [], 0
    for name, screen in screens().items():
        for spot in buttons_of(table, *screen):
            twice(table, spot, by)
            reached, tried = table.page.evaluate(REACHED), tried + 1
            strays += [] if len(set(reached)) == 1 else [(name, reached)]
    assert strays == [] and tried > 100


def test_the_strips_undo_undoes_twice_and_asks_the_coach_nothing(table):
    box = table.deal(584).send(*STUCK).page.locator('#advice [name="undo"]').bounding_box()
    twice(table, (box["x"] + 9, box["y"] + 20), "touch", gap=0.5)
    assert table.stat("moves") == "6" and not any("helped" in key for key in table.stored())


def test_a_control_that_stays_in_place_repeats(table):
    table.deal(1, "forty-thieves").double_tap("stock")
    assert table.stat("moves") == "2"
    table.deal(584).send(*REVIEW, ("step_to", {"index": 0}))
    for by, value in (("mouse", "2"), ("enter", "4")):
        box = table.page.locator('[name="next"]').bounding_box()
        twice(table, (box["x"] + 20, box["y"] + 20), by)
        assert table.page.input_value('[name="timeline"]') == value


def test_after_back_to_my_game_the_focus_is_on_the_table(table):
    table.deal(584, moves=["2h"]).press("n").page.locator('[name="take_back"]').focus()
    table.press("Enter", "Shift", "Enter")
    assert table.matches() and table.page.locator("#table :focus .held").count() == 1
