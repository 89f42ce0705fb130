"""The whole of `spacy project run train`, from assets to a package, on toy data."""

import hashlib
import os
import shutil
import subprocess
import sys

import pytest
import spacy
import srsly
from helpers import ROOT


@pytest.fixture(scope="module")
def project(tmp_path_factory, assets, encoder):
    folder = tmp_path_factory.mktemp("project")
    for name in ("configs", "packages", "spacy_hedge"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "model"))
    for path in (folder / "configs").iterdir():
        config = spacy.util.load_config(path)
        config["training"].update(max_steps=12, eval_frequency=12)
        config.get("vars", {}).update(width=32)
        config["components"].get("parser", {}).update({"min_action_freq": 1} if path.stem == "joint" else {})
        config.to_disk(path, interpolate=False)
    settings = srsly.read_yaml(ROOT / "project.yml")
    settings["assets"] = [
        {
            "dest": f"assets/{path.relative_to(assets)}",
            "url": "unused",
            "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        }
        for path in assets.glob("*/*")
    ]
    settings["vars"].update(encoder=encoder, large_encoder=encoder, large_parser="en_core_web_sm")
    srsly.write_yaml(folder / "project.yml", settings)

    def run(*arguments):
        environment = os.environ | {"OMP_NUM_THREADS": "1"}
        done = subprocess.run(
            [sys.executable, "-m", *arguments], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-3000:]
        return done.stdout

    run("spacy", "project", "run", "train", ".", "--vars.mirror", str(assets))
    return folder, run


def test_it_ends_in_an_evaluated_and_packaged_pipeline(project):
    folder, _ = project
    nlp = spacy.load(folder / "spacy_hedge/data/en_hedge_oie")
    assert nlp.get_pipe("encoder").model.get_dim("nO") == 32
    assert [token.lemma_ for token in nlp("The pump")] == ["the", "pump"]
    assert "Riga" not in nlp.vocab.strings, "no training text may ship"
    assert "lsoie.test, head-only: 41 tuples" in (folder / "metrics/tuples.md").read_text("utf-8")


def test_a_second_run_skips_what_is_done(project, assets):
    _, run = project
    assert run("spacy", "project", "run", "train", ".", "--vars.mirror", str(assets)).count("Skipping") == 9


def test_the_other_tables(project):
    _, run = project
    assert "break-even point" in run("spacy", "project", "run", "evaluate-rules")
    assert "by class" in run("spacy_hedge.workflow", "evaluate-classifiers", "training/teacher")


def test_spacys_commands_need_no_code(project):
    folder, run = project
    assert "Config is valid" in run("spacy", "debug", "config", "configs/paper.cfg")
    scores = run("spacy", "evaluate", "training/en_hedge_oie", "corpus/tuples.dev.spacy", "--spans-key", "tuples")
    assert "SPAN F" in scores
    run("spacy", "package", "training/en_hedge_oie", "metrics", "--build", "none")
    assert "spacy-hedge" in next((folder / "metrics").glob("*/meta.json")).read_text("utf-8").replace("_", "-")
