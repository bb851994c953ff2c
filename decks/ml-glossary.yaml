title: Machine-learning glossary
cards:
  - term: Recall
    aliases: [sensitivity, true positive rate]
    definition: The share of actual positives that the model finds.
  - term: Precision
    definition: The share of predicted positives that really are positive.
