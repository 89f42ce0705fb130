"""The manual's examples: `python` blocks as doctests, and the `sh` blocks of the command line's page."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_python_examples(page):
    text = re.sub(r"(?m)^```$", "", page.read_text("utf-8"))
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(example) == (0, len(example.examples))


def test_shell_examples(tmp_path):
    (tmp_path / "assets").mkdir()
    shutil.copy(ROOT / "assets/sample.txt", tmp_path / "assets")
    script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/cli.md").read_text("utf-8"), flags=re.DOTALL))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
    assert "speculative" in (tmp_path / "labelled.txt").read_text()


def test_the_demo():
    output = subprocess.check_output([sys.executable, "examples/demo.py", "assets/sample.txt"], cwd=ROOT, text=True)
    assert "may (epistemic, 5): [may have fed it]" in output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or re.search(rf"(?mi)^#+ {anchor.replace('-', '.')}$", target.read_text("utf-8"))
