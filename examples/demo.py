"""Print a text's hedged sentences with their scores, cues and scopes, and then its tuples by status."""

import sys
from pathlib import Path

import spacy

nlp = spacy.load("en_hedge_oie")
doc = nlp(Path(sys.argv[1]).read_text("utf-8"))

print("Hedged sentences\n")
for sentence in doc.sents:
    if sentence._.is_hedged:
        print(f"{sentence._.hedge_score:4.1f}  {sentence.text.strip()}")
        for cue in sentence._.hedges:
            print(f"      {cue.text} ({cue.label_}, {cue._.hedge_weight:g}): [{cue._.hedge_scope}]")

print("\nTuples\n")
for found in sorted(doc._.tuples, key=lambda found: found.status != "fact"):
    print(f"{found.status:<12} {found}")
