"""An output in a bare frame, with no MathJax, which is how Colab and VS Code show it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import page as page

pytestmark = pytest.mark.colab


def test_mathml_shows_in_place_of_tex_until_something_typesets_that(site, page):
    _, cell = site.run('from nbhelpers.exercises import quiz; quiz("00_toolbox")')
    page.set_content(cell.outputs[0].data["text/html"])
    tex, stand_in = page.locator(".math").first, page.locator("math").first
    expect(stand_in).to_be_visible()
    assert "\\" not in page.inner_text("body")
    tex.evaluate("span => span.innerHTML = '<b>typeset</b>'")
    expect(tex).to_be_visible()
    expect(stand_in).to_be_hidden()
