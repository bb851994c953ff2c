# What each sample file gives when it is imported.
#
# count: the number of cards. A comment says why, where the samples' manifest has another number.
# cards: by position from 1, the hash of the prompt, the hash of the key and the letters of the right options.
#
# Before you change an entry, compare the card that the failing test prints with the sample file itself.

aiken/extended-dialect.txt:
  count: 15  # The manifest counts only the questions in plain Aiken.
  cards: {1: 663167/279aea C, 2: 8caf94/367e73 A, 15: 05ad4f/a8cdf3 C}
aiken/moodle-aiken_errors.txt:
  count: 2
  cards: {1: 5435c9/15a596 A, 2: c1aed2/a721fc B}
aiken/moodle-questions.aiken.txt:
  count: 2
  cards: {1: 492251/af1d51 B, 2: 5fb745/b5bea4 A}
anki/ankitects-media.apkg:
  count: 1
  cards: {1: e3b0c4/278f79}
anki/ankitects-text-2fields.txt:
  count: 8
  cards: {1: 2b7ce3/ac0192, 2: 5706ea/871e80, 8: 6cbc3c/278f79}
anki/ankitects-update1.apkg:
  count: 1
  cards: {1: 2cf24d/486ea4}
anki/ankitects-update2.apkg:
  count: 1
  cards: {1: 82e35a/486ea4}
anki/category-theory-latex.apkg:
  count: 11
  cards: {1: 8a0546/ffc238, 2: 5d5140/754679, 11: dd2f80/dd1d61}
anki/fossils-genanki.apkg:
  count: 3
  cards: {1: bb2cd6/1acf4f, 2: f4d123/f89ba5, 3: 6a8e62/70c5ba}
anki/genesis-legacy.apkg:
  count: 4  # Of its 6 cards in Anki, one is a reverse and one is a cloze with no deletion.
  cards: {1: 2b2961/a69dac, 2: 20fd3e/fccb4c, 4: 2d8d69/1303c0}
anki/genesis-new.apkg:
  count: 4  # Of its 6 cards in Anki, one is a reverse and one is a cloze with no deletion.
  cards: {1: 2b2961/a69dac, 2: 20fd3e/fccb4c, 4: 2d8d69/1303c0}
anki/genesis-nomedia-new.colpkg:
  count: 5  # Of its 8 cards in Anki, two are reverses and one is a cloze with no deletion.
  cards: {1: 2268cb/2f4b21, 2: 3d0e1b/ff5b83, 5: bed0d7/f45b7f}
anki/it-passport-empty.colpkg:
  count: 0
anki/mcq-choices-field.apkg:
  count: 4
  cards: {1: e04e7b/52181c A, 2: 028b37/52181c A, 4: 49758e/b0a747 A}
anki/selfmade-cards.txt:
  count: 20
  cards: {1: 2c3e89/b78bd2, 7: 98bc68/cfdf5c, 20: 38c017/278f79}
anki/selfmade-modern.apkg:
  count: 14  # A cloze is one card, and so is a card with its reverse.
  cards: {2: 164776/b4b491, 14: bcfbcd/b0f77a}
anki/selfmade-modern.colpkg:
  count: 14  # A cloze is one card, and so is a card with its reverse.
  cards: {2: 164776/b4b491, 14: bcfbcd/b0f77a}
anki/selfmade-notes.txt:
  count: 13
  cards: {13: bcfbcd/b0f77a}
anki/srs-mixed-legacy2.apkg:
  count: 8  # Each note is one card, with all its deletions, masks or directions.
  cards: {1: 070a3d/75e013, 2: 13cf71/780b9f}
anki/system-design.apkg:
  count: 42
  cards: {1: 47702a/feb458, 7: fbf7ee/032c38}
anki/text-thiguka.tsv:
  count: 423
  cards: {1: 77a389/ad4fe8, 423: 9c4426/1e3155}
anki/zhongwen-custom.apkg:
  count: 6
  cards: {1: 98c126/68bc35}
csv/italian-semicolon.csv:
  count: 10
  cards: {1: c8cce0/691a0c, 2: 1f0ee6/a9902d, 10: f858cf/2cc6b1}
csv/jlpt-n5.csv:
  count: 718
  cards: {1: 267239/d3b277, 7: 53b4a7/db2537, 718: 1290c2/8acaf6}
csv/mcq-letter.csv:
  count: 45
  cards: {1: f74ee1/0fd9da A, 7: fb5708/683187 D, 45: 7b134d/6af727 A}
csv/mcq-marathi.csv:
  count: 32  # Seven rows have only one option.
  cards: {1: 320f0d/26d228 C, 32: 3388d6/8217b0 D}
csv/mcq-two-answer-columns.csv:
  count: 10
  cards: {1: 290e0b/4f356d C, 2: b851ca/db9b00 AB, 10: 6c7116/fbea0f C}
csv/quizlet-dashes.txt:
  count: 54
  cards: {1: 5c95e7/b6c553, 7: 9e5941/27685e, 54: 8d54d9/4427e0}
gift/moodle-questions.gift.txt:
  count: 11  # Each matching pair is a card. The essay is left out.
  cards: {1: 4eb41a/5918e8, 2: cf83f0/ce592e, 11: 9aafb8/b5bea4 A}
gift/pegjs-escapeAll.gift:
  count: 1
  cards: {1: 7f8222/a9253d G}
gift/pegjs-giftFormatPhpExamples.gift:
  count: 12  # Each matching pair is a card.
  cards: {1: b44ed1/1b27cf C, 2: db5150/fafb6c B, 12: bb0be4/4aa7c7}
gift/pegjs-multiLineFeedback1.gift:
  count: 2
  cards: {1: b0bc49/d0e3dd C, 2: 9b6d84/b95aef E}
gift/pegjs-numerical1.gift:
  count: 10
  cards: {1: bb0be4/4aa7c7, 2: 81c6ba/6b86b2, 10: 92335b/19581e}
gift/pegjs-options1.gift:
  count: 14
  cards: {1: d99f0e/4b2277, 2: ce0132/50c015, 14: 7f8222/a9253d F}
json/jupyterquiz.json:
  count: 8
  cards: {1: aed48b/8e1ae3 ABCD, 2: 3fd1c4/8e1ae3 ABCD, 8: 39f239/85b42e A}
json/opentdb-dump.json:
  count: 5250
  cards: {1: 6b008d/fcbcf1 B, 7: e3eae8/b5bea4 A, 5250: c6a63c/fcbcf1 B}
markdown/aws-details.md:
  count: 50
  cards: {1: bdc561/4870e6 D, 7: 746b3f/0e38cb C, 50: 9719bb/9ab9a9 D}
markdown/hashcards-math.md:
  count: 6  # A cloze is one card, however many deletions it has.
  cards: {1: 0a706d/5feceb, 2: e1569f/86488c, 6: c6b452/bc1cd9}
markdown/hashcards-probability.md:
  count: 19  # A cloze is one card, however many deletions it has.
  cards: {1: 2dd2c6/9c4b2a, 2: 1c19f3/f11703, 19: ae9eed/642932}
markdown/javascript-details.md:
  count: 155
  cards: {1: 397838/e31688 D, 7: 74fe35/374390 C, 155: 6f10fd/ccf9c0 B}
markdown/linkedin-git.md:
  count: 168  # One question has no option marked as right.
  cards: {1: 75d6e4/3fdfae B, 7: 9d3502/f37b5a E, 168: 934888/24ea58 C}
markdown/linkedin-python.md:
  count: 225
  cards: {1: 10763d/3473bc D, 7: f56406/d49a94 D, 225: 655d2e/535fa3 B}
markdown/obsidian-plugin-test.md:
  count: 1
  cards: {1: 617f0b/993298}
markdown/repeater-test.md:
  count: 9
  cards: {1: 749ab2/8a7988, 2: c78862/9795c5, 9: 4c1947/7d20a3}
moodlexml/crossxml-matching.xml:
  count: 3
  cards: {1: 76c82d/e3b0c4, 2: 74d351/67eee5 A, 3: ae4d4a/a19d12}
moodlexml/crossxml-questions.xml:
  count: 3
  cards: {1: 76c82d/e3b0c4, 2: 74d351/67eee5 A, 3: ae4d4a/a19d12}
moodlexml/latex-arithmetic.xml:
  count: 28
  cards: {1: e52ea6/4771be, 7: 4e6e3a/2568c8, 28: e6fb7b/3d5029}
moodlexml/latex-statistics-images.xml:
  count: 10
  cards: {1: af7653/77af77, 2: af7653/12e1d3, 10: 3f633e/12e1d3}
moodlexml/mixed-types.xml:
  count: 9  # A description and an ordering question are left out.
  cards: {1: 8caf94/367e73 A, 2: c521ba/8bf7fb CD, 9: c521ba/8bf7fb CD}
moodlexml/moodle-category_with_description.xml:
  count: 1
  cards: {1: 9f42d4/b5bea4 A}
moodlexml/tema12-spanish.xml:
  count: 8
  cards: {1: 1f001d/fcbcf1 B, 2: 243089/fcbcf1 B, 8: 03bd3c/b5bea4 A}
text/glossary.txt:
  count: 46
  cards: {1: 587909/540e32, 7: 7fb0cb/03b6e5, 46: afc36b/ac6dbe}
text/study-guide.txt:
  count: 4
  cards: {1: 1cb595/da1230 A, 2: 053f37/8b36e5 B, 4: 0c3b4f/5a4f1a C}
yaml/certificationy-php.yml:
  count: 6
  cards: {1: c06a7e/a92c78 D, 2: 6e82cb/b0f97d AB, 6: ebd195/f5ca38 A}
yaml/cloud-polish.yml:
  count: 63  # Seven answers match none of their options.
  cards: {1: ca07a9/dfee31 C, 7: 119d6d/606c2c A, 63: 647861/2ae2e9 A}
yaml/flash-sample.yaml:
  count: 5
  cards: {1: 79c280/b96b40, 2: e1ff5f/93f94c, 5: 41cfc0/790269}
yaml/quizml.yaml:
  count: 2
  cards: {1: aeaff9/7d23a0 D, 2: 9c6158/fcbcf1 B}
yaml/vim-shortcuts.yaml:
  count: 37
  cards: {1: 81b616/aaa940, 7: caebbc/09fc96, 37: be06eb/fb9aee}
