"""Entering and mending a board, and what the solver says of it, through the page's commands."""

import functools
import shutil
import subprocess
from itertools import zip_longest

import pytest
from helpers.command import castle, refused, solved
from helpers.positions import EXACT_GAMES, SOON_PROVED, played, run_job, sample, with_budget
from portable.support import CASTLE, WIN, Tab

from beleaguered import Position, analyse, card_name, deal, parse_board, solve
from beleaguered.play.short_boards import board_query

open_games = pytest.mark.parametrize("game", EXACT_GAMES, ids=lambda game: game.name)
both_ways = pytest.mark.parametrize("by_rows", [True, False], ids=["rows", "columns"])


def editor(game=CASTLE, by_rows=True, under_way=False, storage=None):
    tab = Tab(storage, run_job, proves=True, deal="584")
    tab.send("editor")
    tab.send("set_up", game=game, by_rows=by_rows, under_way=under_way)
    return tab


def put(tab, names):
    for name in names.split() if isinstance(names, str) else names:
        tab.send("put", card=name)
    return tab


def in_order(position, by_rows):
    lines = zip_longest(*position.columns) if by_rows else position.columns
    return [card_name(card) for line in lines for card in line if card]


def on_table(tab):
    return tab.page.context.mode.position


def columns(tab):
    return " / ".join(" ".join(pile["cards"]) for pile in tab.table["piles"][:8]).strip(" /")


def holding(position, storage=None):
    tab = editor(position.game.name, storage=storage)
    assert tab.send("read_board", text=str(position), layout="columns") is None
    return tab


def linked(query, storage=None):
    return Tab(storage, **dict(part.split("=") for part in query.split("&")))


@open_games
@both_ways
def test_a_fresh_deal_takes_a_tap_a_card_and_survives_a_reload(game, by_rows):
    cards = in_order(deal(5, game), by_rows)
    tab = put(editor(game.name, by_rows), cards[:20])
    again = Tab(tab.storage)
    again.send("editor")
    assert (again.table, again.mode["left"]) == (tab.table, len(cards) - 20)
    assert on_table(put(again, cards[20:])) == deal(5, game)


@open_games
@both_ways
def test_a_game_under_way_is_entered_with_the_rest_at_home(game, by_rows):
    for position in sample(played, game, 12):
        tab, rest = editor(game.name, by_rows, True), [list(pile) for pile in position.piles]
        while any(rest[: game.first_foundation]):
            pile = rest[game.pile_names.index(tab.mode["pile"])]
            if pile:
                tab.send("put", card=card_name(pile.pop(0)))
            else:
                tab.send("end_column")
        assert on_table(tab) == position


def test_enter_ends_each_line_of_a_game_under_way():
    tab = put(editor(by_rows=False, under_way=True), "KS QS JS TS 9S 8S")
    for line in ("KH", "", "KD QD"):
        tab.send("end_line")
        put(tab, line)
    assert columns(tab) == "KS QS JS TS 9S 8S / KH /  / KD QD"
    tab = editor(under_way=True)
    for line in ("KS KH KD KC QS QH QD QC", "JS JH JD", "TS TH", "9S"):
        put(tab, line).send("end_line")
    assert columns(tab) == "KS JS TS 9S / KH JH TH / KD JD / KC / QS / QH / QD / QC"


@both_ways
def test_a_card_missed_or_added_in_a_fresh_deal_moves_the_later_ones(by_rows):
    cards = in_order(deal(2), by_rows)
    tab = put(editor(by_rows=by_rows), [*cards[:3], cards[40], *cards[3:9], *cards[10:20]])
    tab.send("choose_card", card=cards[40])
    tab.send("remove")
    tab.send("choose_card", card=cards[10])
    tab.send("mend", mending="insert")
    assert on_table(put(tab, [cards[9], *cards[20:]])) == deal(2)


@both_ways
@pytest.mark.parametrize("under_way", [False, True])
def test_a_card_that_was_put_in_last_is_inserted_and_the_later_ones_move_on(by_rows, under_way):
    cards = in_order(deal(2), by_rows)
    tab = put(editor(by_rows=by_rows), [*cards[:9], *cards[10:], cards[9]])
    tab.send("set_up", game=CASTLE, by_rows=by_rows, under_way=under_way and by_rows)
    tab.send("choose_card", card=cards[10])
    tab.send("mend", mending="insert")
    assert on_table(put(tab, [cards[9]])) == deal(2)


def test_a_card_missed_in_the_rows_of_a_game_under_way_is_inserted():
    tab = put(editor(under_way=True), "KS KH KC QS QH QD QC JS JH")
    tab.send("choose_card", card="KC")
    tab.send("mend", mending="insert")
    assert columns(put(tab, "KD")) == "KS JS / KH JH / KD / KC / QS / QH / QD / QC"


def test_a_fresh_deal_that_lacks_a_card_says_so():
    tab = put(editor(), [card for card in in_order(deal(584), True) if card != "2H"])
    tab.send("solve")
    assert tab.mode["fault"] == {"code": "deal-lacks", "cards": "2H"}


def test_choosing_a_game_deletes_nothing():
    position = deal(7, "freecell").play("1a").play("2c")
    tab = holding(position)
    for game in (CASTLE, "streets-and-alleys", "freecell"):
        tab.send("set_up", game=game, by_rows=False, under_way=True)
        on_show = [card for pile in tab.table["piles"] for card in pile["cards"]]
        assert len(on_show) == len(set(on_show))
    assert on_table(tab) == position


def test_only_the_player_says_that_a_game_is_under_way():
    tab = put(editor(by_rows=False), in_order(deal(2), False)[:6])
    for command, details in (
        ("end_line", {}),
        ("end_column", {}),
        ("choose_pile", {"pile": "1"}),
        ("choose_pile", {"pile": "2"}),
    ):
        tab.send(command, **details)
        assert not tab.mode["underWay"] and not tab.mode["fault"]
    put(tab, "KS").send("end_line")
    assert not tab.mode["underWay"] and tab.mode["fault"]["code"] == "short-line"


def test_a_typed_card_is_read_whole_and_its_refusal_stays_in_sight():
    tab = editor()
    for text in ("12H", "10S", "QH", "2C", "3C"):
        tab.send("put", card=text, typed=True)
    assert columns(tab) == "QH / TS / 2C / 3C" and tab.mode["slip"] == ["QH", "2C"]
    tab.send("put", card="23H", typed=True)
    assert tab.mode["fault"] == {"code": "bad-card", "text": "23H"}


def test_two_tabs_enter_one_board():
    first = put(editor(), "KS KH")
    second = put(editor(storage=first.storage), "KD")
    put(first, "KC")
    second.send("refresh")
    assert columns(first) == columns(second) == "KS / KH / KD / KC"


def test_slips_are_mended_in_place_and_each_can_be_undone():
    tab, seen = holding(parse_board("Founds: H-9 C-K D-K S-J\nKH QH\nJH TH\nQS KS", CASTLE)), []
    for chosen, mending, command, card, expected in [
        ("QH", "replace", "put", "JS", "KH JS / JH TH / QS KS"),
        ("JS", "replace", "put", "KS", "KH KS / JH TH / QS JS"),
        ("KH", "swap", "choose_card", "TH", "TH KS / JH KH / QS JS"),
        ("KS", "insert", "put", "QH", "TH QH KS / JH KH / QS JS"),
        ("TH", "insert", "put", "QS", "QS TH QH KS / JH KH / JS"),
        ("JH", "replace", "remove", None, "QS TH QH KS / KH / JS"),
    ]:
        seen.append(columns(tab))
        tab.send("choose_card", card=chosen)
        tab.send("mend", mending=mending)
        tab.send(command, **({"card": card} if card else {}))
        assert columns(tab) == expected
    assert put(tab, "KH").mode["fault"] == {"code": "card-twice", "card": "KH"}
    tab.send("solve")
    assert tab.mode["fault"] == {"code": "cards-missing", "cards": "JH"}
    seen.append(columns(tab))
    tab.send("clear")
    tab = editor(under_way=True, storage=tab.storage)
    for before in reversed(seen):
        tab.send("undo")
        assert columns(tab) == before


@pytest.mark.parametrize("game", SOON_PROVED)
def test_the_answer_has_the_moves_that_win_and_the_shortest_win_and_keeps_its_place(game):
    start = deal(SOON_PROVED[game], game)
    tab = holding(start)
    assert tab.mode["readAs"] == "columns" and tab.ask is None  # it is first shown for checking
    tab.send("solve")
    verdicts = {
        option.move: option.verdict for option in analyse(start, max_positions=9999).options
    }
    assert all(verdicts[w["move"]["move"]] == w["verdict"] for w in tab.mode["worths"]["moves"])
    assert tab.mode["shortest"] and tab.mode["length"] == solve(start, shortest=True).at_least
    line = [step["move"]["move"] for step in tab.send("all_steps")]
    assert functools.reduce(Position.play, line, start).is_won
    tab.send("step_to", index=9)
    again = Tab(tab.storage)  # with no solver
    again.send("solution")
    assert (again.mode, again.table) == (tab.mode, tab.table)
    assert tab.mode["hint"]["move"]["move"] == line[8]


def test_a_deal_is_entered_by_its_number_and_solving_it_is_help_with_it():
    tab = editor("freecell")
    assert tab.send("deal_number", text="6 17") == {"code": "bad-deal", "text": "6 17"}
    assert tab.mode["isEmpty"] and tab.send("deal_number", text=" #617 ") is None
    assert on_table(tab) == deal(617, "freecell") and tab.mode["readAs"] == "number"
    tab.send("solve")
    assert not Tab(tab.storage, game="freecell", deal="617").state["unaided"]


def test_a_loss_has_its_reason_and_a_spent_budget_is_no_loss():
    tab = holding(deal(1))
    tab.send("solve")
    assert (tab.mode["verdict"], tab.mode["loss"]["buried"]) == ("unwinnable", "2D")
    tab = holding(deal(2))
    tab.solver = lambda job: run_job(with_budget(job, 1))
    tab.send("solve")
    assert (tab.mode["verdict"], tab.mode["steps"]) == ("unknown", 0)


def test_it_is_played_here_and_kept_and_sets_no_record():
    mine = Tab(deal="584").play(WIN[:2])
    tab = holding(deal(2), mine.storage)
    tab.send("solve")
    assert tab.state["unaided"]
    tab.send("play_here")
    first, *rest = solve(deal(2)).moves
    tab.play([first]).send("hint")
    assert tab.mode["advice"]["hint"] and tab.attempt["link"] == board_query(deal(2))
    assert linked(tab.attempt["link"], tab.storage).attempt["id"] == tab.attempt["id"]
    tab.play(rest).send("resume", name=mine.attempt["id"])
    assert [(g["deal"], g["state"]) for g in tab.recent()] == [(0, "won")]
    assert tab.figures() == (0, 0)


def test_solving_the_game_in_hand_counts_as_help_however_it_came():
    tab = editor()
    assert tab.send("board")[1] == str(deal(584)) and tab.state["unaided"]
    tab.send("copy_game")
    assert on_table(tab) == deal(584) and not tab.state["unaided"]
    tab = holding(deal(584))
    tab.send("solve")
    assert not tab.state["unaided"]


@pytest.mark.parametrize(
    "text", ["?deal=584", "?deal=584&moves=27", str(deal(584).play("2h").play("8h"))]
)
def test_solving_any_position_of_a_deal_is_help_with_it_whatever_game_is_open(text):
    tab = Tab(None, run_job, game="freecell", deal="1")
    tab.send("editor")
    tab.send("set_up", game=CASTLE, by_rows=True, under_way=False)
    assert tab.send("read_board", text=text, layout=None) is None
    tab.send("solve")
    win = Tab(tab.storage, deal="584").play(WIN).mode["win"]
    assert win["standing"]["helped"] and not win["perfect"]
    assert Tab(tab.storage, deal="2").state["unaided"]


@open_games
def test_a_link_opens_any_position_in_the_page_and_in_the_command(game):
    position = next(filter(Position.legal_moves, sample(played, game, 9)))
    query, move = board_query(position), position.legal_moves()[0]
    tab = linked(f"{query}&moves={move}")
    link, text = tab.send("board")
    assert link == board_query(position.play(move)) and not tab.attempt["counts"]
    assert parse_board(text, game) == position.play(move)
    answers = solved(f"https://example.org/a/?{query}&moves={move}&lang=vi", "?" + link, "?deal=2")
    assert [answer["board"] for answer in answers] == [text, text, str(deal(2))]
    if shutil.which("fc-solve"):
        name = game.name.replace("-", "_")
        peer = ["fc-solve", "--game", name, "-mi", "1", "-"]
        assert subprocess.run(peer, input=text, text=True, capture_output=True).returncode == 0


def test_the_command_analyses_a_link_and_explains_a_wrong_one():
    assert "1h" in castle("analyse", "?game=freecell&board=KHQH..KC&cells=.KS", "--json").stdout
    assert "missing" in refused("solve", "?board=JHKH")
    assert "neither a deal nor a board" in refused("solve", "https://example.org/")
    assert "the link is to FreeCell" in refused("solve", "?game=freecell&deal=1", "--game", CASTLE)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("board=", "no-cards"),
        ("board=<b>", "bad-card"),
        ("board=KH.KH", "card-twice"),
        ("board=JHKH", "cards-missing"),
        ("board=KH........KS", "bad-piles"),
        ("board=KH&cells=KS", "bad-piles"),
        ("board=AHKH", "ace-in-play"),
        ("board=" + "KH" * 101, "long-board"),
        ("board=KH&game=forty-thieves", "no-boards"),
        ("board=QHKH&moves=1h", "bad-link-move"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_link_names_its_cause_and_leaves_the_game_alone(query, code):
    mine = Tab(deal="584").play(WIN[:2])
    tab = linked(query, mine.storage)
    assert (tab.codes, tab.attempt) == ([code], mine.attempt)
