import json
import shutil
from pathlib import Path

import pytest
from helpers import SAMPLE
from playwright.sync_api import expect, sync_playwright

from spacy_hedge import highlight

SCRIPT = "</script><script>document.title='taken'</script><img src=x onerror=alert(1)> may fail."
QUIET = "--disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"


@pytest.fixture
def browse(cli):
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=QUIET.split()).new_page()
        seen = []
        page.on("pageerror", seen.append)
        page.on("request", lambda request: request.url.endswith("review.html") or seen.append(request.url))

        def open_report(*documents):
            Path("in.jsonl").write_text("\n".join(map(json.dumps, documents)))
            cli("report", "in.jsonl", "-o", "review.html")
            page.goto(Path("review.html").resolve().as_uri())
            return page

        yield open_report
        assert seen == []


def test_filter_search_click_and_keyboard(browse):
    page = browse({"id": "algae", "text": SAMPLE})
    rows = page.locator("tbody tr")
    page.get_by_label("fact").uncheck()
    assert rows.count() and "fact" not in page.locator("tbody .status").all_inner_texts()
    page.keyboard.press("/")
    page.keyboard.type("FISH")
    expect(rows).to_have_count(1)
    rows.first.click()
    expect(page.locator("#detail mark")).to_have_text("probably")
    page.fill("#search", "")
    page.press("#search", "Enter")
    page.keyboard.press("ArrowDown")
    expect(rows.nth(1)).to_be_focused()
    assert page.inner_text("#detail") == page.text_content(".current")


def test_text_stays_text(browse):
    page = browse({"id": SCRIPT, "text": SCRIPT})
    assert page.title() == "Hedge review" and page.inner_text("h2") == SCRIPT and page.locator("img").count() == 0


def test_a_long_table_is_drawn_as_it_scrolls(browse):
    page = browse({"text": "The valve blocks the pipe. " * 250})
    expect(page.locator("#count")).to_have_text("250 of 250")
    expect(page.locator("tbody tr")).to_have_count(100)
    page.locator("tbody tr").last.click()
    expect(page.locator("tbody tr")).to_have_count(200)


def test_the_page_escapes_text_without_a_browser(cli):
    cli("report", "-o", "review.html", stdin=SCRIPT)
    assert "<img" not in Path("review.html").read_text("utf-8")


def test_notebooks_get_the_same_marks(rules):
    html = highlight(rules("Rust <b>grows</b>. It may spread.")[-4:])._repr_html_()
    assert (
        '>It <mark class="cue-3" title="epistemic, weight 5">may</mark><span class="scope-3"> spread</span>.<' in html
    )
    assert "&lt;b&gt;" in highlight(rules("Rust <b>grows</b>."))
