title: lakes
cards:
  - question: Deepest lake?
    answer: Baikal

  - question: Largest lake?
    answer: The Caspian Sea
