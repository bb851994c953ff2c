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

  - id: whole-problems
    title: Problems in several parts
    needs: [ml-glossary/tables]
    text: |
      ## From scores to a ROC curve

      Positives score 0.9 and 0.5, and negatives 0.7, 0.4, 0.3 and 0.1. Start at
      (0, 0), and go down the scores. Step up for a positive and right for a
      negative. Raising the threshold retraces those steps.

      At a threshold of 0.5, the true positive rate is 2/2 = 1 and the false
      positive rate is 1/4 = 0.25.

      The curve is a staircase with one column for each negative. A column's
      height is the proportion of positives that score above that negative. The
      area is the mean height, (0.5 + 1 + 1 + 1)/4 = 0.875.

      ## A threshold chosen by cost

      A false negative costs $50 and a false positive costs $10. Work out the
      total cost at each threshold, and take the lowest.

      | Threshold | FN | FP | Cost in dollars |
      |---|---|---|---|
      | 0.3 | 4 | 40 | 4 × 50 + 40 × 10 = 600 |
      | 0.5 | 8 | 15 | 8 × 50 + 15 × 10 = 550 |
      | 0.7 | 14 | 5 | 14 × 50 + 5 × 10 = 750 |

      Here 0.5 is the cheapest, although 0.7 makes the fewest errors.

      ## From a table to a decision

      Of 40 customers on a monthly plan, 25 renewed. Of 60 on a yearly plan, 48
      did. So 73 renewed and 27 left.

      1. The expected count for monthly and renewed is 40 × 73/100 = 29.2. Do
         not round it to a whole number.
      2. That cell's term is (25 − 29.2)²/29.2 = 0.604.
      3. The four terms add up to 0.604 + 1.633 + 0.403 + 1.089 = 3.73.
      4. With 1 degree of freedom, the critical value at 0.05 is 3.84. Our
         statistic is smaller, so we do not reject independence.

      ## Information gain

      A node of 6 positives and 6 negatives has an entropy of 1 bit. It splits
      into a child of 3:1, with 0.8113 bits, and a child of 3:5, with 0.9544.

      Weight each child by its number of cases. The gain is 1 − (4 × 0.8113 + 8
      × 0.9544)/12 = 0.093 bits.

      In any problem in parts, keep all the digits of one answer for the next.
      If you go wrong, carry on: a later part that is worked correctly from your
      own answer still counts.

      ## A classification report

      A class's precision is its correct predictions over all predictions of
      that class. Its recall is the same count over its support.

      You can also work backwards. Suppose that a row of the report shows a
      precision of 0.60, a recall of 0.75 and a support of 40.

      1. The model found 0.75 × 40 = 30 cases of the class.
      2. It predicted the class 30/0.60 = 50 times.
      3. So it gave that label wrongly 50 − 30 = 20 times.

  - id: intervals
    title: Work out an interval
    needs: [ml-glossary/intervals]
    text: |
      ## By formula

      A model is right on 170 of 200 test cases.

      1. Its accuracy is 170/200 = 0.85.
      2. The standard error is √(0.85 × 0.15/200) = 0.0252.
      3. The lower end of the 95% interval is 0.85 − 1.96 × 0.0252 = 0.801.

      This **normal approximation** needs at least about ten right answers and
      ten wrong ones.

      ## By the bootstrap

      The resample (2, 2, 5, 9, 9) of five absolute errors has an MAE of (2 +
      2 + 5 + 9 + 9)/5 = 5.4. A repeated case counts each time.

      With 2,000 such scores, a 90% percentile interval leaves out 10% of them,
      half at each end. That is 2,000 × 0.05 = 100 scores from each end.

      A given case escapes one draw from five with probability 4/5. It escapes
      all five draws with probability 4/5 to the power 5, which is 0.328. For a
      large sample this nears 0.368.

  - id: comparing
    title: Test a difference between models
    needs: [ml-glossary/comparisons]
    text: |
      ## McNemar's test

      Of 200 cases, both models get 150 right and both get 20 wrong. Only A is
      right on 9, and only B on 21.

      The statistic uses just the last two counts: (9 − 21)²/(9 + 21) = 4.8.
      That is above 3.84, so the difference is significant at the 5% level.

      ## The paired t-test

      On five data sets, B's score minus A's is 4, 0, 2, 4 and 0.

      1. The mean difference is (4 + 0 + 2 + 4 + 0)/5 = 2.
      2. The squared deviations from it add up to 16, so the sample standard
         deviation is √(16/4) = 2.
      3. The standard error is 2/√5 = 0.894, and t is 2/0.894 = 2.24.

      With 4 degrees of freedom, the two-sided critical value at 0.05 is 2.776.
      Our t is nearer to zero, so the difference is not significant.

      ## Many tests

      Five independent tests of true null hypotheses are each run at 0.05. All
      five avoid a false positive with probability 0.95 to the power 5, or
      0.774. The probability of at least one is 1 − 0.774 = 0.226.

      The Bonferroni correction judges each test at 0.05/5 = 0.01. Of the
      p-values 0.004, 0.02, 0.03, 0.2 and 0.6, only the first is then
      significant.

  - id: tuning
    title: Count the cost of a search
    needs: [ml-glossary/tuning]
    text: |
      ## Work from the inside out

      A grid has 3 depths and 2 penalties. Nested cross-validation has 5 outer
      folds and 4 inner folds, on 1,000 rows.

      1. One search scores 3 × 2 = 6 combinations on 4 folds, and then refits
         the winner. That makes 6 × 4 + 1 = 25 fits.
      2. Each outer round runs one search, which makes 5 × 25 = 125 fits.
      3. An outer round trains on 1,000 × 4/5 = 800 rows. Its inner rounds each
         train on 800 × 3/4 = 600 of those.

  - id: remedies
    title: Weights and new rows
    needs: [ml-glossary/remedies]
    text: |
      ## Balance a training set

      A training set has 60 positives and 540 negatives.

      - The balanced class weight of a positive is 600/(2 × 60) = 5.
      - Oversampling to equal classes adds 540 − 60 = 480 rows.
      - Undersampling to equal classes leaves 2 × 60 = 120 rows in all.

      SMOTE moves from a minority case towards its neighbour. If a feature is 20
      in the case and 12 in the neighbour, then 0.25 of the way along it is 20 +
      0.25 × (12 − 20) = 18.

  - id: ranks
    title: Ranks and mismatches
    needs: [ml-glossary/ranks]
    text: |
      ## Spearman's rank correlation

      Take x = (10, 40, 20, 30, 90) and y = (3, 8, 1, 9, 7).

      1. The ranks are (1, 4, 2, 3, 5) and (2, 4, 1, 5, 3).
      2. Their squared differences add up to 1 + 0 + 1 + 4 + 4 = 10.
      3. The correlation is 1 − 6 × 10/(5 × (5² − 1)) = 0.5.

      ## Two ways to compare yes and no

      The vectors (1, 1, 0, 0, 1, 0) and (1, 0, 0, 1, 1, 0) differ in two
      positions, so their Hamming distance is 2.

      Their Jaccard similarity ignores the positions where both are 0. Both are
      1 in two positions, and at least one is 1 in four, so it is 2/4 = 0.5.

  - id: curves
    title: Read a ROC or precision-recall curve
    needs: [ml-glossary/plots]
    text: |
      ## Shapes

      The further a ROC curve bows towards the top left corner, the better the
      model ranks the cases. Along the diagonal it is guessing. Below the
      diagonal it gives the negatives the higher scores.

      On a precision-recall plot, the higher curve is the better one at that
      recall. If two curves cross, the better model depends on the recall that
      you need.

      ## From a point to counts

      A test set has 50 positives and 400 negatives. A ROC curve passes through
      a false positive rate of 0.25 and a true positive rate of 0.8.

      There are 0.8 × 50 = 40 true positives and 0.25 × 400 = 100 false
      positives, so precision is 40/(40 + 100) = 0.286.

      A precision-recall curve for the same test set might pass through a recall
      of 0.6 and a precision of 0.25. That means 0.6 × 50 = 30 true positives
      among 30/0.25 = 120 alerts, and so 120 − 30 = 90 false positives.

      ## Average precision

      From the highest score down, the positives are in places 1, 3 and 6. The
      precision is 1/1 at the first, 2/3 at the second and 3/6 at the third.

      The average precision is (1/1 + 2/3 + 3/6)/3 = 0.722.

  - id: diagnosis
    title: Diagnose a model from a plot
    needs: [ml-glossary/plots]
    text: |
      ## Learning curves

      Look at the right-hand end, and compare both errors with the error that
      you could accept. Suppose that this is 10%.

      | Training | Validation | Diagnosis |
      |---|---|---|
      | 4% | 24% | Overfitting: the gap is 24 − 4 = 20 points |
      | 26% | 28% | Underfitting: more rows will not help |
      | 7% | 9% | A good fit |
      | 24% | 6% | Suspect the split: validation is too easy |

      Against epochs, stop where the validation loss is lowest.

      ## Residual plots

      First ask whether the middle of the points stays at zero from left to
      right. If it bends, the model has missed a curve. If it is level but away
      from zero, every prediction is off by about the same amount.

      Then ask whether the spread stays the same. If it widens or narrows, the
      errors are heteroscedastic.

      ## Calibration curves

      Of 200 cases that were given a probability of 0.8, suppose that 120 are
      positive. The curve passes through 120/200 = 0.6, below the diagonal, so
      those predictions were too high.

      A curve that is flatter than the diagonal shows an **overconfident**
      model, whose low predictions are too low and whose high ones are too high.

      For the outcomes 1, 0 and 1 with the probabilities 0.8, 0.4 and 0.5, the
      Brier score is (0.2² + 0.4² + 0.5²)/3 = 0.15.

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
      A model scores these cases. What is its **ROC AUC**?
      Positives: {positives}
      Negatives: {negatives}
    variables:
      scores: 10 distinct 0.05..0.95
      count: one of 4, 5, 6, 7
      pairs: 3 * count
      positives: 'sorted([scores[0], scores[1], scores[2]])'
      negatives: 'sorted([scores[at] for at in range(3, count + 2)])'
      wins: '[sum(negatives < positives[0]), sum(negatives < positives[1]), sum(negatives < positives[2])]'
      total: sum(wins)
    where: [0 < total < pairs, 2 * total != pairs]
    number: total / pairs
    decimals: 3
    solution: |-
      Taken in turn, the three positives score higher than {wins} of the {count} negatives.
      AUC = pairs in the right order / all pairs = {total}/(3 × {count})
    mistakes:
      - number: 1 - total / pairs
        mistake: Uses the wrong positive class
        explanation: That counts the pairs that the negative case wins. The positive wins {total} of {pairs}.
      - number: (sum(positives >= 0.5) + sum(negatives < 0.5)) / (count + 3)
        mistake: Takes accuracy for another metric
        explanation: That is the accuracy at a threshold of 0.5. AUC has no threshold; it compares all {pairs} pairs.
      - number: total / comb(count + 3, 2)
        mistake: Divides by the total
        explanation: That divides {total} by all {comb(count + 3, 2)} pairs. Only the {pairs} with both classes count.
      - number: sum(positives >= 0.5) / 3
        mistake: Takes one threshold for the whole curve
        explanation: That is the recall at a threshold of 0.5. AUC compares all {pairs} pairs instead.
      - number: total / (count + 3)
        mistake: Divides by the total
        explanation: That divides {total} by the {count + 3} cases. Divide by the {pairs} pairs.
      - number: mean(positives)
        mistake: Takes scores for the AUC
        explanation: That is the mean of {positives}. AUC depends only on the order of the scores.
      - number: (wins[0] + wins[1]) / (2 * count)
        mistake: Leaves pairs out of the AUC
        explanation: That leaves out the highest positive score. Count all of {wins}, over {pairs} pairs.
      - number: (wins[1] + wins[2]) / pairs
        mistake: Leaves pairs out of the AUC
        explanation: That leaves out the lowest positive score. Count all of {wins}.
      - number: wins[1] / count
        mistake: Leaves pairs out of the AUC
        explanation: That uses only the middle positive score. Count all of {wins}, over {pairs} pairs.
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
    variables: {steps: -12..12, scale: [1, 1, 3, 7], error: steps * scale, actual: 25..160, predicted: actual - error}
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
      - number: mean(abs(residuals)) ^ 2
        mistake: Confuses absolute and squared error
        explanation: That is the square of the MAE. Square each of {residuals} before you average.
      - number: total / 2
        mistake: Divides by the wrong count
        explanation: That divides {total} by the 2 lists. There are 4 residuals, one for each day.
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
      - number: sum(abs(residuals)) / 2
        mistake: Confuses absolute and squared error
        explanation: That adds the absolute values of {residuals} and then squares. Square each one first.
      - number: sqrt(total / 8)
        mistake: Divides by the wrong count
        explanation: That divides {total} by 8, as if each residual were two values. There are 4 residuals.
    hint: Read the name of the metric from right to left for the order of the steps.
    lesson: errors
    tags: [regression-metrics]

  - id: median-absolute-error
    question: |-
      A model predicts how many minutes five repairs will take. What is its **median absolute error**?
      Actual: {actual}
      Predicted: {predicted}
    variables:
      steps: 4 distinct -12..12
      far: 20..40
      scale: one of 1, 2, 3, 5
      usual: steps * scale
      outlier: far * scale
      residuals: '[usual[0], usual[1], outlier, usual[2], usual[3]] * sign'
      sign: one of -1, 1
      predicted: 5 of 210..400 step 10
      actual: predicted + residuals
      absolute: sorted(abs(residuals))
    number: median(absolute)
    decimals: 1
    unit: minutes
    solution: |-
      The residuals are {residuals}.
      Sorted, their absolute values are {absolute}. The median is the third of the five.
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
    question: In a sample of five parcels, the weights are {weights} kg. What is the unbiased **sample variance**?
    variables:
      steps: 4 of -4..4
      scale: one of 1, 2, 3, 5
      middle: 5..8
      centre: middle * scale
      weights: centre + [steps, -sum(steps)] * scale
      squares: (weights - centre) ^ 2
      total: sum(squares)
    where: [abs(sum(steps)) < 5, total > 4]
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
      centre: 12..16
      steps: 3 distinct -6..6
      actual: centre + [steps, -sum(steps)]
      residuals: 4 of -4..4
      predicted: actual - residuals
      unexplained: sum(residuals ^ 2)
      total: sum((actual - centre) ^ 2)
    where: [abs(sum(steps)) < 8, unexplained > 0]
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
      - number: 1 - (unexplained / 2) / (total / 3)
        mistake: Confuses R² with its variants
        explanation: That is the adjusted R² for one feature. R² compares {unexplained} and {total} as they are.
    hint: Compare the model's squared errors with those of always predicting the mean.
    lesson: explained
    tags: [regression-metrics]

  - id: r-squared-from-sums
    question: >-
      A least-squares line has an explained sum of squares of {explained} and a residual sum of squares of {residual}.
      What **proportion of the variance** does it explain?
    variables: {explained: 40..400 step 10, residual: 30..600 step 10}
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
      nats: -sum(p * ln(p))
    where: sum(others) < n
    number: sum(terms)
    decimals: 3
    unit: bits
    solution: |-
      As proportions of the {n} cases, the classes are {p}.
      Entropy = sum of −p × log₂ p = sum of {terms}
    mistakes:
      - number: nats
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
      - number: nats / ln(10)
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
      - number: sum(terms) - sum((1 - p) * log2(1 - p))
        mistake: Misreads entropy
        explanation: That also adds a term for 1 minus each of {p}. Each class has just one term.
      - number: 2 * nats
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
      first: 3 of -3..9
      second: 3 of -3..9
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
      - number: dot / aa
        mistake: Forgets the square root
        explanation: That divides {dot} by the square of the first length. Divide by √{aa} × √{bb}.
      - number: dot / bb
        mistake: Forgets the square root
        explanation: That divides {dot} by the square of the second length. Divide by √{aa} × √{bb}.
      - number: dot ^ 2 / (aa * bb)
        mistake: Forgets the square root
        explanation: That is the square of the cosine. Divide {dot} itself by √{aa} × √{bb}.
    hint: You need the dot product and the length of each vector.
    lesson: distances
    tags: [features]

  - id: pearson
    question: |-
      What is the **Pearson correlation coefficient** of these four pairs?
      x: {x}
      y: {y}
    variables:
      x_steps: 3 distinct -3..3
      y_steps: 3 distinct -3..3
      dx: '[x_steps, -sum(x_steps)]'
      dy: '[-sum(y_steps), y_steps]'
      x_mean: 7..9
      y_mean: 7..12
      x: x_mean + dx
      y: y_mean + dy
      products: sum(dx * dy)
      xx: sum(dx ^ 2)
      yy: sum(dy ^ 2)
    where: [products != 0, products ^ 2 < xx * yy]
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
      - number: products / xx
        mistake: Confuses a slope with a correlation
        explanation: That is the slope of y on x, {products}/{xx}. Divide {products} by √({xx} × {yy}).
      - number: products / 4
        mistake: Confuses covariance with correlation
        explanation: That is the population covariance, {products}/4. Divide {products} by √({xx} × {yy}).
      - number: products / yy
        mistake: Confuses a slope with a correlation
        explanation: That is the slope of x on y, {products}/{yy}. Divide {products} by √({xx} × {yy}).
      - number: sum(dx) * sum(dy)
        mistake: Lets errors cancel out
        explanation: The deviations always add up to 0. Multiply {dx} by {dy} pair by pair, and then add.
    hint: Subtract the mean of x from each x, and the mean of y from each y.
    lesson: distances
    tags: [features]

  - id: p-value
    question: >-
      Seven independent experiments gave the p-values {p}. Each is judged by itself at alpha = {alpha}. In how many is
      the null hypothesis rejected?
    variables:
      alpha: one of 0.01, 0.05, 0.1
      steps: 7 distinct 1..16
      middle: 6..15
      p: round(alpha * 1.15 * 1.35 ^ (steps - middle), 4)
      rejected: sum(p <= alpha)
    where: max(p) < 0.9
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
      - number: min(rejected + 1, 7)
        mistake: Uses the wrong significance level
        explanation: That also counts the smallest p-value above {alpha}. However near, it is not at or below it.
      - number: max(rejected - 1, 0)
        mistake: Uses the wrong significance level
        explanation: That leaves out the largest p-value below {alpha}. It need not be far below.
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
      - number: sum(abs(observed - expected)) ^ 2 / expected
        mistake: Confuses absolute and squared error
        explanation: That adds the absolute differences and then squares. Square each one first, to get {squares}.
      - number: max(squares) / expected
        mistake: Leaves cells out of chi-squared
        explanation: That is the largest term alone. Add a term for each of {squares}.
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
      - number: sum(square / expected) / 4
        mistake: Divides by the wrong count
        explanation: That is the mean of the four terms. The statistic is their sum.
      - number: sum(2 * square / expected)
        mistake: Divides by the wrong count
        explanation: That adds each term once for its row and once for its column. Each of the four cells counts once.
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

  - id: scores-to-roc
    question: >-
      Four positive cases score {positives}. Five negative cases score {negatives}. A case is predicted positive if its
      score is at or above the threshold.
    variables:
      scores: 9 distinct 0.05..0.95 step 0.05
      positives: sorted([scores[i] for i in range(0, 3)])
      negatives: sorted([scores[i] for i in range(4, 8)])
      threshold: sorted(scores)[place]
      place: 2..6
      lowers: 0..1
      moved: sorted(scores)[place - 1 if lowers = 1 else place + 1]
      crossing: min(threshold, moved)
      is_positive: sum(positives = crossing)
      tp: sum(positives >= threshold)
      fp: sum(negatives >= threshold)
      heights: '[sum(positives > score) / 4 for score in negatives]'
    where: [tp > 0, fp > 0, mean(heights) != 0.5, 'negatives[3] != threshold']
    parts:
      - question: What is the **true positive rate** at a threshold of {threshold}?
        number: tp / 4
        decimals: 2
        solution: The threshold is reached by {tp} of the 4 positives, which gives {tp}/4.
        mistakes:
          - number: tp / (tp + fp)
            mistake: Swaps precision and recall
            explanation: That is the precision. Divide by the 4 actual positives.
          - number: tp / 9
            mistake: Divides by the total
            explanation: That divides by all 9 cases. Divide by the 4 actual positives.
      - question: What is the **false positive rate** at a threshold of {threshold}?
        number: fp / 5
        decimals: 2
        solution: The threshold is reached by {fp} of the 5 negatives, which gives {fp}/5.
        mistakes:
          - number: 1 - fp / 5
            mistake: Gives the complement
            explanation: That is the specificity. Count the negatives that reach the threshold.
          - number: fp / 9
            mistake: Divides by the total
            explanation: That divides by all 9 cases. Divide by the 5 actual negatives.
          - number: sum(negatives > threshold) / 5
            mistake: Treats a score on the threshold as negative
            explanation: A score of exactly {threshold} is predicted positive too.
      - question: The threshold moves from {threshold} to {moved}. Which way does the point on the ROC curve move?
        choices:
          - text: Upwards
            correct: lowers = 1 and is_positive = 1
            explanation: The point moves up when a lower threshold flags one more positive case.
            mistake: Misreads the axes of a curve
          - text: Downwards
            correct: lowers = 0 and is_positive = 1
            explanation: The point moves down when a higher threshold loses a positive case.
            mistake: Misreads the axes of a curve
          - text: To the right
            correct: lowers = 1 and is_positive = 0
            explanation: The point moves right when a lower threshold flags one more negative case.
            mistake: Misreads the axes of a curve
          - text: To the left
            correct: lowers = 0 and is_positive = 0
            explanation: The point moves left when a higher threshold drops a false positive.
            mistake: Misreads the axes of a curve
        explanation: >-
          Only the {"positive" if is_positive = 1 else "negative"} case that scores {crossing} changes. It is {"now" if
          lowers = 1 else "no longer"} predicted positive.
      - id: height
        question: What is the **true positive rate** once the threshold falls to {negatives[3]}?
        number: heights[3]
        decimals: 2
        solution: >-
          It is the proportion of the 4 positives that score above {negatives[3]}. That is the height of the curve as it
          steps right for this negative case.
        mistakes:
          - number: 1 - heights[3]
            mistake: Gives the complement
            explanation: >-
              That is the proportion of positives that score below it. The curve starts from the highest score.
      - question: What is the **area under the ROC curve**?
        number: (sum(heights) - heights[3] + height) / 5
        decimals: 2
        solution: >-
          From left to right, the five columns have the heights {sorted(heights)}. Each is 1/5 wide, so the area is
          {sum(heights)}/5.
        mistakes:
          - number: 1 - mean(heights)
            mistake: Gives the complement
            explanation: That is the area above the curve. Count the positives that score above each negative.
          - number: sum(heights)
            mistake: Gives the sum for the mean
            explanation: That adds the heights. Each column is only 1/5 wide.
          - number: (tp / 4 + 1 - fp / 5) / 2
            mistake: Takes one threshold for the whole curve
            explanation: That uses only the point at {threshold}. The curve has a step for every case.
    hint: Go down the scores, stepping up for a positive case and right for a negative one.
    lesson: whole-problems
    tags: [thresholds]
    needs: [ml-glossary/roc-curve, ml-glossary/auc]

  - id: threshold-by-cost
    question: >-
      A model was scored on a validation set at three thresholds. A false negative costs ${miss}, and a false positive
      costs ${alarm}.
    variables:
      alarm: one of 5, 10, 20
      ratio: 4..8
      miss: ratio * alarm
      best: 0..2
      fn: cumsum(steps)
      steps: 3 of 3..9
      gaps: 2 of 2..9
      last: 2..12
      second_drop: ratio * steps[2] + (gaps[1] if best = 2 else -gaps[1])
      first_drop: ratio * steps[1] + (gaps[0] if best > 0 else -gaps[0])
      fp: '[last + second_drop + first_drop, last + second_drop, last]'
    table:
      Threshold: [0.3, 0.5, 0.7]
      False negatives: fn
      False positives: fp
    parts:
      - id: low
        question: What is the total cost at a threshold of 0.3?
        number: fn[0] * miss + fp[0] * alarm
        decimals: 0
        unit: $
        solution: The cost is {fn[0]} × {miss} + {fp[0]} × {alarm}.
        mistakes:
          - number: fp[0] * miss + fn[0] * alarm
            mistake: Swaps false positives and false negatives
            explanation: That swaps the costs. It is a false negative that costs ${miss}.
          - number: fn[0] + fp[0]
            mistake: Ignores the costs of errors
            explanation: That counts the errors. Multiply each kind by its cost first.
      - id: middle
        question: What is the total cost at a threshold of 0.5?
        number: fn[1] * miss + fp[1] * alarm
        decimals: 0
        unit: $
        solution: The cost is {fn[1]} × {miss} + {fp[1]} × {alarm}.
        mistakes:
          - number: fp[1] * miss + fn[1] * alarm
            mistake: Swaps false positives and false negatives
            explanation: That swaps the costs. It is a false negative that costs ${miss}.
          - number: fn[1] + fp[1]
            mistake: Ignores the costs of errors
            explanation: That counts the errors. Multiply each kind by its cost first.
      - id: high
        question: What is the total cost at a threshold of 0.7?
        number: fn[2] * miss + fp[2] * alarm
        decimals: 0
        unit: $
        solution: The cost is {fn[2]} × {miss} + {fp[2]} × {alarm}.
        mistakes:
          - number: fp[2] * miss + fn[2] * alarm
            mistake: Swaps false positives and false negatives
            explanation: That swaps the costs. It is a false negative that costs ${miss}.
          - number: fn[2] + fp[2]
            mistake: Ignores the costs of errors
            explanation: That counts the errors. Multiply each kind by its cost first.
      - question: Which threshold should you choose?
        choices:
          - text: 0.3
            correct: low <= min(middle, high)
            explanation: This has the fewest false negatives, and costs ${low} in all.
            mistake: Ignores the costs of errors
          - text: 0.5
            correct: middle < low and middle <= high
            explanation: This is the usual default, and costs ${middle} in all.
            mistake: Ignores the costs of errors
          - text: 0.7
            correct: high < min(low, middle)
            explanation: This has the fewest errors, and costs ${high} in all.
            mistake: Ignores the costs of errors
        explanation: Choose the lowest total cost, even if another threshold makes fewer errors.
    hint: Multiply each count by its own cost, and add.
    lesson: whole-problems
    tags: [thresholds]
    needs: [ml-glossary/threshold, ml-glossary/cost-sensitive-accuracy]

  - id: table-to-decision
    question: A company asks whether renewing is independent of the plan. Use no continuity correction.
    variables:
      monthly: 40..90
      yearly: 40..90
      n: monthly + yearly
      renewed: round(n * share)
      share: 0.35..0.65
      level: one of 0.05, 0.01
      critical: 3.84 if level = 0.05 else 6.63
      factor: one of 0.3, 0.5, 0.7, 1.4, 1.8, 2.3
      side: one of -1, 1
      expected: '[monthly * renewed, monthly * (n - renewed), yearly * renewed, yearly * (n - renewed)] / n'
      a: round(expected[0] + side * sqrt(factor * critical / sum(1 / expected)))
      observed: '[a, monthly - a, renewed - a, yearly - renewed + a]'
      terms: (observed - expected) ^ 2 / expected
    where: [abs(sum(terms) - critical) > 0.2]
    table:
      Plan: [Monthly, Yearly]
      Renewed: ['observed[0]', 'observed[2]']
      Left: ['observed[1]', 'observed[3]']
    parts:
      - id: count
        question: What is the **expected count** of monthly customers who renewed?
        number: monthly * renewed / n
        decimals: 2
        solution: >-
          Multiply the row total by the column total, and divide by the grand total: {monthly} × {renewed}/{n}.
        mistakes:
          - number: n / 4
            mistake: Miscomputes expected counts
            explanation: That expects a quarter of the customers in each cell. Use the totals {monthly} and {renewed}.
          - number: a
            mistake: Swaps observed and expected counts
            explanation: That is the observed count. The expected count comes from the totals.
      - id: term
        question: What does that cell contribute to the chi-squared statistic?
        number: (a - count) ^ 2 / count
        decimals: 3
        solution: The term is ({a} − {count})²/{count}.
        mistakes:
          - number: (a - count) ^ 2 / a
            mistake: Swaps observed and expected counts
            explanation: That divides by the observed count. Divide by the expected count.
          - number: (a - count) ^ 2
            mistake: Leaves the chi-squared terms undivided
            explanation: Divide the squared difference by the expected count.
          - number: (a - round(count)) ^ 2 / round(count)
            mistake: Rounds too early
            explanation: That rounds the expected count to {round(count)}. An expected count need not be whole.
      - id: statistic
        question: What is the **chi-squared statistic** for the whole table?
        number: term + sum(terms) - terms[0]
        decimals: 2
        solution: The expected counts are {round(expected, 2)}. Add their four terms, which are {round(terms, 3)}.
        mistakes:
          - number: sum((observed - expected) ^ 2 / observed)
            mistake: Swaps observed and expected counts
            explanation: That divides by the observed counts. Divide by the expected counts.
          - number: sum((observed - round(expected)) ^ 2 / round(expected))
            mistake: Rounds too early
            explanation: That rounds the expected counts to whole numbers. Keep their decimals.
          - number: terms[0] + terms[2]
            mistake: Leaves cells out of the statistic
            explanation: That adds only the customers who renewed. All four cells count.
      - question: At alpha = {level}, the critical value for 1 degree of freedom is {critical}. What do you decide?
        choices:
          - text: Reject independence
            correct: statistic > critical
            explanation: This is the decision when the statistic is above the critical value.
            mistake: Reverses the rejection rule
          - text: Do not reject independence
            correct: statistic <= critical
            explanation: This is the decision when the statistic does not exceed the critical value.
            mistake: Reverses the rejection rule
        explanation: >-
          The statistic, {fixed(statistic, 2)}, is {"above" if statistic > critical else "not above"} {critical}.
    hint: Start with the totals of the rows and the columns.
    lesson: whole-problems
    tags: [statistics]
    needs: [ml-glossary/chi-squared, ml-glossary/degrees-of-freedom]

  - id: gain-of-a-split
    question: A decision tree splits a parent node into two children.
    variables:
      left: 2 distinct 1..9
      right: 2 distinct 2..12
      both: left + right
      p_left: left / sum(left)
      p_right: right / sum(right)
      p_both: both / sum(both)
    where: ['abs(p_left[0] - p_right[0]) > 0.3', abs(sum(left) - sum(right)) > 2]
    table:
      Node: [Parent, Left child, Right child]
      Positives: ['both[0]', 'left[0]', 'right[0]']
      Negatives: ['both[1]', 'left[1]', 'right[1]']
    parts:
      - id: h_parent
        question: What is the **entropy** of the parent, in bits?
        number: -sum(p_both * log2(p_both))
        decimals: 3
        solution: The proportions are {p_both}. Work out −p × log₂ p for each, and add.
        mistakes:
          - number: -sum(p_both * ln(p_both))
            mistake: Uses the wrong base of logarithm
            explanation: That uses natural logarithms. Bits need base 2.
          - number: 1 - sum(p_both ^ 2)
            mistake: Confuses entropy with Gini impurity
            explanation: That is the Gini impurity. Entropy uses logarithms.
          - number: -sum(round(p_both, 1) * log2(round(p_both, 1)))
            mistake: Rounds too early
            explanation: That rounds the proportions to one decimal. Keep them as fractions.
      - id: h_left
        question: What is the **entropy** of the left child, in bits?
        number: -sum(p_left * log2(p_left))
        decimals: 3
        solution: The proportions are {p_left}. Work out −p × log₂ p for each, and add.
        mistakes:
          - number: -sum(p_left * ln(p_left))
            mistake: Uses the wrong base of logarithm
            explanation: That uses natural logarithms. Bits need base 2.
          - number: 1 - sum(p_left ^ 2)
            mistake: Confuses entropy with Gini impurity
            explanation: That is the Gini impurity. Entropy uses logarithms.
          - number: -sum(round(p_left, 1) * log2(round(p_left, 1)))
            mistake: Rounds too early
            explanation: That rounds the proportions to one decimal. Keep them as fractions.
      - id: h_right
        question: What is the **entropy** of the right child, in bits?
        number: -sum(p_right * log2(p_right))
        decimals: 3
        solution: The proportions are {p_right}. Work out −p × log₂ p for each, and add.
        mistakes:
          - number: -sum(p_right * ln(p_right))
            mistake: Uses the wrong base of logarithm
            explanation: That uses natural logarithms. Bits need base 2.
          - number: 1 - sum(p_right ^ 2)
            mistake: Confuses entropy with Gini impurity
            explanation: That is the Gini impurity. Entropy uses logarithms.
          - number: -sum(round(p_right, 1) * log2(round(p_right, 1)))
            mistake: Rounds too early
            explanation: That rounds the proportions to one decimal. Keep them as fractions.
      - question: What is the **information gain** of the split, in bits?
        number: h_parent - (sum(left) * h_left + sum(right) * h_right) / sum(both)
        decimals: 3
        solution: The gain is {h_parent} − ({sum(left)} × {h_left} + {sum(right)} × {h_right})/{sum(both)}.
        mistakes:
          - number: h_parent - (h_left + h_right) / 2
            mistake: Swaps macro and weighted averages
            explanation: That weights the children equally. They have {sum(left)} and {sum(right)} cases.
          - number: (sum(left) * h_left + sum(right) * h_right) / sum(both)
            mistake: Misreads entropy
            explanation: That is the entropy that remains. Subtract it from the parent's.
          - number: h_parent - h_left - h_right
            mistake: Gives the sum for the mean
            explanation: That subtracts both entropies in full. Subtract their weighted mean.
    hint: The larger child counts for more.
    lesson: whole-problems
    tags: [loss-functions]
    needs: [ml-glossary/information-gain]

  - id: write-a-report
    question: Work out part of the classification report. Each row is an actual class.
    variables:
      right: '[cats, dogs, foxes]'
      cats: 30..70
      dogs: 12..30
      foxes: 3..12
      wrong: 6 of 1..9
      support: right + [wrong[0] + wrong[1], wrong[2] + wrong[3], wrong[4] + wrong[5]]
      said: foxes + wrong[1] + wrong[3]
      recalls: right / support
    where: ['abs(said - support[2]) > 1']
    table:
      Actual: [Cat, Dog, Fox]
      Predicted cat: [cats, 'wrong[2]', 'wrong[4]']
      Predicted dog: ['wrong[0]', dogs, 'wrong[5]']
      Predicted fox: ['wrong[1]', 'wrong[3]', foxes]
    parts:
      - id: p
        question: What is the **precision** for foxes?
        number: foxes / said
        decimals: 3
        solution: Of the {said} predictions of fox, {foxes} are right.
        mistakes:
          - number: foxes / support[2]
            mistake: Swaps precision and recall
            explanation: That is the recall. Divide by the total of the column.
          - number: foxes / sum(support)
            mistake: Divides by the total
            explanation: That divides by all the animals. Divide by the {said} predictions of fox.
      - id: r
        question: What is the **recall** for foxes?
        number: foxes / support[2]
        decimals: 3
        solution: Of the {support[2]} actual foxes, {foxes} are found.
        mistakes:
          - number: foxes / said
            mistake: Swaps precision and recall
            explanation: That is the precision. Divide by the total of the row.
          - number: foxes / sum(support)
            mistake: Divides by the total
            explanation: That divides by all the animals. Divide by the {support[2]} actual foxes.
      - question: What is the **F1 score** for foxes?
        number: 2 * p * r / (p + r)
        decimals: 3
        solution: The F1 score is 2 × {p} × {r}/({p} + {r}).
        mistakes:
          - number: (p + r) / 2
            mistake: Uses the plain mean for F1
            explanation: That is the plain mean. The F1 score is the harmonic mean.
          - number: p * r / (p + r)
            mistake: Drops the 2 from F1
            explanation: That is half of the F1 score. Multiply by 2.
          - number: 2 * round(p, 2) * round(r, 2) / (round(p, 2) + round(r, 2))
            mistake: Rounds too early
            explanation: That rounds precision and recall to two decimals first. Keep them as fractions.
      - question: What is the **macro average** of recall?
        number: (recalls[0] + recalls[1] + r) / 3
        decimals: 3
        solution: The three recalls are {recalls}. Take their plain mean.
        mistakes:
          - number: sum(right) / sum(support)
            mistake: Swaps macro and weighted averages
            explanation: That weights each class by its support. The macro average treats them equally.
          - number: sum(recalls)
            mistake: Gives the sum for the mean
            explanation: That is the sum of the recalls. Divide it by 3.
      - question: What is the **weighted average** of recall?
        number: (cats + dogs + r * support[2]) / sum(support)
        decimals: 3
        solution: >-
          Weight the recalls by the supports {support}. That gives {sum(right)}/{sum(support)}, which is also the
          accuracy.
        mistakes:
          - number: mean(recalls)
            mistake: Swaps macro and weighted averages
            explanation: That is the macro average. Weight each class by its support.
    hint: Precision uses a column, and recall uses a row.
    lesson: whole-problems
    tags: [classification-metrics]
    needs: [ml-glossary/classification-report, ml-glossary/macro-average, ml-glossary/weighted-average]

  - id: read-a-report
    question: This is part of a spam filter's classification report.
    variables:
      support: 60..300 step 60
      r: one of 0.4, 0.6, 0.8, 0.9
      p: one of 0.3, 0.4, 0.5, 0.6, 0.75
      genuine: 1000..2000 step 100
      tp: r * support
      fp: tp / p - tp
      precisions: '[p, (genuine - fp) / (genuine - fp + support - tp)]'
      recalls: '[r, 1 - fp / genuine]'
    where: [p != r]
    table:
      Class: [Spam, Genuine]
      Precision: round(precisions, 2)
      Recall: round(recalls, 2)
      F1 score: round(2 * precisions * recalls / (precisions + recalls), 2)
      Support: [support, genuine]
    parts:
      - id: found
        question: How many spam messages did the filter catch?
        number: tp
        decimals: 0
        solution: 'Multiply the recall by the support: {r} × {support}.'
        mistakes:
          - number: p * support
            mistake: Swaps precision and recall
            explanation: That uses the precision. Recall is the proportion of actual spam that is caught.
          - number: support
            mistake: Misreads support
            explanation: That is all the spam, whether or not it was caught.
      - question: Going by the row for spam, how many genuine messages did the filter mark as spam?
        number: found / p - found
        decimals: 0
        solution: It marked {found}/{p} messages as spam, and {found} of those were spam.
        mistakes:
          - number: support - found
            mistake: Swaps false positives and false negatives
            explanation: That is the spam that it missed.
          - number: found / p
            mistake: Gives a total for one cell
            explanation: That is every message marked as spam. Subtract those that were spam.
    hint: Support counts the actual cases of a class.
    lesson: whole-problems
    tags: [classification-metrics]
    needs: [ml-glossary/classification-report, ml-glossary/support]

  - id: accuracy-interval
    question: A model is right on {right} of {n} test cases. Use the normal approximation.
    variables:
      n: one of 120, 150, 240, 300, 450, 600
      share: 0.62..0.9
      right: round(n * share) + 1
      p: right / n
      side: one of -1, 1
    parts:
      - id: se
        question: What is the **standard error** of its accuracy, as a proportion?
        number: sqrt(p * (1 - p) / n)
        decimals: 4
        solution: The accuracy is {right}/{n}, so the standard error is √({p} × {1 - p}/{n}).
        mistakes:
          - number: p * (1 - p) / n
            mistake: Forgets the square root
            explanation: That is the variance of the accuracy. Take its square root.
          - number: sqrt(p * (1 - p)) / n
            mistake: Misjudges how uncertainty shrinks
            explanation: That divides by n outside the root. Divide by {n} first, and then take the root.
          - number: sqrt(p * (1 - p))
            mistake: Misjudges how uncertainty shrinks
            explanation: That is the standard deviation of one case. The {n} cases make the accuracy steadier.
      - question: >-
          What is the {"upper" if side = 1 else "lower"} end of the 95% **confidence interval**, as a proportion?
        number: p + side * 1.96 * se
        decimals: 3
        solution: The interval is {p} ± 1.96 × {se}.
        mistakes:
          - number: p + side * se
            mistake: Misreads a confidence interval
            explanation: That is only one standard error away. A 95% interval needs 1.96 of them.
          - number: 1.96 * se
            mistake: Misreads a confidence interval
            explanation: That is the margin of error. The interval reaches that far either side of {p}.
          - number: p - side * 1.96 * se
            mistake: Reads a measure in the wrong direction
            explanation: That is the other end of the interval.
          - number: p + side * 1.96 * round(se, 2)
            mistake: Rounds too early
            explanation: That rounds the standard error to {round(se, 2)}. Keep its digits until the end.
    hint: The standard error is √(p × (1 − p) / n).
    lesson: intervals
    tags: [statistics]
    needs: [ml-glossary/confidence-interval]

  - id: bootstrap-steps
    question: A model's absolute errors on {n} test cases are {errors}. One bootstrap resample is {resample}.
    variables:
      n: 4..7
      pool: 7 distinct 1..30
      errors: sorted([pool[i] for i in range(0, n - 1)])
      picks: 7 of 0..n - 1
      resample: sorted([errors[picks[i]] for i in range(0, n - 1)])
      drawn_once: '[error for error in errors if sum(resample = error) > 0]'
      repeats: 1000..5000 step 200
      level: one of 80, 90, 95, 99
    where: [mean(resample) != mean(errors), mean(resample) != mean(drawn_once)]
    parts:
      - question: What is the **MAE** of this resample?
        number: mean(resample)
        decimals: 2
        solution: The resample adds up to {sum(resample)}. Divide by {n}.
        mistakes:
          - number: mean(drawn_once)
            mistake: Misreads the bootstrap
            explanation: That counts each case once. A case counts as often as it was drawn.
          - number: mean(errors)
            mistake: Misreads the bootstrap
            explanation: That is the MAE of the original cases. Each resample has its own.
      - question: What is the probability that a given case is left out of a resample?
        number: (1 - 1 / n) ^ n
        decimals: 3
        solution: It escapes each draw with probability {n - 1}/{n}. Raise that to the power {n}.
        mistakes:
          - number: 1 - (1 - 1 / n) ^ n
            mistake: Gives the complement
            explanation: That is the probability that it is drawn at least once.
          - number: 1 - 1 / n
            mistake: Misreads the bootstrap
            explanation: That is for one draw. A resample has {n} draws.
          - number: exp(-1)
            mistake: Misreads the bootstrap
            explanation: That is the limit for a large sample. Here there are only {n} cases.
      - question: >-
          You sort the scores of {repeats} resamples. How many do you cut from each end to get the {level}% percentile
          interval?
        number: repeats * (100 - level) / 200
        decimals: 0
        solution: The interval leaves out {100 - level}% of the {repeats} scores, half at each end.
        mistakes:
          - number: repeats * (100 - level) / 100
            mistake: Misreads a confidence interval
            explanation: That is the number for both ends together.
          - number: repeats * level / 100
            mistake: Gives the complement
            explanation: That is the number of scores that you keep.
    hint: Each draw is made from all the cases, whatever was drawn before.
    lesson: intervals
    tags: [statistics]
    needs: [ml-glossary/bootstrap]

  - id: mcnemar-decision
    question: Two classifiers label the same {n} test cases.
    variables:
      fewer: 6..25
      z: one of 0.8, 1.2, 1.6, 2.3, 2.7, 3.1
      more: fewer + round(z ^ 2 / 2 + sqrt(z ^ 4 / 4 + 2 * fewer * z ^ 2))
      side: 0..1
      b: fewer if side = 0 else more
      c: fewer + more - b
      both: 120..300
      neither: 10..40
      n: both + neither + b + c
    table:
      Cases: [A is right, A is wrong]
      B is right: [both, c]
      B is wrong: [b, neither]
    parts:
      - id: statistic
        question: What is **McNemar's statistic**, with no continuity correction?
        number: (b - c) ^ 2 / (b + c)
        decimals: 2
        solution: Only A is right on {b} cases, and only B on {c}. The statistic is ({b} − {c})²/({b} + {c}).
        mistakes:
          - number: (b - c) ^ 2 / n
            mistake: Divides by the total
            explanation: That divides by all {n} cases. Divide by the {b + c} on which the models disagree.
          - number: (both - neither) ^ 2 / (both + neither)
            mistake: Picks the wrong statistical test
            explanation: That uses the cases on which they agree, which favour neither model.
          - number: (abs(b - c) - 1) ^ 2 / (b + c)
            mistake: Picks the wrong statistical test
            explanation: That applies the continuity correction, which the question leaves out.
          - number: abs(b - c) / (b + c)
            mistake: Confuses absolute and squared error
            explanation: Square the difference before you divide.
      - question: The critical value at the 5% level is 3.84. What do you decide?
        choices:
          - text: The models differ significantly
            correct: statistic > 3.84
            explanation: This is the decision when the statistic is above the critical value.
            mistake: Reverses the rejection rule
          - text: The difference is not significant
            correct: statistic <= 3.84
            explanation: This is the decision when the statistic does not exceed the critical value.
            mistake: Reverses the rejection rule
        explanation: The statistic, {fixed(statistic, 2)}, is {"above" if statistic > 3.84 else "not above"} 3.84.
    hint: Cases on which the two models agree favour neither of them.
    lesson: comparing
    tags: [statistics]
    needs: [ml-glossary/mcnemar]

  - id: paired-t-decision
    question: Two models were scored on five independent data sets. In order, A's scores are {a}, and B's are {b}.
    variables:
      a: 5 distinct 60..88
      lead: one of -4, -2, 2, 4
      noise: 5 of -4..4
      d: lead + noise
      b: a + d
    where: [sd(d) > 1, abs(mean(d)) > 0.5]
    parts:
      - id: m
        question: What is the mean of the differences, taking B minus A?
        number: mean(d)
        decimals: 1
        solution: The differences are {d}. Divide their sum, {sum(d)}, by 5.
        mistakes:
          - number: -mean(d)
            mistake: Reads a measure in the wrong direction
            explanation: That is A minus B.
          - number: sum(d)
            mistake: Gives the sum for the mean
            explanation: That is the sum of the differences. Divide it by 5.
      - id: se
        question: What is the **standard error** of that mean?
        number: sd(d) / sqrt(5)
        decimals: 3
        solution: >-
          The squared deviations add up to {4 * var(d)}, so the standard deviation is √({4 * var(d)}/4). Divide it by
          √5.
        mistakes:
          - number: sd(d)
            mistake: Misjudges how uncertainty shrinks
            explanation: That is the standard deviation of the differences. Divide it by √5.
          - number: psd(d) / sqrt(5)
            mistake: Mixes up dividing by n and by n − 1
            explanation: A sample's variance divides by n − 1, which is 4.
          - number: sqrt((var(a) + var(b)) / 5)
            mistake: Picks the wrong statistical test
            explanation: That treats the scores as two independent samples. Use the differences.
      - id: t
        question: What is the **t statistic**?
        number: m / se
        decimals: 2
        solution: 'Divide the mean by its standard error: {m}/{se}.'
        mistakes:
          - number: m / sd(d)
            mistake: Misjudges how uncertainty shrinks
            explanation: That divides by the standard deviation. Divide by the standard error.
          - number: m / round(se, 1)
            mistake: Rounds too early
            explanation: That rounds the standard error to {round(se, 1)}. Keep its digits until the end.
      - question: The two-sided critical value at the 5% level is 2.776. What do you decide?
        choices:
          - text: The models differ significantly
            correct: abs(t) > 2.776
            explanation: This is the decision when the absolute value of t is above the critical value.
            mistake: Reverses the rejection rule
          - text: The difference is not significant
            correct: abs(t) <= 2.776
            explanation: This is the decision when the absolute value of t does not exceed the critical value.
            mistake: Reverses the rejection rule
        explanation: The absolute value of t, {fixed(abs(t), 2)}, is {"above" if abs(t) > 2.776 else "not above"} 2.776.
    hint: Work only with the five differences.
    lesson: comparing
    tags: [statistics]
    needs: [ml-glossary/paired-t-test]

  - id: correct-for-many-tests
    question: You run {m} independent tests, with alpha = {alpha}. The five smallest p-values are {p}.
    variables:
      m: 6..20
      alpha: one of 0.05, 0.1
      steps: 5 distinct 1..16
      p: sorted(round(steps ^ 2 * alpha / (70 * m) + 0.0001, 4))
    where: [max(p) > alpha / m, min(abs(p - alpha / m)) > 0.0001]
    parts:
      - question: >-
          If every null hypothesis were true, what would be the probability of at least one false positive, with no
          correction?
        number: 1 - (1 - alpha) ^ m
        decimals: 3
        solution: >-
          Each test avoids one with probability {1 - alpha}. Raise that to the power {m}, and subtract the result from
          1.
        mistakes:
          - number: m * alpha
            mistake: Adds probabilities that overlap
            explanation: >-
              That is the expected number of false positives. Several can happen together, so the probability is lower.
          - number: (1 - alpha) ^ m
            mistake: Gives the complement
            explanation: That is the probability of no false positive.
          - number: alpha
            mistake: Ignores the number of tests
            explanation: That is the risk in one test, and there are {m}.
      - id: level
        question: At what level does the **Bonferroni correction** judge each test?
        number: alpha / m
        decimals: 4
        solution: 'Divide alpha by the number of tests: {alpha}/{m}.'
        mistakes:
          - number: alpha / 5
            mistake: Ignores the number of tests
            explanation: That counts only the five p-values shown. All {m} tests count.
          - number: alpha * m
            mistake: Ignores the number of tests
            explanation: That multiplies alpha, which would make each test less strict. Divide it.
      - question: How many results are significant after the correction?
        number: sum(p <= level)
        decimals: 0
        solution: Count the p-values that are at or below {level}.
        mistakes:
          - number: sum(p <= alpha)
            mistake: Ignores the number of tests
            explanation: That compares them with {alpha}. Use the corrected level.
          - number: sum(p > level)
            mistake: Reverses the rejection rule
            explanation: That counts the p-values above the level. It is the small ones that are significant.
    hint: It is easier to find the probability of no false positive at all.
    lesson: comparing
    tags: [statistics]
    needs: [ml-glossary/bonferroni]

  - id: nested-fits
    question: >-
      A grid search tries {depths} depths and {penalties} penalties. It is scored by nested cross-validation on {n}
      rows, with {outer} outer folds and {inner} inner folds.
    variables:
      depths: 3..6
      penalties: 2..5
      outer: 3..6
      inner: 3..5
      size: 20..90 step 10
      n: outer * inner * size
    where: [outer != inner]
    parts:
      - id: search
        question: How many fits does one search take, including the refit of its winner?
        number: depths * penalties * inner + 1
        decimals: 0
        solution: It takes {depths} × {penalties} × {inner} fits, and one more for the winner.
        mistakes:
          - number: depths * penalties * inner
            mistake: Forgets the final refit
            explanation: The winner is fitted once more, on all the rows that the search was given.
          - number: (depths + penalties) * inner + 1
            mistake: Miscounts the combinations in a grid
            explanation: Every depth is tried with every penalty, so multiply them.
          - number: depths * penalties * outer + 1
            mistake: Misreads nested cross-validation
            explanation: The search uses the {inner} inner folds.
      - question: How many fits does the whole nested cross-validation take?
        number: outer * search
        decimals: 0
        solution: Each of the {outer} outer rounds runs a search of {search} fits.
        mistakes:
          - number: search + outer
            mistake: Misreads nested cross-validation
            explanation: The search is not shared. It is run afresh in every outer round.
          - number: outer * (search - 1) + 1
            mistake: Forgets the final refit
            explanation: Every outer round refits its own winner.
      - question: How many rows train the model in one round of the inner loop?
        number: (outer - 1) * (inner - 1) * size
        decimals: 0
        solution: The outer round trains on {n - n / outer} rows. The inner round holds out 1/{inner} of those.
        mistakes:
          - number: n - n / outer
            mistake: Misreads nested cross-validation
            explanation: That is the outer training set. The inner loop holds out a fold of it.
          - number: n - n / inner
            mistake: Tunes on the test set
            explanation: That divides all the rows. The inner loop never sees the outer fold.
          - number: (outer - 1) * size
            mistake: Swaps training and validation folds
            explanation: That is the inner validation fold.
    hint: Each outer round runs one whole search on its own training rows.
    lesson: tuning
    tags: [cross-validation]
    needs: [ml-glossary/nested-cv]

  - id: balance-the-classes
    question: A training set has {positives} positives and {negatives} negatives.
    variables:
      positives: 30..120 step 10
      negatives: 400..1500 step 50
      n: positives + negatives
    parts:
      - question: What is the balanced **class weight** of a positive case, as scikit-learn works it out?
        number: n / (2 * positives)
        decimals: 2
        solution: 'Divide all the cases by twice the positives: {n}/(2 × {positives}).'
        mistakes:
          - number: n / (2 * negatives)
            mistake: Uses the wrong positive class
            explanation: That is the weight of a negative. The rare class gets the larger weight.
          - number: negatives / positives
            mistake: Misremembers the balanced weights
            explanation: >-
              That is how many times more a positive weighs than a negative. The weights themselves average 1 over the
              cases.
          - number: n / positives
            mistake: Misremembers the balanced weights
            explanation: Divide by the number of classes too, which is 2.
      - question: How many rows does **random oversampling** add to make the classes equal?
        number: negatives - positives
        decimals: 0
        solution: The positives must grow from {positives} to {negatives}.
        mistakes:
          - number: negatives
            mistake: Misjudges what resampling does
            explanation: That is the number of positives afterwards. There were already {positives}.
          - number: 2 * negatives
            mistake: Misjudges what resampling does
            explanation: That is the size of the whole set afterwards.
      - question: How many rows remain in all if **random undersampling** makes them equal instead?
        number: 2 * positives
        decimals: 0
        solution: All {positives} positives stay, with as many negatives.
        mistakes:
          - number: positives
            mistake: Gives one class for the total
            explanation: That is one class. Both classes remain.
          - number: negatives - positives
            mistake: Misjudges what resampling does
            explanation: That is the number of rows that are discarded.
    hint: After balancing, the two classes count equally.
    lesson: remedies
    tags: [class-imbalance]
    needs: [ml-glossary/class-weights, ml-glossary/undersampling]

  - id: smote-row
    question: SMOTE makes a new row {share} of the way from the minority case ({a}) to its neighbour ({b}).
    variables:
      a: 2 of 10..40
      step: 2 distinct -9..9
      b: a + step
      share: one of 0.2, 0.3, 0.4, 0.6, 0.7, 0.8
    where: [min(abs(step)) > 1]
    parts:
      - question: What is the new row's first feature?
        number: a[0] + share * (b[0] - a[0])
        decimals: 1
        solution: It is {a[0]} + {share} × ({b[0]} − {a[0]}).
        mistakes:
          - number: b[0] + share * (a[0] - b[0])
            mistake: Reads a measure in the wrong direction
            explanation: That starts from the neighbour. Start from the case.
          - number: a[0] + share * b[0]
            mistake: Misjudges what resampling does
            explanation: Take {share} of the difference between the two values, and not of the neighbour's value.
          - number: (a[0] + b[0]) / 2
            mistake: Misjudges what resampling does
            explanation: That is halfway. The new row is {share} of the way along.
      - question: What is the new row's second feature?
        number: a[1] + share * (b[1] - a[1])
        decimals: 1
        solution: It is {a[1]} + {share} × ({b[1]} − {a[1]}).
        mistakes:
          - number: b[1] + share * (a[1] - b[1])
            mistake: Reads a measure in the wrong direction
            explanation: That starts from the neighbour. Start from the case.
          - number: a[1] + share * b[1]
            mistake: Misjudges what resampling does
            explanation: Take {share} of the difference between the two values, and not of the neighbour's value.
          - number: (a[1] + b[1]) / 2
            mistake: Misjudges what resampling does
            explanation: That is halfway. The new row is {share} of the way along.
    hint: Move each feature by the same proportion of its own difference.
    lesson: remedies
    tags: [class-imbalance]
    needs: [ml-glossary/smote]

  - id: rank-correlation
    question: Five cases have the values x = ({x}) and y = ({y}).
    variables:
      x: 5 distinct 10..99
      y: 5 distinct 1..40
      d: rank(x) - rank(y)
    where: [sum(d ^ 2) > 4]
    parts:
      - id: total
        question: What is the sum of the squared differences between the ranks?
        number: sum(d ^ 2)
        decimals: 0
        solution: The ranks are ({rank(x)}) and ({rank(y)}). Square and add their differences, ({d}).
        mistakes:
          - number: sum(abs(d))
            mistake: Confuses absolute and squared error
            explanation: That adds the absolute differences. Square each one.
          - number: sum((x - y) ^ 2)
            mistake: Mixes up similarity measures
            explanation: That uses the values themselves. Rank each list first.
      - question: What is **Spearman's rank correlation**?
        number: 1 - 6 * total / 120
        decimals: 2
        solution: It is 1 − 6 × {total}/(5 × (5² − 1)).
        mistakes:
          - number: 6 * total / 120
            mistake: Gives the complement
            explanation: Subtract that from 1.
          - number: corr(x, y)
            mistake: Mixes up similarity measures
            explanation: That is the Pearson correlation of the values. Use the ranks.
    hint: Replace each value by its place in its own list, with 1 for the smallest.
    lesson: ranks
    tags: [features]
    needs: [ml-glossary/spearman]

  - id: yes-and-no-vectors
    question: >-
      A shop sells eight products, and writes 1 for each that a customer bought. Two customers have ({a}) and ({b}).
    variables:
      a: 8 of 0..1
      b: 8 of 0..1
      both: sum(a * b)
    where: [both > 0, 0 < sum(a != b) < 8 - both, sum(a != b) != 4]
    parts:
      - id: differ
        question: What is their **Hamming distance**, as a count?
        number: sum(a != b)
        decimals: 0
        solution: 'Mark each position at which they differ: ({abs(a - b)}). Then count the marks.'
        mistakes:
          - number: sum(a = b)
            mistake: Gives the complement
            explanation: That counts the positions at which they agree.
          - number: sqrt(sum(a != b))
            mistake: Mixes up similarity measures
            explanation: That is the Euclidean distance. The Hamming distance takes no square root.
      - question: What is their **Jaccard similarity**?
        number: both / (both + differ)
        decimals: 3
        solution: >-
          The products bought by both number {both}, and those bought by just one number {differ}. That gives
          {both}/({both} + {differ}).
        mistakes:
          - number: 1 - differ / 8
            mistake: Mixes up similarity measures
            explanation: That also counts the products that neither bought. Jaccard similarity leaves those out.
          - number: both / (sum(a) + sum(b))
            mistake: Miscounts the union of two sets
            explanation: That counts the shared products twice in the denominator.
    hint: Compare the two lists position by position.
    lesson: ranks
    tags: [features]
    needs: [ml-glossary/hamming-distance, ml-glossary/jaccard]

  - id: roc-shape
    question: What does this ROC curve show about the model's ranking of the cases?
    variables:
      shape: 0..3
      stretch: 0.9..1.1 step 0.02
      odds: '[150, 4, 1, 0.15][shape] * stretch'
      x: '[0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]'
      y: round(odds * x / (1 + (odds - 1) * x), 2)
      area: sum([(x[i] - x[i - 1]) * (y[i] + y[i - 1]) / 2 for i in range(1, 12)])
    plot:
      - kind: line
        x: x
        y: y
        label: Model
        x_label: False positive rate
        y_label: True positive rate
      - kind: line
        x: [0, 1]
        y: [0, 1]
        label: Diagonal
    choices:
      - text: It is close to perfect
        correct: shape = 0
        explanation: A nearly perfect curve climbs almost to the top left corner before it moves right.
        mistake: Misreads the shape of a ROC curve
      - text: It is useful, but far from perfect
        correct: shape = 1
        explanation: Such a curve bows above the diagonal, but stays well away from the top left corner.
        mistake: Misreads the shape of a ROC curve
      - text: It is about as good as guessing
        correct: shape = 2
        explanation: Guessing follows the diagonal, and flags positives and negatives at the same rate.
        mistake: Misreads the shape of a ROC curve
      - text: It tends to put the negatives first
        correct: shape = 3
        explanation: A reversed ranking sags below the diagonal. Check whether the labels are swapped.
        mistake: Misreads the shape of a ROC curve
    explanation: The area under this curve is {fixed(area, 2)}.
    hint: Is the curve above the diagonal, on it or below it, and by how much?
    lesson: curves
    tags: [thresholds]
    needs: [ml-glossary/roc-curve, ml-glossary/auc]

  - id: point-on-roc
    question: A test set has {positives} positives and {negatives} negatives. Recall at the dot is {tpr}.
    variables:
      positives: 40..200 step 20
      negatives: 400..1000 step 100
      fpr: one of 0.2, 0.4, 0.6
      tpr: one of 0.5, 0.7, 0.8, 0.9
      bend: 0.6..0.8 step 0.05
      x: '[0, fpr / 2, fpr, (1 + fpr) / 2, 1]'
      y: '[0, tpr * bend, tpr, tpr + (1 - tpr) * bend, 1]'
    where: [tpr > fpr + 0.15, tpr + fpr != 1]
    plot:
      - kind: scatter
        x: [fpr]
        y: [tpr]
        label: Chosen threshold
        x_label: False positive rate
        y_label: True positive rate
        x_range: [0, 1]
        y_range: [0, 1]
      - kind: line
        x: x
        y: y
        label: Model
    parts:
      - id: fp
        question: How many **false positives** are there at the dot?
        number: fpr * negatives
        decimals: 0
        solution: The false positive rate is {fpr}, so there are {fpr} × {negatives}.
        mistakes:
          - number: tpr * negatives
            mistake: Misreads the axes of a curve
            explanation: That uses the vertical axis. The false positive rate is on the horizontal axis.
          - number: fpr * (positives + negatives)
            mistake: Counts all the rows instead of one class
            explanation: The rate applies only to the {negatives} negatives.
          - number: (1 - fpr) * negatives
            mistake: Gives the complement
            explanation: That is the number of true negatives.
      - question: What is the **precision** at that threshold?
        number: tpr * positives / (tpr * positives + fp)
        decimals: 3
        solution: >-
          There are {tpr} × {positives} true positives, so precision is {tpr * positives}/({tpr * positives} + {fp}).
        mistakes:
          - number: tpr / (tpr + fpr)
            mistake: Ignores the base rate
            explanation: That compares the rates as if the classes were equally common. Turn them into counts.
          - number: tpr
            mistake: Swaps precision and recall
            explanation: That is the recall. Precision also depends on the false positives.
          - number: 1 - fpr
            mistake: Confuses specificity with a predictive value
            explanation: That is the specificity.
    hint: The vertical axis is about the positives, and the horizontal axis is about the negatives.
    lesson: curves
    tags: [thresholds]
    needs: [ml-glossary/roc-curve]

  - id: compare-pr-curves
    question: Which model has the higher precision, at low recall and at high recall?
    variables:
      shape: 0..3
      start: 0.86..0.98
      end: 0.06..0.14
      gap: 0.26..0.34
      x: range(1, 10) / 10
      first: start - (gap if shape = 1 or shape = 3 else 0)
      last: end + (gap if shape = 0 or shape = 3 else 0)
      along: ((x - 0.1) / 0.9) ^ 2
      a: round(first + (last - first) * along, 2)
      b: round((2 * start - gap - first) * (1 - along) + (2 * end + gap - last) * along, 2)
    plot:
      - kind: line
        x: x
        y: a
        label: Model A
        x_label: Recall
        y_label: Precision
        x_range: [0, 1]
        y_range: [0, 1]
      - kind: line
        x: x
        y: b
        label: Model B
    choices:
      - text: A, at both low and high recall
        correct: shape = 0
        explanation: For this, A's curve must lie above B's all the way.
        mistake: Misreads a precision-recall curve
      - text: B, at both low and high recall
        correct: shape = 1
        explanation: For this, B's curve must lie above A's all the way.
        mistake: Misreads a precision-recall curve
      - text: A at low recall, and B at high recall
        correct: shape = 2
        explanation: For this, the curves must cross, with A higher on the left.
        mistake: Misreads a precision-recall curve
      - text: B at low recall, and A at high recall
        correct: shape = 3
        explanation: For this, the curves must cross, with B higher on the left.
        mistake: Misreads a precision-recall curve
    explanation: >-
      At a recall of 0.1, A has a precision of {a[0]} and B has {b[0]}. At a recall of 1, A has {a[9]} and B has {b[9]}.
    hint: Compare the heights of the curves at the left, and again at the right.
    lesson: curves
    tags: [thresholds]
    needs: [ml-glossary/pr-curve]

  - id: point-on-pr-curve
    question: A test set has {positives} positives. Precision at the dot is {p}.
    variables:
      positives: 60..360 step 60
      r: one of 0.2, 0.4, 0.6, 0.8
      p: one of 0.3, 0.4, 0.6, 0.75, 0.8
      bend: 0.6..0.8 step 0.05
      x: '[0, r / 2, r, (1 + r) / 2, 1]'
      y: '[1, p + (1 - p) * bend, p, p * bend, 0.1]'
    where: [p != r]
    plot:
      - kind: scatter
        x: [r]
        y: [p]
        label: Chosen threshold
        x_label: Recall
        y_label: Precision
        x_range: [0, 1]
        y_range: [0, 1]
      - kind: line
        x: x
        y: y
        label: Model
    parts:
      - id: tp
        question: How many **true positives** are there at the dot?
        number: r * positives
        decimals: 0
        solution: The recall is {r}, so there are {r} × {positives}.
        mistakes:
          - number: p * positives
            mistake: Swaps precision and recall
            explanation: That uses the precision. Recall is on the horizontal axis.
      - question: How many **false positives** are there?
        number: tp / p - tp
        decimals: 0
        solution: At a precision of {p}, there are {tp}/{p} alerts. Subtract the {tp} true positives.
        mistakes:
          - number: positives - tp
            mistake: Swaps false positives and false negatives
            explanation: That is the number of positives that are missed.
          - number: tp / p
            mistake: Gives a total for one cell
            explanation: That is all the alerts. Subtract the true positives.
    hint: Recall gives the true positives. Precision then gives the number of alerts.
    lesson: curves
    tags: [thresholds]
    needs: [ml-glossary/pr-curve]

  - id: average-precision-of-a-ranking
    question: >-
      Eight cases are sorted from the highest score to the lowest. Their labels are {labels}, with 1 for positive.
    variables:
      picks: 3 distinct 1..8
      places: sorted(picks)
      labels: '[sum(places = place) for place in range(1, 8)]'
    where: ['places[1] > 2']
    parts:
      - id: second
        question: What is the **precision** when the threshold just includes the second positive case?
        number: 2 / places[1]
        decimals: 3
        solution: The top {places[1]} cases are flagged, and 2 of them are positive.
        mistakes:
          - number: 2 / 3
            mistake: Swaps precision and recall
            explanation: That is the recall. Divide by the {places[1]} cases that are flagged.
          - number: 2 / 8
            mistake: Divides by the total
            explanation: That divides by all 8 cases. Divide by those that are flagged.
      - question: What is the **average precision**?
        number: (1 / places[0] + second + 3 / places[2]) / 3
        decimals: 3
        solution: It is (1/{places[0]} + 2/{places[1]} + 3/{places[2]})/3.
        mistakes:
          - number: mean(cumsum(labels) / range(1, 8))
            mistake: Misreads a precision-recall curve
            explanation: That averages the precision at all 8 cases. Use only the 3 positive ones.
          - number: 1 / places[0] + second + 3 / places[2]
            mistake: Gives the sum for the mean
            explanation: That is the sum. Divide it by the 3 positives.
          - number: mean(round([1, 2, 3] / places, 1))
            mistake: Rounds too early
            explanation: That rounds each precision to one decimal. Keep them as fractions.
    hint: Stop at each positive case, and look at the cases so far.
    lesson: curves
    tags: [thresholds]
    needs: [ml-glossary/average-precision]

  - id: diagnose-learning-curve
    question: An error of {target}% would be acceptable. What do these learning curves show?
    variables:
      shape: 0..3
      target: one of 12, 16
      low: 3..6
      high: 25..28
      size: one of 100, 200, 500
      rows: size * range(1, 8)
      fade: 1 / range(1, 8)
      training: round([low, high, low + 1, high][shape] * (1 - fade / (2 if shape < 3 else 8)), 1)
      validation: round([high, high + 1, low + 1, low][shape] + (10 if shape < 3 else 5) * fade, 1)
    plot:
      - kind: line
        x: rows
        y: training
        label: Training
        x_label: Training rows
        y_label: Error (%)
        y_range: [0, 40]
      - kind: line
        x: rows
        y: validation
        label: Validation
      - kind: line
        x: [size, 8 * size]
        y: [target, target]
        label: Acceptable
    choices:
      - text: Overfitting, so try more rows or regularisation
        correct: shape = 0
        explanation: Overfitting shows as a low training error with a validation error far above it.
        mistake: Misreads a learning curve
      - text: Underfitting, so try a more flexible model
        correct: shape = 1
        explanation: Underfitting shows as two curves that meet at an error that is too high.
        mistake: Misreads a learning curve
      - text: A good fit, so go on to the final test
        correct: shape = 2
        explanation: A good fit shows as two curves that meet at an acceptable error.
        mistake: Misreads a learning curve
      - text: A suspect split, so check the validation rows
        correct: shape = 3
        explanation: Suspect the split when the validation error is far below the training error.
        mistake: Misreads a learning curve
    explanation: With {rows[7]} rows, the training error is {training[7]}% and the validation error is {validation[7]}%.
    hint: 'Look at the right-hand end: how high is the training error, and how wide is the gap?'
    lesson: diagnosis
    tags: [overfitting]
    needs: [ml-glossary/learning-curve]

  - id: when-to-stop
    question: These are a model's losses during training.
    variables:
      best: 20..40 step 10
      side: one of -1, 1
      epoch: best + side * 10
      lowest: 0.36..0.44 step 0.02
      epochs: range(0, 12) * 5
      training: round(0.05 + 0.7 * 0.92 ^ epochs, 2)
      validation: round([lowest + (0.55 * (1 - v / best) if v < best else (v - best) / 75) for v in epochs], 2)
    plot:
      - kind: line
        x: epochs
        y: training
        label: Training
        x_label: Epoch
        y_label: Loss
      - kind: line
        x: epochs
        y: validation
        label: Validation
    parts:
      - id: stop
        question: To the nearest 10, which epoch's model should **early stopping** keep?
        number: best
        decimals: 0
        solution: The validation loss is lowest at epoch {best}.
        mistakes:
          - number: 60
            mistake: Trusts the training score
            explanation: That is where the training loss is lowest. Use the validation loss.
          - number: 0
            mistake: Aims for the smallest gap
            explanation: The curves are close at the start, but both losses are high.
      - question: What is true of the model at epoch {epoch}?
        choices:
          - text: It is still underfitting
            correct: epoch < stop
            explanation: A model is underfitting while more training still lowers the validation loss.
            mistake: Swaps overfitting and underfitting
          - text: It is already overfitting
            correct: epoch >= stop
            explanation: A model is overfitting once the validation loss rises while the training loss falls.
            mistake: Swaps overfitting and underfitting
        explanation: Epoch {epoch} comes {"before" if epoch < stop else "after"} the lowest validation loss.
    hint: The training loss keeps falling whether or not the model generalises.
    lesson: diagnosis
    tags: [overfitting]
    needs: [ml-glossary/early-stopping]

  - id: diagnose-residuals
    question: What does this residual plot show?
    variables:
      shape: 0..3
      side: one of -1, 1
      start: 10..50 step 10
      u: range(-15, 15) / 15
      predicted: start + 2 * range(0, 30)
      sizes: 31 of 0.2..1.0
      noise: sizes * [1 if (i + i // 6) % 2 = 0 else -1 for i in range(0, 30)]
      middle: side * (13 * u ^ 2 - 5.5 if shape = 1 else 0 * u + (6 if shape = 3 else 0))
      spread: 5.3 + 4.7 * side * u if shape = 2 else 0 * u + [6, 2.5, 0, 3.5][shape]
      residuals: round(middle + spread * noise, 1)
    plot:
      kind: scatter
      x: predicted
      y: residuals
      x_label: Prediction
      y_label: Residual
      y_range: [-10, 10]
    choices:
      - text: Random errors with no pattern
        correct: shape = 0
        explanation: With no pattern, the points form a level band of even width around zero.
        mistake: Misreads a residual plot
      - text: A missed non-linear relationship
        correct: shape = 1
        explanation: That shows as an arch or a U, with the middle on one side of zero and both ends on the other.
        mistake: Misreads a residual plot
      - text: Errors whose variance changes
        correct: shape = 2
        explanation: Heteroscedasticity shows as a funnel, which is narrow at one end and wide at the other.
        mistake: Misreads a residual plot
      - text: A constant systematic error
        correct: shape = 3
        explanation: That shows as a level band which lies above zero or below it.
        mistake: Misreads a residual plot
    explanation: >-
      These points form {"an even band around zero" if shape = 0 else "a curve" if shape = 1 else "a funnel" if shape =
      2 else "a level band on one side of zero"}.
    hint: Follow the middle of the points from left to right, and then their spread.
    lesson: diagnosis
    tags: [regression-metrics]
    needs: [ml-glossary/residual-plot, ml-glossary/heteroscedasticity]

  - id: diagnose-calibration
    question: What does this calibration curve show about the predicted probabilities?
    variables:
      shape: 0..3
      bend: 0.8..1.0 step 0.05
      x: range(0, 9) / 10 + 0.05
      noise: 10 of -0.01..0.01
      shift: bend * x * (1 - x)
      y: >-
        round(noise + 0.02 * (1 - 2 * x) + (x if shape = 0 else x - shift if shape = 1 else x + shift if shape = 2 else
        0.5 + (x - 0.5) * bend * 0.4), 2)
    plot:
      - kind: line
        x: x
        y: y
        label: Model
        x_label: Predicted probability
        y_label: Proportion positive
      - kind: line
        x: [0, 1]
        y: [0, 1]
        label: Diagonal
    choices:
      - text: They are about right
        correct: shape = 0
        explanation: Well calibrated probabilities lie along the diagonal.
        mistake: Misreads a calibration curve
      - text: They are generally too high
        correct: shape = 1
        explanation: Then the curve lies below the diagonal, because fewer cases are positive than predicted.
        mistake: Misreads a calibration curve
      - text: They are generally too low
        correct: shape = 2
        explanation: Then the curve lies above the diagonal, because more cases are positive than predicted.
        mistake: Misreads a calibration curve
      - text: They are too near to 0 and 1
        correct: shape = 3
        explanation: An overconfident model's curve lies above the diagonal on the left, and below it on the right.
        mistake: Misreads a calibration curve
    explanation: Of the cases given {x[2]}, a proportion of {y[2]} were positive. Of those given {x[7]}, it was {y[7]}.
    hint: Compare what was predicted with what happened, at the left and at the right.
    lesson: diagnosis
    tags: [thresholds]
    needs: [ml-glossary/calibration-curve]

  - id: brier-against-baseline
    question: 'Five cases have the outcomes {y}. A model gave them these probabilities of being positive: {p}.'
    variables:
      y: 5 of 0..1
      errors: 5 of 0.1..0.8
      p: abs(y - errors)
      guess: 0.2..0.8
    where: [0 < sum(y) < 5]
    parts:
      - question: What is the model's **Brier score**?
        number: mean(errors ^ 2)
        decimals: 3
        solution: The errors have the sizes {errors}. Their squares add up to {sum(errors ^ 2)}, which is divided by 5.
        mistakes:
          - number: mean(errors)
            mistake: Confuses absolute and squared error
            explanation: That is the mean absolute error. Square each error first.
          - number: sum(errors ^ 2)
            mistake: Gives the sum for the mean
            explanation: That is the sum of the squares. Divide it by 5.
          - number: sqrt(mean(errors ^ 2))
            mistake: Confuses MSE with RMSE
            explanation: The Brier score takes no square root.
      - question: What is the Brier score of a baseline that always predicts {guess}?
        number: mean((y - guess) ^ 2)
        decimals: 3
        solution: It is ({sum(y)} × {1 - guess}² + {5 - sum(y)} × {guess}²)/5. The lower score is the better one.
        mistakes:
          - number: (mean(y) - guess) ^ 2
            mistake: Lets errors cancel out
            explanation: That averages the errors before squaring. Square each one first.
          - number: mean(abs(y - guess))
            mistake: Confuses absolute and squared error
            explanation: That is the mean absolute error. Square each error first.
    hint: Treat the probabilities as a regression's predictions of 1 or 0.
    lesson: diagnosis
    tags: [loss-functions]
    needs: [ml-glossary/brier-score]
