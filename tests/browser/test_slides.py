"""Slides, presented in JupyterLab on a 1280×720 screen with no network.

A deck takes a while, so one stands for the rest. To measure every one, set ALL_SLIDES=1.
"""

import os
import re

import nbformat
import pytest
from playwright.sync_api import expect

from nbhelpers.course.workshop import cutting, slides
from nbhelpers.course.workshop.plans import PLANS
from nbhelpers.lessons import lessons
from tests.browser.driving import notebook, run_all, wait_for_kernel
from tests.course.decks import whole_deck

pytestmark = pytest.mark.browser

EVERY = bool(os.environ.get("ALL_SLIDES"))
WHOLE = [name for name in lessons() if name < "20"] if EVERY else ["01_bayes_theorem"]
FORWARD = ["ArrowRight", "ArrowDown", "PageDown", "Space", "Enter"]
BACK = ["ArrowLeft", "ArrowUp", "PageUp", "Shift+Space", "Backspace"]
STRAY = """a b . F5 Shift+F5 x c v d d m y r z 1 2 0 0 i i j k Shift+M Shift+Z Delete Home End Tab
Shift+ArrowDown Shift+Enter Alt+Enter Alt+ArrowLeft Control+z Control+a Control+d Control+f
Control+Shift+c Control+Shift+ArrowUp Control+Shift+Minus"""
ZOOM = [{"key": key, held: True} for key in "+=-0" for held in ("ctrlKey", "metaKey")]

# A browser with no window neither zooms nor reloads, so ask whether it would have been let.
REACHES_THE_BROWSER = """key => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", {...key, bubbles: true, cancelable: true})
)"""
PLACE = "+document.querySelector('.jp-Deck .jp-Cell.jp-mod-active').dataset.windowedListIndex"
# Cells that wait for a key press are laid out already, so one look measures a whole slide.
MEASURE = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const cells = [...document.querySelectorAll(".jp-Deck .jp-Cell.jp-deck-mod-onscreen")];
    const parts = cells.flatMap(cell => [cell, ...cell.querySelectorAll(
        ".jp-RenderedHTMLCommon, .jp-OutputArea-output, .cm-scroller, pre, mjx-math, table, img"
    )]).filter(part => part.checkVisibility());
    const boxes = parts.map(part => part.getBoundingClientRect());
    const scrolls = part => getComputedStyle(part).overflowX != "visible"
        && part.scrollWidth > part.clientWidth + 1;
    return {
        text: cells[0].innerText.slice(0, 60),
        cells: cells.length,
        deeper: cells.at(-1).matches('.jp-CodeCell[data-jpf-cell-tags*="deeper"]'),
        broken: parts.some(x => x.matches("img") && x.complete && !x.naturalWidth),
        top: Math.min(...boxes.map(box => box.top)),
        bottom: Math.max(...boxes.map(box => box.bottom)),
        right: Math.max(...boxes.map(box => box.right)),
        scrolls: parts.some(scrolls),
        raw: parts.some(x => x.matches(".jp-RenderedMarkdown") && x.innerText.includes("$")),
    };
}"""


def planned_decks():
    """A plan has its own opening, key points and closing words."""
    plan = PLANS["full-day"]
    return {x.notebook: slides.deck(cutting.cut(plan, x, start=540), x.lesson) for x in plan.parts}


def steps(deck):
    """How many steps each slide of a deck has."""
    counts = []
    for cell in deck.cells:
        kind = cell.metadata.slideshow.slide_type
        if kind == "slide":
            counts.append(1)
        elif kind == "fragment":
            counts[-1] += 1
    return counts


def present(page, lab, name, deck, run=True):
    nbformat.write(deck, lab.folder / f"{name}.ipynb")
    page.goto(f"{lab.origin}/lab/tree/{name}.ipynb?reset")
    expect(notebook(page).locator("h1")).to_be_visible()
    wait_for_kernel(page)
    if run:  # a live slider is taller than its still picture
        run_all(page)
        notebook(page).locator("h1").click()
    expect(notebook(page).locator(".jp-Cell")).to_have_count(len(deck.cells))
    notebook(page).locator('[data-command="deck:toggle"]').click()
    expect(page.locator(".jp-Deck .jp-deck-mod-visible h1")).to_be_visible()


def leave(page):
    """JupyterLab remembers that it was presenting, and would open the next page that way."""
    with page.expect_response(lambda reply: reply.request.method == "PUT" and "deck" in reply.url):
        page.keyboard.press("Escape")
    expect(page.locator(".jp-Deck")).to_have_count(0)


def moved_by(page, key):
    """How many cells further on a key leaves the deck."""
    before = page.evaluate(PLACE)
    page.keyboard.press(key)
    return page.evaluate(PLACE) - before


def go_to(page, selector):
    while not (found := page.locator(f".jp-deck-mod-visible {selector}").first).count():
        assert moved_by(page, "PageDown")
    return found


def walk(page, counts):
    """Step through a deck, stopping wherever a slide is fully shown."""
    for number, count in enumerate(counts):
        for _ in range(count - (number == 0)):
            assert any(moved_by(page, "PageDown") for _ in range(10))  # a tall step scrolls first
        seen = page.evaluate(MEASURE)
        assert seen["cells"] == count, seen
        yield seen


def is_faulty(seen):
    may_scroll = seen["deeper"] and seen["cells"] == 2  # one code cell, under its heading
    is_tall = (seen["top"] < 0 or seen["bottom"] > 720) and not may_scroll
    return is_tall or seen["right"] > 1250 or seen["scrolls"] or seen["raw"] or seen["broken"]


@pytest.fixture
def screen(lab, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.route(re.compile(f"^(?!{re.escape(lab.origin)}/)"), lambda route: route.abort())
    page.goto(lab.url)
    # Decline JupyterLab's offer of news, which returns unless the answer is saved.
    with page.expect_response(lambda x: x.request.method == "PUT" and ":notification" in x.url):
        page.get_by_role("button", name="No", exact=True).click()
    return page


def test_slides_fit(lab, screen):
    decks = {f"whole_{name}": whole_deck(name) for name in WHOLE}
    decks |= {f"plan_{name}": deck for name, deck in planned_decks().items()} if EVERY else {}
    faults = []
    for name, deck in decks.items():
        present(screen, lab, name, deck)
        faults += [(name, seen) for seen in walk(screen, steps(deck)) if is_faulty(seen)]
        leave(screen)
    assert not faults, "\n".join(map(str, faults))


def short_deck():
    """Text, a slider, a text box and an output that is taller than the screen."""
    deck = whole_deck("00_start_here")
    texts = ["# Title", "## One", "Two", "## Controls", "Below", "## Tall", "## End"]
    deck.cells = [nbformat.v4.new_markdown_cell(text) for text in texts]
    controls = """from nbhelpers.plots.explorer import slider, text_box
display(slider("number", range(9), 4), text_box("words", ""))"""
    deck.cells.insert(4, nbformat.v4.new_code_cell(controls))
    deck.cells.insert(7, nbformat.v4.new_code_cell('print(*range(50), "last", sep="\\n")'))
    for cell in deck.cells:
        cell.metadata.slideshow = {"slide_type": "slide" if cell.source[0] == "#" else "fragment"}
    return deck


def test_keys_turn_slides_and_change_nothing(lab, screen):
    page, deck, path = screen, short_deck(), lab.folder / "keys.ipynb"
    present(page, lab, "keys", deck)
    for forward, back in zip(FORWARD, BACK, strict=True):
        assert [moved_by(page, key) for key in (forward, forward, back, back)] == [1, 1, -1, -1]

    def press_stray_keys():
        assert not [key for key in STRAY.split() if moved_by(page, key)]

    text = go_to(page, "p")
    place = page.evaluate(PLACE)
    for cell in page.locator(".jp-deck-mod-visible h2"), text:
        for click in cell.click, cell.dblclick:
            click()
            press_stray_keys()
            assert cell.is_visible() and page.evaluate(PLACE) == place
    assert all(page.evaluate(REACHES_THE_BROWSER, key) for key in [*ZOOM, {"key": "F11"}])
    assert not page.evaluate(REACHES_THE_BROWSER, {"key": "F5"})

    handle = go_to(page, ".noUi-handle")
    go_to(page, "p")
    place = page.evaluate(PLACE)
    number, box = (
        page.locator(".jp-Deck .widget-readout"),
        page.locator(".jp-Deck .widget-text input"),
    )
    page.locator(".jp-CodeCell.jp-deck-mod-visible .cm-content").click()
    press_stray_keys()
    handle.click()
    for key, shown in ("ArrowLeft", "3"), ("ArrowRight", "4"):
        assert not moved_by(page, key)
        expect(number).to_have_text(shown)
    press_stray_keys()
    assert page.evaluate(PLACE) == place
    for away, back in ("PageDown", "ArrowLeft"), ("PageUp", "ArrowRight"), ("Space", "PageUp"):
        handle.click()
        assert moved_by(page, away) == -moved_by(page, back) != 0
        expect(number).to_have_text("4")
    box.click()
    page.keyboard.type("dd xx")
    assert not moved_by(page, "Backspace") and not moved_by(page, "Enter")
    expect(box).to_have_value("dd x")

    output = go_to(page, ".jp-RenderedText pre")
    bottom = "output => output.getBoundingClientRect().bottom"
    while output.evaluate(bottom) > 720:
        assert not moved_by(page, "PageDown")
    assert moved_by(page, "PageDown") == 1
    expect(page.locator(".jp-deck-mod-visible h2")).to_be_in_viewport()

    leave(page)
    with page.expect_response(lambda x: x.request.method == "PUT" and path.name in x.url):
        page.keyboard.press("ControlOrMeta+s")
    assert [*map(as_written, nbformat.read(path, 4).cells)] == [*map(as_written, deck.cells)]
    notebook(page).locator("h1").click()
    page.keyboard.press("b")
    expect(notebook(page).locator(".jp-Cell")).to_have_count(len(deck.cells) + 1)


def as_written(cell):
    return cell.id, cell.cell_type, cell.source, {**cell.metadata, "trusted": None}


def test_other_peoples_slides_keep_their_keys(lab, screen):
    deck = short_deck()
    deck.metadata = {"kernelspec": deck.metadata.kernelspec}
    present(screen, lab, "theirs", deck, run=False)
    screen.locator(".jp-Deck h1").click()
    screen.keyboard.press("b")
    expect(notebook(screen).locator(".jp-Cell")).to_have_count(len(deck.cells) + 1)
