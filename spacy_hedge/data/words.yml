# Word lists for the rules. "seem/s/ed" adds endings to a stem; "think|thought" lists whole forms.

# Text
hyphenated_prefixes: self non well ill half cross wild long short high low anti post full cell dose time
hanging_conjunctions: and or to
abbreviations: fig/s tab eq/s ref/s e.g i.e vs cf viz approx dr/s a.k.a hon mr mrs prof suppl vol pp
loose_ends: a an the of in on at to for from by with and or but that as than is are was were be between into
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

# Extraction
relative_pronouns: that which who whom
collective_words: >
  respectively together each both between interact/s/ed/ing differ/s/ed meet/s|met merge/s/d combine/s/d marry|married
  overlap/s/ped compete/s/d cooperate/s/d share/s/d form/s/ed colocalize/s/d agree/s/d collide/s/d correlate/s/d
  similar different identical equal separate/s/d divorce/d compare/s/d consist/s/ed comprise/s/d composed mix/ed
discourse_words: >
  however therefore thus hence moreover furthermore nevertheless nonetheless meanwhile indeed instead accordingly
  consequently additionally interestingly surprisingly importantly strikingly unsurprisingly notably finally first
  second third so yet also too overall likewise similarly conversely well here then when where why how
discourse_phrases: example instance addition contrast fact summary conclusion course particular turn hand words result

sentential_participles: >
  suggesting indicating implying confirming demonstrating showing resulting supporting meaning raising reflecting
figure_words: figure figures fig fig. figs figs. table tables panel panels appendix video

# Words that Open IE systems add to a relation
implied_words: has have had of in at to for from by on with as the a an do does did

# Words that govern a that-clause
asserting: >
  show/s/ed/n/ing demonstrate/s/d/ing confirm/s/ed/ing find/s/ing|found reveal/s/ed/ing prove/s/d/n/ing
  establish/es/ed/ing observe/s/d/ing discover/s/ed/ing know/s/n/ing|knew note/s/d/ing notice/s/d/ing
  realize/s/d/ing realise/s/d/ing learn/s/ed/t/ing see/s/n/ing|saw determine/s/d/ing verify|verifies|verified
  remember/s/ed/ing forget/s|forgot|forgotten regret/s/ted recognize/s/d recognise/s/d mean/s/t/ing
  illustrate/s/d/ing document/s/ed highlight/s/ed underscore/s/d understand/s|understood turn/s/ed follow/s
  happen/s/ed ensure/s/d appreciate/s/d love/s/d hate/s/d like/s/d fact finding/s observation/s demonstration
  discovery proof evidence result/s reason problem difference point thing advantage disadvantage limitation news
  truth clear obvious evident true aware glad happy sorry sad surprised surprising interesting noteworthy
  notable striking remarkable unfortunate lucky pleased proud amazed disappointed apparent
factive: >
  realize/s/d realise/s/d remember/s/ed forget/s|forgot regret/s/ted notice/s/d note aware glad happy sorry
  surprised surprising pleased
reporting: >
  say/s/ing|said claim/s/ed/ing report/s/ed/ing state/s/d/ing tell/s/ing|told argue/s/d/ing write/s|wrote|written
  announce/s/d/ing add/s/ed/ing insist/s/ed/ing maintain/s/ed assert/s/ed/ing declare/s/d/ing contend/s/ed
  explain/s/ed/ing comment/s/ed remark/s/ed reply|replies|replied warn/s/ed/ing testify|testifies|testified
  admit/s/ted acknowledge/s/d concede/s/d complain/s/ed recall/s/ed mention/s/ed hear/s/d read/s conclude/s/d/ing
  estimate/s/d/ing note/s/d tweet/s/ed boast/s/ed stress/es/ed emphasize/s/d emphasise/s/d statement/s
  feel/s|felt
denying: deny/ing|denies|denied refute/s/d/ing dispute/s/d false untrue myth lie wrong misconception pretend/s/ed/ing
wishing: >
  want/s/ed/ing wish/es/ed/ing hope/s/d/ing imagine/s/d/ing dream/s/ed/t pray/s/ed prefer/s/red desire/s/d
  try/ing|tries|tried attempt/s/ed/ing seek/s/ing|sought suppose assume consider/s/ed/ing risk/s/ed/ing
  chance/s worry|worries|worried afraid bet guess eager hopeful
planning: >
  plan/s/ned/ning intend/s/ed/ing intention aim/s/ed/ing going gon about agree/s/d promise/s/d/ing vow/s/ed
  pledge/s/d threaten/s/ed/ing schedule/d projected bound set due designed meant prepare/s/d/ing offer/s/ed decide/s/d ready willing
demanding: >
  need/s/ed/ing require/s/d/ing ask/s/ed/ing urge/s/d/ing order/s/ed/ing demand/s/ed/ing request/s/ed/ing
  recommend/s/ed/ing advise/s/d/ing instruct/s/ed encourage/s/d/ing call/s/ed/ing invite/s/d important necessary
  essential crucial vital best better remember sure supposed ought

# Words that govern an infinitive or a gerund
enabling: able capable ability capacity possible allow/s/ed/ing enable/s/d/ing permit/s/ted/ting let/s/ting
prospects: forward think/s/ing|thought interested committed likelihood prospect/s possibility danger fear afraid verge
permissions: law/s rule/s act/s bill/s policy|policies licence/s license/s permit/s contract/s regulation/s court/s
entailing: >
  manage/s/d/ing begin/s/ning|began|begun start/s/ed/ing continue/s/d/ing keep/s/ing|kept happen/s/ed
  come/s/ing|came go/es|went|gone get/s/ting|got|gotten help/s/ed/ing cause/s/d/ing force/s/d/ing lead/s/ing|led
  make/s/ing|made serve/s/d/ing turn/s/ed prove/s/d/n show/s/n/ed find/s|found know/n demonstrate/d observe/d
  see/s/n/ing|saw hear/s/d watch/es/ed/ing finish/es/ed enjoy/s/ed love/s/d like/s/d hate/s/d end/s/ed
  spend/s/ing|spent take|took leave/s|left use/s/d/ing proceed/s/ed choose|chose|chosen opt/ed compel/led prompt/ed
  persuade/d convince/d inspire/d drive|drove|driven resume/d succeed/s/ed remain/s/ed involve/s/d include/s/d
  act/s/ed combine/s/d work/s/ed grow|grew rise|rose tend/s/ed stand/s|stood sit/s|sat induce/s/d
  first last only second third happy glad sorry pleased surprised proud lucky nice great good sufficient enough
preventing: >
  fail/s/ed/ing failure refuse/s/d/ing refusal decline/s/d neglect/s/ed forget/s|forgot|forgotten cease/s/d
  stop/s/ped/ping quit/s avoid/s/ed/ing prevent/s/ed/ing unable inability incapable impossible yet
  prohibit/s/ed ban/s/ned bar/red forbid/s/den|forbade refrain/s/ed block/s/ed discourage/s/d deter/red

# Subordinate clauses and adverbs
condition_marks: if unless provided providing assuming supposing lest whether
time_marks: when whenever once until till before after while as wherever
denying_adverbs: hardly scarcely nowhere neither nor
doubting_adverbs: hopefully ideally
own_voice: i we our my this these here present current
own_work: study paper article work report review results data findings analysis model
standards: protocol protocols instructions method methods procedure procedures guidelines criteria size age type
