title: Metric drills
description: >-
  Calculations with new numbers at every review, each taught first by a worked example. A wrong answer is traced to the
  mistake behind it. Model-written, with invented settings.
requires: [ml-glossary]

lessons:
  - id: splits
    title: Count the rows in a split
    needs: [ml-glossary/rounds]
    text: |
      ## Rows in each round

      In k-fold cross-validation, each round holds out one fold and trains on the
      other k − 1. Suppose that 600 rows go into 4 folds.

      1. One fold has 600/4 = 150 rows. They are held out and scored.
      2. The model trains on the rest, which is 600 − 150 = 450 rows.

      ## Positives in a stratified split

      A stratified split takes the same proportion from every class. Suppose that
      80 of 2,000 rows are positive, and that 25% of the rows go to the test set.

      1. The test set gets 25% of the positives, which is 0.25 × 80 = 20.
      2. The other 80 − 20 = 60 positives are left for training.

      You may type your working, such as `600 - 600/4`, in place of the answer.

  - id: cells
    title: From four cells to a metric
    needs: [ml-glossary/ratios]
    text: |
      ## First label the cells

      Find the positive class, and then read the headings, because the actual
      classes may be in the rows or in the columns. Here spam is positive.

      | | Actually spam | Actually genuine |
      |---|---|---|
      | **Predicted spam** | 30 | 10 |
      | **Predicted genuine** | 20 | 140 |

      The top row was predicted positive, so it holds TP = 30 and FP = 10. The
      bottom row was predicted negative, so it holds FN = 20 and TN = 140.

      ## Then choose the denominator

      With TP = 30, FP = 10, FN = 20 and TN = 140, there are 200 emails.

      | Metric | Formula | Working |
      |---|---|---|
      | Accuracy | (TP + TN) / all cases | 170/200 = 85.00% |
      | Precision | TP / (TP + FP) | 30/40 = 75.00% |
      | Recall | TP / (TP + FN) | 30/50 = 60.00% |
      | Specificity | TN / (TN + FP) | 140/150 = 93.33% |
      | F1 | 2TP / (2TP + FP + FN) | 60/90 = 66.67% |

      Work from the counts, and round only the final answer.

      ## When the counts come as a story

      “Of 200 emails, 50 are spam. The filter flags 40 emails, and 30 of those are
      spam.” The story gives totals, so you must subtract to find the cells.

      1. The flagged emails that are spam are the true positives, so TP = 30.
      2. The other flagged emails are genuine, so FP = 40 − 30 = 10.
      3. The rest of the spam was not flagged, so FN = 50 − 30 = 20.
      4. Every other email is a true negative, so TN = 200 − 30 − 10 − 20 = 140.

  - id: rare
    title: More ratios, and rare classes
    needs: [ml-glossary/classes]
    text: |
      ## Three more ratios

      Take a spam filter with TP = 30, FP = 10, FN = 20 and TN = 140.

      | Metric | Formula | Working |
      |---|---|---|
      | False positive rate | FP / (FP + TN) | 10/150 = 6.67% |
      | False negative rate | FN / (FN + TP) | 20/50 = 40.00% |
      | Negative predictive value | TN / (TN + FN) | 140/160 = 87.50% |

      ## Balanced accuracy and MCC

      Take TP = 30, FP = 10, FN = 20 and TN = 140. Balanced accuracy is the mean
      of recall and specificity, so it is (30/50 + 140/150)/2 = 76.67%.

      The Matthews correlation coefficient (MCC) takes three steps.

      1. The numerator is TP × TN − FP × FN, or 30 × 140 − 10 × 20 = 4,000.
      2. Multiply the two row totals and the two column totals of the confusion
         matrix: 40 × 160 × 50 × 150 = 48,000,000.
      3. Divide by the square root of that: 4,000/√48,000,000 = 0.577.

      ## A model that always gives one answer

      Write down the four cells first. Say that 20 of 500 cases are positive.

      | The model always says | TP | FP | FN | TN |
      |---|---|---|---|---|
      | Negative | 0 | 0 | 20 | 480 |
      | Positive | 20 | 480 | 0 | 0 |

      Then use the usual formula. A zero numerator gives 0, so the first model's
      recall is 0/20 = 0%. A zero denominator makes a metric **undefined**, so its
      precision, 0/0, has no value. Type `undefined` for that.

      MCC is the exception. By convention it is reported as 0 when its denominator
      is zero, so either answer is right.

      ## A model that makes exceptions

      Say that 20 of 500 cases are positive. A model labels every case negative,
      except for 3 positives and 2 negatives that it labels positive.

      The exceptions give TP = 3 and FP = 2. That leaves FN = 20 − 3 = 17 and
      TN = 480 − 2 = 478. Accuracy is 481/500 = 96.20%, but recall is only 15%.

  - id: prevalence
    title: From rates to counts
    needs: [ml-glossary/classes]
    text: |
      ## Imagine 10,000 cases

      When a problem gives only rates, turn them into counts. Suppose that
      prevalence is 2%, recall is 90% and specificity is 95%.

      1. There are 0.02 × 10,000 = 200 positives, and so 9,800 negatives.
      2. Recall applies to the positives, so TP = 0.90 × 200 = 180.
      3. The other positives are missed, so FN = 200 − 180 = 20.
      4. Specificity applies to the negatives, so TN = 0.95 × 9,800 = 9,310.
      5. The other negatives are flagged, so FP = 9,800 − 9,310 = 490.

      Now any metric follows. Precision is 180/(180 + 490) = 26.87%, the negative
      predictive value is 9,310/(9,310 + 20) = 99.79%, and accuracy is (180 +
      9,310)/10,000 = 94.90%.

  - id: decisions
    title: Work with scores and thresholds
    needs: [ml-glossary/scores]
    text: |
      ## Count again at the new threshold

      Three positive cases score 0.9, 0.6 and 0.4. Four negative cases score 0.7,
      0.4, 0.3 and 0.1. A score at or above the threshold is predicted positive.

      | Threshold | TP | FN | FP | TN | Recall | Precision |
      |---|---|---|---|---|---|---|
      | 0.5 | 2 | 1 | 1 | 3 | 66.67% | 66.67% |
      | 0.4 | 3 | 0 | 2 | 2 | 100.00% | 60.00% |

      Lowering the threshold to 0.4 moves both cases that score 0.4. The positive
      one goes from FN to TP, and the negative one from TN to FP.

      ## Find the AUC by counting pairs

      Pair every positive case with every negative case, and count the pairs in
      which the positive case has the higher score. A tie counts as half.

      Against the negative scores 0.7, 0.4, 0.3 and 0.1:

      1. The positive case that scores 0.9 beats all 4.
      2. The one that scores 0.6 beats 3.
      3. The one that scores 0.4 beats 2 and ties with one, which makes 2.5.

      There are 3 × 4 = 12 pairs, so the AUC is (4 + 3 + 2.5)/12 = 0.792.

  - id: costs
    title: Put a price on errors
    needs: [ml-glossary/costs]
    text: |
      ## Total cost

      Multiply each kind of error by its cost, and add the results. Suppose that a
      false negative costs $50 and a false positive costs $10.

      | Model | FN | FP | Total cost in dollars |
      |---|---|---|---|
      | P | 20 | 10 | 20 × 50 + 10 × 10 = 1,100 |
      | Q | 5 | 60 | 5 × 50 + 60 × 10 = 850 |

      Model Q makes more errors, but it is cheaper because it avoids the costly
      kind.

      ## Cost-sensitive accuracy and F-beta

      Take TP = 30, FP = 10, FN = 20 and TN = 140.

      For cost-sensitive accuracy, multiply each error count by its cost, and then
      work out accuracy as usual. If a false negative costs 5 and a false positive
      costs 1, it is 170/(170 + 5 × 20 + 1 × 10) = 60.71%.

      For F2, β is 2, so β² is 4. Precision is 0.75 and recall is 0.60.

      > F2 = 5 × precision × recall / (4 × precision + recall)

      That comes to 5 × 0.75 × 0.60/(4 × 0.75 + 0.60) = 0.625.

  - id: report
    title: Work with more than two classes
    needs: [ml-glossary/reports]
    text: |
      ## One class at a time

      | | Predicted apple | Predicted pear | Predicted plum |
      |---|---|---|---|
      | **Actually apple** | 6 | 4 | 0 |
      | **Actually pear** | 2 | 27 | 1 |
      | **Actually plum** | 0 | 2 | 8 |

      To score apples, treat apple as positive and all other fruit as negative. TP
      is 6, where the apple row meets the apple column. FN is the rest of that
      row, 4, and FP is the rest of that column, 2.

      So precision is 6/8 = 75.00%, recall is 6/10 = 60.00%, and F1 is 12/18 =
      66.67%. The support is the 10 actual apples.

      ## All the classes together

      The recalls of apple, pear and plum are 60%, 90% and 80%, and their supports
      are 10, 30 and 10.

      - The macro average is their plain mean, (60 + 90 + 80)/3 = 76.67 per cent.
      - The weighted average multiplies each by its support first, which gives (60
        × 10 + 90 × 30 + 80 × 10)/50 = 82 per cent.
      - Accuracy is the right predictions over all cases, (6 + 27 + 8)/50 = 82%.

      Precision and F1 are averaged in the same way. Macro F1 is the mean of the
      classes' F1 scores, not the F1 of the macro precision and recall.

  - id: errors
    title: Calculate regression errors
    needs: [ml-glossary/errors]
    text: |
      ## Start with the residuals

      Subtract each predicted value from the actual value. Then write down the
      absolute value and the square of each residual.

      | Case | 1 | 2 | 3 | 4 |
      |---|---|---|---|---|
      | Actual | 12 | 15 | 20 | 9 |
      | Predicted | 10 | 16 | 14 | 12 |
      | Residual | 2 | −1 | 6 | −3 |
      | Absolute value | 2 | 1 | 6 | 3 |
      | Square | 4 | 1 | 36 | 9 |

      ## Then summarise them

      - MAE is the mean of the absolute values, (2 + 1 + 6 + 3)/4 = 3.
      - MSE is the mean of the squares, (4 + 1 + 36 + 9)/4 = 12.5.
      - RMSE is the square root of MSE, √12.5 = 3.54.
      - For the median absolute error, sort the absolute values to get 1, 2, 3, 6,
        and take the middle one. An even count has two middle values, so take
        their mean, (2 + 3)/2 = 2.5.

      Each mean divides by the number of cases, n, and not by n − 1.

  - id: explained
    title: Calculate a variance and R²
    needs: [ml-glossary/explained]
    text: |
      ## Variance

      Take the values 12, 15, 20 and 9.

      1. Their mean is 56/4 = 14.
      2. Their deviations from the mean are −2, 1, 6 and −5.
      3. The squared deviations add up to 4 + 1 + 36 + 25 = 66.

      If these n values are the whole population, the variance is 66/4 = 16.5.

      If they are a sample, divide by n − 1, so the **sample variance** is 66/3
      = 22. A sample lies closer to its own mean than to the population's, and the
      smaller divisor makes up for that.

      ## R²

      A model predicts 10, 16, 14 and 12 for the actual values 12, 15, 20 and 9.

      1. The total sum of squares (TSS) is the 66 that we have just found.
      2. The residuals are 2, −1, 6 and −3, so the residual sum of squares (RSS)
         is 4 + 1 + 36 + 9 = 50.
      3. R² is 1 − RSS/TSS, which is 1 − 50/66 = 0.242.

      A problem about a least-squares line may give the explained sum of squares
      (ESS) instead. Then TSS = ESS + RSS, and R² = ESS/TSS. With an ESS of 90 and
      an RSS of 30, R² is 90/(90 + 30) = 0.75.

  - id: information
    title: Calculate entropy and cross-entropy
    needs: [ml-glossary/losses]
    text: |
      ## Entropy

      A node holds three classes, with 8, 4 and 4 cases.

      1. Divide by the 16 cases to get the proportions 0.5, 0.25 and 0.25.
      2. Their logarithms to base 2 are −1, −2 and −2.
      3. Multiply each proportion by its logarithm, change the sign, and add. That
         gives 0.5 × 1 + 0.25 × 2 + 0.25 × 2 = 1.5 bits.

      If your calculator has no log₂ key, divide ln p by ln 2.

      ## Binary cross-entropy

      A model gives two cases the probabilities 0.8 and 0.4 of being in class 1.
      Their actual classes are 1 and 0.

      1. Find the probability given to each case's actual class. For the first it
         is 0.8. The second is in class 0, so for it we take 1 − 0.4 = 0.6.
      2. Take −ln of each, which gives 0.223 and 0.511.
      3. The loss is their mean, (0.223 + 0.511)/2 = 0.367.

  - id: distances
    title: Calculate distances and similarities
    needs: [ml-glossary/likeness]
    text: |
      ## Two distances and a cosine

      Take the vectors (1, 2, 2) and (4, 2, 6). Their absolute differences,
      position by position, are 3, 0 and 4.

      - The Manhattan distance adds them up, so it is 3 + 0 + 4 = 7.
      - The Euclidean distance is √(3² + 0² + 4²) = 5.

      The cosine similarity takes three steps.

      1. The dot product is 1 × 4 + 2 × 2 + 2 × 6 = 20.
      2. The lengths are √(1 + 4 + 4) = 3 and √(16 + 4 + 36) = 7.483.
      3. Divide by both lengths to get 20/(3 × 7.483) = 0.891.

      ## Pearson correlation

      Take x = (1, 2, 3) and y = (2, 7, 6), whose means are 2 and 5.

      1. Subtract the means to get the deviations (−1, 0, 1) and (−3, 2, 1).
      2. Multiply them in pairs and add, which gives 3 + 0 + 1 = 4.
      3. The squared deviations add up to 2 for x and 14 for y.
      4. The correlation is 4/√(2 × 14) = 0.756.

  - id: formulas
    title: Carry out a test
    needs: [ml-glossary/tables]
    text: |
      ## Decide from a p-value

      Reject the null hypothesis when the p-value is at or below alpha. With alpha
      at 0.05, the p-values 0.003 and 0.04 lead to rejection, and 0.08 does not.

      ## Chi-squared for goodness of fit

      Three pages should be equally popular, and they get 26, 18 and 16 visitors.

      1. Each page's expected count is 60/3 = 20.
      2. The observed counts differ from that by 6, −2 and −4.
      3. Square each difference, divide it by the expected count, and add. The
         statistic is 36/20 + 4/20 + 16/20 = 2.8.

      ## Chi-squared for independence

      | | Bought | Did not buy | Total |
      |---|---|---|---|
      | **Saw the advert** | 30 | 10 | 40 |
      | **Did not see it** | 30 | 30 | 60 |
      | **Total** | 60 | 40 | 100 |

      Each expected count is its row total times its column total, over the grand
      total. The first is 40 × 60/100 = 24, and the others are 16, 36 and 24.

      ## Finish the test

      The observed counts are 30, 10, 30 and 30, and the expected counts are 24,
      16, 36 and 24.

      1. Every observed count is 6 away from its expected count, so the statistic
         is 36/24 + 36/16 + 36/36 + 36/24 = 6.25.
      2. There is (2 − 1) × (2 − 1) = 1 degree of freedom. The statistic is above
         the critical value of 3.84, so reject independence at the 5% level.

  - id: mixed
    title: Mixed practice with every metric
    needs: [ml-glossary/tables]
    text: |
      ## The formulas once more

      | Metric | Formula |
      |---|---|
      | Accuracy | (TP + TN) / all cases |
      | Precision | TP / (TP + FP) |
      | Negative predictive value | TN / (TN + FN) |
      | Recall | TP / (TP + FN) |
      | False negative rate | FN / (TP + FN) |
      | Specificity | TN / (TN + FP) |
      | False positive rate | FP / (TN + FP) |
      | F1 | 2TP / (2TP + FP + FN) |
      | Balanced accuracy | (recall + specificity) / 2 |
      | MCC | (TP × TN − FP × FN) / √(the product of the four totals) |

      ## Find the four cells first

      - In a story, subtract from the totals. If 40 cases are flagged and 30 of
        them are positive, then FP = 40 − 30 = 10.
      - With scores, predict positive for every score at or above the threshold,
        and count again.
      - If the model always gives one answer, two cells are 0. A metric whose
        denominator is then 0 is undefined, although MCC may be given as 0.

      Then use the formula. With FP = 10 and TN = 140, for example, the false
      positive rate is 10/150 = 6.67%.

      ## A count is missing from the denominator

      Some problems give a metric and ask for a lost count. Find the whole
      denominator first, and then subtract the counts that you know.

      Suppose that recall is 60% and TP = 30, and that FN is lost.

      1. Recall is TP / (TP + FN), so 30 is 60% of the denominator.
      2. The denominator is therefore 30/0.60 = 50.
      3. That leaves FN = 50 − 30 = 20.

      F1 works in the same way, with 2TP in place of TP.

      ## A count is missing from the numerator

      Suppose that accuracy is 85%, with TP = 30, FP = 10 and FN = 20, and that TN
      is lost. Work from the part of the denominator that you know in full.

      1. The errors come to 10 + 20 = 30 cases.
      2. If 85% of the cases are right, the errors are the other 15%.
      3. The number of cases is therefore 30/0.15 = 200.
      4. That leaves TN = 200 − 30 − 10 − 20 = 140.

cards:
  - id: fold-sizes
    question: '{n} rows go into {k} equal folds for cross-validation. How many rows train the model in each round?'
    variables: {k: 4..10, size: 20..90, n: k * size}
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
        explanation: That adds up the training rows of all {k} rounds. The question asks about one round.
      - number: n - 2 * size
        mistake: Mixes up the roles of the splits
        explanation: That holds out two folds of {size}. Each round holds out only one.
      - number: k - 1
        mistake: Counts folds instead of rows
        explanation: That is the number of training folds. Each of them has {size} rows.
      - number: n - k
        mistake: Counts folds instead of rows
        explanation: That holds out {k} rows. Each round holds out a whole fold of {size}.
      - number: n - 1
        mistake: Confuses k-fold with leave-one-out
        explanation: That holds out a single row. With {k} folds, each round holds out {size}.
      - number: 2 * size
        mistake: Swaps training and validation folds
        explanation: That is only two folds of {size}. All the folds but one train the model.
    hint: Find the size of one fold first.
    lesson: splits
    tags: [data-splits, cross-validation]

  - id: stratified-counts
    question: >-
      A data set has {n} rows, of which {positives} are positive. A stratified split puts {share}% of the rows in the
      test set. How many positives does the test set get?
    variables: {n: 1000..3000 step 200, positives: [40, 80, 120, 200, 320, 480, 800], share: [15, 20, 25, 30, 40]}
    number: positives * share / 100
    solution: Each class is split in the same proportion, so the test set gets {share}% of {positives}.
    mistakes:
      - number: n * share / 200
        mistake: Misreads what stratifying does
        explanation: That is half of the test set. Stratifying keeps the proportion at {positives} in {n}.
      - number: positives * (100 - share) / 100
        mistake: Mixes up the roles of the splits
        explanation: Those are the positives left for training, after {share}% are taken.
      - number: n * share / 100
        mistake: Counts all the rows instead of one class
        explanation: That is {share}% of all {n} rows, negatives included.
      - number: positives * share / 200
        mistake: Mixes up the roles of the splits
        explanation: That shares the {share}% with a validation set. Here the test set gets all of it.
      - number: round(positives / share)
        mistake: Miscalculates a percentage
        explanation: That divides {positives} by {share}. To take {share}%, multiply by {share}/100.
      - number: round(100 * positives / n)
        mistake: Gives a rate for a count
        explanation: That is about the percentage of rows that are positive. The question asks for a count.
      - number: positives / 2
        mistake: Misreads what stratifying does
        explanation: That is half of the {positives} positives. The test set gets {share}% of each class.
    hint: Each class is split separately, in the same proportion.
    lesson: splits
    tags: [data-splits, class-imbalance]
    needs: [ml-glossary/stratified]

  - id: first-metrics
    generator: confusion-matrix
    metrics: [accuracy, recall, precision, specificity, f1]
    forms: [value]
    hint: Write down TP, FP, FN and TN first. Then ask which cases the metric is a proportion of.
    lesson: cells
    tags: [classification-metrics]
    needs: [ml-glossary/confusion-matrix]

  - id: first-pairs
    generator: confusion-matrix
    metrics: [recall, precision]
    forms: [pair]
    hint: Write down TP, FP, FN and TN first. Then ask which cases the metric is a proportion of.
    lesson: cells
    tags: [classification-metrics]
    needs: [ml-glossary/confusion-matrix]

  - id: first-stories
    generator: confusion-matrix
    metrics: [accuracy, recall, precision, specificity, f1]
    forms: [story]
    hint: Draw the four cells, put in the count that the story gives, and subtract from the totals to find the others.
    lesson: cells
    tags: [classification-metrics]
    needs: [ml-glossary/confusion-matrix]

  - id: always-one-class
    generator: confusion-matrix
    metrics: [accuracy, recall, precision, f1]
    forms: [imbalance]
    hint: Write down the four cells first. Two of them are small or 0, so check whether the denominator is 0.
    lesson: rare
    tags: [class-imbalance, classification-metrics]
    needs: [ml-glossary/class-imbalance]

  - id: more-metrics
    generator: confusion-matrix
    metrics: [npv, fpr, fnr, balanced-accuracy]
    forms: [value]
    hint: Write down TP, FP, FN and TN first. Then ask which cases the metric is a proportion of.
    lesson: rare
    tags: [classification-metrics]

  - id: correlation
    generator: confusion-matrix
    metrics: [mcc]
    forms: [value]
    hint: The numerator compares the two diagonals. The denominator uses the row and column totals.
    lesson: rare
    tags: [classification-metrics]

  - id: base-rates
    generator: confusion-matrix
    metrics: [precision, npv]
    forms: [base-rate]
    hint: Imagine 10,000 cases, and split them into actual positives and actual negatives first.
    lesson: prevalence
    tags: [class-imbalance]
    needs: [ml-glossary/prevalence]

  - id: accuracy-from-rates
    generator: confusion-matrix
    metrics: [accuracy]
    forms: [base-rate]
    hint: Imagine 10,000 cases, and split them into actual positives and actual negatives first.
    lesson: prevalence
    tags: [class-imbalance]
    needs: [ml-glossary/prevalence]

  - id: moving-the-threshold
    generator: confusion-matrix
    metrics: [recall, precision, fpr]
    forms: [threshold]
    hint: Decide for each case whether its score reaches the new threshold, and count the four cells again.
    lesson: decisions
    tags: [thresholds]
    needs: [ml-glossary/threshold]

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
    where: 0 < total < 12
    number: total / 12
    decimals: 3
    solution: |-
      Taken in turn, the three positives score higher than {wins} of the four negatives.
      AUC = pairs in the right order / all pairs = {total}/(3 × 4)
    mistakes:
      - number: 1 - total / 12
        mistake: Uses the wrong positive class
        explanation: That counts pairs in which the negative case scores higher. The positive does in {total} of 12.
      - number: (sum(positives >= 0.5) + sum(negatives < 0.5)) / 7
        mistake: Takes accuracy for another metric
        explanation: That is the accuracy at a threshold of 0.5. AUC has no threshold; it compares all 12 pairs.
      - number: total / 21
        mistake: Divides by the total
        explanation: That divides {total} by all 21 pairs. Only the 12 with one case of each class count.
      - number: sum(positives >= 0.5) / 3
        mistake: Takes one threshold for the whole curve
        explanation: That is the recall at a threshold of 0.5. AUC compares all 12 pairs instead.
      - number: total / 7
        mistake: Divides by the total
        explanation: That divides {total} by the 7 cases. Divide by the 12 pairs.
      - number: mean(positives)
        mistake: Takes scores for the AUC
        explanation: That is the mean of {positives}. AUC depends only on the order of the scores.
      - number: (wins[0] + wins[1]) / 8
        mistake: Leaves pairs out of the AUC
        explanation: That leaves out the highest positive score. Count all of {wins}, over 12 pairs.
      - number: (wins[1] + wins[2]) / 12
        mistake: Leaves pairs out of the AUC
        explanation: That leaves out the lowest positive score. Count all of {wins}.
      - number: wins[1] / 4
        mistake: Leaves pairs out of the AUC
        explanation: That compares only the middle positive score with the negatives. Count all of {wins}, over 12 pairs.
    hint: Compare each positive case with each negative case.
    lesson: decisions
    tags: [thresholds, classification-metrics]

  - id: cheaper-model
    generator: confusion-matrix
    forms: [cost]
    hint: Price the two kinds of error separately for each model.
    lesson: costs
    tags: [thresholds, class-imbalance]
    needs: [ml-glossary/false-positive, ml-glossary/false-negative]

  - id: cost-sensitive-accuracy
    question: >-
      A model has TP = {tp}, FP = {fp}, FN = {fn} and TN = {tn}. A false negative costs {cost} and a false positive
      costs 1. With each error count multiplied by its cost, what is the **cost-sensitive accuracy**?
    variables: {tp: 20..60, fp: 4..60, fn: 4..40, tn: 30..150, cost: 2..6, right: tp + tn}
    where: fp != fn
    number: right / (right + cost * fn + fp)
    decimals: 3
    solution: |-
      There are {right} right predictions, and the errors are weighted by their costs.
      Cost-sensitive accuracy = {right}/({right} + {cost} × {fn} + {fp})
    mistakes:
      - number: right / (right + fn + fp)
        mistake: Ignores the costs of errors
        explanation: That is plain accuracy. Multiply the {fn} false negatives by their cost of {cost} first.
      - number: right / (right + fn + cost * fp)
        mistake: Swaps false positives and false negatives
        explanation: That charges {cost} for each false positive. It is a false negative that costs {cost}.
      - number: (cost * fn + fp) / (right + cost * fn + fp)
        mistake: Gives the complement
        explanation: That is the weighted share of errors. The {right} right predictions belong in the numerator.
      - number: right / (right + cost * (fn + fp))
        mistake: Ignores the costs of errors
        explanation: That charges {cost} for every error. A false positive costs only 1.
      - number: right / (right + cost * fn)
        mistake: Optimises one error alone
        explanation: That leaves out the {fp} false positives, which cost 1 each.
      - number: tp / (tp + cost * fn + fp)
        mistake: Leaves out the true negatives
        explanation: That leaves out the {tn} true negatives, which are right predictions too.
    hint: Only the two error counts are multiplied, and both are in the denominator.
    lesson: costs
    tags: [thresholds]

  - id: f-beta
    question: A model has a precision of {precision} and a recall of {recall}. What is its **F2 score** (β = 2)?
    variables: {precision: 0.2..0.95 step 0.05, recall: 0.2..0.95 step 0.05}
    where: abs(precision - recall) > 0.12
    number: 5 * precision * recall / (4 * precision + recall)
    decimals: 3
    solution: |-
      F-beta is (1 + β²) × precision × recall / (β² × precision + recall), and β² is 4.
      F2 = 5 × {precision} × {recall}/(4 × {precision} + {recall})
    mistakes:
      - number: 5 * precision * recall / (precision + 4 * recall)
        mistake: Swaps precision and recall
        explanation: That is F0.5, which favours precision. In the denominator, the 4 multiplies the precision.
      - number: 2 * precision * recall / (precision + recall)
        mistake: Thinks F1 weighs error costs
        explanation: That is F1, which weights {precision} and {recall} equally. F2 gives recall more weight.
      - number: (precision + 4 * recall) / 5
        mistake: Uses the plain mean for F1
        explanation: That is a weighted arithmetic mean of {precision} and {recall}. F-beta is a harmonic mean.
      - number: 3 * precision * recall / (2 * precision + recall)
        mistake: Misremembers the F-beta formula
        explanation: That uses β = 2 where the formula has β² = 4.
      - number: 2 * precision * recall / (4 * precision + recall)
        mistake: Misremembers the F-beta formula
        explanation: That keeps the 2 of F1 in the numerator. For F2 it is 1 + β² = 5.
      - number: 4 * precision * recall / (4 * precision + recall)
        mistake: Misremembers the F-beta formula
        explanation: That has β² = 4 in the numerator, where 1 + β² = 5 belongs.
      - number: 5 * precision * recall / (2 * precision + recall)
        mistake: Misremembers the F-beta formula
        explanation: That has β = 2 in the denominator, where β² = 4 belongs.
      - number: 5 * precision * recall / (3 * precision + recall)
        mistake: Misremembers the F-beta formula
        explanation: That has 1 + β = 3 in the denominator, where β² = 4 belongs.
    hint: Start from the formula for F1, and put in β² and 1 + β².
    lesson: costs
    tags: [thresholds]
    needs: [ml-glossary/f-beta]

  - id: classification-report
    generator: confusion-matrix
    forms: [multiclass]
    hint: For one class, only its own row and its own column matter.
    lesson: report
    tags: [classification-metrics, class-imbalance]
    needs: [ml-glossary/macro-average, ml-glossary/weighted-average]

  - id: residual
    question: A model predicts that a delivery will take {predicted} minutes. It takes {actual}. What is the residual?
    variables: {steps: -12..12, scale: [1, 2, 5], error: steps * scale, actual: 25..160, predicted: actual - error}
    where: [abs(error) > 1, predicted > 15]
    number: actual - predicted
    unit: minutes
    solution: Residual = actual − predicted = {actual} − {predicted} = {error}
    mistakes:
      - number: predicted - actual
        mistake: Gets the residual's sign wrong
        explanation: That is {predicted} − {actual}. A residual starts from the actual value.
      - number: error ^ 2
        mistake: Confuses absolute and squared error
        explanation: That is the square of {error}. A residual is not squared.
      - number: round(100 * error / actual)
        mistake: Confuses absolute and relative error
        explanation: That is {error} as a percentage of {actual}, rounded. A residual is in minutes.
      - number: round(-100 * error / actual)
        mistake: Confuses absolute and relative error
        explanation: >-
          That is {predicted} − {actual} as a percentage of {actual}. Subtract the other way, and stop there.
      - number: round(-100 * error / predicted)
        mistake: Confuses absolute and relative error
        explanation: >-
          That is {predicted} − {actual} as a percentage of {predicted}. Subtract the other way, and stop there.
      - number: -(error ^ 2)
        mistake: Confuses absolute and squared error
        explanation: That is the square of {error} with a minus sign. A residual is not squared.
      - number: round(100 * error / predicted)
        mistake: Confuses absolute and relative error
        explanation: That is {error} as a percentage of {predicted}, rounded. A residual is in minutes.
    hint: The sign matters. Which of the two values comes first?
    lesson: errors
    tags: [regression-metrics]

  - id: mae
    question: |-
      A model forecasts a bakery's daily sales of cakes. What is its **MAE**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      actual: 5 of 95..160
      steps: 5 of -9..9
      scale: one of 1, 2, 3, 5, 10
      residuals: steps * scale
      predicted: actual - residuals
      absolute: abs(residuals)
      total: sum(absolute)
    where: [min(residuals) < 0, max(residuals) > 0]
    number: total / 5
    decimals: 2
    solution: |-
      The residuals are {residuals}.
      Their absolute values are {absolute}.
      MAE = {total}/5
    mistakes:
      - number: abs(mean(residuals))
        mistake: Lets errors cancel out
        explanation: You averaged {residuals} with their signs. Take their absolute values first.
      - number: mean(residuals ^ 2)
        mistake: Confuses absolute and squared error
        explanation: That is the MSE. MAE averages {absolute} without squaring them.
      - number: median(absolute)
        mistake: Confuses mean and median error
        explanation: That is the median of {absolute}. MAE is their mean.
      - number: total
        mistake: Gives the sum for the mean
        explanation: That is the total. Divide {total} by the 5 days.
      - number: total / 4
        mistake: Mixes up dividing by n and by n − 1
        explanation: That divides {total} by 4. MAE is a plain mean, so divide by all 5 days.
      - number: total / 10
        mistake: Divides by the wrong count
        explanation: That divides {total} by all 10 numbers. There are 5 residuals, one for each day.
      - number: sqrt(total / 5)
        mistake: Takes a needless square root
        explanation: That is the square root of {total}/5. Nothing was squared, so MAE takes no root.
      - number: sqrt(mean(residuals ^ 2))
        mistake: Confuses absolute and squared error
        explanation: That is the RMSE. MAE averages {absolute} without squaring them.
    hint: Find the residuals first. What should happen to their signs?
    lesson: errors
    tags: [regression-metrics]

  - id: mse
    question: |-
      A model forecasts the visitors to a museum on four days. What is its **MSE**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      actual: 4 of 60..95
      steps: 4 of -5..5
      scale: one of 1, 2, 3, 5, 10
      residuals: steps * scale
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
      - number: total / 8
        mistake: Divides by the wrong count
        explanation: That divides {total} by all 8 numbers. There are 4 residuals, one for each day.
      - number: sum(abs(residuals)) ^ 2 / 4
        mistake: Confuses absolute and squared error
        explanation: That adds the absolute values of {residuals} and then squares. Square each one first.
    hint: Find the residuals, and then read the name of the metric from right to left.
    lesson: errors
    tags: [regression-metrics]

  - id: rmse
    question: A model of journey times has residuals of {residuals} minutes. What is its **RMSE**?
    variables:
      steps: 4 of -6..6
      scale: one of 1, 2, 3, 5, 10
      residuals: steps * scale
      squares: residuals ^ 2
      total: sum(squares)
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
      - number: abs(mean(residuals))
        mistake: Lets errors cancel out
        explanation: You averaged {residuals} with their signs. Square each one first.
      - number: sqrt(mean(abs(residuals)))
        mistake: Confuses absolute and squared error
        explanation: That is the square root of the MAE. The mean under the root is that of {squares}.
    hint: Read the name of the metric from right to left for the order of the steps.
    lesson: errors
    tags: [regression-metrics]

  - id: median-absolute-error
    question: A model of repair times has residuals of {residuals} minutes. What is its **median absolute error**?
    variables:
      steps: 4 distinct -12..12
      far: 20..40
      scale: one of 1, 2, 3, 5
      usual: steps * scale
      outlier: far * scale
      residuals: '[usual[0], usual[1], outlier, usual[2], usual[3]] * sign'
      sign: one of -1, 1
      absolute: sorted(abs(residuals))
    number: median(absolute)
    decimals: 1
    unit: minutes
    solution: Sorted, the absolute values are {absolute}. The median is the third of the five.
    explanation: The error of {outlier} could double without moving the median. It would move the MAE.
    mistakes:
      - number: mean(absolute)
        mistake: Confuses mean and median error
        explanation: That is the mean of {absolute}, which the {outlier} pulls up.
      - number: abs(median(residuals))
        mistake: Lets errors cancel out
        explanation: You took the median of {residuals} with their signs. Take their absolute values first.
      - number: outlier
        mistake: Takes a median without sorting
        explanation: The {outlier} is in the middle only before the absolute values are sorted.
      - number: (absolute[1] + absolute[2]) / 2
        mistake: Drops an outlier before taking the median
        explanation: That is the median without the {outlier}. Keep all five values.
      - number: absolute[1]
        mistake: Miscounts the middle of a list
        explanation: That is the second of {absolute}. The middle of five values is the third.
      - number: absolute[3]
        mistake: Miscounts the middle of a list
        explanation: That is the fourth of {absolute}. The middle of five values is the third.
      - number: (absolute[0] + outlier) / 2
        mistake: Miscounts the middle of a list
        explanation: That is halfway between the ends of {absolute}. The median is the middle value.
      - number: absolute[0]
        mistake: Miscounts the middle of a list
        explanation: That is the smallest of {absolute}. The median is the middle value.
    hint: Deal with the signs before you sort.
    lesson: errors
    tags: [regression-metrics]

  - id: variance
    question: A sample of five parcels weighs {weights} kg. What is the unbiased **sample variance**?
    variables:
      steps: 5 of 1..9
      scale: one of 1, 2, 3, 5
      weights: steps * scale
      centre: mean(weights)
      squares: (weights - centre) ^ 2
      total: sum(squares)
    where: [sum(steps) % 5 = 0, total > 4]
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
      - number: mean(abs(weights - centre))
        mistake: Confuses absolute and squared error
        explanation: That averages the absolute deviations from {centre}. A variance uses their squares.
      - number: sum(weights ^ 2) / 4
        mistake: Forgets to subtract the mean
        explanation: That squares the weights themselves. Subtract their mean of {centre} first.
      - number: sum(abs(weights - centre)) ^ 2 / 4
        mistake: Confuses absolute and squared error
        explanation: That adds the absolute deviations from {centre} and then squares. Square each one first.
      - number: total / 3
        mistake: Divides by the wrong count
        explanation: That divides {total} by n − 2. Only the mean was estimated, so divide by n − 1 = 4.
    hint: Start from the mean, and remember that these parcels are only a sample.
    lesson: explained
    tags: [statistics]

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
        explanation: That is the explained variance score, which first subtracts the mean of {residuals}. R² does not.
      - number: 1 - sqrt(unexplained / total)
        mistake: Takes a needless square root
        explanation: That takes the square root of {unexplained}/{total}. R² compares the sums of squares themselves.
      - number: 1 - unexplained / 4 / total
        mistake: Misreads what R² compares
        explanation: That divides the MSE by the total sum of squares. Compare the two sums, {unexplained} and {total}.
      - number: 1 - 4 * unexplained / total
        mistake: Misreads what R² compares
        explanation: That divides {unexplained} by the variance. Compare the two sums, {unexplained} and {total}.
      - number: 1 - total / unexplained
        mistake: Misreads what R² compares
        explanation: That has the ratio upside down. The residuals' {unexplained} belongs on top.
    hint: Compare the model's squared errors with those of always predicting the mean.
    lesson: explained
    tags: [regression-metrics]

  - id: r-squared-from-sums
    question: >-
      A least-squares line has an explained sum of squares of {explained} and a residual sum of squares of {residual}.
      What **proportion of the variance** does it explain?
    variables: {explained: 40..400 step 10, residual: 30..300 step 10}
    where: explained != residual
    number: explained / (explained + residual)
    decimals: 3
    solution: |-
      The proportion of the variance explained is R². The total sum of squares is the two sums added together.
      R² = {explained}/({explained} + {residual})
    mistakes:
      - number: residual / (explained + residual)
        mistake: Gives the complement
        explanation: That is the proportion left unexplained. Put the explained {explained} in the numerator.
      - number: 1 - residual / explained
        mistake: Misreads what R² compares
        explanation: That treats {explained} as the total sum of squares. The total is {explained} + {residual}.
      - number: sqrt(explained / (explained + residual))
        mistake: Confuses R² with its variants
        explanation: That is the square root of R². The proportion of the variance explained is R² itself.
      - number: explained / residual
        mistake: Misreads what R² compares
        explanation: That divides by the residual sum of squares. Divide by the total, {explained} + {residual}.
      - number: (explained / (explained + residual)) ^ 2
        mistake: Confuses R² with its variants
        explanation: That squares R² again. {explained} and {residual} are already sums of squares.
    hint: You need the total sum of squares, which is not given.
    lesson: explained
    tags: [regression-metrics]
    needs: [ml-glossary/r-squared]

  - id: entropy
    question: A node of a decision tree holds three classes, with {counts} cases. What is its **entropy**?
    variables:
      n: one of 40, 50, 100, 200
      steps: 2 of 1..8
      scale: one of 1, 1, 2
      others: steps * scale
      counts: '[n - sum(others), others]'
      p: counts / n
      terms: -p * log2(p)
    where: sum(others) < n
    number: sum(terms)
    decimals: 3
    unit: bits
    solution: |-
      As proportions of the {n} cases, the classes are {p}.
      Entropy = sum of −p × log₂ p = sum of {terms}
    mistakes:
      - number: -sum(p * ln(p))
        mistake: Uses the wrong base of logarithm
        explanation: That uses natural logarithms of {p}. An answer in bits needs logarithms to base 2.
      - number: -sum(terms)
        mistake: Drops the minus before a logarithm
        explanation: The logarithms of {p} are negative, and the minus makes entropy positive.
      - number: 1 - sum(p ^ 2)
        mistake: Confuses entropy with Gini impurity
        explanation: That is the Gini impurity of {p}, another measure of how mixed a node is. Entropy uses logarithms.
      - number: log2(3)
        mistake: Misreads entropy
        explanation: That is the entropy of three equal classes, the most possible. These have {counts} cases.
      - number: -sum(p * log10(p))
        mistake: Uses the wrong base of logarithm
        explanation: That takes logarithms of {p} to base 10. Bits need base 2.
      - number: -sum(log2(p))
        mistake: Misreads entropy
        explanation: That adds the logarithms of {p} as they are. Multiply each by its proportion first.
      - number: -mean(log2(p))
        mistake: Misreads entropy
        explanation: That gives the logarithms of {p} equal weights. Weight each by its proportion.
      - number: mean(terms)
        mistake: Divides by the wrong count
        explanation: That is the mean of {terms}. The proportions already weight the terms, so add them.
      - number: terms[1] + terms[2]
        mistake: Misreads entropy
        explanation: That leaves out the first class. Add all three of {terms}.
      - number: -sum(p * log2(p)) - sum((1 - p) * log2(1 - p))
        mistake: Misreads entropy
        explanation: That also adds a term for 1 minus each of {p}. Each class has just one term.
      - number: -2 * sum(p * ln(p))
        mistake: Uses the wrong base of logarithm
        explanation: That doubles the natural logarithms of {p}. For base 2, divide them by ln 2.
    hint: Turn the counts into proportions first.
    lesson: information
    tags: [loss-functions]

  - id: binary-cross-entropy
    question: |-
      What is the mean **binary cross-entropy** of these three cases, with natural logarithms?
      Actual class: {labels}
      Predicted probability of class 1: {chances}
    variables:
      labels: 3 of 0..1
      steps: 3 distinct 1..19
      step: one of 0.01, 0.02, 0.05
      given: 1 - steps * step
      chances: labels * given + (1 - labels) * (1 - given)
      losses: -ln(given)
    where: 0 < sum(labels) < 3
    number: mean(losses)
    decimals: 3
    solution: |-
      The probabilities given to the actual classes are {given}.
      Cross-entropy = mean of −ln of each = mean of {losses}
    mistakes:
      - number: -mean(ln(chances))
        mistake: Scores the wrong class's probability
        explanation: That takes the logarithms of {chances}. For a case of class 0, use 1 minus the probability.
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
      - number: mean(1 - given)
        mistake: Leaves out the logarithm
        explanation: That is the mean distance of {given} from 1. Cross-entropy takes −ln of each.
      - number: mean(labels * losses)
        mistake: Scores only the positive cases
        explanation: That counts no loss for class 0. All three of {losses} count.
      - number: sum(losses) / 2
        mistake: Mixes up dividing by n and by n − 1
        explanation: That divides the sum of {losses} by 2. Divide by all 3 cases.
    hint: For each case, find the probability that the model gave to its actual class.
    lesson: information
    tags: [loss-functions]

  - id: manhattan-distance
    question: What is the **Manhattan distance** between the points ({a}) and ({b})?
    variables:
      scale: one of 1, 2, 3, 5, 10, 30
      first: 3 of 0..9
      second: 3 of 0..9
      a: first * scale
      b: second * scale
      differences: a - b
      absolute: abs(differences)
    where: [min(differences) < 0, max(differences) > 0]
    number: sum(absolute)
    decimals: 2
    solution: The differences are {differences}. The distance is the sum of their absolute values, {absolute}.
    mistakes:
      - number: sqrt(sum(differences ^ 2))
        mistake: Mixes up similarity measures
        explanation: That is the Euclidean distance. The Manhattan distance adds {absolute} without squaring them.
      - number: abs(sum(differences))
        mistake: Lets errors cancel out
        explanation: You added {differences} with their signs. Take their absolute values first.
      - number: sum(differences ^ 2)
        mistake: Confuses absolute and squared error
        explanation: That adds the squares of {differences}. Add their absolute values instead.
      - number: max(absolute)
        mistake: Mixes up similarity measures
        explanation: That is only the largest of {absolute}. Add all three.
      - number: mean(absolute)
        mistake: Divides by the wrong count
        explanation: That is the mean of {absolute}. A distance adds them and takes no mean.
      - number: sum(a + b)
        mistake: Adds the points instead of subtracting
        explanation: That adds up the coordinates. Add their absolute differences, {absolute}.
      - number: sum(absolute) ^ 2
        mistake: Confuses absolute and squared error
        explanation: That squares the sum of {absolute}. The Manhattan distance squares nothing.
      - number: sum(a * b)
        mistake: Mixes up similarity measures
        explanation: That is the dot product. A distance starts from the differences, {differences}.
    hint: Think of walking along a grid of streets.
    lesson: distances
    tags: [features]

  - id: euclidean-distance
    question: What is the **Euclidean distance** between the points ({a}) and ({b})?
    variables:
      scale: one of 1, 2, 5, 10
      first: 3 of 0..9
      second: 3 of 0..9
      a: first * scale
      b: second * scale
      differences: a - b
      total: sum(differences ^ 2)
    where: [min(differences) < 0, max(differences) > 0]
    number: sqrt(total)
    decimals: 2
    solution: |-
      The differences are {differences}, and their squares add up to {total}.
      Distance = √{total}
    mistakes:
      - number: sum(abs(differences))
        mistake: Mixes up similarity measures
        explanation: That is the Manhattan distance. Square each of {differences}, add, and take the square root.
      - number: total
        mistake: Forgets the square root
        explanation: That is the sum of the squared differences. The distance is the square root of {total}.
      - number: sqrt(total / 3)
        mistake: Mixes up similarity measures
        explanation: That divides {total} by 3 first, as RMSE would. A distance takes no mean.
      - number: sqrt(sum((a + b) ^ 2))
        mistake: Adds the points instead of subtracting
        explanation: That squares the sums of the coordinates. Square their differences, {differences}.
      - number: sqrt(sum(abs(differences)))
        mistake: Confuses absolute and squared error
        explanation: That takes the root without squaring {differences} first.
      - number: abs(sum(differences))
        mistake: Lets errors cancel out
        explanation: You added {differences} before squaring. Square each one first.
      - number: sqrt(sum(a ^ 2) + sum(b ^ 2))
        mistake: Adds the points instead of subtracting
        explanation: That squares the coordinates themselves. Square their differences, {differences}.
    hint: Think of Pythagoras' theorem.
    lesson: distances
    tags: [features]

  - id: cosine-similarity
    question: Two documents have the word counts ({a}) and ({b}). What is their **cosine similarity**?
    variables:
      first: 3 of -2..6
      second: 3 of -2..6
      a: first * (first > 0)
      b: second * (second > 0)
      dot: sum(a * b)
      aa: sum(a ^ 2)
      bb: sum(b ^ 2)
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
      - number: dot / sqrt(aa)
        mistake: Thinks cosine measures size
        explanation: That divides {dot} by the first length only. Divide by √{bb} too.
      - number: dot / (sqrt(aa) + sqrt(bb))
        mistake: Adds what should be multiplied
        explanation: That divides {dot} by the sum of the lengths. Multiply √{aa} by √{bb}.
      - number: dot / (sum(a) * sum(b))
        mistake: Mixes up similarity measures
        explanation: That divides {dot} by the numbers of words. The lengths are √{aa} and √{bb}.
      - number: dot / sqrt(aa + bb)
        mistake: Adds what should be multiplied
        explanation: That adds {aa} and {bb} under the root. Multiply them.
    hint: You need the dot product and the length of each vector.
    lesson: distances
    tags: [features]

  - id: pearson
    question: |-
      What is the **Pearson correlation coefficient** of these four pairs?
      x: {x}
      y: {y}
    variables:
      x: 4 distinct 1..9
      y: 4 distinct 1..9
      dx: x - mean(x)
      dy: y - mean(y)
      products: sum(dx * dy)
      xx: sum(dx ^ 2)
      yy: sum(dy ^ 2)
    where: [sum(x) % 4 = 0, sum(y) % 4 = 0, products != 0, products ^ 2 < xx * yy]
    number: products / sqrt(xx * yy)
    decimals: 3
    solution: |-
      The deviations from the means are {dx} for x and {dy} for y.
      Their products add up to {products}, and their squares add up to {xx} and {yy}.
      r = {products}/√({xx} × {yy})
    mistakes:
      - number: sum(x * y) / sqrt(sum(x ^ 2) * sum(y ^ 2))
        mistake: Mixes up similarity measures
        explanation: That is the cosine similarity of the raw values. Subtract the means first, to get {dx} and {dy}.
      - number: products / (xx * yy)
        mistake: Forgets the square root
        explanation: That divides by {xx} × {yy}. Divide by the square root of that product.
      - number: products ^ 2 / (xx * yy)
        mistake: Confuses R² with its variants
        explanation: That is the square of the correlation. Divide {products} by √({xx} × {yy}), and do not square it.
      - number: products / 3
        mistake: Confuses covariance with correlation
        explanation: That is the sample covariance, {products}/3. Divide {products} by √({xx} × {yy}).
      - number: -products / sqrt(xx * yy)
        mistake: Gets the sign of a correlation wrong
        explanation: That has the wrong sign. The correlation has the sign of the sum of products, {products}.
      - number: products / sqrt(xx + yy)
        mistake: Adds what should be multiplied
        explanation: That adds {xx} and {yy} under the root. Multiply them.
    hint: Subtract the mean of x from each x, and the mean of y from each y.
    lesson: distances
    tags: [features]

  - id: p-value
    question: >-
      Seven independent experiments gave the p-values {p}. Each is judged by itself at alpha = {alpha}. In how many is
      the null hypothesis rejected?
    variables:
      alpha: one of 0.01, 0.05, 0.1
      steps: 7 distinct 3..28
      scale: one of 80, 130, 220, 350, 550
      p: round(steps ^ 2 * alpha / scale, 4)
      rejected: sum(p <= alpha)
    number: rejected
    solution: Reject where p is at or below {alpha}, which holds for {rejected} of the seven.
    explanation: In the others the null hypothesis is not rejected, which does not prove that it is true.
    mistakes:
      - number: 7 - rejected
        mistake: Reverses the rejection rule
        explanation: That counts the p-values above {alpha}. It is a small p-value that speaks against the null.
      - number: sum(p <= 1 - alpha)
        mistake: Confuses alpha with the confidence level
        explanation: That compares each p-value with 1 − {alpha}. Compare it with {alpha} itself.
      - number: sum(p <= alpha / 2)
        mistake: Uses the wrong significance level
        explanation: That compares each p-value with half of {alpha}. Compare it with {alpha} itself.
      - number: sum(p <= alpha / 7)
        mistake: Uses the wrong significance level
        explanation: That divides {alpha} among the seven tests. Here each is judged by itself.
      - number: sum(p <= 2 * alpha)
        mistake: Uses the wrong significance level
        explanation: That compares each p-value with twice {alpha}. Compare it with {alpha} itself.
      - number: sum(p <= 0.05)
        mistake: Uses the wrong significance level
        explanation: That uses the customary 0.05. Here alpha is {alpha}.
      - number: sum(p <= alpha / 100)
        mistake: Uses the wrong significance level
        explanation: That reads alpha as {alpha}%. It is a probability, as the p-values are.
      - number: sum(p <= 5 * alpha)
        mistake: Uses the wrong significance level
        explanation: That also counts p-values that are only somewhat above {alpha}. They must be at or below it.
    hint: Does a small p-value or a large one count against the null hypothesis?
    lesson: formulas
    tags: [statistics]

  - id: chi-squared
    question: >-
      {n} visitors were each sent to one of three pages, which should be equally likely. The pages got {observed}
      visitors. What is the **chi-squared** statistic?
    variables:
      expected: one of 10, 20, 30, 40, 50, 80
      n: 3 * expected
      steps: 2 distinct -5..5
      scale: one of 1, 2, 3, 5
      shifts: steps * scale
      observed: expected + [shifts, -sum(shifts)]
      squares: (observed - expected) ^ 2
      total: sum(squares)
    where: [total > 5, min(observed) > 4]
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
      - number: total / 3
        mistake: Divides by the wrong count
        explanation: That divides {total} by the 3 pages. Divide by the expected count, {expected}.
      - number: total / 2
        mistake: Divides by the wrong count
        explanation: That divides {total} by the 2 degrees of freedom. Divide by the expected count, {expected}.
      - number: sqrt(total / expected)
        mistake: Takes a needless square root
        explanation: That is the square root of {total}/{expected}. The statistic takes no root.
      - number: total / expected ^ 2
        mistake: Confuses absolute and squared error
        explanation: That squares the expected {expected} too. Only the differences are squared.
    hint: Find the count that you would expect for each page first.
    lesson: formulas
    tags: [statistics]
    needs: [ml-glossary/chi-squared]

  - id: chi-squared-independence
    question: |-
      A shop asks whether buying is independent of the page shown. What is the **chi-squared** statistic, with no continuity correction?
      Old page: {a} bought and {b} did not.
      New page: {c} bought and {d} did not.
    variables:
      first: one of 40, 60, 80
      second: one of 40, 60, 80
      rate: one of 0.25, 0.4, 0.5, 0.6, 0.75
      shift: -12..12
      expected: '[first * rate, first * (1 - rate), second * rate, second * (1 - rate)]'
      observed: 'expected + [shift, -shift, -shift, shift]'
      a: observed[0]
      b: observed[1]
      c: observed[2]
      d: observed[3]
      n: first + second
      square: shift ^ 2
    where: [abs(shift) > 1, min(observed) > 2]
    number: sum(square / expected)
    decimals: 2
    solution: |-
      Each expected count is its row total times its column total, divided by {n}. They are {expected}.
      In every cell, the squared difference between the observed and expected counts is {square}.
      Divide {square} by each expected count, and add the four results.
    explanation: With 1 degree of freedom, a statistic above 3.84 rejects independence at the 5% level.
    mistakes:
      - number: sum(square / observed)
        mistake: Swaps observed and expected counts
        explanation: That divides by the observed counts. Divide by the expected counts, {expected}.
      - number: 4 * square / n
        mistake: Divides by the total
        explanation: That divides by all {n} visitors. Each term is divided by its own expected count.
      - number: sum((observed - n / 4) ^ 2) / (n / 4)
        mistake: Miscomputes expected counts
        explanation: That expects a quarter of the visitors in each cell. The row and column totals give {expected}.
      - number: 4 * square
        mistake: Leaves the chi-squared terms undivided
        explanation: That adds the four squared differences without dividing them by {expected}.
      - number: square / expected[0]
        mistake: Leaves cells out of chi-squared
        explanation: That is the first cell's term alone. Add a term for each of {expected}.
      - number: sum(abs(shift) / expected)
        mistake: Confuses absolute and squared error
        explanation: That divides the differences by {expected} without squaring them.
      - number: square
        mistake: Divides by the wrong count
        explanation: That divides each squared difference by the 4 cells. Divide by the expected counts, {expected}.
      - number: square / expected[0] + square / expected[2]
        mistake: Leaves cells out of chi-squared
        explanation: That counts only the two cells of buyers. Add a term for each of {expected}.
      - number: 4 * square / expected[0]
        mistake: Miscomputes expected counts
        explanation: That uses the first expected count for every cell. Each has its own, from {expected}.
    hint: Add up the rows and the columns, and use those totals to find four expected counts.
    lesson: formulas
    tags: [statistics]
    needs: [ml-glossary/chi-squared]

  - id: harder-stories
    generator: confusion-matrix
    metrics: [npv, fpr, fnr]
    forms: [story]
    hint: Draw the four cells, put in the count that the story gives, and subtract from the totals to find the others.
    lesson: mixed
    tags: [classification-metrics]

  - id: more-pairs
    generator: confusion-matrix
    metrics: [accuracy, specificity, f1, npv, fpr, fnr, balanced-accuracy]
    forms: [pair]
    hint: Write down TP, FP, FN and TN first. Then ask which cases the metric is a proportion of.
    lesson: mixed
    tags: [classification-metrics]

  - id: one-class-and-the-negatives
    generator: confusion-matrix
    metrics: [specificity, npv, fpr, fnr]
    forms: [imbalance]
    hint: Write down the four cells first. Two of them are small or 0, so check whether the denominator is 0.
    lesson: mixed
    tags: [class-imbalance]

  - id: fair-to-rare-classes
    generator: confusion-matrix
    metrics: [balanced-accuracy, mcc]
    forms: [imbalance]
    hint: Write down the four cells first. Two of them are small or 0, so check whether the denominator is 0.
    lesson: mixed
    tags: [class-imbalance]

  - id: hardest-stories
    generator: confusion-matrix
    metrics: [balanced-accuracy, mcc]
    forms: [story]
    hint: Draw the four cells, put in the count that the story gives, and subtract from the totals to find the others.
    lesson: mixed
    tags: [classification-metrics]

  - id: more-thresholds
    generator: confusion-matrix
    metrics: [accuracy, specificity, f1, npv, fnr, balanced-accuracy, mcc]
    forms: [threshold]
    hint: Decide for each case whether its score reaches the new threshold, and count the four cells again.
    lesson: mixed
    tags: [thresholds]
    needs: [ml-glossary/threshold]

  - id: lost-cells
    generator: confusion-matrix
    metrics: [accuracy, recall, precision, specificity]
    forms: [missing]
    hint: Write the formula with the known counts in it, and find the whole denominator first.
    lesson: mixed
    tags: [classification-metrics]

  - id: more-lost-cells
    generator: confusion-matrix
    metrics: [f1, npv, fpr, fnr]
    forms: [missing]
    hint: Write the formula with the known counts in it, and find the whole denominator first.
    lesson: mixed
    tags: [classification-metrics]
