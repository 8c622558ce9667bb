"""How long a reader of the website waits. It needs site/, and Chromium on the PATH."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.course import cells_to_check
from benchmarks.measuring import duration, section
from web.lesson_pages import is_in_page
from web.runtime import ROOT

SITE = ROOT / "site"
PROMISED = 0.2  # seconds for a check
_CHECK = """async task => {
    const start = performance.now();
    task.querySelector(".check").click();
    const watch = done => new MutationObserver(done).observe(task, { attributes: true });
    const change = () => new Promise(watch);
    await change();
    const verdict = performance.now() - start;
    while (task.ariaBusy === "true") await change();
    return [verdict, performance.now() - start, performance.now()].map(x => x / 1000);
}"""
_MOVE = """async slider => {
    const start = performance.now(), image = slider.closest(".film").querySelector("img");
    slider.value = (Number(slider.value) + 1) % (Number(slider.max) + 1);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await image.decode();
    return performance.now() - start;
}"""


def waits() -> str:
    cells = cells_to_check()
    notebooks = dict.fromkeys(x.section.notebook for x, _ in cells["The solution"])
    first = "The first check, from asking for the page"
    cause = "The same, until the cause is named too"
    times: dict[str, list[float]] = {name: [] for name in [first, *cells, cause, "A slider's step"]}
    with _served() as url, sync_playwright() as playwright:
        for notebook in notebooks:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            (page := browser.new_page()).goto(f"{url}{notebook}.html")
            page.wait_for_selector(".cm-content")
            times[first].append(page.locator(".exercise").first.evaluate(_CHECK)[2])
            for name, tries in cells.items():
                here = [x for x in tries if x[0].section.notebook == notebook and is_in_page(x[0])]
                taken = [_check(page, task.id, code) for task, code in here]
                times[name] += [verdict for verdict, *_ in taken]
            times[cause] += [whole for _, whole, _ in taken]
            for slider in page.locator(".film input").all():
                times["A slider's step"].append(slider.evaluate(_MOVE) / 1000)
            browser.close()
    rows = [
        [
            name,
            str(len(x)),
            duration(median(x)),
            duration(max(x)),
            str(sum(y > PROMISED for y in x)),
        ]
        for name, x in times.items()
    ]
    python = [*(SITE / "python").iterdir(), SITE / "script" / "worker.js"]
    method = (
        "Chromium and `python -m http.server`, with an empty cache for each lesson. A check is "
        "timed from the click to the verdict. Python and the course are "
        f"{sum(x.stat().st_size for x in python) / 1e6:.1f} MB, even from a server that compresses "
        "nothing. Every page starts Python afresh, from the browser's cache."
    )
    headings = ["Waiting for", "Tries", "Median", "Slowest", f"Over {duration(PROMISED)}"]
    return section("The website", method, headings, rows)


def _check(page: Page, key: str, code: str) -> list[float]:
    task = page.locator(f"#answer-{key}")
    task.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    return task.evaluate(_CHECK)


@contextmanager
def _served() -> Iterator[str]:
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=SITE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().partition("(")[2].partition(")")[0]
        finally:
            server.terminate()
