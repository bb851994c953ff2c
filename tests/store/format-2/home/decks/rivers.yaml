title: Rivers
lessons:
  - {id: mouths, title: River mouths, text: A river slows where it meets the sea.}
cards:
  - term: Delta
    lesson: mouths
    definition: Land built from silt where a river meets the sea.
  - id: longest
    question: Which is the longest river in Europe?
    answer: The Volga, at about 3,500 km
  - question: Which capital lies on the Seine?
    answer: Paris
    typed: true
  - question: Where does a river flow fastest?
    choices:
      - {text: On the outside of a bend, correct: true}
      - {text: On the inside of a bend, mistake: Swaps the banks of a bend}
  - cloze: The {{Blue}} and the {{White}} Nile meet at Khartoum.
  - question: Put a river's course in order.
    steps: [Source, Meander, Mouth]
  - question: A stream carries {q} litres a second. How many in {t} seconds?
    variables: {q: 2..9, t: 10..30}
    number: q * t
  - generator: confusion-matrix
    metrics: [recall]
    forms: [value]
  - {question: el río, answer: the river, reverse: true}
  - question: Match each river to its sea.
    pairs: {Danube: Black Sea, Rhine: North Sea}
  - {question: 川?, answer: River, explanation: As a noun}
  - {question: 川?, answer: River, explanation: As a radical}
