# What `spacy project run lexicon` builds lexicon.jsonl from. "seem/s/ed" adds endings to a stem,
# "think|thought" lists whole forms, and "_" joins the words of a phrase. Regular verbs and nouns are inflected.

# The 2008 paper's seeds, weighted as it describes. It names only some of its 63; the rest are of the same types.
paper:
  - {pos: modal, weight: 5, cues: may might}
  - {pos: modal, weight: 3, cues: could would should}
  - {pos: verb, weight: 4, cues: suggest indicate appear seem imply propose predict estimate conclude infer deduce suspect}
  - {pos: verb, weight: 4, type: doxastic, cues: speculate believe assume hypothesize postulate presume think}
  - {pos: verb, weight: 3, cues: tend support implicate}
  - {pos: adv, weight: 4, cues: probably possibly perhaps generally presumably apparently potentially likely essentially usually seemingly conceivably}
  - {pos: adj, weight: 3, cues: likely probable possible unlikely apparent putative potential plausible uncertain unclear unknown hypothetical}
  - {pos: noun, weight: 3, cues: possibility suggestion hypothesis idea notion}
  - {pos: verb, weight: 2, certain: true, cues: know demonstrate prove show establish confirm}
  - {pos: adj, weight: 2, certain: true, cues: clear certain obvious evident}
  - {pos: adv, weight: 2, certain: true, cues: clearly certainly necessarily}
  - {pos: noun, weight: 2, certain: true, cues: evidence proof}
  - {pos: conj, weight: 3, type: investigation, sense: complement_question, cues: whether if}

# The default rules. `sense` names the function in hedges/senses.py that tells a word's hedging uses from its
# others. The first entry whose sense fits applies. The paper's other entries join these as weak cues.
default:
  - {pos: modal, weight: 5, sense: modal_verb, cues: may might}
  - {pos: modal, weight: 5, cues: may_or_may_not might_or_might_not}
  - {pos: modal, weight: 3, sense: possibility_could, cues: could}
  - {pos: modal, weight: 3, sense: hypothetical_would, type: condition, cues: would}
  - {pos: modal, weight: 3, sense: expectation_should, cues: should}
  - {pos: modal, weight: 3, sense: possibility_can, cues: can}
  - {pos: modal, weight: 3, sense: inference_must, cues: must}

  - {pos: verb, weight: 4, cues: suggest seem imply}
  - {pos: verb, weight: 4, sense: verb_use, cues: suspect doubt}
  - {pos: verb, weight: 4, type: doxastic, cues: speculate believe hypothesize hypothesise postulate presume surmise theorize theorise posit reckon allege}
  - {pos: verb, weight: 4, type: doxastic, sense: verb_use, cues: conjecture rumor rumour guess accuse}
  - {pos: verb, weight: 4, sense: raising_verb, cues: appear}
  - {pos: verb, weight: 4, sense: inference_verb, cues: indicate}
  - {pos: verb, weight: 4, sense: claim_verb, cues: propose}
  - {pos: verb, weight: 4, type: doxastic, sense: belief_verb, cues: think assume suppose expect}
  - {pos: verb, weight: 3, type: doxastic, sense: with_clause, cues: predict anticipate fear feel hint wonder repute purport}
  - {pos: verb, weight: 3, sense: weak_with_clause, cues: estimate conclude infer deduce argue tend}
  - {pos: verb, weight: 4, type: doxastic, sense: opinion_verb, cues: consider deem}
  - {pos: verb, weight: 4, type: doxastic, sense: seen_as, cues: regard view see perceive}
  - {pos: verb, weight: 4, sense: doubting_verb, cues: question}
  - {pos: verb, weight: 3, sense: weak, cues: implicate}
  - {pos: verb, weight: 4, sense: not_excluded, cues: exclude rule discount dismiss preclude}

  - {pos: adv, weight: 4, cues: probably possibly perhaps maybe presumably apparently potentially seemingly conceivably plausibly arguably putatively hypothetically tentatively ostensibly presumptively}
  - {pos: adv, weight: 4, type: doxastic, cues: allegedly supposedly reportedly reputedly purportedly}
  - {pos: adv, weight: 1, cues: generally usually essentially}
  - {pos: adj, weight: 3, cues: probable unlikely improbable plausible conceivable uncertain unclear unsure doubtful questionable debatable speculative suggestive indicative presumptive unproven unconfirmed unverified inconclusive equivocal conjectural}
  - {pos: adj, weight: 3, type: doxastic, cues: putative hypothetical supposed purported reputed}
  - {pos: adj, weight: 3, sense: likelihood, cues: likely}
  - {pos: adj, weight: 3, sense: possibility_adjective, cues: possible}
  - {pos: adj, weight: 3, sense: attributive, cues: potential apparent}
  - {pos: adj, weight: 3, sense: open_question, cues: unknown elusive obscure undetermined unresolved undefined}

  - {pos: noun, weight: 4, sense: possibility_noun, cues: possibility}
  - {pos: noun, weight: 4, type: doxastic, cues: speculation allegation accusation rumor rumour supposition conjecture suspicion}
  - {pos: noun, weight: 3, type: doxastic, sense: with_content, cues: hypothesis idea notion belief assumption presumption expectation proposal prediction theory view}
  - {pos: noun, weight: 3, sense: with_content, cues: suggestion indication likelihood chance hint concern fear}
  - {pos: noun, weight: 4, sense: doubt_noun, cues: doubt uncertainty}

  - {pos: verb, weight: 3, certain: true, sense: knowledge_verb, cues: know understand prove elucidate clarify ascertain}
  - {pos: verb, weight: 3, certain: true, sense: proof_verb, cues: show demonstrate establish confirm determine verify conclude mean guarantee tell resolve define}
  - {pos: adj, weight: 2, certain: true, sense: negated_adjective, cues: clear certain sure obvious evident conclusive convinced impossible}
  - {pos: adv, weight: 2, certain: true, sense: negated_adverb, cues: necessarily conclusively definitively}
  - {pos: noun, weight: 2, certain: true, sense: negated_noun, cues: evidence proof confirmation guarantee certainty consensus}

  - {pos: conj, weight: 3, type: investigation, cues: whether whether_or_not}
  - {pos: conj, weight: 3, type: investigation, sense: complement_question, cues: if}
  - {pos: conj, weight: 3, type: condition, sense: conditional, cues: if unless}
  - {pos: conj, weight: 3, sense: either_or, cues: either}
  - {pos: conj, weight: 3, sense: speculative_or, cues: or and/or}

  - {pos: phrase, weight: 5, cues: raise/s/d/ing_the_possibility in_all_likelihood in_all_probability almost_certainly}
  - {pos: phrase, weight: 3, cues: raise/s/d/ing_the_question call/s/ed/ing_into_question cast/s/ing_doubt open_question to_our_knowledge to_the_best_of_our_knowledge as_far_as_we_know remain/s/ed_to_be_seen in_theory}
  - {pos: phrase, weight: 1, cues: consistent_with at_least_in_part in_principle}
