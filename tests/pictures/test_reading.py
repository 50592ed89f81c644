"""The shipped networks on tables that they have not seen, through the library and the command."""

import json
import struct
import subprocess
import zlib
from collections import Counter

import pytest
from helpers.command import CASTLE, castle, refused
from helpers.pictures import EVERY_KIND, drawn, marks, on_a_phone, places
from PIL import Image, ImageFile

from beleaguered import BoardError, CastleError, DealError, card_name, parse_board, read_picture
from beleaguered.site.options import BUILT


@pytest.fixture
def saved(tmp_path):
    def save(picture, name="table.png", **options):
        picture.save(tmp_path / name, **options)
        return tmp_path / name

    return save


@pytest.fixture
def table():
    return drawn("freecell", "top", 1)


def test_the_weights_meet_the_targets_on_a_fresh_sample(saved):
    count = Counter()
    for game, shape, seed in [(*kind, seed) for kind in EVERY_KIND for seed in range(3)]:
        table = drawn(game, shape, seed)
        reading = read_picture(saved(table.picture, "table.jpg", quality=80))
        count.update(marks(table.position, reading))
    assert count["right"] >= 0.97 * count["cards"] and 2 * count["whole"] >= count["pictures"]
    assert count["marked"] >= 0.9 * count["wrong"]


def test_the_reader_is_within_its_size():
    assert (BUILT / "app/reader.wasm").stat().st_size <= 400_000


def test_a_picture_reads_the_same_however_it_was_saved(saved, table):
    picture, turned = table.picture, Image.Exif()
    turned[0x0112] = 6
    desktop = Image.new("RGB", (3840, 2160), "white")
    desktop.paste(picture, (2000, 300))
    files = [
        saved(picture, "plain.png"),
        saved(picture, "plain.jpg"),
        saved(picture, "plain.webp"),
        saved(picture.quantize(), "palette.png"),
        saved(picture.convert("CMYK"), "print.jpg", progressive=True),
        saved(picture.rotate(90, expand=True), "turned.jpg", exif=turned),
        saved(picture, "bàn bài.txt", format="PNG"),
        saved(on_a_phone(table), "phone.jpg"),
        saved(desktop, "window.jpg"),
        saved(picture.resize((5000, 5000 * picture.height // picture.width)), "large.jpg"),
    ]
    for path in files:
        assert places(read_picture(path).position) == places(table.position), path.name


def test_the_command_prints_a_board_that_solve_takes(saved, table):
    path = saved(table.picture)
    result, record = castle("read", path), json.loads(castle("read", path, "--json").stdout)
    assert (result.returncode, "FreeCell" in result.stderr) == (0, True)
    assert record == {"game": "freecell", "board": result.stdout, "doubtful": []}
    assert places(parse_board(result.stdout, "freecell")) == places(table.position)
    assert castle("solve", "-", "--game", "freecell", stdin=result.stdout).returncode == 0
    piped = subprocess.run([*CASTLE, "read", "-"], input=path.read_bytes(), capture_output=True)
    assert piped.stdout.decode().splitlines() == result.stdout.splitlines()


def test_hidden_suits_end_in_doubt(saved):
    table = drawn("streets-and-alleys", "top", 1, shows=0.6)
    path = saved(table.picture)
    reading, result = read_picture(path), castle("read", path, "--json")
    truth, read = places(table.position), places(reading.position)
    assert reading.doubtful and {c for c in read if read[c] != truth[c]} <= set(reading.doubtful)
    doubtful = [card_name(card) for card in reading.doubtful]
    assert (result.returncode, json.loads(result.stdout)["doubtful"]) == (3, doubtful)
    assert f"In doubt: {' '.join(doubtful)}." in castle("read", path).stderr


@pytest.mark.parametrize(("game", "shape"), [("freecell", "top"), ("beleaguered-castle", "rows")])
def test_a_table_that_is_cut_off_is_refused_or_in_doubt(saved, game, shape):
    table = drawn(game, shape, 1)
    width, height = table.picture.size
    for box in [(0, 0, 0.6, 1), (0.35, 0, 1, 1), (0, 0, 1, 0.55), (0, 0.45, 1, 1)]:
        part = table.picture.crop([share * (width, height)[i % 2] for i, share in enumerate(box)])
        try:
            reading = read_picture(saved(part))
        except BoardError as error:
            assert error.code in ("cut-off", "no-table")
        else:
            assert reading.doubtful or places(reading.position) == places(table.position)


def test_a_picture_of_no_table_is_refused(saved):
    noise = Image.effect_noise((90, 60), 90).resize((900, 600))
    for picture in (noise, Image.new("RGB", (1, 1)), Image.new("1", (20_000, 2))):
        with pytest.raises(BoardError, match=r"table\.png: no table"):
            read_picture(saved(picture))
    assert "no table" in refused("read", saved(noise))


@pytest.mark.parametrize("side", [7072, 10_000, 60_000])
def test_a_huge_picture_is_refused_before_it_is_decoded(saved, side, monkeypatch):
    path = saved(Image.new("L", (1, 1)))
    data = path.read_bytes()
    head = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + head + struct.pack(">I", zlib.crc32(head)) + data[33:])
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(CastleError, match="over 50 million pixels"):
        read_picture(path)


def test_bad_files_and_games_are_named(saved, table, tmp_path):
    path = saved(table.picture)
    (tmp_path / "half.png").write_bytes(path.read_bytes()[:9000])
    (tmp_path / "board.txt").write_text(str(table.position))
    assert "half.png is a damaged picture" in refused("read", tmp_path / "half.png")
    assert "not a picture in PNG, JPEG or WebP" in refused("read", tmp_path / "board.txt")
    assert "cannot read" in refused("read", tmp_path / "none.png")
    with pytest.raises(DealError, match="only of beleaguered-castle"):
        read_picture(path, game="forty-thieves")


@pytest.mark.parametrize("name", ["table.png", "table.jpg", "table.webp"])
def test_solve_points_to_read(saved, table, name):
    assert "is a picture, which `castle read`" in refused("solve", saved(table.picture, name))
