from portable.support import error_of, names

from beleaguered import DealError
from beleaguered.deals import DealRange, deal
from beleaguered.play.dates import day_number

FIRST = """Foundations: H-A C-A D-A S-A
JD KD KS QH 8H 6C
2D KC 9D 4H 2C 3D
9H 9S QD 4D JH 8C
JC 5S JS 7S 7D TC
5D QC 3C 3S 6D 6S
7H KH 4C TD 8S 9C
7C 3H 5C 4S 8D 2H
5H 2S TS TH QS 6H
"""


def test_known_deals():
    assert str(deal(1)) == FIRST
    assert names(deal("2").columns[0]) == "QD 4D TD 7S TC 3D"
    assert names(deal(1, "freecell").columns[0]) == "JD KD 2S 4C 3S 6D 6S"
    assert str(deal(1, "forty-thieves")).splitlines()[1:3] == ["Waste: 3S", "3D AS KD 7D"]
    assert [len(c) for c in deal(5, "streets-and-alleys").columns] == [7, 7, 7, 7, 6, 6, 6, 6]


def test_the_last_deal_does_not_overflow():
    assert names(deal(2147483647, "freecell").columns[0]) == "9S JH 7S 5S 5D 5C 7D"
    assert names(deal("ms8589934591", "freecell").columns[0]) == "TC 8S 8C 6C 5H 5C 9C"


def test_bad_numbers_and_games():
    for number in (0, -1, 8589934592, "", "abc", "1.5", "1e3", "٣", "9" * 5000, "pysol:0", None):
        assert error_of(DealError, deal, number).code == "bad-deal"
    assert "freecell" in str(error_of(DealError, deal, 1, "klondike"))


def test_the_names_that_pysolfc_shows():
    for name in ("ms24", "#24", "# 00024", "# ms24", "MS24", "pysol:24"):
        assert deal(name, "freecell") == deal(24, "freecell"), name
    assert deal("pysol:31999") == deal(31999) and deal("ms40000") == deal(40000)
    assert [DealRange(name).name(40000) for name in ("#40000", "ms40000")] == ["pysol:40000", 40000]
    assert (
        str(DealRange("#31999..#32001")) == str(DealRange("#31999..32001")) == "pysol:31999..32001"
    )
    assert "pysol:" + "7" * 20 in str(error_of(DealError, deal, "7" * 20))


def test_ranges():
    assert (DealRange("3..7").size, DealRange(7).size) == (5, 1)
    assert DealRange("pysol:40000..40001").name(40001) == "pysol:40001"
    for text in ("7..3", "1..", "..3", "1..pysol:40000", "1..2..3"):
        error_of(DealError, DealRange, text)
    assert "is not a deal" in str(error_of(DealError, DealRange, "pysol:-5"))
    assert "is not a range" in str(error_of(DealError, DealRange, "pysol:40000-pysol:40001"))


def test_day_numbers():
    dates = ("1970-01-01", "2028-02-28", "2028-03-01")
    assert [day_number(date) for date in dates] == [0, 21242, 21244]
    assert day_number("2028-02-29") == 21243 and day_number("2000-02-29") == 11016
    for date in ("2028-13-01", "2027-02-31", "2027-02-29", "2100-02-29", "2027-04-31"):
        error_of(DealError, day_number, date)
