"""A GM with a Russian system and browser, from an empty folder to the end of a fight."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support.console import Console
from support.translation import latin_words
from support.wire import environment

NAMES = {"Rulebridge", "Foundry", "Roll", "English", "Ctrl", "Shift", "Esc", "Enter", "Tab", "C"}
NAMES |= {"Universal", "VTT"}
"""Of products and keys, and the button that leaves Russian."""
HEROES = {"Андрос": "Копьеносец", "Мелия": "Амазонка", "Бракос": "Варвар", "Ликос": "Вор"}
MINOTAUR = {"Имя": "Минотавр", "Хиты": "24", "Ближний бой": "+6", "Повреждения": "2к6"}
EVERY_TEXT = """() => [document.title, document.body.innerText,
  ...[...document.querySelectorAll("*")]
  .filter((each) => !each.matches("code.rule")) // its tip is the id that a house rule needs
  .flatMap((each) => ["title", "aria-label", "placeholder"].map((name) => each.getAttribute(name)))
].join("\\n")"""


@pytest.fixture
def game_night(tmp_path):
    command = [sys.executable, "-m", "rulebridge", "--port", "0", "--no-browser"]
    env = environment() | {"RULEBRIDGE_LANGUAGE": "ru", "RULEBRIDGE_DATA": str(tmp_path)}
    del env["PYTHONPATH"]  # the toy ruleset speaks only English
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", env=env, **pipes) as process:
        yield process
        process.terminate()


def with_english(text):
    return {line for line in text.splitlines() if latin_words(line) - NAMES}


def test_four_heroes_fight_a_minotaur_without_an_english_word(browser, game_night):
    said, link = game_night.stdout.readline().split()[-2:]
    met = with_english(said)
    with Console(browser, link, locale="ru-RU") as gm:

        def look():
            met.update(with_english(gm.page.evaluate(EVERY_TEXT)))

        def field(label):
            return gm.dialog.get_by_label(label, exact=True)

        def refused(cause):
            gm.button("Добавить", gm.dialog).click()
            expect(gm.dialog.locator(".problem")).to_contain_text(cause)
            look()

        def add():
            gm.button("Добавить", gm.dialog).click()
            expect(gm.dialog).to_have_count(0)

        gm.page.get_by_role("button", name="Лабиринты и Минотавры").click()
        expect(gm.page.locator(".choice[aria-pressed=true]")).to_be_visible()
        gm.page.get_by_role("button", name="Добавить фишки").click()
        refused("введите имя")
        for name, class_ in HEROES.items():
            field("Имя").fill(name)
            field("Персонаж игрока").check()
            field("Класс").select_option(label=class_)
            add()
            gm.button("Добавить фишки").click()
        for label, text in (MINOTAUR | {"Повреждения": "рога"}).items():
            field(label).fill(text)
        field("Вид существа").select_option(label="Чудовище")
        field("Размер").select_option(label="Большой")
        expect(gm.dialog.get_by_role("status")).to_contain_text("рога")
        refused("Повреждения: ")
        field("Повреждения").fill(MINOTAUR["Повреждения"])
        add()

        gm.button("Начать бой").click()
        expect(gm.page.locator(".phase").first).to_have_attribute("aria-current", "step")
        gm.button("Герои").click()
        gm.token("минотавр").click()
        expect(gm.cards.first).to_contain_text("Заявка")
        look()
        gm.page.get_by_role("button", name="Фаза ближнего боя").click()
        expect(gm.page.locator(".phase[aria-current=step]")).to_have_text("Фаза ближнего боя")
        gm.button("Разыграть фазу").click()
        gm.open_card("Разыграть фазу")
        look()
        gm.button("Закончить бой").click()
        expect(gm.cards.first).to_contain_text("Закончить бой")
        look()
    game_night.terminate()
    terminal = game_night.stdout.read()
    assert re.search(r"Новое подключение \(стол: Мой стол, роль: ведущий", terminal)
    assert met | with_english(terminal) == set()
