title: Metric drills
description: >-
  Problems with new numbers at every review, on confusion matrices, regression errors, splits and statistics. A wrong
  answer is traced to the mistake behind it. Model-written, with invented settings.
requires: [ml-glossary]

lessons:
  - id: cells
    title: From four cells to any metric
    text: |
      Find the positive class, and read the headings: either axis may hold the
      actual classes. In a cell's name, *positive* or *negative* is what the model
      said, and *true* or *false* is whether it was right.

      | Metric | Formula | A share of |
      |---|---|---|
      | Accuracy | (TP+TN)/all | every case |
      | Precision | TP/(TP+FP) | predicted positives |
      | Negative predictive value | TN/(TN+FN) | predicted negatives |
      | Recall | TP/(TP+FN) | actual positives |
      | False negative rate | FN/(TP+FN) | actual positives |
      | Specificity | TN/(TN+FP) | actual negatives |
      | False positive rate | FP/(TN+FP) | actual negatives |

      - **F1** is the harmonic mean of precision and recall: 2×TP/(2×TP+FP+FN).
      - **Balanced accuracy** is the plain mean of recall and specificity.
      - **MCC** is TP×TN − FP×FN, over the square root of the product of the two
        row totals and the two column totals. It runs from −1 to 1.

      A zero numerator gives 0. A zero denominator leaves the metric **undefined**,
      even where software prints 0. MCC is the exception: by convention it is then
      reported as 0, so either answer is right.

  - id: decisions
    title: Base rates, thresholds and costs
    text: |
      **Given rates, make counts.** Imagine 10,000 cases. Prevalence splits them
      into positives and negatives, recall gives TP, and specificity gives TN.
      When positives are rare, a small share of the many negatives can outnumber
      all the true positives, and precision is low.

      **Given scores, recount.** A lower threshold calls more cases positive, so
      recall cannot fall and specificity cannot rise. Precision can go either way.
      In these problems, a score equal to the threshold is predicted positive.

      **Given costs, add them up.** A model's errors cost FN × the price of a miss
      plus FP × the price of a false alarm. The model with fewer errors can still
      cost more.

  - id: report
    title: More than two classes
    text: |
      Take one class as positive and all the others as negative. Its TP is on the
      diagonal, its FN are its other actual cases, and its FP are the other cases
      predicted as it.

      | Figure | How |
      |---|---|
      | Support | The number of actual cases of a class |
      | Macro average | The plain mean of the classes' scores |
      | Weighted average | Each score times its support, over all cases |
      | Accuracy | The diagonal over all cases |

      Macro F1 averages the classes' F1 scores. Weighted recall equals accuracy.

  - id: errors
    title: Regression errors
    text: |
      A **residual** is actual minus predicted, so it is positive where the model
      guessed too low.

      | Metric | From the residuals |
      |---|---|
      | MAE | The mean of their absolute values |
      | Median absolute error | The median of their absolute values |
      | MSE | The mean of their squares |
      | RMSE | The square root of MSE |
      | R² | 1 − their sum of squares / the total sum of squares |

      The total sum of squares adds the squared deviations of the actual values
      from their mean. A model that does worse than that mean has R² below 0.

  - id: splits
    title: Counting rows in splits
    text: |
      In k-fold cross-validation each round holds out one fold and trains on the
      other k − 1. Where the rows do not divide evenly, some folds get one extra.

      A stratified split keeps each class's share the same in every part, so a test
      set with a fifth of the rows gets a fifth of the positives.

  - id: formulas
    title: Spread, information and tests
    text: |
      | Quantity | How |
      |---|---|
      | Population variance | Squared deviations from the mean, summed, over n |
      | Sample variance | The same sum over n − 1 |
      | Entropy in bits | The sum of −p × log₂ p over the classes |
      | Binary cross-entropy | The mean of −ln (chance given to the true class) |
      | Cosine similarity | Dot product over the product of the lengths |
      | Chi-squared | The sum of (observed − expected)² / expected |
      | ROC AUC | Share of positive-negative pairs with the positive higher |

      A test rejects its null hypothesis when the p-value is at or below alpha. A
      larger p-value does not show that the null hypothesis is true.

cards:
  - id: first-metrics
    generator: confusion-matrix
    metrics: [accuracy, precision, recall, specificity, f1]
    forms: [value]
    lesson: cells
    tags: [classification-metrics]

  - id: residual
    question: A model predicts that a delivery will take {predicted} minutes. It takes {actual}. What is the residual?
    variables: {actual: 20..70, miss: -15..15, predicted: actual - miss}
    where: abs(miss) > 1
    number: actual - predicted
    unit: minutes
    solution: Residual = actual − predicted = {actual} − {predicted} = {miss}
    mistakes:
      - number: predicted - actual
        mistake: Gets the residual's sign wrong
        explanation: That is {predicted} − {actual}. A residual starts from the actual value.
      - number: miss ^ 2
        mistake: Confuses absolute and squared error
        explanation: That is the square of {miss}. A residual is not squared.
    lesson: errors
    tags: [regression-metrics]

  - id: mae
    question: |-
      A model forecasts a bakery's daily sales of cakes. What is its **MAE**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      actual: 5 of 20..60
      residuals: 5 of -9..9
      predicted: actual - residuals
      sizes: abs(residuals)
      total: sum(sizes)
    where: [min(residuals) < 0, max(residuals) > 0]
    number: total / 5
    decimals: 2
    solution: |-
      The residuals are {residuals}.
      Their absolute values are {sizes}.
      MAE = {total}/5
    mistakes:
      - number: abs(mean(residuals))
        mistake: Lets errors cancel out
        explanation: You averaged {residuals} with their signs. Take their absolute values first.
      - number: mean(residuals ^ 2)
        mistake: Confuses absolute and squared error
        explanation: That is the MSE. MAE averages {sizes} without squaring them.
      - number: median(sizes)
        mistake: Confuses mean and median error
        explanation: That is the median of {sizes}. MAE is their mean.
      - number: total
        mistake: Gives the sum for the mean
        explanation: That is the total. Divide {total} by the 5 days.
      - number: total / 4
        mistake: Mixes up dividing by n and by n − 1
        explanation: That divides {total} by 4. MAE is a plain mean, so divide by all 5 days.
    lesson: errors
    tags: [regression-metrics]

  - id: fold-sizes
    question: '{n} rows go into {k} equal folds for cross-validation. How many rows train the model in each round?'
    variables: {k: 3..10, size: 20..90, n: k * size}
    number: n - size
    solution: One fold of {n}/{k} = {size} rows is held out, which leaves {n} − {size}.
    mistakes:
      - number: size
        mistake: Swaps training and validation folds
        explanation: Those {size} rows are the fold that is held out.
      - number: n
        mistake: Trains on held-out rows
        explanation: That is every row. Each round keeps {size} of them out of training.
      - number: n * (k - 1)
        mistake: Miscounts the rounds of cross-validation
        explanation: That adds up the training rows of all {k} rounds.
    lesson: splits
    tags: [data-splits, cross-validation]

  - id: first-pairs
    generator: confusion-matrix
    metrics: [precision, recall]
    forms: [pair]
    lesson: cells
    tags: [classification-metrics]

  - id: first-stories
    generator: confusion-matrix
    metrics: [accuracy, precision, recall, specificity, f1]
    forms: [story]
    lesson: cells
    tags: [classification-metrics]

  - id: mse
    question: |-
      A model forecasts the noon temperature on four days. What is its **MSE**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      actual: 4 of 12..28
      residuals: 4 of -5..5
      predicted: actual - residuals
      squares: residuals ^ 2
      total: sum(squares)
    where: total > 6
    number: total / 4
    decimals: 2
    solution: |-
      The residuals are {residuals}.
      MSE = mean of {squares} = {total}/4
    mistakes:
      - number: sqrt(total / 4)
        mistake: Confuses MSE with RMSE
        explanation: That is the RMSE, the root of {total}/4. MSE takes no root.
      - number: mean(abs(residuals))
        mistake: Confuses absolute and squared error
        explanation: That is the MAE. MSE averages the squares, {squares}.
      - number: total
        mistake: Gives the sum for the mean
        explanation: That is the sum of the squares. Divide {total} by the 4 days.
      - number: mean(residuals) ^ 2
        mistake: Lets errors cancel out
        explanation: You averaged {residuals} and then squared. Square each one first.
      - number: total / 3
        mistake: Mixes up dividing by n and by n − 1
        explanation: That divides {total} by 3, as a sample variance would. MSE divides by all 4 days.
    lesson: errors
    tags: [regression-metrics]

  - id: rmse
    question: A model of journey times has residuals of {residuals} minutes. What is its **RMSE**?
    variables: {residuals: 4 of -9..9, squares: residuals ^ 2, total: sum(squares)}
    where: total > 6
    number: sqrt(total / 4)
    decimals: 2
    unit: minutes
    solution: RMSE = √(mean of {squares}) = √({total}/4)
    mistakes:
      - number: total / 4
        mistake: Confuses MSE with RMSE
        explanation: That is the MSE, {total}/4. Take its square root.
      - number: mean(abs(residuals))
        mistake: Confuses absolute and squared error
        explanation: That is the MAE. Average {squares} before you take the root.
      - number: sqrt(total)
        mistake: Gives the sum for the mean
        explanation: That is √{total}. Divide by 4 before you take the root.
      - number: sqrt(total) / 4
        mistake: Takes the root before the mean
        explanation: That is √{total} divided by 4. The division goes under the root.
      - number: sqrt(total / 3)
        mistake: Mixes up dividing by n and by n − 1
        explanation: That is √({total}/3), which divides by n − 1. RMSE divides by all 4 residuals.
    lesson: errors
    tags: [regression-metrics]

  - id: always-one-class
    generator: confusion-matrix
    metrics: [accuracy, precision, recall, f1]
    forms: [imbalance]
    lesson: cells
    tags: [class-imbalance, classification-metrics]

  - id: stratified-counts
    question: >-
      A data set has {n} rows, of which {positives} are positive. A stratified split puts {share}% of the rows in the
      test set. How many positives does the test set get?
    variables: {n: 1000..4000 step 200, positives: 60..300 step 20, share: [10, 15, 20, 25, 30]}
    number: positives * share / 100
    solution: Each class is split in the same proportion, so the test set gets {share}% of {positives}.
    mistakes:
      - number: n * share / 200
        mistake: Misreads what stratifying does
        explanation: That is half of the test set. Stratifying keeps the share at {positives} in {n}; it does not balance.
      - number: positives * (100 - share) / 100
        mistake: Mixes up the roles of the splits
        explanation: Those are the positives left for training, after {share}% are taken.
      - number: n * share / 100
        mistake: Counts all the rows instead of one class
        explanation: That is {share}% of all {n} rows, negatives included.
    lesson: splits
    tags: [data-splits, class-imbalance]

  - id: median-absolute-error
    question: A model of repair times has residuals of {residuals} minutes. What is its **median absolute error**?
    variables:
      usual: 4 distinct -12..12
      outlier: 30..80
      residuals: '[usual[0], usual[1], outlier, usual[2], usual[3]] * sign'
      sign: one of -1, 1
      sizes: sorted(abs(residuals))
    number: median(sizes)
    decimals: 1
    unit: minutes
    solution: Sorted, the absolute values are {sizes}. The median is the third of the five.
    explanation: The error of {outlier} could double without moving the median. It would move the MAE.
    mistakes:
      - number: mean(sizes)
        mistake: Confuses mean and median error
        explanation: That is the mean of {sizes}, which the {outlier} pulls up.
      - number: abs(median(residuals))
        mistake: Lets errors cancel out
        explanation: You took the median of {residuals} with their signs. Take their absolute values first.
      - number: outlier
        mistake: Takes a median without sorting
        explanation: The {outlier} is in the middle only before the absolute values are sorted.
    lesson: errors
    tags: [regression-metrics]

  - id: more-metrics
    generator: confusion-matrix
    metrics: [npv, fpr, fnr, balanced-accuracy]
    forms: [value]
    lesson: cells
    tags: [classification-metrics]

  - id: variance
    question: A sample of five parcels weighs {weights} kg. What is the unbiased **sample variance**?
    variables:
      weights: 5 of 2..14
      centre: mean(weights)
      squares: (weights - centre) ^ 2
      total: sum(squares)
    where: [sum(weights) % 5 = 0, total > 4]
    number: total / 4
    decimals: 2
    solution: |-
      The mean is {centre}, and the squared deviations from it are {squares}.
      Sample variance = {total}/(5 − 1)
    mistakes:
      - number: total / 5
        mistake: Mixes up dividing by n and by n − 1
        explanation: That is {total}/5, the variance of a whole population. A sample variance divides by n − 1 = 4.
      - number: sqrt(total / 4)
        mistake: Confuses variance with standard deviation
        explanation: That is the standard deviation, the root of {total}/4.
      - number: total
        mistake: Gives the sum for the mean
        explanation: That is the sum of the squared deviations. Divide {total} by 4.
    lesson: formulas
    tags: [statistics]

  - id: p-value
    question: >-
      Seven independent experiments gave the p-values {p}. Each is judged by itself at alpha = {alpha}. In how many is
      the null hypothesis rejected?
    variables:
      alpha: one of 0.01, 0.05, 0.1
      steps: 7 distinct 1..28
      p: round(steps ^ 2 * alpha / 170, 4)
      rejected: sum(p <= alpha)
    number: rejected
    solution: Reject where p is at or below {alpha}, which holds for {rejected} of the seven.
    explanation: The others fail to reject. That is no proof that their null hypotheses are true.
    mistakes:
      - number: 7 - rejected
        mistake: Reverses the rejection rule
        explanation: That counts the p-values above {alpha}. It is a small p-value that speaks against the null.
      - number: sum(p <= 1 - alpha)
        mistake: Confuses alpha with the confidence level
        explanation: That compares each p-value with 1 − {alpha}. Compare it with {alpha} itself.
    lesson: formulas
    tags: [statistics]

  - id: lost-cells
    generator: confusion-matrix
    metrics: [accuracy, precision, recall, specificity]
    forms: [missing]
    lesson: cells
    tags: [classification-metrics]

  - id: r-squared
    question: |-
      A model predicts the yield of four fields. What is its **R²**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      actual: 4 distinct 8..20
      residuals: 4 of -4..4
      predicted: actual - residuals
      centre: mean(actual)
      unexplained: sum(residuals ^ 2)
      total: sum((actual - centre) ^ 2)
    where: [sum(actual) % 4 = 0, unexplained > 0]
    number: 1 - unexplained / total
    decimals: 3
    solution: |-
      The residuals are {residuals}, and their squares sum to {unexplained}.
      The squared deviations of the actual values from their mean of {centre} sum to {total}.
      R² = 1 − {unexplained}/{total}
    explanation: R² falls below 0 when the model does worse than always predicting the mean.
    mistakes:
      - number: unexplained / total
        mistake: Gives the complement
        explanation: That is {unexplained}/{total}, the part left unexplained. Subtract it from 1.
      - number: 1 - unexplained / sum(actual ^ 2)
        mistake: Misreads what R² compares
        explanation: That compares the model with always predicting 0. The baseline is the mean, {centre}.
      - number: 1 - sum((residuals - mean(residuals)) ^ 2) / total
        mistake: Confuses R² with its variants
        explanation: That is the explained variance, which forgives the average of {residuals}. R² does not.
    lesson: errors
    tags: [regression-metrics]

  - id: moving-the-threshold
    generator: confusion-matrix
    metrics: [precision, recall, fpr]
    forms: [threshold]
    lesson: decisions
    tags: [thresholds]

  - id: auc
    question: |-
      A model scores seven cases. What is its **ROC AUC**?
      Positives: {positives}
      Negatives: {negatives}
    variables:
      scores: 7 distinct 0.05..0.95
      positives: 'sorted([scores[0], scores[1], scores[2]])'
      negatives: 'sorted([scores[3], scores[4], scores[5], scores[6]])'
      wins: '[sum(negatives < positives[0]), sum(negatives < positives[1]), sum(negatives < positives[2])]'
      total: sum(wins)
    where: 6 < total < 12
    number: total / 12
    decimals: 3
    solution: |-
      The positives outscore {wins} of the four negatives.
      AUC = pairs in the right order / all pairs = {total}/(3 × 4)
    mistakes:
      - number: 1 - total / 12
        mistake: Uses the wrong positive class
        explanation: That counts the pairs with the negative on top. The positive is on top in {total} of 12.
      - number: (sum(positives >= 0.5) + sum(negatives < 0.5)) / 7
        mistake: Takes accuracy for another metric
        explanation: That is the accuracy at a threshold of 0.5. AUC has no threshold; it compares all 12 pairs.
      - number: total / 21
        mistake: Divides by the total
        explanation: That divides {total} by all 21 pairs. Only the 12 with one case of each class count.
    lesson: formulas
    tags: [thresholds, classification-metrics]

  - id: cheaper-model
    generator: confusion-matrix
    forms: [cost]
    lesson: decisions
    tags: [thresholds, class-imbalance]

  - id: base-rates
    generator: confusion-matrix
    metrics: [precision, npv]
    forms: [base-rate]
    lesson: decisions
    tags: [class-imbalance]

  - id: entropy
    question: A node of a decision tree holds three classes, with {counts} cases. What is its **entropy**?
    variables: {counts: 3 of 1..12, n: sum(counts), p: counts / n, terms: -p * log2(p)}
    where: n = 10 or n = 16 or n = 20
    number: sum(terms)
    decimals: 3
    unit: bits
    solution: |-
      The shares of {n} are {p}.
      Entropy = sum of −p × log₂ p = sum of {terms}
    mistakes:
      - number: -sum(p * ln(p))
        mistake: Uses the wrong base of logarithm
        explanation: That uses natural logarithms of {p}, and so is in nats. Bits need base 2.
      - number: -sum(terms)
        mistake: Drops the minus before a logarithm
        explanation: The logarithms of {p} are negative, and the minus makes entropy positive.
      - number: 1 - sum(p ^ 2)
        mistake: Confuses entropy with Gini impurity
        explanation: That is the Gini impurity of {p}, which takes no logarithm.
      - number: log2(3)
        mistake: Misreads entropy
        explanation: That is the entropy of three equal classes, the most possible. These have {counts} cases.
      - number: -sum(p * log10(p))
        mistake: Uses the wrong base of logarithm
        explanation: That takes logarithms of {p} to base 10. Bits need base 2.
    lesson: formulas
    tags: [loss-functions]

  - id: binary-cross-entropy
    question: |-
      What is the mean **binary cross-entropy** of these three cases, with natural logarithms?
      Actual class: {labels}
      Predicted chance of class 1: {chances}
    variables:
      labels: 3 of 0..1
      given: 3 distinct 0.3..0.95 step 0.05
      chances: labels * given + (1 - labels) * (1 - given)
      losses: -ln(given)
    where: 0 < sum(labels) < 3
    number: mean(losses)
    decimals: 3
    solution: |-
      The chances given to the actual classes are {given}.
      Cross-entropy = mean of −ln of each = mean of {losses}
    mistakes:
      - number: -mean(ln(chances))
        mistake: Scores the wrong class's probability
        explanation: That takes the logarithms of {chances}. For a case of class 0, use 1 minus the chance.
      - number: sum(losses)
        mistake: Gives the sum for the mean
        explanation: That is the sum of {losses}. Divide by the 3 cases.
      - number: -mean(log10(given))
        mistake: Uses the wrong base of logarithm
        explanation: That takes logarithms of {given} to base 10. Use ln.
      - number: -mean(losses)
        mistake: Drops the minus before a logarithm
        explanation: That is the mean logarithm of {given}. The loss is its negative.
      - number: -mean(log2(given))
        mistake: Uses the wrong base of logarithm
        explanation: That takes logarithms of {given} to base 2, which gives bits. The question asks for ln.
    lesson: formulas
    tags: [loss-functions]

  - id: cosine-similarity
    question: Two documents have the word counts ({a}) and ({b}). What is their **cosine similarity**?
    variables: {a: 3 of 0..6, b: 3 of 0..6, dot: sum(a * b), aa: sum(a ^ 2), bb: sum(b ^ 2)}
    where: [dot > 1, dot ^ 2 < aa * bb]
    number: dot / sqrt(aa * bb)
    decimals: 3
    solution: Cosine = dot product / product of the lengths = {dot}/(√{aa} × √{bb})
    mistakes:
      - number: dot
        mistake: Thinks cosine measures size
        explanation: That is the dot product. Divide {dot} by both lengths, so that only direction counts.
      - number: 1 - dot / sqrt(aa * bb)
        mistake: Mixes up similarity measures
        explanation: That is the cosine distance, 1 − {dot}/(√{aa} × √{bb}).
      - number: dot / (aa * bb)
        mistake: Forgets the square root
        explanation: That divides by {aa} × {bb}, which are the squares of the lengths.
    lesson: formulas
    tags: [features]

  - id: chi-squared
    question: >-
      {n} visitors were each sent to one of three pages, which should be equally likely. The pages got {observed}
      visitors. What is the **chi-squared** statistic?
    variables:
      expected: 20..60 step 10
      n: 3 * expected
      gaps: 2 distinct -8..8
      observed: expected + [gaps, -sum(gaps)]
      squares: (observed - expected) ^ 2
      total: sum(squares)
    where: total > 20
    number: total / expected
    decimals: 2
    solution: |-
      Each page expects {n}/3 = {expected}, and the squared differences are {squares}.
      Chi-squared = sum of (observed − expected)²/expected = {total}/{expected}
    mistakes:
      - number: sum(squares / observed)
        mistake: Swaps observed and expected counts
        explanation: That divides by the observed counts, {observed}. Divide by the expected {expected}.
      - number: total / n
        mistake: Divides by the total
        explanation: That divides {total} by all {n} visitors. Each term is divided by its expected count.
      - number: sum(abs(observed - expected)) / expected
        mistake: Confuses absolute and squared error
        explanation: That adds the absolute differences without squaring them. Their squares are {squares}.
      - number: total
        mistake: Leaves the chi-squared terms undivided
        explanation: That is the sum of the squared differences, not yet divided by the expected {expected}.
    lesson: formulas
    tags: [statistics]

  - id: classification-report
    generator: confusion-matrix
    forms: [multiclass]
    lesson: report
    tags: [classification-metrics, class-imbalance]

  - id: harder-stories
    generator: confusion-matrix
    metrics: [npv, fpr, fnr]
    forms: [story]
    lesson: cells
    tags: [classification-metrics]

  - id: correlation
    generator: confusion-matrix
    metrics: [mcc]
    forms: [value]
    lesson: cells
    tags: [classification-metrics]

  - id: fair-to-rare-classes
    generator: confusion-matrix
    metrics: [balanced-accuracy, mcc]
    forms: [imbalance]
    lesson: cells
    tags: [class-imbalance]

  - id: more-pairs
    generator: confusion-matrix
    metrics: [accuracy, specificity, f1, npv, fpr, fnr, balanced-accuracy]
    forms: [pair]
    lesson: cells
    tags: [classification-metrics]

  - id: hardest-stories
    generator: confusion-matrix
    metrics: [balanced-accuracy, mcc]
    forms: [story]
    lesson: cells
    tags: [classification-metrics]

  - id: more-lost-cells
    generator: confusion-matrix
    metrics: [f1, npv, fpr, fnr]
    forms: [missing]
    lesson: cells
    tags: [classification-metrics]

  - id: one-class-and-the-negatives
    generator: confusion-matrix
    metrics: [specificity, npv, fpr, fnr]
    forms: [imbalance]
    lesson: cells
    tags: [class-imbalance]

  - id: accuracy-from-rates
    generator: confusion-matrix
    metrics: [accuracy]
    forms: [base-rate]
    lesson: decisions
    tags: [class-imbalance]

  - id: more-thresholds
    generator: confusion-matrix
    metrics: [accuracy, specificity, f1, npv, fnr, balanced-accuracy, mcc]
    forms: [threshold]
    lesson: decisions
    tags: [thresholds]
