"""The things that a person does in JupyterLab.

What it shows lags behind: its status bar may describe the notebook that was in front before, and a
new notebook's own indicator starts as idle. So waiting is done by asking the application itself.
"""

from playwright.sync_api import expect

FRONT = '.jp-NotebookPanel:not([style*="content-visibility: hidden"])'


def notebook(page):
    """The notebook in the front tab."""
    return page.locator(FRONT)


def wait_for_notebook(page, condition, arg=None):
    """Wait until the front notebook has all its cells, and `condition(panel, arg)` is truthy."""
    script = f"""arg => {{
        const panel = window.jupyterapp?.shell.currentWidget;
        return panel?.node.matches('{FRONT}') && panel.isRevealed
            && panel.content.widgets.every(cell => cell.node.isConnected && !cell.isPlaceholder())
            && ({condition})(panel, arg);
    }}"""
    return page.wait_for_function(script, arg=arg).json_value()


def wait_for_kernel(page):
    """A cell that is run before its notebook has a kernel is cleared, and never runs."""
    wait_for_notebook(page, "({sessionContext: x}) => x.isReady && x.kernelDisplayStatus == 'idle'")


def menu(page, name, item):
    page.get_by_role("menuitem", name=name, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def run_all(page):
    """Run every cell, and wait until all have run and their widgets are drawn."""
    wait_for_kernel(page)
    page.evaluate("""() => {
        window.ranAll = null;
        jupyterapp.commands.commandExecuted.connect((_, {id, result}) => {
            if (id == "notebook:run-all-cells") result.then(ok => (window.ranAll = {ok}));
        });
    }""")
    menu(page, "Run", "Run All Cells")
    assert wait_for_notebook(page, "() => window.ranAll")["ok"], "a cell failed"
    wait_for_kernel(page)
    expect(notebook(page)).not_to_contain_text("Loading widget")


def scroll_to(page, text):
    """The first cell whose source holds some text. An editor draws only lines near the screen."""
    find = """(panel, text) => {
        const cells = [...panel.model.cells];
        const index = cells.findIndex(cell => cell.sharedModel.getSource().includes(text));
        return index >= 0 && {index};
    }"""
    index = wait_for_notebook(page, find, text)["index"]
    cell = notebook(page).locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
    cell.scroll_into_view_if_needed()
    return cell


def wait_until(page, find, what):
    """Wait for something outside the browser: the first truthy result of `find()`."""
    for _ in range(600):
        if found := find():
            return found
        page.wait_for_timeout(100)
    raise AssertionError(f"waited in vain for {what}")


def type_and_run(page, cell, code):
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    page.keyboard.press("ControlOrMeta+Enter")
    return cell.locator(".jp-Cell-outputArea")


def open_notebook(page, lab, name):
    page.goto(f"{lab.origin}/lab/tree/{name}.ipynb?{lab.url.partition('?')[2]}")
    wait_for_notebook(page, "(panel, path) => panel.context.path == path", f"{name}.ipynb")
    wait_for_kernel(page)
