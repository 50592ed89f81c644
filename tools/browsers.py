"""Plays a whole game, with a hint and a reload, in Firefox and in WebKit.

Needs `firefox-esr` with `geckodriver`, and `webkit2gtk-driver`; without a screen, use `xvfb-run`.
"""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

import click
from helpers.browser import FIND_SPOT, READ_PILES, piles_of, serving
from helpers.lines import winning
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from beleaguered import GAMES, deal


def program(*names: str) -> str:
    for found in filter(None, map(shutil.which, names)):
        return found
    raise click.ClickException(f"{names[0]} is not installed")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, FirefoxService(program("geckodriver")))


def webkit() -> Any:
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), WebKitService(program("WebKitWebDriver"))
    )


def play(driver: Any, url: str, game: str, shots: Path | None) -> str:
    def call(function: str, argument: object = None) -> Any:
        return driver.execute_script(f"return ({function})(arguments[0])", argument)

    def wait_for(selector: str) -> Any:
        return WebDriverWait(driver, 30).until(lambda d: d.find_element("css selector", selector))

    def shoot(name: str) -> None:
        if shots:
            driver.save_screenshot(str(shots / f"{driver.name}-{game}-{name}.png"))

    def table_matches(_: object) -> bool:
        return bool(call(READ_PILES) == piles_of(position))

    number, line = winning(game)
    position = deal(number, game)
    driver.get(f"{url}?game={game}&deal={number}&lang=en")
    wait_for("[data-card]")
    for i, move in enumerate(line):
        if i == 9:
            wait_for('[data-action="hint"]').click()
            wait_for('[data-hint="from"]')
            shoot("hint")
            driver.refresh()
            wait_for("[data-card]")
        ends = [position.game.pile_names[pile] for pile in position.resolve(move)[:2]]
        start, end = ([round(n) for n in call(FIND_SPOT, [pile, 1])] for pile in ends)
        hand: Any = ActionBuilder(driver, duration=0)
        mouse = hand.pointer_action.move_to_location(*start).pointer_down()
        if move != "sw":  # a drag and two clicks in turn
            mouse = mouse if i % 2 else mouse.pointer_up().move_to_location(*end).pointer_down()
            mouse.move_to_location(*end)
        mouse.pointer_up()
        hand.perform()
        position = position.play(move)
        WebDriverWait(driver, 10, 0.02).until(table_matches, f"{move} was not made")
    wait_for('[data-action="finish"]').click()
    wait_for("#sheet h2")
    score = wait_for('[data-stat="score"]').text
    driver.refresh()
    wait_for("#sheet h2")
    shoot("win")
    if wait_for('[data-stat="score"]').text != score:
        raise click.ClickException("the score changed with a reload")
    return str(score)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(["firefox", "webkit"]))
@click.option("--shots", type=Path, help="A folder for screenshots.")
def main(names: tuple[str, ...], shots: Path | None) -> None:
    with serving() as server:
        for name in names or ("firefox", "webkit"):
            with {"firefox": firefox, "webkit": webkit}[name]() as driver:
                driver.set_window_size(520, 900)
                for game in GAMES:
                    score = play(driver, server.url, game.name, shots)
                    version = driver.capabilities["browserVersion"]
                    click.echo(f"{name} {version}: won {game.title} with {score} points")


if __name__ == "__main__":
    main()
