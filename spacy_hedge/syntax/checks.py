"""What the components ask of a pipeline and of a Doc."""

from spacy.language import Language
from spacy.tokens import Doc

# Some rules walk a sentence once for each cue or tuple in it. This bounds their cost on lists and junk.
MAX_SENTENCE_TOKENS = 2500


def require_short(tokens: int, offset: int) -> None:
    if tokens > MAX_SENTENCE_TOKENS:
        raise ValueError(
            f"The sentence at character {offset} has {tokens} tokens, and spacy_hedge reads at most "
            f"{MAX_SENTENCE_TOKENS}. Split it, for example with blank lines."
        )


def require_english(nlp: Language, component: str) -> None:
    if nlp.lang != "en":
        raise ValueError(
            f"{component} reads English only, but the pipeline's language is '{nlp.lang}'. "
            "Add it to an English pipeline, such as en_core_web_sm."
        )


def require_parse(doc: Doc, component: str) -> None:
    for attribute, source in (("DEP", "parser"), ("TAG", "tagger")):
        if not doc.has_annotation(attribute) and doc.text.strip():
            raise ValueError(
                f"{component} needs a {source}, and none has run on this Doc. Add {component} after the "
                "tagger and the parser of a pipeline such as en_core_web_sm. For cues without a parser, "
                "use hedge_matcher."
            )
