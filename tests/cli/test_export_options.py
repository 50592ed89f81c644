"""The pages that `castle export` writes, and its options."""

import io
import json
import posixpath
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from helpers.command import castle, refused
from helpers.host import OWNERS_COLOURS
from helpers.positions import ROOT
from helpers.texts import LANGUAGES, WEB, words_of
from PIL import Image

from beleaguered import GAMES, CastleError, export
from beleaguered.site.files import site_files
from beleaguered.site.options import checked_options
from beleaguered.site.stylesheet import VARIABLES

URL = "https://example.com/games/"
PAGES = [f"{code}/{game.name}/" for code in LANGUAGES for game in GAMES]


def tags_of(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(dict(attributes, tag=tag))
    parser.feed(page.decode())
    return tags


def values(tags, of, **having):
    return [tag[of] for tag in tags if tag.items() >= having.items() and of in tag]


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_each_page_says_what_it_is_and_where():
    files, descriptions = site_files(checked_options(url=URL.rstrip("/"))), set()
    for path in PAGES:
        code, game, _ = path.split("/")
        page, tags = files[path + "index.html"].decode(), tags_of(files[path + "index.html"])
        name = words_of(code)["words"]["gameTitles"][game]
        assert values(tags, "lang", tag="html") == [code]
        assert name in re.search("<title.*?>(.*)</title>", page)[1]
        descriptions |= set(values(tags, "content", name="description"))
        assert values(tags, "href", rel="canonical") == [URL + path]
        for other in LANGUAGES:
            assert values(tags, "href", tag="link", hreflang=other) == [f"{URL}{other}/{game}/"]
        [picture] = values(tags, "content", property="og:image")
        assert Image.open(io.BytesIO(files[picture.removeprefix(URL)])).size == (1200, 630)
        data = json.loads(re.search('ld\\+json">(.*?)</script>', page)[1])
        assert (data["name"], data["url"], data["inLanguage"]) == (name, URL + path, code)
    assert len(descriptions) == len(PAGES)
    assert len({data for name, data in files.items() if "previews/" in name}) == len(GAMES)
    listed = [each.text for each in ElementTree.fromstring(files["sitemap.xml"]).iterfind("*/*")]
    assert sorted(listed) == sorted(URL + path for path in ["", *PAGES])


@pytest.mark.parametrize("options", [{}, {"game": "freecell", "lang": "vi"}])
def test_every_link_leads_to_a_file_of_the_export(options):
    files = site_files(checked_options(**options))
    assert "sitemap.xml" not in files
    for name in [name for name in files if name.endswith(".html")]:
        tags = tags_of(files[name])
        for link in values(tags, "href") + values(tags, "src"):
            path = posixpath.join(posixpath.dirname(name), link + "index.html" * link.endswith("/"))
            assert link.startswith("#") or posixpath.normpath(path) in files, (name, link)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_articles_figures_are_the_benchmarks(code):
    benchmarks = (ROOT / "docs/benchmarks.md").read_text("utf-8").replace(",", "")
    for own in words_of(code)["article"]["games"].values():
        for _, answer in own["questions"]:
            for figure in re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d{3})", "", answer)):
                assert re.search(rf"\b{figure}\b", benchmarks), answer


def test_the_first_game_and_language_are_the_roots_and_the_others_go(tmp_path):
    export(tmp_path)
    (tmp_path / "en/about.html").write_text("mine")
    options = ["--game", "freecell", "--game", "forty-thieves", "--lang", "vi", "--lang", "vi"]
    assert castle("export", tmp_path, *options).returncode == 0
    files = files_in(tmp_path)
    pages = {"en/about", "index", "vi/freecell/index", "vi/forty-thieves/index"}
    assert {name.removesuffix(".html") for name in files if name.endswith(".html")} == pages
    assert b'<html lang="vi" data-games="freecell forty-thieves"' in files["index.html"]
    assert json.loads(files["manifest.json"])["short_name"] == "FreeCell"
    assert not (tmp_path / "en/freecell").exists()


def test_an_export_writes_over_no_page_of_the_owners(tmp_path):
    export(tmp_path, lang="vi")
    (tmp_path / "en/freecell").mkdir(parents=True)
    (tmp_path / "en/freecell/index.html").write_text("mine")
    before = files_in(tmp_path)
    assert "such as en/freecell/index.html" in refused("export", tmp_path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--game", "klondike", "'klondike' is not one of"),
        ("--lang", "xx", 'there is no language "xx"; the languages are en,'),
        ("--url", "example.com/castle", "write it whole"),
        ("--url", "javascript:alert(1)", "write it whole"),
        ("--url", 'https://a"b.example/', "write it whole"),
        ("--url", "https://example.com:port/", "write it whole"),
        ("--url", "", "write it whole"),
        ("--url", "https://example.com/?page=2", "all from a ?"),
        ("--url", "https://me:secret@example.com/", "any user's name"),
        ("--css", "none.css", "cannot read none.css"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, option, value, cause):
    assert cause in refused("export", tmp_path / "site", option, value)
    assert not (tmp_path / "site").exists()


def test_an_owners_address_stays_text():
    files = site_files(checked_options(url="https://example.com/a&b/\"><script>'{{x}} %APP%"))
    address = "https://example.com/a&b/%22%3E%3Cscript%3E%27%7B%7Bx%7D%7D%20%25APP%25/"
    assert values(tags_of(files["index.html"]), "href", rel="canonical") == [address]
    assert ElementTree.fromstring(files["sitemap.xml"]).find("*/*").text == address


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stylesheet_comes_last_with_the_files_that_it_names(tmp_path, encoding):
    (tmp_path / "fonts").mkdir()
    for name in ("fonts/chữ.woff2", "a b.png", "c.svg", "private.png"):
        (tmp_path / name).write_text(name, "utf-8")
    css = """/* url(private.png) */ :root { --castle-bar: teal }\r
      @font-face { src: URL(./fonts/chữ.woff2?v=2) format("woff2") }
      @media print {
        p { background: image-set("a%20b.png" 1x), url('c.svg#x'), url(/site.png) } }"""
    (tmp_path / "own.css").write_text(css, encoding)
    files = site_files(checked_options(css=tmp_path / "own.css"))
    sheet = values(tags_of(files["index.html"]), "href", rel="stylesheet")[-1]
    named = ["owner/fonts/ch%E1%BB%AF.woff2", "owner/a%20b.png", "owner/c.svg#x", "/site.png"]
    assert re.findall(r'\("([^"]*\.[^"]*)"', files[sheet].decode()) == named
    copied = {data.decode() for name, data in files.items() if "/owner/" in name}
    assert copied == {"fonts/chữ.woff2", "a b.png", "c.svg"}
    assert json.loads(files["manifest.json"])["theme_color"] == "#008080"


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ("\np { background: url(gone.png) }", 'line 2: cannot read "gone.png"'),
        ("p { background: url(../up.png) }", "outside the stylesheet's folder"),
        ("p { background: url(linked.png) }", "outside the stylesheet's folder"),
        ("p { background: url(own.css) }", "not a font or a picture"),
        ("p { background: url(https://example.com/a.png) }", "nothing from other sites"),
        ("@import 'more.css';", "@import is not followed"),
        (":root { --castle-tabel: red }", "has no --castle-tabel; it has --castle-bar,"),
        ("<html></html>", "not valid CSS"),
        ("--castle-bar: red;", "not valid CSS"),
    ],
)
def test_a_stylesheet_that_would_not_work_is_refused(tmp_path, css, cause):
    (tmp_path / "theme").mkdir()
    (tmp_path / "up.png").write_text("private")
    (tmp_path / "theme/linked.png").symlink_to(tmp_path / "up.png")
    (tmp_path / "theme/own.css").write_text(css)
    with pytest.raises(CastleError, match=cause):
        export(tmp_path / "site", css=tmp_path / "theme/own.css")
    assert not (tmp_path / "site").exists()


def test_the_manual_lists_just_the_variables_that_the_styles_read():
    styles = "".join(path.read_text("utf-8") for path in WEB.glob("styles/*.css"))
    texts = styles, (ROOT / "docs/hosting.md").read_text("utf-8"), OWNERS_COLOURS
    read, listed, tried = (set(re.findall(r"--castle-[\w-]+", text)) for text in texts)
    assert read == listed == tried == set(VARIABLES)
