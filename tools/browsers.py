"""What Chromium's tests cannot show, in Firefox and in WebKit: whole games, a tab that is really
hidden, export, import, sharing, and the game inside another site's page.

Needs `firefox-esr` with `geckodriver`, and `webkit2gtk-driver`. Without a screen, it also needs a
window manager to hide a window: `xvfb-run sh -c 'openbox & python3 run.py browsers'`.
"""

from __future__ import annotations

import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

import click
from helpers.browser import CASTLE, FIND_SPOT, READ_PILES, piles_of, serving
from helpers.host import hosting
from helpers.lines import winning
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from beleaguered import GAMES, Position, deal

SECONDS = """document.querySelector('[data-stat="time"]').textContent
  .split(":").reduce((minutes, seconds) => 60 * minutes + +seconds)"""
NOTE_VISIBILITY = f"""window.changes = [];
document.addEventListener("visibilitychange",
  () => changes.push([document.hidden, performance.now(), {SECONDS}]))"""
NOTE_DOWNLOAD = """const make = URL.createObjectURL;
URL.createObjectURL = (blob) =>
  blob.text().then((text) => (window.exported = text)) && make(blob)"""
FRAME = "document.querySelector('castle-game').shadowRoot.firstChild"
OVER_THE_TABLE = ScrollOrigin.from_viewport(200, 250)


def program(*names: str) -> str:
    for found in filter(None, map(shutil.which, names)):
        return found
    raise click.ClickException(f"{names[0]} is not installed")


def firefox(downloads: str) -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", downloads)
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, FirefoxService(program("geckodriver")))


def webkit(_downloads: str) -> Any:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), WebKitService(program("WebKitWebDriver"))
    )


def find(driver: Any, selector: str) -> Any:
    wait = WebDriverWait(driver, 30, ignored_exceptions=[StaleElementReferenceException])
    return wait.until(lambda d: d.find_element("css selector", selector))


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise click.ClickException(otherwise)


def press(driver: Any, *names: str) -> None:
    for name in names:
        time.sleep(0.8)  # or it could be the second half of a double click
        find(driver, f'dialog [name="{name}"], [data-action="{name}"]').click()


def wait_for_notice(driver: Any, words: str) -> None:
    WebDriverWait(driver, 30).until(lambda d: words in find(d, "#notice").text, f"no {words!r}")


def begin(driver: Any, url: str) -> None:
    """A game with one move made."""
    driver.get(f"{url}?game=beleaguered-castle&deal=2&lang=en")
    find(driver, "[data-card]")
    if find(driver, '[data-stat="moves"]').text == "0":
        webdriver.ActionChains(driver).send_keys("5", "3").perform()


def empty_store(driver: Any, url: str) -> None:
    driver.get(url + "licences.txt")
    driver.execute_script("localStorage.clear()")
    driver.get(url + "?deal=1&lang=en")
    find(driver, "[data-card]")


def hide(driver: Any, url: str) -> str:
    begin(driver, url)
    driver.execute_script(NOTE_VISIBILITY)
    driver.minimize_window()
    time.sleep(5)
    driver.set_window_size(520, 900)
    time.sleep(2.5)
    changes = driver.execute_script("return window.changes")
    require([hidden for hidden, _, _ in changes] == [True, False], f"never hidden: {changes}")
    (_, left, before), (_, back, after) = changes
    require(back - left > 4000 and after - before <= 1, f"the clock ran on: {changes}")
    require(driver.execute_script(f"return {SECONDS}") > after, "the clock did not start again")
    return f"hidden for {(back - left) / 1000:.0f} s, the clock went from {before} to {after} s"


def share(driver: Any, url: str) -> str:
    begin(driver, url)
    press(driver, "menu", "share", "copy-position")
    wait_for_notice(driver, "Copied")
    press(driver, "previous", "choose")
    field = find(driver, "#deal-number")
    driver.execute_script("arguments[0].removeAttribute('maxlength')", field)
    field.send_keys(Keys.CONTROL, "v")
    driver.get(field.get_attribute("value"))
    find(driver, "[data-card]")
    piles = driver.execute_script(f"return ({READ_PILES})()")
    require(piles == piles_of(deal(2).play("53")), "the copied link opens another position")
    return "a copied link opens its position"


def carry_data(driver: Any, url: str, downloads: Path) -> str:
    begin(driver, url)
    driver.execute_script(NOTE_DOWNLOAD)
    press(driver, "menu", "yours", "copy-text", "copy-data")
    wait_for_notice(driver, "copied")
    press(driver, "previous", "export")
    text = WebDriverWait(driver, 30).until(lambda d: d.execute_script("return window.exported"))
    file = downloads / "beleaguered-castle.json"
    if driver.name == "firefox":
        WebDriverWait(driver, 30).until(lambda _: file.exists() and file.read_text() == text)
    else:  # WebKit's test browser asks where to save, in a dialog that no driver reaches
        file.write_text(text)
    data = json.loads(text)
    games = sum(bool(attempt["moves"]) for attempt in data["attempts"])
    words = f"Games added: {games}. Results added: {len(data['results'])}."
    empty_store(driver, url)
    press(driver, "menu", "yours")
    find(driver, "[type=file]").send_keys(str(file))
    wait_for_notice(driver, words)
    empty_store(driver, url)
    press(driver, "menu", "yours", "paste-text")
    find(driver, "textarea").send_keys(Keys.CONTROL, "v")
    press(driver, "import-text")
    wait_for_notice(driver, words)
    return f"exported and imported, as a file and as text. {words}"


def make_moves(driver: Any, position: Position, moves: list[str], top: float = 0) -> Position:
    """By a drag and by two clicks in turn. `top` is how far down the driver finds the game."""

    def call(function: str, argument: object = None) -> Any:
        return driver.execute_script(f"return ({function})(arguments[0])", argument)

    def table_matches(_: object) -> bool:
        return bool(call(READ_PILES) == piles_of(position))

    for i, move in enumerate(moves):
        ends = [position.game.pile_names[pile] for pile in position.resolve(move)[:2]]
        spots = [call(FIND_SPOT, [pile, 1]) for pile in ends]
        start, end = ((round(x), round(y + top)) for x, y in spots)
        hand: Any = ActionBuilder(driver, duration=0)
        mouse = hand.pointer_action.move_to_location(*start).pointer_down()
        if move != "sw":
            mouse = mouse if i % 2 else mouse.pointer_up().move_to_location(*end).pointer_down()
            mouse.move_to_location(*end)
        mouse.pointer_up()
        hand.perform()
        position = position.play(move)
        WebDriverWait(driver, 10, 0.02).until(table_matches, f"{move} was not made")
    return position


def play(driver: Any, url: str, game: str, shots: Path | None) -> str:
    def shoot(name: str) -> None:
        if shots:
            driver.save_screenshot(str(shots / f"{driver.name}-{game}-{name}.png"))

    number, line = winning(game)
    driver.get(f"{url}en/{game}/?deal={number}")
    find(driver, "[data-card]")
    position = make_moves(driver, deal(number, game), line[:9])
    find(driver, '[data-action="hint"]').click()
    find(driver, '[data-hint="from"]')
    shoot("hint")
    driver.refresh()
    find(driver, "[data-card]")
    make_moves(driver, position, line[9:])
    find(driver, '[data-action="finish"]').click()
    find(driver, "#sheet h2")
    score = find(driver, '[data-stat="score"]').get_property("textContent")
    driver.refresh()
    find(driver, "#sheet h2")
    shoot("win")
    same = find(driver, '[data-stat="score"]').get_property("textContent") == score
    require(same, "the score changed with a reload")
    find(driver, "nav a").click()
    at_article = "return Math.abs(arguments[0].getBoundingClientRect().top) < 2"
    WebDriverWait(driver, 10).until(lambda d: d.execute_script(at_article, find(d, "#how-to-play")))
    shoot("article")
    return str(score)


def embed(driver: Any, url: str, shots: Path | None) -> str:
    """In the manual's example, on another site."""
    number, line = winning(CASTLE)
    with hosting(url, f'<castle-game lang="vi" deal="{number}"></castle-game>') as host:

        def enter() -> None:
            driver.switch_to.frame(driver.execute_script(f"return {FRAME}"))
            find(driver, "[data-card]")

        driver.get(host)
        # WebKit's driver measures from the window, even within a frame.
        top = 0 if driver.name == "firefox" else find(driver, "castle-game").rect["y"]
        enter()
        position = make_moves(driver, deal(number), line[:9], top)
        press(driver, "pause")
        driver.switch_to.default_content()
        driver.refresh()
        time.sleep(4)  # for the game to start: a driver that looked into the frame would focus it
        focused = driver.execute_script("return document.activeElement.tagName")
        require(focused == "BODY", "the paused game took the focus")
        enter()
        press(driver, "resume")
        time.sleep(0.8)
        make_moves(driver, position, line[9:], top)
        find(driver, '[data-action="finish"]').click()
        driver.switch_to.default_content()
        WebDriverWait(driver, 30).until(lambda d: "confirmed" in find(d, "#results").text)
        require(driver.execute_script("return scrollY") == 0, "playing scrolled the host")
        if shots:
            driver.save_screenshot(str(shots / f"{driver.name}-embedded.png"))
        webdriver.ActionChains(driver).scroll_from_origin(OVER_THE_TABLE, 0, 100).perform()
        WebDriverWait(driver, 10).until(lambda d: d.execute_script("return scrollY"), "no scroll")
        return f"embedded in another site: {find(driver, '#results').text}"


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(["firefox", "webkit"]))
@click.option("--shots", type=Path, help="A folder for screenshots.")
def main(names: tuple[str, ...], shots: Path | None) -> None:
    with serving() as server:
        for name in names or ("firefox", "webkit"):
            start = {"firefox": firefox, "webkit": webkit}[name]
            with tempfile.TemporaryDirectory() as downloads, start(downloads) as driver:
                driver.set_window_size(520, 900)
                label = f"{name} {driver.capabilities['browserVersion']}"
                for game in GAMES:
                    score = play(driver, server.url, game.name, shots)
                    click.echo(f"{label}: won {game.title} with {score} points")
                click.echo(f"{label}: {embed(driver, server.url, shots)}")
                click.echo(f"{label}: {hide(driver, server.url)}")
                click.echo(f"{label}: {share(driver, server.url)}")
                click.echo(f"{label}: {carry_data(driver, server.url, Path(downloads))}")


if __name__ == "__main__":
    main()
