# Sample cards. Change them, copy them, and delete the rest.
# Put 'single quotes' around text that has ": " or " #" in it, or starts with a symbol.
cards:
  # A term is asked both ways.
  - term: Isthmus
    definition: A narrow strip of land that joins two larger ones.
    tags: [geography]

  # You grade yourself. With "typed: true" you type the answer instead.
  - question: Which planet is nearest to the Sun?
    answer: Mercury

  # Options are shuffled. A mistake with the same name on other cards counts as one.
  - question: Why is summer warmer than winter?
    choices:
      - text: The Earth's axis is tilted
        correct: true
      - text: The Earth is nearer the Sun
        explanation: It is nearest in January, during the northern winter.
        mistake: Puts seasons down to distance

  # Each {{deletion}} is asked in turn.
  - cloze: Water is made of {{hydrogen}} and {{oxygen}}.

  # Write the steps in the right order.
  - question: Put a butterfly's life in order.
    steps: [Egg, Caterpillar, Chrysalis, Adult]

  # The partners are shuffled.
  - question: Match each animal to its young.
    pairs: {Swan: Cygnet, Hare: Leveret, Eel: Elver}

  # New numbers at every review.
  - question: A train goes at {speed} km/h for {hours} hours. How far does it get?
    variables: {speed: 40..120, hours: 2..9}
    number: speed * hours
    unit: km

  # A later part is right if it follows from the learner's own earlier answer.
  - question: A floor is {length} m by {width} m.
    variables: {length: 5..9, width: 2..4}
    parts:
      - {id: area, question: "What is its area?", number: length * width, unit: m²}
      - {question: "How many tiles cover it, at 4 to the square metre?", number: 4 * area}

  # Built-in problems, with worked solutions.
  - generator: confusion-matrix
    metrics: [accuracy]
    forms: [value]
