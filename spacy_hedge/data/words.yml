# Word lists for the rules. "seem/s/ed" adds endings to a stem; "think|thought" lists whole forms.

# Text
hyphenated_prefixes: self non well ill half cross wild long short high low anti post full cell dose time
hanging_conjunctions: and or to
emphasised_words: >
  may might could would should must will cannot not never if unless whether possibly possible probably likely
  unlikely perhaps suggest/s/ed/ing appear/s/ed seem/s/ed believe/s/ed think/s suspect/s/ed allegedly
pronouns: >
  i me you he him she her it we us they them this that these those which who whom what one ones
  myself yourself himself herself itself ourselves themselves mine yours his hers ours theirs
  both each either some all others such

# Grammar
be: be am is are was were been being 's 're 'm
linking_verbs: remain/s/ed/ing become/s/ing|became seem/s/ed/ing appear/s/ed/ing stay/s/ed/ing
negators: not never
negative_determiners: no neither none nobody nothing noone
scarce_words: little few scant scarce insufficient limited less lack absence
scarce_adverbs: poorly incompletely hardly scarcely barely rarely seldom insufficiently less little partially partly
wh_words: whether if how why what which who where when
people: i we you he she they who one

# Senses of hedge cues
before_month: in of on since until till by from to during before after between last next early late mid this mr mrs ms mr. mrs. ms.
never_after_modal: is was are were has does said says and of 's the a an in on at to who will would told met won lost took made went gave left spoke became
base_forms_in_ed_or_s: embed shed wed bias alias sometimes always perhaps nevertheless regardless afterwards besides
figure_parts: >
  arrow/s arrowhead/s asterisk/s star/s bar/s line/s box/es circle/s dot/s symbol/s number/s letter/s colour/s
  color/s shading bracket/s triangle/s square/s sign/s label/s
observed: >
  detect/ed observe/d see|seen find|found identify|identified measure/d demonstrate/d show/n isolate/d obtain/ed
  induce/d block/ed inhibit/ed prevent/ed abolish/ed reverse/d restore/d mimic/ked rescue/d distinguish/ed
  divide/d classify|classified use/d confirm/ed achieve/d overcome suppress/ed abrogate/d hear/d afford
explaining: >
  explain/ed account/ed due reflect represent contribute play interpret/ed attribute/d lead
  result mean speculate/d assume/d hypothesize/d suggest imagine/d argue/d infer/red deduce/d
expected_outcomes: >
  allow provide help facilitate prove enable lead result permit contribute yield improve increase reduce aid shed
  produce cause show exhibit display have give make reveal affect occur
hedging_verbs: >
  suggest/s/ed/ing imply|implies|implied|implying indicate/s/d/ing hypothesize/s/d hypothesise/s/d speculate/s/d
  propose/s/d predict/s/ed expect/s/ed reason/ed postulate/s/d think/s|thought believe/s/d assume/s/d
alternatives: >
  directly indirectly direct indirect whether more partially completely wholly partly
asking: >
  ask/s/ed/ing wonder/s/ed/ing know/s/n/ing|knew determine/s/d/ing test/s/ed/ing examine/s/d/ing see/s/n/ing
  investigate/s/d/ing check/s/ed/ing assess/es/ed/ing unclear unknown uncertain clear sure unsure certain doubt/s/ed
  question/s/ed/ing decide/s/d/ing establish/ed evaluate/s/d/ing ascertain verify explore/d tell learn out doubtful
pending: remain/s/ed/ing yet need/s/ed await/s difficult hard impossible unable early fail/s/ed/ing

# Scopes
raising_words: seem/s/ed appear/s/ed tend/s/ed
separate_clause_marks: whereas although though because since while suggesting indicating implying
