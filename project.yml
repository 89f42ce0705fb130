title: spacy_hedge
description: Builds the lexicon, the corpora and the trained pipeline, and repeats the figures in docs/results.md.

vars:
  mirror: ""  # A folder laid out like assets/, to copy from in place of the URLs.
  wordnet: ""  # A folder of WordNet's database files, to use in place of NLTK's copy.
  gpu: -1
  parser: en_core_web_sm
  large_parser: en_core_web_trf
  encoder: sentence-transformers/all-MiniLM-L6-v2
  large_encoder: FacebookAI/roberta-base

directories: [assets, corpus, training, metrics]

workflows:
  rules: [fetch, corpus, evaluate-rules]
  train: [fetch, corpus, parse, train-teacher, teach, train-senter, train-joint, export, evaluate, package]
  paper: [fetch, corpus, train-table6, train-paper-bert, train-paper-large, train-qanom, evaluate-paper]

commands:
  - name: fetch
    help: Fetch the assets, from their URLs or from the folder vars.mirror, and verify their SHA-256
    script:
      - python -m spacy_hedge.workflow fetch "--mirror=${vars.mirror}"

  - name: fetch-extra
    help: Also fetch LSOIE's training split
    script:
      - python -m spacy_hedge.workflow fetch "--mirror=${vars.mirror}" --extra

  - name: corpus
    help: Convert the assets to corpus/
    script:
      - python -m spacy_hedge.workflow corpus ${vars.parser}
    deps:
      - assets
      - spacy_hedge/corpora/splits.py
      - spacy_hedge/corpora/convert.py
      - spacy_hedge/corpora/hedge_labels.py
      - spacy_hedge/corpora/tuple_labels.py
    outputs:
      - corpus/tuples.train.spacy
      - corpus/sentences.train.spacy

  - name: lexicon
    help: Rebuild the lexicon from its seeds, WordNet and NOMLEX. Needs the [lexicon] extra
    script:
      - python -m spacy_hedge.workflow lexicon "--wordnet=${vars.wordnet}"

  - name: evaluate-rules
    help: Score the rule components, and print the tables of the 2008 paper
    script:
      - python -m spacy_hedge.workflow evaluate-hedges ${vars.parser} --output metrics/rules-hedges.md
      - python -m spacy_hedge.workflow evaluate-2008 ${vars.parser} --output metrics/rules-2008.md
      - python -m spacy_hedge.workflow evaluate-tuples ${vars.parser} --output metrics/rules-tuples.md
      - python -m spacy_hedge.workflow evaluate-alignment ${vars.parser} --output metrics/rules-alignment.md

  - name: parse
    help: Parse the training text with the large parser
    script:
      - python -m spacy_hedge.workflow parse ${vars.large_parser}
    deps:
      - assets
    outputs:
      - corpus/parsed

  - name: train-teacher
    help: Train the one-pass classifier on the large encoder
    script:
      - python -m spacy train configs/one_pass.cfg -o training/teacher --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.large_encoder} --training.optimizer.learn_rate.initial_rate 0.00005 --training.optimizer.head_factor 20.0
      - python -m spacy_hedge.workflow calibrate training/teacher/model-last
    deps:
      - configs/one_pass.cfg
      - corpus/tuples.train.spacy
      - spacy_hedge/ml/modules.py
    outputs:
      - training/teacher/model-last

  - name: teach
    help: Label the parsed text's tuples with the teacher
    script:
      - python -m spacy_hedge.workflow teach training/teacher/model-last
    deps:
      - corpus/parsed
      - training/teacher/model-last
    outputs:
      - corpus/taught

  - name: train-senter
    help: Train the sentence splitter
    script:
      - python -m spacy train configs/senter.cfg -o training/senter
    deps:
      - configs/senter.cfg
      - corpus/sentences.train.spacy
    outputs:
      - training/senter/model-last

  - name: train-joint
    help: Train the small encoder with its four listeners
    script:
      - python -m spacy train configs/joint.cfg -o training/joint --gpu-id ${vars.gpu} --paths.encoder ${vars.encoder}
    deps:
      - configs/joint.cfg
      - corpus/taught
      - spacy_hedge/ml/modules.py
    outputs:
      - training/joint/model-last

  - name: export
    help: Export to ONNX, add the sentence splitter and lemmas, and calibrate
    script:
      - python -m spacy_hedge.workflow export training/joint/model-last training/exported
      - python -m spacy_hedge.workflow assemble training/exported training/senter/model-last training/en_hedge_oie
      - python -m spacy_hedge.workflow calibrate training/en_hedge_oie
    deps:
      - training/joint/model-last
      - training/senter/model-last
      - spacy_hedge/ml/graphs.py
      - spacy_hedge/word_classes.py
      - spacy_hedge/workflow/assembly.py
    outputs:
      - training/en_hedge_oie

  - name: evaluate
    help: Score the assembled pipeline on the test sets, and what int8 loses on dev
    script:
      - python -m spacy_hedge.workflow evaluate-export training/joint/model-last training/exported --output metrics/export.md
      - python -m spacy_hedge.workflow evaluate-sentences training/en_hedge_oie --output metrics/sentences.md
      - python -m spacy_hedge.workflow evaluate-hedges training/en_hedge_oie --output metrics/hedges.md
      - python -m spacy_hedge.workflow evaluate-tuples training/en_hedge_oie --output metrics/tuples.md
    deps:
      - training/en_hedge_oie
    outputs:
      - metrics/tuples.md

  - name: package
    help: Put the assembled pipeline into the package, in place of the shipped one
    script:
      - python -m spacy_hedge.workflow package training/en_hedge_oie
    deps:
      - training/en_hedge_oie
    outputs:
      - spacy_hedge/data/en_hedge_oie

  - name: train-table6
    help: Train every neural row of the 2023 paper's Table 6 on the small encoder
    script:
      - python -m spacy train configs/paper.cfg -o training/table6/sentence+none --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic sentence --components.tuple_speculation.model.syntactic none
      - python -m spacy_hedge.workflow calibrate training/table6/sentence+none/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/tuple+none --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic tuple --components.tuple_speculation.model.syntactic none
      - python -m spacy_hedge.workflow calibrate training/table6/tuple+none/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/relation+none --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic relation --components.tuple_speculation.model.syntactic none
      - python -m spacy_hedge.workflow calibrate training/table6/relation+none/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/none+sub-graph --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic none --components.tuple_speculation.model.syntactic sub-graph
      - python -m spacy_hedge.workflow calibrate training/table6/none+sub-graph/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/none+full-graph --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic none --components.tuple_speculation.model.syntactic full-graph
      - python -m spacy_hedge.workflow calibrate training/table6/none+full-graph/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/sentence+full-graph --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic sentence --components.tuple_speculation.model.syntactic full-graph
      - python -m spacy_hedge.workflow calibrate training/table6/sentence+full-graph/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/relation+full-graph --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic relation --components.tuple_speculation.model.syntactic full-graph
      - python -m spacy_hedge.workflow calibrate training/table6/relation+full-graph/model-last
      - python -m spacy train configs/paper.cfg -o training/table6/relation+sub-graph --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.encoder} --components.tuple_speculation.model.semantic relation --components.tuple_speculation.model.syntactic sub-graph
      - python -m spacy_hedge.workflow calibrate training/table6/relation+sub-graph/model-last
    deps:
      - configs/paper.cfg
      - corpus/tuples.train.spacy
      - spacy_hedge/ml/modules.py
    outputs:
      - training/table6

  - name: train-paper-bert
    help: Train the 2023 paper's full model on BERT-base, as it did
    script:
      - python -m spacy train configs/paper.cfg -o training/paper-bert --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder google-bert/bert-base-uncased --training.optimizer.learn_rate.initial_rate 0.00005 --training.optimizer.head_factor 10.0
      - python -m spacy_hedge.workflow calibrate training/paper-bert/model-last
    deps:
      - configs/paper.cfg
      - corpus/tuples.train.spacy
      - spacy_hedge/ml/modules.py
    outputs:
      - training/paper-bert/model-last

  - name: train-paper-large
    help: Train the 2023 paper's full model, with seven classes, on the large encoder
    script:
      - python -m spacy train configs/paper.cfg -o training/paper-large --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.large_encoder} --components.tuple_speculation.classes seven --training.max_steps 500 --training.optimizer.learn_rate.warmup_steps 50 --training.optimizer.learn_rate.initial_rate 0.00004 --training.optimizer.head_factor 10.0
      - python -m spacy_hedge.workflow calibrate training/paper-large/model-last
    deps:
      - configs/paper.cfg
      - corpus/tuples.train.spacy
      - spacy_hedge/ml/modules.py
    outputs:
      - training/paper-large/model-last

  - name: train-qanom
    help: Train the one-pass classifier on the large encoder, with QANom's nouns as well
    script:
      - >-
        python -m spacy train configs/one_pass.cfg -o training/qanom --gpu-id ${vars.gpu} --paths.parser ${vars.parser} --paths.encoder ${vars.large_encoder}
        --paths.train '["corpus/tuples.train.spacy","corpus/uds.train.spacy","corpus/qanom.train.spacy"]'
        --training.max_steps 1000 --training.optimizer.learn_rate.initial_rate 0.00004 --training.optimizer.head_factor 20.0
      - python -m spacy_hedge.workflow calibrate training/qanom/model-last
    deps:
      - configs/one_pass.cfg
      - corpus/tuples.train.spacy
      - spacy_hedge/ml/modules.py
    outputs:
      - training/qanom/model-last

  - name: train-variants
    help: Try each idea of the one-pass classifier on the small encoder, and print its scores on dev
    script:
      - python -m spacy train configs/one_pass.cfg -o training/variants/plain --paths.train corpus/tuples.train.spacy --training.max_steps 300 --components.tuple_speculation.soft_labels false --components.tuple_speculation.factuality_weight 0.0 --components.tuple_speculation.model.syntactic sub-graph --components.tuple_speculation.model.rule_features false
      - python -m spacy_hedge.workflow calibrate training/variants/plain/model-last --dev corpus/tuples.dev.spacy
      - python -m spacy train configs/one_pass.cfg -o training/variants/two-hop --paths.train corpus/tuples.train.spacy --training.max_steps 300 --components.tuple_speculation.soft_labels false --components.tuple_speculation.factuality_weight 0.0 --components.tuple_speculation.model.rule_features false
      - python -m spacy_hedge.workflow calibrate training/variants/two-hop/model-last --dev corpus/tuples.dev.spacy
      - python -m spacy train configs/one_pass.cfg -o training/variants/features --paths.train corpus/tuples.train.spacy --training.max_steps 300 --components.tuple_speculation.soft_labels false --components.tuple_speculation.factuality_weight 0.0
      - python -m spacy_hedge.workflow calibrate training/variants/features/model-last --dev corpus/tuples.dev.spacy
      - python -m spacy train configs/one_pass.cfg -o training/variants/soft-labels --paths.train corpus/tuples.train.spacy --training.max_steps 300 --components.tuple_speculation.soft_labels true --components.tuple_speculation.factuality_weight 0.0
      - python -m spacy_hedge.workflow calibrate training/variants/soft-labels/model-last --dev corpus/tuples.dev.spacy
      - python -m spacy train configs/one_pass.cfg -o training/variants/class-weight --paths.train corpus/tuples.train.spacy --training.max_steps 300 --components.tuple_speculation.soft_labels false --components.tuple_speculation.factuality_weight 0.0 --components.tuple_speculation.class_weight 2.0
      - python -m spacy_hedge.workflow calibrate training/variants/class-weight/model-last --dev corpus/tuples.dev.spacy
      - python -m spacy train configs/one_pass.cfg -o training/variants/uds --training.max_steps 550 --components.tuple_speculation.soft_labels false
      - python -m spacy_hedge.workflow calibrate training/variants/uds/model-last --dev corpus/tuples.dev.spacy

  - name: evaluate-paper
    help: Print the 2023 paper's Tables 6 and 7
    script:
      - python -m spacy_hedge.workflow evaluate-classifiers training/table6 training/paper-bert training/paper-large training/qanom --output metrics/paper.md

# `checksum` is the MD5 that `spacy project assets` reads. The fetch command verifies `sha256`.
assets:
  - dest: assets/bioscope/abstracts.xml
    url: https://raw.githubusercontent.com/joey234/negation-focused-pretraining/c90be5e8ce73dcabe09d06e7e1ef94b7622f79e5/data/bioscope/abstracts.xml
    checksum: c4f1cf933dabdceb5e510068cc588377
    sha256: 464bfd645aa4935ba2c6f6230cccf3884fe3819499d0471b7c405b05b998c5b7
  - dest: assets/bioscope/full_papers.xml
    url: https://raw.githubusercontent.com/joey234/negation-focused-pretraining/c90be5e8ce73dcabe09d06e7e1ef94b7622f79e5/data/bioscope/full_papers.xml
    checksum: 260b6a830fdf3b3efa9cc79975d3abfa
    sha256: 83043ae90e8b3e349c63563be77bc5222c1163b7d3eab6e9e8c4f8d1d102ecf0
  - dest: assets/szeged/bio_bmc.xml
    url: https://raw.githubusercontent.com/meyersbs/uncertainty/3bd0816da3d0840eb3cf292ed39f49ae944f6fcb/corpora/old/bio_bmc.xml
    checksum: ca3fa869a13040a1ddbc096a27301310
    sha256: d7b2dbabd095b401163d2be354eb5fdb5ff9022dd70ccb450d931f9234d1bbf1
  - dest: assets/szeged/bio_fly.xml
    url: https://raw.githubusercontent.com/meyersbs/uncertainty/3bd0816da3d0840eb3cf292ed39f49ae944f6fcb/corpora/old/bio_fly.xml
    checksum: 70c763a1a087cbd72375f3a556fb2291
    sha256: e55fb1ee9308336637237f8f186fa8fde42458404d248c2979386f00d3cc17f5
  - dest: assets/szeged/bio_hbc.xml
    url: https://raw.githubusercontent.com/meyersbs/uncertainty/3bd0816da3d0840eb3cf292ed39f49ae944f6fcb/corpora/old/bio_hbc.xml
    checksum: 8cc6d56960084ad5aad06a55e6f21175
    sha256: 6ce1d2192031b7405f57b7d63790e158609f20cf96f65aff2c2a1506f56e3cd9
  - dest: assets/szeged/wiki.xml
    url: https://raw.githubusercontent.com/meyersbs/uncertainty/3bd0816da3d0840eb3cf292ed39f49ae944f6fcb/corpora/old/wiki.xml
    checksum: 2bc97fffb08baf034a98af03912ba465
    sha256: 90e36b60775aca41368a5cf0fe418edffc59ca27b329016ebbf2aeca8fc7683b
  - dest: assets/conll2010/eval_certain.txt
    url: https://raw.githubusercontent.com/PAJEAN/uncertaintyDetection/c8203d27fe36ad7c91aaf3c185723645220e6945/Data/BioScope/Sentences/eval_bioscope_certain_sentences.txt
    checksum: 053262c1b4cda06905176eaf8a13b793
    sha256: 533304fd4ba5fc455d4b7a2a8f7249025b65ffe6714ccaa14bf8674b44ee7976
  - dest: assets/conll2010/eval_uncertain.txt
    url: https://raw.githubusercontent.com/PAJEAN/uncertaintyDetection/c8203d27fe36ad7c91aaf3c185723645220e6945/Data/BioScope/Sentences/eval_bioscope_uncertain_sentences.txt
    checksum: 81420a35344622ddb876647848217cbb
    sha256: 1ef5b78e9a15def1f390dd92ed59724697601a174766f587eace5f341f53e382
  - dest: assets/nomlex/NOMLEX-2001.txt
    url: https://raw.githubusercontent.com/AvivWn/NLP-NOMLEX-Nominalization/225690c758a003e2d5435df9e9019cc69484b08e/NOMLEX_Data/NOMLEX-2001.txt
    checksum: 608fc34a95f2e1019d8ea9da31383707
    sha256: 8101fea7751801a31c047397dfad404298a347913351b730d0fe1cc4e72931b5
  - dest: assets/lsoie/test.zip
    url: https://raw.githubusercontent.com/daviddongkc/OIE_Spec/b56c6e7161303c47f86133966a2642413665eb7a/data/test.zip
    checksum: 81bd919ee72de53c3ad663cbdc104fdb
    sha256: 96c6b39293db292d20388b76abe29c2c13704e56ac92104939cee2bfc2316c24
  - dest: assets/lsoie/train.zip
    url: https://raw.githubusercontent.com/daviddongkc/OIE_Spec/b56c6e7161303c47f86133966a2642413665eb7a/data/train.zip
    extra: true
    description: LSOIE's training split. The shipped weights did not see it, and no checksum is known.
  - dest: assets/qasrl/orig_dev.jsonl.gz
    url: https://raw.githubusercontent.com/julianmichael/qasrl.org/ae6872a2c9b772ebbdc7d93be0b0bf321361d00d/data/qasrl-v2/orig/dev.jsonl.gz
    checksum: 6678ad2eb1dea37762de420e5cc9338c
    sha256: c186acf2bfd4a211ed1ff31bbae4fbe39c53f9a4d5c802c942e716c53baed1bb
  - dest: assets/qasrl/qanom_train.jsonl.gz
    url: https://raw.githubusercontent.com/julianmichael/qasrl.org/ae6872a2c9b772ebbdc7d93be0b0bf321361d00d/data/qanom/train.jsonl.gz
    checksum: 1f12ea3ce642e20aa43e551fbd1729b2
    sha256: 6e55ee9ff209e58255c15178fa96c0ec2560f7bab3bdf2bc8ffcaad945b93f74
  - dest: assets/qasrl/LICENSE
    url: https://raw.githubusercontent.com/uwnlp/qasrl-bank/29034398c26e419d530a2ec1e81994ca4a4d4e42/LICENSE
    checksum: ebba9be8a34c31638517d3c36d6fe426
    sha256: 8f9d6402410dbf812eec89daee6e45d628f686471538405d68861752642c235b
  - dest: assets/oie2016/wiki1.train.oie
    url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/supervised-oie-benchmark/oie_corpus/wiki/wiki1.train.oie
    checksum: 31e10c4c8bc8b15e21b6b1c224245d38
    sha256: 0872832a3bb7ac928c4068f899854284d7b977c6216a998a75536ededf936d1b
  - dest: assets/oie2016/wiki1.dev.oie
    url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/supervised-oie-benchmark/oie_corpus/wiki/wiki1.dev.oie
    checksum: 09499f68daabed633b52b728c73495b0
    sha256: b859803f8f2b0396bbe9429933ac5c7d6124e175b0b18516c22d817fbc4f079e
  - dest: assets/oie2016/LICENSE
    url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/LICENSE
    checksum: a3e3055654003d3127c8409c9949513f
    sha256: a1c44193a0fcc4d4e0fe3c092e60ae0d13bbdff9fce2f5e51967ec67bbc1b18d
  - dest: assets/oie_outputs/ollie.txt
    url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/external_datasets/mesquita_2013/processed/web.ollie
    checksum: fddceca5d30105b756eee791110430b6
    sha256: 0fdf516cf681907de0ff2d3427efb71c3c4219151287524bf7a19eb160251d0f
  - dest: assets/oie_outputs/stanford_tabbed.txt
    url: https://raw.githubusercontent.com/gabrielStanovsky/supervised-oie/0e9beb33c472c3540b42547cc772f000fac3ae91/supervised-oie-benchmark/systems_output/test/stanford_test.txt
    checksum: a60c531a464204059632dec0cb3ef09b
    sha256: 6bee4503b4e66f808e1b702a0ef25b4fe3cd5e33263e3ae026097403e72dfd97
  - dest: assets/uds/train.jsonl
    url: https://raw.githubusercontent.com/njjiang/factuality_bert/03c67193240a24806c9065acd757196681d941fe/glue_data/UDS_IH2/train.jsonl
    checksum: 57d1353d0547d7b2e493839b78b81b60
    sha256: 2dd54c57c899ba721964dbc6643228be25d68faf13f14414c59cc120d00bfa7d
  - dest: assets/uds/dev.jsonl
    url: https://raw.githubusercontent.com/njjiang/factuality_bert/03c67193240a24806c9065acd757196681d941fe/glue_data/UDS_IH2/dev.jsonl
    checksum: f3abf4b15240b5c607ea46e3f020e697
    sha256: d0b71da7c5746bbb95d5fcc6b3b12d4d0ad6dd6f1b94d735ef324a8f92ec7ea7
  - dest: assets/uds/test.jsonl
    url: https://raw.githubusercontent.com/njjiang/factuality_bert/03c67193240a24806c9065acd757196681d941fe/glue_data/UDS_IH2/test.jsonl
    checksum: b076121e4b6a605a4ca1e6108f36d3db
    sha256: 0ca04480d6a8ee9995c16df81293455f7576a90f173f393eb05db5c4259bcfb5
  - dest: assets/carb/LICENSE
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/LICENSE
    checksum: 4f0067700b47eecf36ab00b44d3843c8
    sha256: 7d269a4c7fc1542b1022f0bb18114707c8ef59df3dcb7887c9e5fbdb6e7a945a
  - dest: assets/carb/dev.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/dev.txt
    checksum: 141dfec65e66698f0f11f299b760ce45
    sha256: d748c3363dda9dd77ffdc8711c3f2f6d5aaf24e88ab24a460d080335150d8c8c
  - dest: assets/carb/test.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/test.txt
    checksum: e106ef33431e5a78aaf4635548deeba8
    sha256: 81fbd0dc2c16ba584db035b6fe6de92f6ab14ee99364c58c9b18ee56b0dfcbbe
  - dest: assets/carb/dev.tsv
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/gold/dev.tsv
    checksum: b491bbf7a3ed6c69b965284ed6773ded
    sha256: 2081484b4fd237728591227becf6357799fd1575366fa1eeb51590822fbce6fc
  - dest: assets/carb/test.tsv
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/data/gold/test.tsv
    checksum: aaa4ee0eede730c4fa28bd6f4ed70eca
    sha256: 5c74f7c51e147cc462ac7373d5293cb2b9df8455dcebd187fc6db6124bc5d4c2
  - dest: assets/oie_outputs/clausie.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/clausie_output.txt
    checksum: dd15da56ff0fd820a9f066b8e9073377
    sha256: 140059389b9094eaacf8f60f50c21c4d9a93c2f86a9893a38632823707ab46cb
  - dest: assets/oie_outputs/openie4.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/openie4_output.txt
    checksum: 5af088f3d25cfaf2e98623b8d182041a
    sha256: ef1ae1108ef9b6bca5fa1771149c59b35ebfd1aa31929d851428585523ec35f4
  - dest: assets/oie_outputs/openie5.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/openie5_output.txt
    checksum: ef9eaaf44c3654a2b71c5dce0bc990b3
    sha256: fa5a7c5d0b5ae5cf57841f03eb3c74ef0871abfde53c4e56c97fcad41e6874dd
  - dest: assets/oie_outputs/reverb.txt
    url: https://raw.githubusercontent.com/dair-iitd/CaRB/024e0e91951eea1e6d7825a13ec303cae909e67b/system_outputs/test/reverb_output.txt
    checksum: 374d79a3ed4047b750ce27f8fa0aa91e
    sha256: 593245b49be564de343f43fc3af05af46468fc0d2e9cfc38585db6d96a92ecae
  - dest: assets/articles/craft_16110338.txt
    url: https://raw.githubusercontent.com/UCDenver-ccp/CRAFT/2abe82b8bb8089448b84937d5f61d8c218011322/articles/txt/16110338.txt
    checksum: fec50569e18e699a193945dd8e39c78b
    sha256: 79105bfc7cc1b82f451108450af7f8fb87c8d8389335d96e0b5075542b386d00
  - dest: assets/articles/craft_16110338.copyright
    url: https://raw.githubusercontent.com/UCDenver-ccp/CRAFT/2abe82b8bb8089448b84937d5f61d8c218011322/articles/txt/16110338.copyright
    checksum: f8f26d341922c1a7add2b5da2dc0204b
    sha256: 7acc9f2eee1b7d02e555e405faeb17f0846c9d70ce5f15a40ceec7e08b98d4f2
