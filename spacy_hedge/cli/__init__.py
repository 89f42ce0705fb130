"""What the commands of `spacy-hedge` do. `spacy_hedge_cli` declares them."""
