title: Evaluating a model
description: >-
  Lessons and exam-style questions that put the glossary's terms to use, with every option explained. Model-written,
  with invented scenarios: check anything that matters against your syllabus.
requires: [ml-glossary, metric-drills]

exams:
  - id: final
    title: Final exam on evaluating a model
    minutes: 45
    pass: 60
    topics:
      data-splits: 2
      cross-validation: 1
      overfitting: 2
      leakage: 3
      classification-metrics: 6
      thresholds: 2
      class-imbalance: 3
      statistics: 5

  - id: practice
    title: Short practice on evaluating a model
    minutes: 8
    pass: 60
    topics: {leakage: 1, classification-metrics: 1, class-imbalance: 1, statistics: 1}

lessons:
  - id: splits
    title: Splitting data in practice
    needs: [ml-glossary/splits]
    text: |
      ## Why hold out two sets?

      The training set fits the parameters, the validation set makes the choices,
      and the test set judges the result. Why can one held-out set not do both of
      the last two jobs?

      Suppose that you try 200 settings. The winner on the validation set is
      partly the best and partly the luckiest, so its score there is too high.
      Such a score is called **optimistic**.

      The test set took no part in that contest, so its score is a fair estimate.
      That is the score to report.

      ## Keep the test set untouched

      If you look at the test score, change the model and look again, then the
      test set is guiding your choices. It has become a second validation set, and
      a fair estimate now needs fresh rows. This is so even though no parameter
      was fitted to it.

      Whatever a report calls a set of rows, name it by the job that it did.

      Once every choice is fixed, the validation rows have done their job. You may
      **refit**, which means training the chosen model again on the training and
      validation rows together, and then score the test set once.

      ## Make the split resemble the real use

      Ask what will be new to the model when it is used. Then make the held-out
      rows new in the same way.

      | The model will meet | So split |
      |---|---|
      | More unrelated cases of the same kind | At random |
      | New people, devices or organisations | By group |
      | The future | By time |

      A grouped or time-aware split often gives a lower score than a random one.
      Trust the lower score, because it answers the question that you care about.

  - id: bias-variance
    title: Diagnose a poor fit
    needs: [ml-glossary/flexibility]
    text: |
      ## Read the two errors

      Look at the training error first. If it is far above what is achievable, the
      model underfits. Then look at the gap to the validation error. If that is
      wide, the model overfits.

      | | Underfitting | Overfitting |
      |---|---|---|
      | The main cause | High bias | High variance |
      | The model should be | More flexible | Simpler |
      | Regularisation should be | Weaker | Stronger |
      | Training should last | Longer | Less long |
      | More training rows | Hardly help | Help |

      When you compare models, choose the lowest validation error. Do not choose
      the lowest training error or the smallest gap.

      ## What controls flexibility

      A tree becomes more flexible as it grows deeper, or as its leaves hold fewer
      cases.

      A **polynomial** is a curve whose **degree** sets how much it can bend.
      Degree 1 is a straight line, and degree 15 can wiggle through almost any
      points.

      A penalty on large weights makes a model less flexible. An **L1** penalty
      adds up the weights without their signs, and an **L2** penalty adds up their
      squares. You choose the kind and the strength of the penalty, so both are
      hyperparameters. Training then learns the weights.

      ## What more rows and more models can do

      More rows make a fit steadier, so they reduce variance. They do not reduce
      bias, because no amount of data can bend a straight line into a curve. So if
      the two learning curves have already met, change the model.

      A random forest trains each tree on a **resample**, which is a random draw
      from the same training rows. Each deep tree has low bias and high variance.
      The trees make different chance errors, so their average has less variance
      than any one of them.

  - id: cross-validation
    title: Cross-validation in practice
    needs: [ml-glossary/rounds]
    text: |
      ## Tuning by cross-validation

      1. Set the test rows aside. The rest are the **development** rows.
      2. Divide the development rows into k folds.
      3. For each setting, train and score a new model in each of the k rounds.
      4. Pick the setting with the best mean score.
      5. Refit that setting once, on all the development rows.
      6. Score the test rows once.

      Suppose that you have 800 development rows, 4 folds and 3 settings. Each
      round scores 800/4 = 200 rows and trains on 800 − 200 = 600. With the final
      refit, you train 3 × 4 + 1 = 13 models in all.

      ## Choosing the folds

      If a single holdout score changes a lot with the **random seed** (the number
      that fixes the shuffle), use cross-validation. Repeating it with new
      shuffles makes the mean steadier still. Report the mean and the spread of
      the folds.

      If a class is rare, stratify. With 400 negatives, 40 positives and 4 folds,
      each fold gets 400/4 = 100 negatives and 40/4 = 10 positives. Stratifying
      keeps the proportions, and does not make the classes equal.

      Leave-one-out trains one model for every row, so keep it for small data
      sets. With many rows, five folds give a good estimate far more quickly.

      ## What cross-validation cannot do

      **A common error.** Many notes list cross-validation as a cure for
      overfitting. It only measures the problem. It helps because it lets you
      compare the real cures, such as a simpler model or more rows. In an exam, it
      may still be counted among the techniques against overfitting.

      The best of many CV scores is also optimistic, just as the best of many
      validation scores is. That is why the test rows stay outside the folds.

      The same goes for a public leaderboard. If you keep whatever raises your
      score there, you tune the model to those rows. Distrust any gain that your
      own CV score does not share.

  - id: leakage
    title: Find and prevent leakage
    needs: [ml-glossary/preparing]
    text: |
      ## Overfitting or leakage?

      Both make a model look better than it is, but they leave different signs.

      | | Overfitting | Leakage |
      |---|---|---|
      | The model relies on | Noise in the training rows | Facts it will not have |
      | Training score | High | High |
      | Test score | Clearly lower | Often high too |
      | Score in real use | Like the test score | Much lower |

      Leakage is the harder one to notice, because it fools the test as well.
      Simplifying the model does not cure it. You must repair the data or the
      order of your steps.

      ## Four ways in which information leaks

      - **From the target.** The column “refund issued” predicts a faulty product
        almost perfectly, but it is filled in only after the fault is found.
      - **From the future.** An average over the whole week, used on Tuesday,
        includes Friday. Splitting by date does not remove this leak.
      - **From held-out rows.** A scaler, an imputer or a choice of features was
        fitted before the split.
      - **From related rows.** Copies of a row, or rows from one customer, fall on
        both sides of the split.

      Ask of every feature, “Would I know this value at the moment of predicting?”

      ## The safe workflow

      1. Split the rows before anything learns from them.
      2. Fit each preprocessing step to the training rows.
      3. Transform the training and validation rows with those fitted steps.
      4. Fit the candidate models to the transformed training rows.
      5. Choose the model and the threshold by the validation results.
      6. Transform the test rows in the same way, and score them once.

      The values learned in step 2 are part of the model. If the training mean is
      50, subtract 50 from every later row, whether it is a test row or a real
      case. Never fit the step again on new rows.

      ## What is safe, and what a pipeline does

      A fixed rule, such as converting miles to kilometres, learns nothing from
      the data. It is safe at any point. Anything that uses a mean, a minimum, a
      maximum or the labels is learning, so it must come after the split.

      In cross-validation, each round has its own split. Every such step,
      including feature selection, must therefore be repeated in each round.

      A pipeline does that for you. It cannot know what a column means or which
      rows belong together, so it cannot stop the other three kinds of leak.

  - id: confusion-matrix
    title: Choose and read a metric
    needs: [ml-glossary/rates]
    text: |
      ## Match the metric to the question

      | The question | The metric |
      |---|---|
      | How often is the model right overall? | Accuracy |
      | When it raises an alert, is the alert real? | Precision |
      | How many of the real cases does it find? | Recall (sensitivity) |
      | How many of the negatives does it leave alone? | Specificity |
      | When it says “negative”, is that right? | Negative predictive value |

      In a search for documents, precision is the proportion of the results that
      are relevant. Recall is the proportion of the relevant documents that appear
      in the results.

      ## From a story to a number

      “Of 100 bolts, 20 are faulty. A camera flags 25 bolts, and 15 of those are
      faulty.” With faulty as positive, TP = 15, and subtraction gives the rest.

      1. FP is the other flagged bolts, 25 − 15 = 10.
      2. FN is the other faulty bolts, 20 − 15 = 5.
      3. TN is all the remaining bolts, 100 − 15 − 10 − 5 = 70.

      So precision is 15/25 = 60%, recall is 15/20 = 75%, specificity is 70/80 =
      87.5%, and F1 is 30/45 = 66.67%.

      Work from the counts and round only at the end. Rounding precision and
      recall first can change the last digits of F1.

      ## Two things to check

      **The layout.** The Python library scikit-learn prints a confusion matrix
      without headings. Rows are actual classes, columns are predicted classes,
      and class 0 comes first, so it reads `[[TN FP] [FN TP]]`.

      **The positive class.** If you make the other class positive, recall and
      specificity change places. So do precision and the negative predictive
      value. Accuracy stays the same.

      ## Which cells does the metric use?

      Each metric is built from only some of the four cells, so it changes only if
      one of those cells does. Extra true negatives raise accuracy and
      specificity, but they leave precision, recall and F1 as they were.

  - id: imbalance
    title: When one class is rare
    needs: [ml-glossary/classes]
    text: |
      ## A model that never raises an alert

      Of 5,000 payments, 50 are fraudulent. A model that approves them all has TP
      = 0, FN = 50, FP = 0 and TN = 4,950.

      | Metric | Working |
      |---|---|
      | Accuracy | 4,950/5,000 = 99% |
      | Recall | 0/50 = 0% |
      | F1, from the counts | 0/(0 + 0 + 50) = 0% |
      | Balanced accuracy | (0 + 1)/2 = 50% |
      | Precision | 0/0, which is undefined |

      ## Zero is not the same as undefined

      That model's recall is a true zero, because there were 50 frauds and none
      was found. Precision is **undefined**, because there were no alerts to be
      right or wrong. Software often prints 0 for it, so say in your report that
      it did.

      ## Rare positives lower the precision

      Take a test with 80% recall and 95% specificity, used on 10,000 people.

      If 1% are ill, there are 100 ill and 9,900 healthy people. The test flags
      0.80 × 100 = 80 of the ill and 0.05 × 9,900 = 495 of the healthy. Its
      precision is only 80/(80 + 495) = 13.91%.

      ## The same test, with common positives

      If half of the 10,000 are ill, the same test flags 4,000 of the ill and 250
      of the healthy. Its precision is now 4,000/(4,000 + 250) = 94.12%.

      So precision depends on the prevalence, while recall and specificity do not.
      A model that flags everyone has a precision equal to the prevalence.

      ## What to do about it

      Compare any accuracy with the baseline of always predicting the more common
      class. Look at the confusion matrix, at the recall and precision of the rare
      class, and at balanced accuracy or MCC. An MCC near 0 means that the model
      is guessing, however good its other scores look.

      ## Leave the test set as it is

      Keep the real class proportions in the test set. If you throw away
      negatives, the precision that you measure will be too high.

      **Oversampling** copies the rare cases so that training pays them more
      attention. Do it after the split, and to the training rows only. Otherwise
      copies of a test case end up in training, which is leakage.

  - id: thresholds
    title: Thresholds and curves in practice
    needs: [ml-glossary/scores]
    text: |
      ## What moving the threshold does

      | Threshold | Alerts | Recall | Specificity | Precision |
      |---|---|---|---|---|
      | Lower | More | Up or same | Down or same | Usually down |
      | Higher | Fewer | Down or same | Up or same | Usually up |

      After you lower the threshold, every case that was flagged before is still
      flagged. That is why recall cannot fall. Precision can move either way,
      because the newly flagged cases may be right or wrong.

      The threshold does not change the scores, so it changes neither the curves
      nor the AUC. It only picks one point on each curve.

      ## ROC curve or PR curve?

      Both curves show recall. The ROC curve sets it against the false positive
      rate, and the PR curve sets it against precision.

      Suppose that there are 100 positives and 200,000 negatives. A recall of 80%
      at a false positive rate of 1% looks excellent on a ROC curve. But that 1%
      is 0.01 × 200,000 = 2,000 false alarms, so the precision is 80/(80 + 2,000)
      = 3.85%. Only the PR curve shows this.

      **A common error.** Some notes recommend ROC AUC for imbalanced classes or
      unequal costs. It is less misleading than accuracy, but it can hide a flood
      of false alarms, and it takes no account of costs.

      ## Reading an AUC

      An AUC of 0.8 means that the positive case has the higher score in 80% of
      the pairs of one positive and one negative case. It is not an accuracy, a
      recall or a precision.

      Random scores give an AUC of 0.5 whatever the prevalence, and a precision
      equal to the prevalence. An AUC far below 0.5 means that the scores are
      informative but backwards, so check whether the labels were swapped.

      Two ROC curves can cross. The model with the larger AUC may then be the
      worse one at the false positive rate that you need. Compare the models in
      the part of the curve that you will use.

  - id: costs
    title: Let the costs choose
    needs: [ml-glossary/costs]
    text: |
      ## Choose the cheapest threshold

      There is nothing special about a threshold of 0.5. Suppose that a false
      negative costs $200 and a false positive costs $10.

      | Threshold | FN | FP | Total cost in dollars |
      |---|---|---|---|
      | 0.50 | 12 | 10 | 12 × 200 + 10 × 10 = 2,500 |
      | 0.20 | 4 | 50 | 4 × 200 + 50 × 10 = 1,300 |
      | 0.02 | 1 | 300 | 1 × 200 + 300 × 10 = 3,200 |

      ## Costs are not counts

      The threshold of 0.20 is cheapest, although 0.50 makes the fewest errors.
      This is a choice, so make it on the validation set. Compare two models in
      the same way.

      Accuracy, balanced accuracy, F1 and AUC have no place for costs in their
      formulas. Cost-sensitive accuracy does.

  - id: evidence
    title: What the evidence can show
    needs: [ml-glossary/causes]
    text: |
      ## How uncertain is a score?

      The **margin of error** says how far an estimate may plausibly be from the
      population's value. For an accuracy near 80%, it is roughly as follows.

      | Test cases | 100 | 400 | 10,000 |
      |---|---|---|---|
      | Margin, in percentage points | 7.8 | 3.9 | 0.8 |

      The margin shrinks with the square root of the number of cases. To make it 3
      times smaller, you need 3² = 9 times as many cases.

      A small gap between two models on a small test set may well be chance. It
      shows neither that one is better nor that they are equal.

      ## Name the problem

      First name the population, which is whatever the claim is about. Then ask
      these questions about the sample.

      | Question | If so, suspect |
      |---|---|
      | Does being in the data depend on the outcome? | Selection bias |
      | Are values or labels consistently wrong? | Information bias |
      | Could a third factor drive both variables? | Confounding bias |
      | Are there only a few cases? | Sampling uncertainty |

      More data of the same kind cures only the last of these.

      ## Two hidden sources of bias

      Deleting the rows that have missing values can cause selection bias. If the
      highest earners decline to give their income, the mean of the remaining rows
      is too low. The same happens when the outcome is known only for cases that
      were accepted, such as the applicants who were hired.

      The ground truth is a measurement too, so it can suffer from information
      bias. A score only shows agreement with the labels. If they are consistently
      wrong, a high score means that the model has copied their errors.

      ## Do not claim too much

      A model can predict well from a mere correlation, and such a feature is
      still useful as a warning. It does not follow that changing the feature
      would change the outcome. To learn that, assign the change at random.

      Before you apply a result somewhere else, ask:

      - Who or what was measured, and who was left out?
      - How were the labels produced?
      - When and where was the data gathered?
      - Which values are missing, and why?
      - What will be different in deployment?

  - id: distinctions
    title: Five distinctions to keep straight
    needs: [ml-glossary/causes]
    text: |
      ## A review of the course so far

      1. The **training** set fits the parameters, the **validation** set makes
         the choices, and the **test** set judges the result, once.
      2. **Overfitting** is learning the noise in the training rows. **Leakage**
         is using information that real predictions will not have.
      3. **Precision** divides the true positives by the predicted positives.
         **Recall** divides them by the actual positives.
      4. The **ROC curve** uses the false positive rate, and so the true
         negatives. The **PR curve** uses precision, which ignores them.
      5. The **population** is what the claim is about. The **sample** is the
         cases that you observed.

  - id: reports
    title: Read a classification report
    needs: [ml-glossary/reports]
    text: |
      ## Read one row

      Take the row “van: precision 0.75, recall 0.60, support 20”.

      1. The support says that 20 of the test cases really are vans.
      2. The recall says that the model found 0.60 × 20 = 12 of them.
      3. The precision says that those 12 were 75% of its “van” predictions, so it
         predicted “van” 12/0.75 = 16 times.

      Those 16 include every other kind of vehicle that it mistook for a van.

      Beware of a small support. With only 4 cases in a class, each one moves the
      recall by 25 percentage points.

      ## Choose an average

      Use the macro average when a rare class matters as much as a common one. The
      weighted average, the micro average and accuracy are all dominated by the
      large classes.

      Suppose that two classes have recalls of 0.95 and 0.15, and supports of 90
      and 10. The macro average is (0.95 + 0.15)/2 = 0.55. The weighted average is
      (0.95 × 90 + 0.15 × 10)/100 = 0.87, which equals the accuracy.

      So a macro average well below the weighted one means that the small classes
      are doing badly. Their own rows, the confusion matrix and the PR curve will
      show how.

  - id: regression
    title: Judge a regression model
    needs: [ml-glossary/explained]
    text: |
      ## Choose an error metric

      | Metric | Units | Effect of one huge error |
      |---|---|---|
      | Median absolute error | The target's | Almost none |
      | MAE | The target's | In proportion to its size |
      | RMSE | The target's | Very large |
      | MSE | The target's, squared | Very large |
      | Max error | The target's | It is all that counts |
      | R² | None | Very large |

      Use RMSE when large errors are especially harmful. Use max error when no
      single error may pass a limit.

      ## Compare MAE with RMSE

      The residuals 3, −3, 3 and −3 have an MAE of 12/4 = 3, and an RMSE of
      √(36/4) = 3. When all the errors are the same size, the two are equal.

      The residuals 0, 0, 0 and 12 also have an MAE of 12/4 = 3, but their RMSE is
      √(144/4) = 6. An RMSE far above the MAE points to a few large errors.

      Neither metric says whether the predictions are too high or too low. Only
      the signs of the residuals do. A residual is actual minus predicted, so a
      negative one means that the prediction was too high.

      ## Read R²

      R² is the proportion of the variance that the model explains. It compares
      the model's MSE with the MSE of always predicting the mean. If those are 30
      and 50, R² is 1 − 30/50 = 0.4. If the model's MSE were 60, R² would be 1 −
      60/50 = −0.2, which is worse than predicting the mean.

      Adding the same amount to every prediction changes R², but it leaves the
      explained variance score as it was.

      Adding features to a least-squares fit never lowers R² on the training rows,
      even if they are useless. Adjusted R² makes allowance for that.

      ## Plot the residuals

      Plot each residual against its prediction. If the model has captured the
      pattern, the points scatter around zero with no shape.

      - A curve, such as a U, means that the model has missed a relationship.
      - A funnel means that the errors are larger in one part of the range.
      - A lone point far from the rest is an outlier.

      A mean residual of zero shows very little, because positive and negative
      errors cancel. A least-squares line with an intercept always has one on its
      training rows, even when it fits badly.

  - id: losses
    title: Losses in practice
    needs: [ml-glossary/losses]
    text: |
      ## Train on one measure, and judge by another

      Training often uses **gradient descent**. The **gradient** says how the loss
      would change if each weight changed slightly, and training takes small steps
      downhill. When the loss stops falling, training has **converged**.

      Accuracy does not change at all until some prediction crosses the threshold,
      so it gives no slope to follow. Cross-entropy changes smoothly.

      So models that predict a probability are usually trained on cross-entropy
      (log loss), which is the same as maximising the likelihood. Models that
      predict a number are usually trained on MSE.

      ## Log loss judges confidence

      Only the probability given to the true class matters. If a model says that a
      negative case is positive with probability 0.95, the true class got 1 − 0.95
      = 0.05. The loss is −ln 0.05, which is 3.00.

      Raising a correct probability from 0.9 to 0.99 saves only 0.10. So two
      models with the same accuracy can have very different losses, and the
      overconfident one does worse.

      Log loss uses the probabilities themselves, while ROC AUC uses only their
      order. A change that keeps the order but spoils the calibration makes log
      loss worse and leaves the AUC as it was.

      ## Entropy and likelihood

      Entropy depends on the proportions of the classes, and not on their counts.
      Nodes of 2:2 and of 200:200 both have 1 bit.

      A good split makes most of the cases purer. Splitting 6:6 into 5:1 and 1:5
      leaves 0.65 bits in each child, so it gains 1 − 0.65 = 0.35 bits. Splitting
      off one case makes a pure child, but gains little, as that child has so
      little weight.

      A likelihood is the probability of the data, given a parameter value. It is
      not the probability that the value is right, and an estimate from a few
      cases is still uncertain.

  - id: choosing
    title: Which metric for which task?
    needs: [ml-glossary/losses]
    text: |
      ## Go by what the model predicts

      | The model predicts | Evaluate it with |
      |---|---|
      | A class | The confusion matrix, accuracy and MCC |
      | | Precision, recall, specificity and F1 |
      | A score | The ROC curve and its AUC, and the PR curve |
      | A probability | Any of the above, and cross-entropy |
      | A number | MAE, median absolute error and max error |
      | | MSE and RMSE |
      | | R² and the explained variance score |

      Classes are sometimes coded as 1, 2 and 3, but those numbers are only names.
      Regression metrics mean nothing when they are applied to them.

  - id: importance
    title: Which features matter?
    needs: [ml-glossary/importance]
    text: |
      ## Read an importance with care

      An importance says what one trained model relies on. It does not say what
      causes the outcome, or what a different model could use.

      Permutation importance is the drop in the score, and not the score that
      remains. Measure it on held-out rows, without training the model again.

      If two columns carry the same information, shuffling one leaves the other to
      cover for it. Both then look unimportant, although the model needs one of
      them. Shuffle them together to find out.

      To explain one person's prediction, use SHAP values. The other methods give
      a single ranking for the whole data set.

      ## Two traps

      Mean decrease in impurity comes from the training rows. A column with many
      distinct values gives a tree many ways to fit noise, so even a random column
      can rank high.

      A linear model's coefficient depends on its feature's units. A coefficient
      of 2 for each metre is the same as 2 × 1,000 = 2,000 for each kilometre. So
      standardise the features before you compare coefficients. If two columns are
      redundant, the coefficients can divide the credit between them in any way.

      In Python, scikit-learn has `permutation_importance` and, for trees,
      `feature_importances_`. The `shap` library computes SHAP values, and
      Yellowbrick draws charts of importances.

  - id: similarity
    title: Choose a similarity measure
    needs: [ml-glossary/likeness]
    text: |
      ## Go by what you are comparing

      | To compare | Use | Most alike at |
      |---|---|---|
      | Directions, whatever the length | Cosine similarity | 1 |
      | How two variables rise and fall | Pearson correlation | 1 |
      | Sets of items | Jaccard similarity | 1 |
      | Positions of points | Euclidean or Manhattan distance | 0 |
      | Spellings, where order matters | Edit distance | 0 |

      A distance has no upper limit. Counts and sets of letters ignore their
      order, so only edit distance can tell “salt” from “last”. Changing the first
      and third letters turns one into the other, so it is 2.

      ## Comparing documents

      A document can be turned into a vector by counting each word in it. A long
      document has larger counts, so its Euclidean distance from a short one is
      large even if both are on the same subject.

      Cosine similarity divides the length out. For the counts (2, 1) and (8, 4),
      it is (2 × 8 + 1 × 4)/(√5 × √80) = 1.

      Counts are never negative, so for documents it runs from 0 to 1. A score of
      0 means that they have no word in common.

      To compare just the sets of words, use Jaccard similarity. Sets of 4 and 5
      words with 3 in common score 3/(4 + 5 − 3) = 0.5.

  - id: hypothesis-tests
    title: Hypothesis tests in practice
    needs: [ml-glossary/tests]
    text: |
      ## The five steps

      1. State the null hypothesis, and fix alpha.
      2. Collect the data.
      3. Compute a **test statistic**, which is one number that measures how far
         the data is from what the null hypothesis predicts.
      4. Find its p-value.
      5. Reject the null hypothesis if the p-value is at or below alpha.

      Alpha is fixed first so that the result cannot influence it. A lower alpha
      makes Type I errors rarer, but with the same data it makes Type II errors
      more common. Only more or better data reduces both.

      ## What a p-value does not say

      It is not the probability that the null hypothesis is true. It is the
      probability of such extreme data, assuming that it is true.

      It is not the size of the effect. A huge sample can make a trivial effect
      significant, and a small sample can miss a large one.

      A large p-value does not show that there is no effect. It only means that
      the study has not settled the matter.

      A significant result can be a false alarm. If you test 60 true null
      hypotheses at an alpha of 0.05, expect to reject about 60 × 0.05 = 3.

      ## Repeated measures

      When each person tries both conditions, the differences between people
      cancel out. One person's two results are linked, so analyse them as a pair,
      and do not count them as two people.

      The weakness of this design is the **order effect**. People may do better
      the second time through practice, or worse through tiredness.

      The remedy is **counterbalancing**, in which a random half of the
      participants take the conditions in the opposite order.

  - id: chi-squared
    title: The chi-squared test in practice
    needs: [ml-glossary/tables]
    text: |
      ## When to use it

      Use the test of independence when both variables are categories, and each
      case is counted in exactly one cell. Every expected count should be about 5
      or more.

      Other questions need other methods. A **t-test** compares the means of two
      groups, and a **paired test** compares two measurements of the same people.
      Correlation relates two numbers.

      In machine learning, the chi-squared test is also used for feature
      selection, to find the categorical features that are associated with the
      class.

      ## From counts to a conclusion

      Of 300 customers, 100 are on the basic plan and 60 cancel. Under
      independence, we expect 100 × 60/300 = 20 basic customers to cancel.

      Suppose that the whole table has 3 plans and 2 outcomes, and that its
      statistic comes to 7.2.

      1. It has (3 − 1) × (2 − 1) = 2 degrees of freedom.
      2. The chi-squared distribution with 2 degrees of freedom has a critical
         value of 5.99 at the 5% level.
      3. Our 7.2 is larger, so the p-value is below 0.05. Reject independence.

      This shows an association. It does not show a strong one, or a cause.

  - id: intervals
    title: Saying how sure you are
    needs: [ml-glossary/intervals]
    text: |
      ## What an interval says

      A model's test accuracy is 90% on 900 cases. The standard error is √(0.9 ×
      0.1/900) = 0.01, so the 95% confidence interval runs from about 88% to
      92%.

      That is a statement about the model's accuracy in the population. It does
      not say where individual cases fall, or where the next test score must
      fall.

      The interval allows only for chance. If the test set is unrepresentative,
      or has leaked into training, the interval is centred on the wrong value.

      ## Count the right cases

      Recall is worked out from the actual positives alone. If 25 of the 900
      cases are positive and recall is 0.8, its standard error is √(0.8 ×
      0.2/25) = 0.08. The negatives do not help.

      The bootstrap, too, must resample whatever was drawn independently. If
      each patient gave many scans, resample whole patients. Treating the scans
      as independent makes the interval too narrow.

      More resamples make the ends of a bootstrap interval steadier. Only more
      real cases make the interval narrower.

  - id: comparing
    title: Is one model really better?
    needs: [ml-glossary/comparisons]
    text: |
      ## Test the difference

      Score both models on the same cases, and study the difference. Hard cases
      are hard for both, so pairing removes much of the noise.

      Suppose that B is 2 points ahead of A, and that the standard error of the
      difference is 0.5. The margin of error is 1.96 × 0.5 = 0.98, so the 95%
      interval for the difference runs from 1.02 to 2.98. It excludes zero, so
      the difference is significant at the 5% level.

      The two models' separate intervals can overlap even so. Overlap alone
      settles nothing.

      ## Choose the test

      | What you have | What to use |
      |---|---|
      | Right or wrong, on the same cases | McNemar's test |
      | A pair of scores on each of several data sets | The paired t-test |
      | Any metric, on the same cases | Bootstrap the difference |

      The rounds of one cross-validation share most of their training rows, so
      their scores are not independent. A plain t-test on them finds
      significance too easily.

      ## Count every test

      A team compares 20 variants with a baseline, and reports the one with p =
      0.03. If none were any better, you would still expect 20 × 0.05 = 1
      significant result.

      The Bonferroni correction counts all the tests that were run, including
      those that were not reported. The level for each is 0.05/20 = 0.0025, and
      this result does not reach it.

      A result that was found by searching is best confirmed by one planned test
      on new data.

  - id: tuning
    title: Tuning without fooling yourself
    needs: [ml-glossary/tuning]
    text: |
      ## Which score to report

      A grid search tries 200 settings, and the best has a CV score of 0.91.
      Nested cross-validation of the same search gives outer scores of 0.85,
      0.88 and 0.85.

      Report their mean, (0.85 + 0.88 + 0.85)/3 = 0.86. The 0.91 is the highest
      of 200 noisy scores, and is optimistic by about 0.91 − 0.86 = 0.05.

      ## Which model to use

      Nested cross-validation estimates how well the procedure works. It does
      not hand you a model, and its outer rounds may each choose different
      settings.

      To get the final model, run the search once more on all the rows, and
      refit the winner. Do not pick the outer round with the best score, since
      that would be tuning on the rows that were meant to judge.

      With plenty of data, one untouched test set does the job of the outer loop
      at far less cost.

  - id: remedies
    title: Treating class imbalance
    needs: [ml-glossary/remedies]
    text: |
      ## What the remedies change

      Class weights and resampling make a model more willing to predict the rare
      class. Recall usually rises and precision usually falls.

      Lowering the decision threshold has much the same effect, and needs no
      retraining. Try it first, and choose the threshold on a validation set.

      After training on balanced rows, a model behaves as if positives were
      common. Its probabilities are too high, and need calibrating on data with
      the real prevalence.

      ## Judge on the real mix

      A model has a recall of 0.8 and a false positive rate of 0.1.

      On a test set that was balanced to 100 positives and 100 negatives, its
      precision is 80/(80 + 10) = 89%. On the real mix of 100 positives and
      9,900 negatives, it is 80/(80 + 990) = 7%.

      So never resample the rows that you score on. In cross-validation,
      resample inside each round, and only the training folds.

  - id: code
    title: Finding the leak in code
    needs: [ml-glossary/remedies]
    text: |
      ## Reading scikit-learn

      You need only a few names. `X` holds the features, and `y` the target.

      | Code | What it does |
      |---|---|
      | `train_test_split` | Splits the rows at random |
      | `fit` | Learns from the rows that it is given |
      | `transform` | Applies what was learned, and learns nothing |
      | `fit_transform`, `fit_resample` | Learns, and then changes the rows |
      | `score`, `cross_val_score` | Scores once, or by cross-validation |
      | `make_pipeline` | Joins steps, so that they are fitted together |

      ## Follow the held-out rows

      At each line that learns or chooses something, ask which rows it can see.

      ```python
      X = StandardScaler().fit_transform(X)
      X_train, X_test, y_train, y_test = train_test_split(X, y)
      model.fit(X_train, y_train)
      ```

      The first line learns each column's mean and standard deviation from all
      the rows, including those that become the test set. That is the leak.
      Split first, fit the scaler on `X_train`, and only transform `X_test`.

      ## Three more questions

      1. Is each feature known at the time of the prediction?
      2. Does the split keep each person's rows together, and the future after
         the past? `KFold` with shuffling does neither. `GroupKFold` does the
         first, and `TimeSeriesSplit` the second.
      3. Was the reported score also used to choose something? The `best_score_`
         of a `GridSearchCV` was.

      Some code has no leak. A step that treats each row by itself, such as
      taking a logarithm, learns nothing and is safe before the split.

  - id: correlation
    title: Choosing a distance or a correlation
    needs: [ml-glossary/ranks]
    text: |
      ## Units decide distances

      Two customers differ by 30 years in age and by $400 in income. Their
      Euclidean distance is √(30² + 400²) = 401, so the large gap in age hardly
      counts. Standardise the features first.

      A correlation has no units. Adding a constant to a variable, or
      multiplying it by a positive number, leaves the correlation as it was.

      ## What a correlation misses

      For x = (1, 2, 3, 4) and y = (1, 10, 100, 1,000), y always rises with x.
      Spearman's correlation is 1, but Pearson's is only 0.82, because the
      points do not lie on a straight line.

      For x = (−2, −1, 0, 1, 2) and y = x², both correlations are 0, although x
      decides y exactly. Neither can see a relationship that falls and then
      rises.

      One extreme point can create or hide a Pearson correlation. Draw the
      scatter plot before you trust the number.

cards:
  - id: pick-the-feature
    question: A shop predicts tomorrow's sales of ice cream. Which of these can serve as a feature?
    choices:
      - text: The weather forecast for tomorrow
        correct: true
        explanation: It is known today, when the prediction is made, and the model can predict from it.
      - text: The number of ice creams sold tomorrow
        explanation: That is the target, which the model is meant to predict.
        mistake: Mixes up features, predictions and ground truth
      - text: The money in the till tomorrow night
        explanation: It says a lot about the sales, but it is not known until they are over.
        mistake: Uses information from after the prediction
      - text: The model's own estimate of the sales
        explanation: That is the prediction. It comes out of the model, and a feature goes in.
        mistake: Mixes up features, predictions and ground truth
    hint: A feature goes into the model, so it must be known beforehand.
    tags: [data-splits]
    lesson: ml-glossary/predictions

  - id: pick-the-ground-truth
    question: A model says that a parcel will take 3 days, and it takes 5. What is the ground truth?
    choices:
      - text: The 3 days that the model gave
        explanation: That is the prediction, which is compared with the ground truth.
        mistake: Mixes up features, predictions and ground truth
      - text: The 5 days that the journey took
        correct: true
        explanation: The ground truth is the answer that we accept as correct, which is what really happened.
      - text: The 2 days between the two figures
        explanation: That is the model's error, which you get by comparing its prediction with the ground truth.
        mistake: Mixes up features, predictions and ground truth
      - text: The distance that the parcel travelled
        explanation: That could be a feature. The model predicts from it, and is not judged against it.
        mistake: Mixes up features, predictions and ground truth
    hint: What would you check the model against?
    tags: [data-splits]
    lesson: ml-glossary/predictions

  - id: first-accuracy
    question: A spam filter sorts 80 emails and gets 12 of them wrong. What is its accuracy?
    choices:
      - text: 85%
        correct: true
        explanation: It got 80 − 12 = 68 right, and 68/80 = 85%.
      - text: 15%
        explanation: That is its error rate, 12/80 = 15%. Accuracy counts the correct predictions.
        mistake: Gives the complement
      - text: 68%
        explanation: It got 68 emails right, but out of 80 and not out of 100.
        mistake: Divides by the wrong count
      - text: 88%
        explanation: That takes 12 from 100, but the 12 errors were among 80 emails.
        mistake: Divides by the wrong count
    hint: Count the correct predictions first.
    tags: [classification-metrics]
    lesson: ml-glossary/metrics

  - id: pick-the-regression
    question: Which task is judged by regression metrics?
    choices:
      - text: Predicting whether a train will be late
        explanation: Late and on time are two classes, so this is classification.
        mistake: Uses a metric for the wrong kind of task
      - text: Predicting which of six platforms a train will use
        explanation: The platforms have numbers, but each is a category. Platform 4 is not twice platform 2.
        mistake: Uses a metric for the wrong kind of task
      - text: Predicting how many minutes a train will take
        correct: true
        explanation: The prediction is an amount, so you can measure how far it is from the true one.
      - text: Predicting the kind of fault that stopped a train
        explanation: Each kind of fault is a class, so this is classification.
        mistake: Uses a metric for the wrong kind of task
    hint: Look for a prediction that can be a little too high or too low.
    tags: [regression-metrics]
    lesson: ml-glossary/metrics

  - id: pick-the-hyperparameter
    question: A team trains a linear model and a random forest. Which value is a hyperparameter?
    choices:
      - text: The coefficient of floor area
        explanation: Training finds the coefficients, so each is a model parameter.
        mistake: Confuses parameters with hyperparameters
      - text: The intercept of the linear model
        explanation: Training finds the intercept along with the coefficients, so it is a model parameter.
        mistake: Confuses parameters with hyperparameters
      - text: The number of trees to grow
        correct: true
        explanation: The team must choose it before training starts.
      - text: The floor area of a flat
        explanation: That is a feature. It describes a case, and is not a setting of the model.
        mistake: Mixes up features, predictions and ground truth
    hint: Ask who sets each value.
    tags: [data-splits]
    lesson: ml-glossary/learning

  - id: shows-generalisation
    question: A model was trained on 500 house sales. Which result shows good generalisation?
    choices:
      - text: It predicts those 500 prices closely
        explanation: It could do that by memorising them, and still fail on new houses.
        mistake: Trusts the training score
      - text: Its loss fell steadily while it was trained
        explanation: Training makes that loss small on purpose. It says nothing about new houses.
        mistake: Trusts the training score
      - text: It predicts the next 100 sales closely
        correct: true
        explanation: Generalisation is doing well on cases that the model has never seen.
      - text: It has more parameters than its rivals
        explanation: More parameters make it easier to memorise the training set, which does not help with new houses.
        mistake: Thinks more complexity is better
    hint: Which result comes from cases that the model has never seen?
    tags: [overfitting]
    lesson: ml-glossary/learning

  - id: three-jobs
    question: A team has divided its data in three. Which plan gives each part its proper job?
    choices:
      - text: Fit on all three, choose settings and report on validation
        explanation: >-
          If the validation rows were used for fitting, their score would favour whichever setting memorises best.
        mistake: Trains on held-out rows
      - text: Fit on training, choose settings on test, report on test
        explanation: The test rows would have picked the winner, so their score for it would be too optimistic.
        mistake: Tunes on the test set
      - text: Fit on training, choose settings on validation, report on test
        correct: true
        explanation: >-
          The training set fits the parameters, the validation set chooses the settings, and the test set gives the
          final score. No rows do two jobs.
      - text: Fit on training, choose settings and report on validation
        explanation: >-
          The winning setting was partly lucky on the validation rows, so its score there is too optimistic to report.
        mistake: Takes a tuned score as final
    hint: Each job needs rows that the earlier jobs did not use.
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/training-set, ml-glossary/validation-set, ml-glossary/test-set]

  - id: choose-tree-depth
    question: You must choose a tree's maximum depth from 3, 6 and 12. Which result should decide?
    choices:
      - text: Each depth's error on the training set
        explanation: >-
          A deeper tree always fits its training rows at least as well, so this would pick 12 whether or not it helps.
        mistake: Trusts the training score
      - text: Each depth's error on the validation set
        correct: true
        explanation: The maximum depth is a hyperparameter, and hyperparameters are chosen on the validation set.
      - text: Each depth's error on the test set
        explanation: The test set would then have guided a choice, and could no longer give a fair final estimate.
        mistake: Tunes on the test set
      - text: Each depth's error after fitting to all the rows
        explanation: With every row used in fitting, this is just a training error.
        mistake: Trains on held-out rows
    hint: Is the depth a parameter or a hyperparameter?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/hyperparameter]

  - id: choices-on-validation
    question: Which of these are choices to make with validation data?
    choices:
      - text: The final score to publish
        explanation: The final score comes from the test set, once all the choices are made.
        mistake: Takes a tuned score as final
      - text: The value of each regression coefficient
        explanation: Coefficients are parameters, so they are learned from the training set.
        mistake: Confuses parameters with hyperparameters
      - text: Where to put the decision threshold
        correct: true
        explanation: The threshold is a setting that you choose, so you compare its values on the validation set.
      - text: Whether to use a forest or a linear model
        correct: true
        explanation: Training does not decide the kind of model. You compare the candidates on the validation set.
      - text: Which of two feature sets to keep
        correct: true
        explanation: Each set of features gives a different model, and you choose between models on the validation set.
    hint: Leave out what training learns, and what is measured only at the end.
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/hyperparameter, ml-glossary/validation-set]

  - id: test-set-reused
    question: >-
      An analyst changes a model 40 times, keeping each change that raises the test score. It ends at 93%. How should
      you read that figure?
    choices:
      - text: As optimistic, because the test rows steered the changes
        correct: true
        explanation: >-
          The test rows chose the changes, so they have served as a validation set. A fair estimate now needs fresh
          rows.
      - text: As pessimistic, because the test rows were left out of training
        explanation: >-
          Test rows are always left out of training. Keeping the changes that suit them pushes the score up, not down.
        mistake: Mixes up the roles of the splits
      - text: As fair, because 40 separate checks have confirmed it
        explanation: >-
          The 40 checks were not separate evidence. They all used the same rows, and only the lucky changes were kept.
        mistake: Picks the luckiest result
      - text: As fair, because no weights were fitted to the test rows
        explanation: >-
          No weights were fitted to them, but choosing changes by their score also adapts the model to those rows.
        mistake: Tunes on the test set
    hint: What decided which changes were kept?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/test-set]

  - id: winner-of-many
    question: >-
      The best of 200 configurations scores 91% on validation data, then 88% on an untouched test set of the same size
      and source. What do you report as its expected performance?
    choices:
      - text: 89.5%, the mean of the two estimates
        explanation: The 91% is too optimistic, so an average that includes it is too optimistic as well.
        mistake: Takes a tuned score as final
      - text: The best test score of all 200, once each is tried
        explanation: That would use the test set to pick a winner, which would make its score optimistic too.
        mistake: Tunes on the test set
      - text: 91%, the score that won it the contest
        explanation: >-
          The best of 200 scores is likely to include some good luck, so 91% overstates the performance on new cases.
        mistake: Takes a tuned score as final
      - text: 88%, from the rows that chose nothing
        correct: true
        explanation: >-
          The winner was picked partly for its luck on the validation rows. The test rows played no part in that, so
          their score is fair.
    hint: Which rows had a say in picking this configuration?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/validation-set]

  - id: holdout-by-use
    question: >-
      A report says: “We compared 30 models on the holdout set and kept the best.” What job did that holdout set do?
    choices:
      - text: Both validation and test, since it was scored last
        explanation: Rows that picked the winner cannot also judge it fairly.
        mistake: Takes a tuned score as final
      - text: A training set's, since it affected the result
        explanation: It chose among models, but no parameters were fitted to it.
        mistake: Mixes up the roles of the splits
      - text: A validation set's, since it guided a choice
        correct: true
        explanation: >-
          These rows were used to choose among 30 models, which is the job of a validation set. Authors use the word
          “holdout” for both kinds of set.
      - text: A test set's, since it was kept out of fitting
        explanation: A test set must be kept out of choosing as well as out of fitting, and these rows chose the model.
        mistake: Mixes up the roles of the splits
    hint: Ignore the name, and look at what the rows were used for.
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/holdout]

  - id: refit-before-test
    question: >-
      Your settings are fixed. You refit the model on the training and validation rows together, then score it once on
      the test set. Is that score a fair estimate?
    choices:
      - text: "No: the final score has to come from the validation rows"
        explanation: >-
          The validation rows chose the settings and have now been trained on, so their score would be too optimistic.
        mistake: Mixes up the roles of the splits
      - text: "Yes: the test rows shaped neither the fit nor the choices"
        correct: true
        explanation: >-
          The test rows played no part in fitting or choosing. Once the choices are made, the validation rows may safely
          be used for training.
      - text: "Yes: it would stay fair even if you retuned to improve it"
        explanation: Retuning in response turns the test set into validation data.
        mistake: Tunes on the test set
      - text: "No: validation rows leak into the model when it is refitted"
        explanation: >-
          Training on the validation rows spoils only the validation score. The test rows are still untouched.
        mistake: Sees leakage where there is none
    hint: Have the test rows influenced anything yet?
    tags: [data-splits]
    lesson: splits

  - id: patient-scans
    question: >-
      You have 6,000 scans from 400 patients. The model will be used on new patients. How should you split the scans?
    choices:
      - text: By visit, holding out each patient's last scan
        explanation: >-
          The model would have trained on earlier scans of the same people, so this says little about new patients.
        mistake: Ignores groups when splitting
      - text: By diagnosis, keeping the class ratio on both sides
        explanation: That keeps the class proportions equal, but it still puts one patient's scans on both sides.
        mistake: Misreads what stratifying does
      - text: By patient, with each person wholly on one side
        correct: true
        explanation: A grouped split makes the held-out patients strangers to the model, just as real patients will be.
      - text: At random, so that each scan has an equal chance
        explanation: One person's scans land on both sides, and the model can recognise them.
        mistake: Ignores groups when splitting
    hint: What will be new to the model when it is used?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/grouped-split]

  - id: new-speakers
    question: >-
      A voice-command model scores 97% when clips are split at random, and 81% when whole speakers are held out. It will
      ship to new customers. Which figure is the better guide?
    choices:
      - text: 81%, because customers will be unfamiliar voices
        correct: true
        explanation: >-
          Holding out whole speakers measures how the model does on voices that it has never heard, which is what it
          will face.
      - text: 97%, because it shows what the model is capable of
        explanation: The 97% applies to speakers whom the model heard in training, and new customers are not among them.
        mistake: Picks the luckiest result
      - text: 97%, because a random split treats all clips alike
        explanation: A random split puts the same speakers in training and testing, so its score is too optimistic.
        mistake: Ignores groups when splitting
      - text: 89%, because each split is one fair estimate of it
        explanation: >-
          The two splits measure different things, familiar voices and new ones. Only the second matches the real use.
        mistake: Ignores groups when splitting
    hint: Will the model have heard its customers during training?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/grouped-split]

  - id: forecast-split
    question: >-
      A grocer has three years of daily sales and wants to forecast the coming month. Which evaluation is most like that
      use?
    choices:
      - text: Hold out each month in turn and train on the rest
        explanation: Most of the models would be trained on months that come after the month they are scored on.
        mistake: Ignores time order
      - text: Shuffle the days and hold out a fifth of them
        explanation: The model would learn from days just after the ones it is scored on.
        mistake: Ignores time order
      - text: Train on even dates and score on odd dates
        explanation: >-
          The model would know the days on either side of each scored day. Filling such a gap is easier than
          forecasting.
        mistake: Ignores time order
      - text: Train on earlier months and score on later ones
        correct: true
        explanation: >-
          A time-aware split lets the model learn only from the past, which is all that it will have when it forecasts.
    hint: What will the model know on the day that it makes a real forecast?
    tags: [data-splits]
    lesson: splits
    needs: [ml-glossary/time-split]

  - id: spot-overfitting
    question: >-
      A model gets 99% of its training rows right and 74% of its validation rows. Both were drawn at random from one
      large source. What is the likeliest diagnosis?
    choices:
      - text: It has learned noise peculiar to the training rows
        correct: true
        explanation: A high training score with a much lower validation score is the sign of overfitting.
      - text: Validation rows have leaked into its training data
        explanation: >-
          If the model had trained on the validation rows, it would score well on them and the gap would be small.
        mistake: Confuses overfitting with leakage
      - text: It is sound, and the validation rows were unlucky
        explanation: With a large random split, chance cannot explain a gap of 25 percentage points.
        mistake: Trusts the training score
      - text: It is too simple to capture the real pattern
        explanation: That is underfitting, and a model that underfits does badly on its training rows too.
        mistake: Swaps overfitting and underfitting
    hint: Look at the size of the gap between the two scores.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/overfitting]

  - id: spot-underfitting
    question: >-
      People label a task with about 2% error. Your model has 24% error on training rows and 25% on validation rows.
      What is the most promising step?
    choices:
      - text: Use a more flexible model or better features
        correct: true
        explanation: >-
          The model does badly even on its training rows, so it underfits. It needs more flexibility or better features.
      - text: Strengthen the penalty on large weights
        explanation: >-
          A stronger penalty is a remedy for overfitting. The gap here is only one point, so that is not the problem.
        mistake: Swaps overfitting and underfitting
      - text: Stop the training a good deal earlier
        explanation: Early stopping is a remedy for overfitting. This model would only learn even less of the pattern.
        mistake: Swaps overfitting and underfitting
      - text: Collect more rows with the same features
        explanation: The model cannot fit the rows that it already has, so more of the same rows will not help.
        mistake: Expects more data to fix underfitting
    hint: Compare the training error with what people achieve.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/underfitting]

  - id: what-training-learns
    question: >-
      You fit a logistic regression once, with a penalty on large weights. Which of these does that fit learn from the
      training rows?
    choices:
      - text: The strength of the weight penalty
        explanation: >-
          The strength of the penalty is a hyperparameter. You set it before training, and choose it on the validation
          set.
        mistake: Confuses parameters with hyperparameters
      - text: The kind of penalty, L1 or L2
        explanation: The kind of penalty is a hyperparameter, which you choose before training.
        mistake: Confuses parameters with hyperparameters
      - text: The coefficient of each feature
        correct: true
        explanation: The coefficients are the model's parameters, and parameters are what training learns.
      - text: The threshold for raising an alert
        explanation: Training produces a model that gives probabilities. You choose the threshold afterwards.
        mistake: Confuses parameters with hyperparameters
    hint: Three of these are chosen by you.
    tags: [data-splits]
    lesson: bias-variance
    needs: [ml-glossary/parameter, ml-glossary/hyperparameter]

  - id: pick-the-complexity
    question: Four models have these training and validation errors. Which do you take forward?
    choices:
      - text: Training 0%, validation 19%
        explanation: >-
          This model overfits. It is perfect on its training rows, but its validation error is far from the lowest.
        mistake: Trusts the training score
      - text: Training 3%, validation 14%
        explanation: This model fits its training rows more closely, but its validation error of 14% is not the lowest.
        mistake: Thinks more complexity is better
      - text: Training 8%, validation 11%
        correct: true
        explanation: >-
          This model has the lowest validation error, and that is the best estimate of its error on new cases.
      - text: Training 21%, validation 21%
        explanation: This model has no gap, but only because it underfits and does badly on both sets.
        mistake: Aims for the smallest gap
    hint: Which of the two errors estimates performance on new cases?
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/overfitting, ml-glossary/underfitting]

  - id: compare-the-losses
    question: You want to see overfitting begin as a network trains. What should you plot beside the training loss?
    choices:
      - text: The same loss, on rows kept out of the weight updates
        correct: true
        explanation: >-
          That is the validation loss. Overfitting has begun when it rises while the training loss keeps falling.
      - text: The size of the gradient, on the rows used for the updates
        explanation: >-
          The gradient is the slope of the training loss. It shows whether training has settled, but not how the model
          does on new rows.
        mistake: Trusts the training score
      - text: The accuracy, on a random tenth of the training rows
        explanation: The network has seen those rows, so they cannot show overfitting.
        mistake: Trusts the training score
      - text: The same loss, on the rows reserved for the final test
        explanation: You would use the plot to decide when to stop, so the test set would be guiding a choice.
        mistake: Tunes on the test set
    hint: Overfitting shows only on certain rows, and you will act on what you see.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/validation-loss]

  - id: loss-curves
    question: >-
      Training loss falls for all 50 epochs. Validation loss falls until epoch 18, then climbs steadily. Which weights
      should you keep?
    choices:
      - text: Those from epoch 1, where the two losses are closest
        explanation: At epoch 1 the model has learned very little. A small gap is no use while both losses are high.
        mistake: Aims for the smallest gap
      - text: Those from epoch 18, where validation loss is lowest
        correct: true
        explanation: >-
          After epoch 18 the model is learning noise. It improves on its training rows but gets worse on new ones.
      - text: Those from whichever epoch has the lowest test loss
        explanation: When to stop is a choice, so the test set must stay out of it.
        mistake: Tunes on the test set
      - text: Those from epoch 50, where training loss is lowest
        explanation: The last 32 epochs were overfitting, since they made the model worse on the validation rows.
        mistake: Trusts the training score
    hint: Think of early stopping.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/early-stopping]

  - id: unstable-predictions
    question: >-
      You refit a model on several samples from one source. Its predictions for the same house differ widely, but their
      average is near the true value. What does it have?
    choices:
      - text: Low bias and low variance
        explanation: The bias is low, but predictions that differ widely between samples mean high variance.
        mistake: Lets an average hide a failure
      - text: High bias and high variance
        explanation: The variance is high, but bias is the error of the average prediction, which is small here.
        mistake: Misreads the bias-variance trade-off
      - text: High bias and low variance
        explanation: A model with high bias and low variance would give nearly the same wrong answer every time.
        mistake: Swaps bias and variance
      - text: Low bias and high variance
        correct: true
        explanation: >-
          The average prediction is near the truth, so the bias is low. The predictions change a lot between samples, so
          the variance is high.
    hint: One term describes the average prediction, and the other describes the spread.
    tags: [overfitting]
    lesson: bias-variance

  - id: raise-the-degree
    question: With the training rows fixed, you raise a polynomial's degree from 1 to 15. What is the usual effect?
    choices:
      - text: Bias rises and variance falls
        explanation: That is what happens when you make a model simpler. A higher degree makes it more flexible.
        mistake: Swaps bias and variance
      - text: Bias falls and variance falls
        explanation: Bias does fall, but a more flexible curve depends more on the particular sample, so variance rises.
        mistake: Misreads the bias-variance trade-off
      - text: Bias rises and variance rises
        explanation: Variance does rise, but a more flexible curve gets closer to the truth on average, so bias falls.
        mistake: Misreads the bias-variance trade-off
      - text: Bias falls and variance rises
        correct: true
        explanation: >-
          A more flexible curve can follow the true pattern, which lowers bias. It can follow the noise too, which
          raises variance.
    hint: Does a higher degree make the curve more flexible or less?
    tags: [overfitting]
    lesson: bias-variance

  - id: too-much-penalty
    question: >-
      After you multiply a model's weight penalty by 1,000, both training and validation errors rise sharply. What has
      happened?
    choices:
      - text: It underfits, because its variance has grown
        explanation: It does underfit, but a stronger penalty lowers variance. It is the bias that has grown.
        mistake: Swaps bias and variance
      - text: It overfits, because its bias has grown
        explanation: The bias has grown, but high bias causes underfitting, not overfitting.
        mistake: Swaps bias and variance
      - text: It underfits, because its bias has grown
        correct: true
        explanation: >-
          The penalty is now so strong that the model cannot follow the real pattern. That is high bias, which shows up
          as underfitting.
      - text: It overfits, because its variance has grown
        explanation: An overfitted model has a low training error, and this model's training error has risen.
        mistake: Swaps overfitting and underfitting
    hint: Notice that the training error rose too.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/regularisation]

  - id: line-through-a-curve
    question: A straight line is fitted to a clearly U-shaped relationship. What happens as you add many more rows?
    choices:
      - text: The line starts to overfit the added rows
        explanation: A straight line has only two parameters, so it is far too simple to memorise a large sample.
        mistake: Swaps overfitting and underfitting
      - text: The line steadies, and still misses the curve
        correct: true
        explanation: >-
          More rows reduce the variance, so the line steadies. The bias remains, because a straight line cannot follow a
          curve.
      - text: The line steadies, and its error nears zero
        explanation: The line does steady, but no straight line can follow a U, so a large error remains.
        mistake: Expects more data to fix underfitting
      - text: The line varies more, and its bias shrinks
        explanation: More rows make a fit steadier, and leave this bias in place.
        mistake: Swaps bias and variance
    hint: More rows reduce only one of the two sources of error.
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/underfitting]

  - id: read-learning-curve
    question: >-
      On a learning curve, the training error is 22% and the validation error 23% at 5,000 rows. Neither has moved at
      20,000 rows. An error of 5% is known to be possible. What does the curve show?
    choices:
      - text: High bias, so add flexibility
        correct: true
        explanation: >-
          The two errors have met at a high level. The model underfits, and it needs more flexibility or better
          features.
      - text: High variance, so collect more training rows
        explanation: High variance shows as a wide gap between the two errors. The gap here is only one point.
        mistake: Swaps bias and variance
      - text: High bias, so collect more training rows
        explanation: Four times as many rows changed nothing. More rows reduce variance, but they do not reduce bias.
        mistake: Expects more data to fix underfitting
      - text: A good fit, so make no further change
        explanation: The gap is small, but both errors are far above the 5% that is possible.
        mistake: Aims for the smallest gap
    hint: Is there still a gap for more rows to close?
    tags: [overfitting]
    lesson: bias-variance

  - id: why-ensembles-help
    question: >-
      A forest of 300 deep trees, each fitted to a different resample, beats any one of them on new data. What is the
      main reason?
    choices:
      - text: More trees fit the training rows more tightly
        explanation: >-
          One deep tree already fits its training rows almost perfectly, so a closer fit is not what the forest adds.
        mistake: Thinks more complexity is better
      - text: Averaging cancels part of the trees' variance
        correct: true
        explanation: >-
          Each tree makes different chance errors. These partly cancel in the average, which lowers the variance.
      - text: Averaging cancels part of the trees' bias
        explanation: Deep trees have little bias to begin with, and averaging cannot remove a bias that they all share.
        mistake: Swaps bias and variance
      - text: Resampling adds new information to the data
        explanation: Each resample is drawn from the same training rows, so it holds no new information.
        mistake: Counts repeats as new information
    hint: Which source of error is high for a single deep tree?
    tags: [overfitting]
    lesson: bias-variance
    needs: [ml-glossary/ensemble]

  - id: rows-per-round
    question: You run 5-fold cross-validation on 1,000 development rows. How does each round use them?
    choices:
      - text: 995 to fit and 5 to score
        explanation: The 5 is the number of folds, not the number of rows in a fold. Each fold has 200 rows.
        mistake: Misreads how folds are used
      - text: 200 to fit and 800 to score
        explanation: It is the other way round. One fold is held out for scoring, and the other four train the model.
        mistake: Swaps training and validation folds
      - text: 1,000 to fit and 200 to score
        explanation: The 200 rows that are scored must be left out of training, or their score would be too optimistic.
        mistake: Trains on held-out rows
      - text: 800 to fit and 200 to score
        correct: true
        explanation: >-
          Each fold has 1,000/5 = 200 rows. One fold is held out for scoring, and the other four, or 800 rows, train the
          model.
    hint: Work out the size of one fold first.
    tags: [cross-validation]
    lesson: cross-validation

  - id: cross-validation-round
    question: Put these in order, to tune by cross-validation and then report a fair score.
    steps:
      - Set the test rows aside
      - Divide the remaining rows into folds
      - For each setting, fit and score with each fold held out in turn
      - Pick the setting with the best mean score
      - Refit that setting on all the development rows
      - Score the test rows once
    hint: The test rows appear in the first step and in the last.
    explanation: >-
      Cross-validation is part of development, because it is used to choose a setting. The test rows stay outside it
      until that choice is made.
    tags: [cross-validation]
    lesson: cross-validation

  - id: count-the-fits
    question: >-
      You compare 6 settings by 5-fold cross-validation, then refit the winner on all the development rows. How many
      fits is that in all?
    choices:
      - text: 30
        explanation: That counts the 6 × 5 fits of cross-validation, but leaves out the final refit of the winner.
        mistake: Forgets the final refit
      - text: 7
        explanation: >-
          That counts one fit for each setting, plus the refit. Each setting needs a new fit in each of the 5 rounds.
        mistake: Misreads how folds are used
      - text: 31
        correct: true
        explanation: >-
          Each of the 6 settings is fitted in 5 rounds, and the final refit adds one more, so there are 6 × 5 + 1 = 31
          fits.
      - text: 35
        explanation: That refits the winner once for each fold. The refit uses all the rows, so it is a single fit.
        mistake: Misreads how folds are used
    hint: Count the fits for one setting first, and do not forget the last step.
    tags: [cross-validation]
    lesson: cross-validation

  - id: test-set-outside-folds
    question: >-
      You tune 100 settings by cross-validation, and need a fair final figure too. Where do the test rows belong?
    choices:
      - text: Beside the folds, to break ties between settings
        explanation: Breaking a tie is a way of choosing, so the test score would no longer be fair.
        mistake: Tunes on the test set
      - text: In the training data, with the best CV score reported
        explanation: >-
          The best of 100 CV scores is likely to include good luck, and no rows would be left to give a fair estimate.
        mistake: Takes a tuned score as final
      - text: Outside the folds, until a setting has been chosen
        correct: true
        explanation: The test rows then play no part in choosing the setting, so they can give a fair estimate for it.
      - text: Among the folds, so that each row is scored once
        explanation: The test rows would then be used both for training and for choosing the setting.
        mistake: Trains on held-out rows
    hint: The test rows must not take part in any choice.
    tags: [cross-validation]
    lesson: cross-validation

  - id: summarise-the-folds
    question: Five equal folds give accuracies of 78%, 80%, 81%, 82% and 94%. How should you summarise them?
    choices:
      - text: 94%, as the last round has learned most
        explanation: Each round trains a new model from scratch, so the last round has learned no more than the first.
        mistake: Misreads how folds are used
      - text: 83%, as an exact figure for new data
        explanation: The mean is 83%, but folds that differ by 16 points show that it is only a rough estimate.
        mistake: Ignores sampling uncertainty
      - text: 94%, as the model's real potential
        explanation: The best fold may just have had easier rows, so its score is too optimistic.
        mistake: Picks the luckiest result
      - text: 83%, with a note of the wide spread
        correct: true
        explanation: >-
          The CV score is the mean, (78 + 80 + 81 + 82 + 94)/5 = 83. The folds differ a lot, so report their spread too.
    hint: Think about both the typical score and how much the scores differ.
    tags: [cross-validation]
    lesson: cross-validation
    needs: [ml-glossary/cv-score]

  - id: cv-score-of-a-loss
    question: >-
      The cross-validated loss is 4.1 for model P and 5.3 for model Q, with little spread between folds. The training
      loss is 3.8 for P and 2.0 for Q. Which do you prefer?
    choices:
      - text: Q, for its higher cross-validation score
        explanation: A higher CV score is better for accuracy, but this score is a loss, so higher is worse.
        mistake: Reads a measure in the wrong direction
      - text: Q, for its lower mean of the two errors
        explanation: Training error should not count at all. Only the held-out error estimates the error on new data.
        mistake: Trusts the training score
      - text: Q, for its lower error in training
        explanation: Q's low training loss does not carry over to held-out rows, which means that Q overfits.
        mistake: Trusts the training score
      - text: P, for its lower cross-validated error
        correct: true
        explanation: The cross-validated loss estimates the loss on new cases, and a lower loss is better.
    hint: For a loss, is a higher value better or worse?
    tags: [cross-validation]
    lesson: cross-validation
    needs: [ml-glossary/cv-score]

  - id: unstable-holdout
    question: >-
      With 150 rows, your holdout accuracy swings between 70% and 90% as you change the random seed of the split. What
      gives a more trustworthy estimate for new cases?
    choices:
      - text: Fitting to all 150 rows and scoring those same rows
        explanation: That score would be steady, but it would show only how well the model remembers its training rows.
        mistake: Trusts the training score
      - text: Fixing the seed at the value that gave 90%
        explanation: You would get the same score every time, but only because you had picked the luckiest split.
        mistake: Picks the luckiest result
      - text: Averaging over repeated k-fold cross-validation
        correct: true
        explanation: Every row gets a turn at being scored, so no single lucky or unlucky split decides the result.
      - text: Shrinking the held-out part so as to train on more
        explanation: With fewer rows to score, each one counts for more, so the accuracy would swing even further.
        mistake: Ignores sampling uncertainty
    hint: The trouble is that one small set of rows decides the score.
    tags: [cross-validation]
    lesson: cross-validation

  - id: why-stratify
    question: >-
      Just 15 of 600 independent rows are positive, and some of your five random folds hold almost none. What is the
      direct remedy?
    choices:
      - text: Divide the rows into twenty folds
        explanation: >-
          Smaller folds make the problem worse. With 15 positives and twenty folds, at least five folds would have none.
        mistake: Misreads how folds are used
      - text: Score the folds by accuracy instead
        explanation: >-
          Accuracy would hide how the model does on the rare class, and the folds would be as uneven as before.
        mistake: Trusts accuracy on imbalanced data
      - text: Stratify the folds by class
        correct: true
        explanation: Stratifying deals each class out evenly, so every fold gets 3 positives and 117 negatives.
      - text: Copy the positives into every fold
        explanation: The model would be scored on the same positive cases that it was trained on.
        mistake: Trains on held-out rows
    hint: You want each fold to get its fair share of the positives.
    tags: [cross-validation]
    lesson: cross-validation
    needs: [ml-glossary/stratified]

  - id: stratified-counts
    question: >-
      A data set has 900 negatives and 100 positives. What does each fold hold in stratified 10-fold cross-validation?
    choices:
      - text: 100 rows, all of a single class
        explanation: Stratifying spreads each class across all the folds. It does not give each class its own folds.
        mistake: Misreads what stratifying does
      - text: 810 negatives and 90 positives
        explanation: Those are the counts for the nine training folds together, not for one fold.
        mistake: Swaps training and validation folds
      - text: 90 negatives and 10 positives
        correct: true
        explanation: Each fold gets a tenth of each class, which is 900/10 = 90 negatives and 100/10 = 10 positives.
      - text: 50 negatives and 50 positives
        explanation: Stratifying keeps the imbalance. It does not even out the classes.
        mistake: Misreads what stratifying does
    hint: Divide each class among the folds separately.
    tags: [cross-validation]
    lesson: cross-validation
    needs: [ml-glossary/stratified]

  - id: leave-one-out-trade
    question: A colleague proposes leave-one-out cross-validation for 60 independent rows. What should she expect?
    choices:
      - text: 60 fits, and a nearly unbiased but possibly noisy estimate
        correct: true
        explanation: >-
          Each of the 60 models is trained on 59 rows, so it is almost the same as a model trained on all 60. With so
          few rows, the estimate is still noisy.
      - text: 60 fits on one training row each, and probably a very low score
        explanation: It is the other way round. Each round scores one row and trains on the other 59.
        mistake: Swaps training and validation folds
      - text: 60 fits, and an exactly unbiased estimate with no noise
        explanation: >-
          Each model has one row fewer than the final model, so there is a slight bias. Another 60 rows would also give
          a different estimate.
        mistake: Misjudges leave-one-out
      - text: One fit, and an estimate that rests on one held-out row
        explanation: Every row takes its turn, with a new fit each time.
        mistake: Misreads how folds are used
    hint: How many rows does each round hold out, and how many are left to train on?
    tags: [cross-validation]
    lesson: cross-validation

  - id: leave-one-out-cost
    question: >-
      You have 200,000 independent rows, and one fit takes ten minutes. Which check of the model is both sound and
      practical?
    choices:
      - text: Leave-one-out cross-validation
        explanation: That needs 200,000 fits of ten minutes each, which would take nearly four years.
        mistake: Misjudges leave-one-out
      - text: Holding out twenty random rows
        explanation: Twenty rows are far too few, since a single case would move the accuracy by five points.
        mistake: Ignores sampling uncertainty
      - text: Five-fold cross-validation
        correct: true
        explanation: Five fits take under an hour, and each fold has 40,000 rows to score, which is plenty.
      - text: Scoring the rows used in the fit
        explanation: It is quick, but does not measure results on new data.
        mistake: Trusts the training score
    hint: Work out how many fits each method needs.
    tags: [cross-validation]
    lesson: cross-validation

  - id: cv-detects
    question: >-
      A network scores 100% on its training folds and 71% in cross-validation. What has cross-validation done about the
      overfitting?
    choices:
      - text: Reduced it, by training on each row several times
        explanation: >-
          Each round trains a separate model from scratch, so no model sees a row more often than it would otherwise.
        mistake: Treats cross-validation as a cure
      - text: Caused it, by holding back some training rows
        explanation: Holding out one fold costs little. A network fitted to all the rows would overfit too.
        mistake: Misreads how folds are used
      - text: Revealed it, leaving you to change the model
        correct: true
        explanation: >-
          Cross-validation only measures performance. To reduce the overfitting, you must change the model or the data.
      - text: Removed it, by averaging over the folds
        explanation: >-
          Cross-validation averages the scores, and not the models. The network is just as flexible as before.
        mistake: Treats cross-validation as a cure
    hint: Does cross-validation change the network?
    tags: [cross-validation]
    lesson: cross-validation

  - id: overfitting-remedies
    question: >-
      A deep tree is nearly perfect on training rows and poor on validation rows. Which steps are likely to narrow the
      gap?
    choices:
      - text: Score the same tree with more folds
        explanation: More folds would measure the gap again, but they would not change the tree.
        mistake: Treats cross-validation as a cure
      - text: Gather more rows from the same source
        correct: true
        explanation: >-
          With more rows, chance patterns in the sample are weaker, so there is less noise for the tree to learn.
      - text: Limit the depth of the tree
        correct: true
        explanation: A shallower tree is simpler, so it is less able to memorise its training rows.
      - text: Let the tree grow smaller leaves
        explanation: Smaller leaves make the tree more flexible, so it would follow the noise even more closely.
        mistake: Thinks more complexity is better
    hint: A remedy must change either the model or the data.
    tags: [overfitting]
    lesson: cross-validation
    needs: [ml-glossary/overfitting]

  - id: public-leaderboard
    question: >-
      After 150 submissions, each guided by the last, your public leaderboard score has climbed while your CV score has
      not moved. Compared with your public score, what do you expect on the private leaderboard?
    choices:
      - text: A higher score, as the trend is upward
        explanation: >-
          The upward trend came from keeping changes that were lucky on the public rows. That luck will not carry over.
        mistake: Picks the luckiest result
      - text: The same score, as the labels were hidden
        explanation: >-
          The labels were hidden, but each score that came back told you something about them and guided your next
          change.
        mistake: Tunes on the test set
      - text: The same score, as the metric is the same
        explanation: The metric is the same, but the private rows are different, and you tuned only to the public ones.
        mistake: Takes a tuned score as final
      - text: A lower score, as the gains fit the public rows
        correct: true
        explanation: >-
          Keeping whatever scored well has tuned your model to the public rows. Your CV score shows no real gain, so
          expect a drop on new rows.
    hint: What job have the public rows been doing?
    tags: [cross-validation]
    lesson: cross-validation
    needs: [ml-glossary/lb-score]

  - id: safe-workflow
    question: Put the steps of a leak-free evaluation in order.
    steps:
      - Split the rows into training, validation and test sets
      - Fit the imputer and scaler to the training rows
      - Transform training and validation rows with the fitted steps
      - Fit candidate models to the transformed training rows
      - Choose the model and threshold by validation results
      - Transform the test rows the same way and score them once
    hint: Nothing may learn from the data before it is divided.
    explanation: >-
      Every step that learns from the data comes after the split. The test rows are used last, when nothing is left to
      choose.
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/preprocessing, ml-glossary/leakage]

  - id: soundest-workflow
    question: Four teams describe how they built a loan model. Whose test score is best protected from leakage?
    choices:
      - text: Split, fit the scaler on training rows, tune on validation, test once
        correct: true
        explanation: Nothing was learned from the test rows, and they were not used to choose anything.
      - text: Fit the scaler on all rows, split, tune on validation, test once
        explanation: >-
          The scaler's mean and spread were learned partly from the test rows, which leaks them into training.
        mistake: Learns preprocessing from held-out rows
      - text: Pick features by all the labels, cross-validate, then test once
        explanation: The labels of the test rows helped to choose the features, which is leakage.
        mistake: Learns preprocessing from held-out rows
      - text: Split, fit the scaler on training rows, tune on test, report the best
        explanation: The test set was used to choose the settings, so its best score is too optimistic.
        mistake: Tunes on the test set
    hint: For each team, ask whether anything was learned or chosen using the test rows.
    tags: [leakage]
    lesson: leakage

  - id: scale-the-test-rows
    question: >-
      Income averages 41,000 in the training rows, 44,000 in the test rows and 41,600 overall. What should the scaler
      subtract from each test income?
    choices:
      - text: 0, to keep test rows raw
        explanation: >-
          The model was trained on scaled incomes, so the test incomes must be scaled too. They just must not be learned
          from.
        mistake: Sees leakage where there is none
      - text: 41,000, the training mean
        correct: true
        explanation: The scaler is fitted on the training rows, and the same values are then used for every other row.
      - text: 44,000, the test mean
        explanation: The same income would then be turned into different numbers in training and in testing.
        mistake: Refits preprocessing on new data
      - text: 41,600, the overall mean
        explanation: The overall mean was computed partly from the test rows, so using it is leakage.
        mistake: Learns preprocessing from held-out rows
    hint: Which rows is a scaler allowed to learn from?
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/standardisation]

  - id: missing-in-production
    question: >-
      A deployed model receives a batch in which some ages are missing. It was trained with median imputation. Which
      value should fill the gaps?
    choices:
      - text: The median saved from the held-out test rows
        explanation: The test rows are only for judging the model, so none of the model's values may come from them.
        mistake: Learns preprocessing from held-out rows
      - text: The median saved from the training rows
        correct: true
        explanation: >-
          The fitted imputer is part of the model that you evaluated, so it keeps using the median that it learned in
          training.
      - text: The median of all the batches so far
        explanation: That value keeps changing, so the model in use would no longer be the one that you evaluated.
        mistake: Refits preprocessing on new data
      - text: The median of the ages in the new batch
        explanation: A prediction would then depend on who else was in the batch.
        mistake: Refits preprocessing on new data
    hint: The imputer is a part of the model.
    tags: [leakage]
    lesson: leakage

  - id: safe-before-splitting
    question: Which of these steps can be done on the whole table, before splitting, with no risk of leakage?
    choices:
      - text: Rescaling heights by their minimum and maximum
        explanation: The minimum and maximum are learned from the data, and they might come from held-out rows.
        mistake: Learns preprocessing from held-out rows
      - text: Filling missing heights with the column's mean
        explanation: The mean would be computed partly from the held-out rows, which leaks them into training.
        mistake: Learns preprocessing from held-out rows
      - text: Replacing each town with its average outcome
        explanation: That would build the labels of the held-out rows into a feature, which is a serious leak.
        mistake: Learns preprocessing from held-out rows
      - text: Converting heights from inches to centimetres
        correct: true
        explanation: Multiplying by 2.54 is a fixed rule. It learns nothing from the data, so nothing can leak.
    hint: Which step gives the same result for a row whatever the other rows hold?
    tags: [leakage]
    lesson: leakage

  - id: select-then-cross-validate
    question: >-
      With 80 patients and 10,000 genes, a student keeps the 20 genes most correlated with the outcome, then
      cross-validates on those and gets 95%. What should change?
    choices:
      - text: Stratify the folds, so that each has the same outcome ratio
        explanation: >-
          Stratifying makes the folds more alike, but the genes would still have been chosen using every patient's
          outcome.
        mistake: Misreads what stratifying does
      - text: Choose the genes afresh from each round's training folds
        correct: true
        explanation: >-
          The held-out patients' outcomes helped to pick the genes, so even random genes could score well. Feature
          selection must happen inside each round.
      - text: Use leave-one-out, so that each round trains on more rows
        explanation: The held-out patient would still have helped to choose the genes.
        mistake: Treats cross-validation as a cure
      - text: Keep five genes, chosen in the same way, to simplify the model
        explanation: The number of genes is not the problem. Choosing even five with all the outcomes is still leakage.
        mistake: Learns preprocessing from held-out rows
    hint: Whose outcomes were used to pick the 20 genes?
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/feature-selection, ml-glossary/leakage]

  - id: column-from-the-future
    question: >-
      A model is to predict, on the day of admission, whether a patient will stay for over a week. Which column would
      leak?
    choices:
      - text: The severity grade given on arrival
        explanation: The grade is known on the day of admission. A feature is not a leak just because it predicts well.
        mistake: Sees leakage where there is none
      - text: The number of meals served during the stay
        correct: true
        explanation: >-
          The number of meals is known only after the stay ends, and it almost gives away how long the stay was.
      - text: The number of stays in the previous year
        explanation: Last year's stays are already on record on the day of admission, so the model may use them.
        mistake: Sees leakage where there is none
      - text: The length of the patient's last stay
        explanation: It sounds like the target, but it is about an earlier stay, so it is known on the day of admission.
        mistake: Sees leakage where there is none
    hint: Which value is not yet known on the day of admission?
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/leakage]

  - id: too-good-to-be-true
    question: >-
      A model that predicts next month's cancellations reaches a test accuracy of 99.9%, nearly all of it due to the
      column `exit_survey_sent`. What do you do first?
    choices:
      - text: Add regularisation to curb the overfitting
        explanation: >-
          The model does well on the test rows, so it is not overfitting. The question is whether the column is known in
          time.
        mistake: Confuses overfitting with leakage
      - text: Confirm the score with ten-fold cross-validation
        explanation: Every fold contains the same suspect column, so cross-validation would only repeat the high score.
        mistake: Treats cross-validation as a cure
      - text: Find out when that column gets its value
        correct: true
        explanation: >-
          If the survey is sent after a customer cancels, the column gives away the target and will not be available for
          real predictions.
      - text: Check the score on a fresh set of past customers
        explanation: The column has already been filled in for past customers, so it would leak there too.
        mistake: Uses information from after the prediction
    hint: Would you know this value a month before the customer cancels?
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/leakage]

  - id: centred-average
    question: >-
      To predict Wednesday's demand on Tuesday night, a model uses the mean demand from Monday to Friday of that week.
      The split is by date. Is the evaluation sound?
    choices:
      - text: "No: the rows should have been shuffled before the split"
        explanation: >-
          Shuffling would let the model train on later days, which adds a second leak and leaves this one in place.
        mistake: Ignores time order
      - text: "No: the feature includes days that have not happened yet"
        correct: true
        explanation: >-
          The mean includes Wednesday to Friday, which are not known on Tuesday night. It may use only days up to
          Tuesday.
      - text: "Yes: averaging five days hides the value of any one"
        explanation: >-
          The average still contains Wednesday's demand, which you would not know when making a real forecast.
        mistake: Uses information from after the prediction
      - text: "Yes: a split by date keeps the future out of the model"
        explanation: >-
          The split puts the rows in order, but the feature inside each row still contains days from that row's future.
        mistake: Uses information from after the prediction
    hint: Which days go into that mean, and which are known on Tuesday night?
    tags: [leakage]
    lesson: leakage
    needs: [ml-glossary/leakage]

  - id: overfitting-versus-leakage
    question: >-
      Model P scores 99% in training, 70% on test rows and 70% in use. Model Q scores 98% in training, 98% on test rows
      and 60% in use, on the same kind of cases. What do you suspect?
    choices:
      - text: P overfits, and Q overfits more
        explanation: If Q were overfitting, its test score would be low as well. It fails only in real use.
        mistake: Confuses overfitting with leakage
      - text: P has leakage, and Q overfits
        explanation: It is the other way round. P's test score matched real use, while Q's test score was misleading.
        mistake: Confuses overfitting with leakage
      - text: P overfits, and Q has leakage
        correct: true
        explanation: >-
          P drops from training to test, which is overfitting. Q looks good on the test rows and fails only in use,
          which points to leakage.
      - text: P underfits, and Q has leakage
        explanation: A model that underfits does badly on its training rows, and P scores 99% on them.
        mistake: Swaps overfitting and underfitting
    hint: For each model, ask whether the test score gave a true warning.
    tags: [overfitting]
    lesson: leakage

  - id: why-a-pipeline
    question: Why put the scaler and the classifier in one pipeline before cross-validating?
    choices:
      - text: The scaler is fitted once, without the leaky columns
        explanation: A pipeline does not know what a column means, so it cannot recognise or remove a leaky one.
        mistake: Trusts a pipeline to stop every leak
      - text: The scaler is fitted once and shared by all the rounds
        explanation: >-
          A scaler that is fitted once has seen every held-out fold. That is the leak that a pipeline prevents.
        mistake: Learns preprocessing from held-out rows
      - text: The scaler is refitted on each round's held-out fold
        explanation: The held-out fold is transformed with values from the training folds. Nothing is fitted to it.
        mistake: Refits preprocessing on new data
      - text: The scaler is refitted on each round's training folds
        correct: true
        explanation: >-
          The scaler then learns nothing from the fold that is about to be scored, so that fold cannot leak into
          training.
    hint: Which rows may the scaler learn from in a given round?
    tags: [leakage]
    lesson: leakage

  - id: what-a-pipeline-misses
    question: >-
      All your preprocessing is inside a pipeline, which you cross-validate on shuffled rows. Which leaks could remain?
    choices:
      - text: One customer's rows falling in several folds
        correct: true
        explanation: A pipeline does not decide how the rows are split. Preventing this leak needs a grouped split.
      - text: A column that is filled in after the outcome
        correct: true
        explanation: A pipeline cannot know when a value became available, so you must remove such a column yourself.
      - text: The imputer seeing the held-out fold
        explanation: The imputer is inside the pipeline, so it is fitted only to the training folds of each round.
        mistake: Sees leakage where there is none
      - text: The scaler seeing the held-out fold
        explanation: The scaler is inside the pipeline, so it is fitted only to the training folds of each round.
        mistake: Sees leakage where there is none
    hint: A pipeline controls only which rows each step is fitted on.
    tags: [leakage]
    lesson: leakage

  - id: name-the-cell
    question: “Cracked” is the positive class. A cracked weld is passed as sound. Which cell does it go in?
    choices:
      - text: False positive
        explanation: A false positive would be a sound weld that was wrongly flagged as cracked.
        mistake: Swaps false positives and false negatives
      - text: True positive
        explanation: >-
          The weld is actually positive, but the second word names the prediction, and the prediction was negative.
        mistake: Misreads the names of the cells
      - text: False negative
        correct: true
        explanation: >-
          Passing the weld is a negative prediction, and that prediction was wrong, so it is a false negative.
      - text: True negative
        explanation: The prediction was negative, but it was wrong, so it is false and not true.
        mistake: Misreads the names of the cells
    hint: First decide what the model predicted, and then whether it was right.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: read-the-layout
    question: |-
      Rows are actual classes and columns are predicted ones. Both run 0, then 1, and 1 is positive. How many false positives are there?

      ```
      [[70  5]
       [ 9 16]]
      ```
    choices:
      - text: 5
        correct: true
        explanation: A false positive is actually 0 but predicted as 1, so it is in the top row and the right column.
      - text: 14
        explanation: That is 5 + 9, which adds the false positives and the false negatives together.
        mistake: Gives a total for one cell
      - text: 9
        explanation: The 9 cases are actually 1 but predicted as 0, so they are the false negatives.
        mistake: Assumes the matrix's layout
      - text: 16
        explanation: The 16 cases are actually 1 and predicted as 1, so they are the true positives.
        mistake: Misreads the names of the cells
    hint: A false positive is actually 0 and is predicted as 1.
    tags: [classification-metrics]
    lesson: confusion-matrix
    needs: [ml-glossary/confusion-matrix]

  - id: trust-an-alert
    question: >-
      An engineer asks: “When this alarm goes off, how often is something really wrong?” Which metric answers her?
    choices:
      - text: Specificity
        explanation: Specificity says how often the alarm stays silent when nothing is wrong.
        mistake: Confuses specificity with a predictive value
      - text: Accuracy
        explanation: Accuracy covers every case, including all the times when the alarm did not go off.
        mistake: Takes accuracy for another metric
      - text: Precision
        correct: true
        explanation: Precision is the proportion of alarms that turn out to be real, which is what she is asking.
      - text: Recall
        explanation: >-
          Recall answers the reverse question, which is how often the alarm goes off when something is really wrong.
        mistake: Swaps precision and recall
    hint: Her question is only about the times when the alarm goes off.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: find-every-document
    question: >-
      A lawyer searching an archive can skim irrelevant results, but must not overlook relevant ones. Which metric
      tracks her main worry?
    choices:
      - text: Accuracy
        explanation: Most of an archive is irrelevant, so returning nothing would score well.
        mistake: Trusts accuracy on imbalanced data
      - text: Recall
        correct: true
        explanation: >-
          Recall is the proportion of the relevant documents that the search finds, so it falls with each one that is
          overlooked.
      - text: Precision
        explanation: Precision falls when irrelevant results are returned, and she does not mind those.
        mistake: Swaps precision and recall
      - text: Specificity
        explanation: >-
          Specificity is the proportion of the irrelevant documents that are left out, so it ignores the relevant ones.
        mistake: Swaps recall and specificity
    hint: Is she worried about false positives or false negatives?
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: precision-from-story
    question: >-
      A filter moves 50 emails to the spam folder, and 40 of them are spam. Another 24 spam emails reach the inbox,
      along with 176 genuine ones. With spam as positive, what is the precision?
    choices:
      - text: 80.00%
        correct: true
        explanation: The filter flagged 50 emails and 40 of them are spam, so the precision is 40/50 = 80%.
      - text: 86.40%
        explanation: That is the accuracy, 216/250, which also counts the genuine emails that were let through.
        mistake: Takes accuracy for another metric
      - text: 62.50%
        explanation: That is the recall, 40/64, which divides by all the spam. Precision divides by the flagged emails.
        mistake: Swaps precision and recall
      - text: 16.00%
        explanation: >-
          That is 40/250, which divides by all the emails. Precision divides only by the 50 that were flagged.
        mistake: Divides by the total
    hint: Start from the emails that the filter flagged.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: recall-from-story
    question: >-
      Of 250 pumps, 40 are faulty. A monitor flags 60 pumps, and 30 of those are faulty. With faulty as positive, what
      is the recall?
    choices:
      - text: 50.00%
        explanation: >-
          That is the precision, 30/60, which divides by the flagged pumps. Recall divides by the faulty pumps.
        mistake: Swaps precision and recall
      - text: 75.00%
        correct: true
        explanation: The monitor found 30 of the 40 faulty pumps, so the recall is 30/40 = 75%.
      - text: 12.00%
        explanation: That is 30/250, which divides by all the pumps. Recall divides only by the 40 that are faulty.
        mistake: Divides by the total
      - text: 85.71%
        explanation: >-
          That is the specificity, 180/210, which is the proportion of the healthy pumps that were not flagged.
        mistake: Swaps recall and specificity
    hint: Start from the pumps that are really faulty.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: specificity-from-counts
    question: With “infected” as positive, a test gives TP = 45, FN = 5, FP = 30 and TN = 120. What is its specificity?
    choices:
      - text: 20.00%
        explanation: That is the false positive rate, 30/150. Specificity is 1 minus that.
        mistake: Gives the complement
      - text: 90.00%
        explanation: >-
          That is the recall, 45/50, which is measured on the infected people. Specificity is measured on the
          uninfected.
        mistake: Swaps recall and specificity
      - text: 96.00%
        explanation: That is the negative predictive value, 120/125, which divides by the predicted negatives.
        mistake: Confuses specificity with a predictive value
      - text: 80.00%
        correct: true
        explanation: Specificity is TN / (TN + FP), which is 120/150 = 80%.
    hint: Which two cells hold the people who are not infected?
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: which-pair
    question: >-
      With “damaged parcel” as positive, a scanner gives TP = 42, FN = 18, FP = 14 and TN = 126. Which pair is right?
    choices:
      - text: Precision 75.00%, recall 70.00%
        correct: true
        explanation: Precision is TP / (TP + FP), or 42/56 = 75%. Recall is TP / (TP + FN), or 42/60 = 70%.
      - text: Accuracy 90.00%, specificity 84.00%
        explanation: These two are swapped. Accuracy is 168/200 = 84%, and specificity is 126/140 = 90%.
        mistake: Takes accuracy for another metric
      - text: F1 72.50%, accuracy 84.00%
        explanation: The accuracy is right, but 72.50% is the plain mean of precision and recall. F1 is 84/116 = 72.41%.
        mistake: Uses the plain mean for F1
      - text: Precision 70.00%, recall 75.00%
        explanation: >-
          These two are swapped. Precision divides by the 56 flagged parcels, and recall by the 60 damaged ones.
        mistake: Swaps precision and recall
    hint: Work out precision and recall first, and mind their denominators.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: precision-versus-recall
    question: A detector of forged tickets has precision 95% and recall 40%. What is it like to use?
    choices:
      - text: Its alerts are nearly all real, but most forgeries get through
        correct: true
        explanation: >-
          A precision of 95% means that nearly all its alerts are real. A recall of 40% means that it misses 60% of the
          forgeries.
      - text: It judges nearly all tickets rightly, but flags 40% of them
        explanation: >-
          Neither figure is a proportion of all tickets. Precision divides by the alerts, and recall by the forgeries.
        mistake: Takes accuracy for another metric
      - text: It catches nearly all forgeries, but most alerts are false
        explanation: That swaps the two figures. It describes a recall of 95% and a precision of 40%.
        mistake: Swaps precision and recall
      - text: It catches nearly all forgeries, but flags most valid tickets
        explanation: That describes a recall of 95% and a specificity of 40%.
        mistake: Swaps recall and specificity
    hint: One figure describes the alerts, and the other describes the forgeries.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: names-for-recall
    question: Which of these are always equal to recall?
    choices:
      - text: 1 − false negative rate
        correct: true
        explanation: Each actual positive is either found or missed, so recall and the false negative rate add up to 1.
      - text: 1 − specificity
        explanation: That is the false positive rate, which is measured on the actual negatives.
        mistake: Treats specificity as recall's opposite
      - text: Sensitivity
        correct: true
        explanation: Sensitivity is the name that medicine uses for recall.
      - text: True positive rate
        correct: true
        explanation: The true positive rate is TP / (TP + FN), which is the formula for recall.
      - text: Positive predictive value
        explanation: Positive predictive value is another name for precision, TP / (TP + FP).
        mistake: Swaps precision and recall
    hint: Recall is TP / (TP + FN). Write out the formula for each option.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: sensitivity-and-specificity
    question: A screening test has a sensitivity of 92%. What does that tell you about its specificity?
    choices:
      - text: It is 92%, as the two are names for one rate
        explanation: They are different metrics. The other names for sensitivity are recall and true positive rate.
        mistake: Swaps recall and specificity
      - text: It is unknown, as it is measured on the healthy
        correct: true
        explanation: >-
          Sensitivity is measured on the ill and specificity on the healthy, so one does not determine the other.
      - text: It is 8%, as the two add up to 100%
        explanation: The 8% is the false negative rate. That is what adds up to 100% with sensitivity.
        mistake: Treats specificity as recall's opposite
      - text: It is below 92%, as one is the opposite of the other
        explanation: >-
          Moving a threshold trades one against the other, but they are not opposites. The specificity could be 99%.
        mistake: Treats specificity as recall's opposite
    hint: Which people is each of the two measured on?
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: f1-of-uneven-pair
    question: A model has precision 90% and recall 10%. What is its F1 score?
    choices:
      - text: 9%
        explanation: That is 0.9 × 0.1/(0.9 + 0.1), which leaves out the 2 at the front of the formula.
        mistake: Drops the 2 from F1
      - text: 18%
        correct: true
        explanation: F1 is 2 × 0.9 × 0.1/(0.9 + 0.1) = 18%. It stays near the lower of precision and recall.
      - text: 50%
        explanation: That is the plain (arithmetic) mean, which hides the poor recall. F1 is the harmonic mean.
        mistake: Uses the plain mean for F1
      - text: 30%
        explanation: That is √(0.9 × 0.1), which is called the geometric mean. F1 is the harmonic mean.
        mistake: Misreads what F1 combines
    hint: A harmonic mean stays near the lower of the two values.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: round-at-the-end
    question: A model has TP = 2, FP = 1 and FN = 5. What is its F1 score, to two decimal places?
    choices:
      - text: 47.62%
        explanation: That is the plain mean of the precision, 2/3, and the recall, 2/7. F1 is their harmonic mean.
        mistake: Uses the plain mean for F1
      - text: 40.00%
        correct: true
        explanation: From the counts, F1 is 2TP / (2TP + FP + FN), which is 4/10 = 40%.
      - text: 40.48%
        explanation: That comes from first rounding precision to 0.67 and recall to 0.29.
        mistake: Rounds too early
      - text: 25.00%
        explanation: That is TP / (TP + FP + FN). F1 doubles TP in both the numerator and the denominator.
        mistake: Drops the 2 from F1
    hint: Use the formula that works directly from the counts.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: add-true-negatives
    question: >-
      A model has some true positives, some false negatives and some false positives on a test set. You add 5,000 easy
      negatives, and it predicts negative for every one. Which of its scores rises?
    choices:
      - text: Specificity
        correct: true
        explanation: >-
          The new cases are all true negatives. Specificity is TN / (TN + FP), so it rises when TN grows and FP does
          not.
      - text: Precision
        explanation: Precision is TP / (TP + FP), and neither of those counts has changed.
        mistake: Confuses specificity with a predictive value
      - text: Recall
        explanation: Recall is measured on the actual positives, and no positives were added.
        mistake: Swaps recall and specificity
      - text: F1 score
        explanation: F1 is built from precision and recall, and neither of them uses the true negatives.
        mistake: Misreads what F1 combines
    hint: Which cell grows, and which formula contains that cell?
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: swap-positive-class
    question: >-
      With “late” as positive, a delivery model has recall 60%, specificity 90% and precision 75%. If “on time” is made
      the positive class, what is the recall?
    choices:
      - text: 90%
        correct: true
        explanation: >-
          The new recall is the proportion of on-time deliveries that are recognised. That is what the specificity
          measured before.
      - text: 60%
        explanation: >-
          That is the proportion of late deliveries that are found. They are now the negatives, so it is the new
          specificity.
        mistake: Uses the wrong positive class
      - text: 40%
        explanation: >-
          That is the proportion of late deliveries that are missed. The new recall is about the on-time deliveries.
        mistake: Gives the complement
      - text: 75%
        explanation: That is the old precision, which is the proportion of “late” predictions that were right.
        mistake: Swaps precision and recall
    hint: The new recall is measured on the on-time deliveries. Which old metric was too?
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: always-negative
    question: >-
      Of 2,000 turbine blades, 40 are cracked. A classifier calls every blade sound. With cracked as positive, which
      summary is right?
    choices:
      - text: Accuracy 98%, recall 0%, precision 0%
        explanation: No blade was flagged, so precision is 0/0. That is undefined, which is not the same as zero.
        mistake: Reads undefined as zero
      - text: Accuracy 98%, recall 100%, precision 98%
        explanation: Those are the figures with “sound” as the positive class.
        mistake: Uses the wrong positive class
      - text: Accuracy 98%, recall 0%, precision undefined
        correct: true
        explanation: Accuracy is 1,960/2,000 = 98%, and recall is 0/40 = 0%. Precision is 0/0, which is undefined.
      - text: Accuracy 98%, recall undefined, precision 0%
        explanation: >-
          These two are swapped. Recall is 0 out of 40, which is 0%, and it is precision that has a zero denominator.
        mistake: Reads zero as undefined
    hint: Write down the four cells, and look at each metric's denominator.
    tags: [class-imbalance]
    lesson: imbalance

  - id: report-undefined
    question: >-
      Your model flagged nothing, and the software prints a precision of 0.0 with a warning. How should your report give
      it?
    choices:
      - text: As undefined, noting that the software shows 0
        correct: true
        explanation: >-
          Precision is 0/0 here, which has no value. The 0 is only the software's convention, and readers need to know
          that.
      - text: As equal to accuracy, noting that all calls were negative
        explanation: Accuracy is a different metric, and quoting it would hide the fact that the model found nothing.
        mistake: Takes accuracy for another metric
      - text: As 0%, noting that each of its alerts was wrong
        explanation: >-
          A precision of 0% would mean that there were alerts and all were wrong. This model raised no alerts.
        mistake: Reads undefined as zero
      - text: As 100%, noting that it raised no false alarms
        explanation: It raised no correct alerts either. With no alerts at all, there is no proportion to report.
        mistake: Reads undefined as perfect
    hint: What is TP + FP when nothing is flagged?
    tags: [class-imbalance]
    lesson: imbalance

  - id: f1-with-no-alerts
    question: >-
      A test set has 25 positives, and a model predicts none at all. Using 2TP / (2TP + FP + FN), what is its F1 score?
    choices:
      - text: 0, because the top is 0 and the bottom is 25
        correct: true
        explanation: TP and FP are 0 and FN is 25, so F1 is 0/25 = 0. The denominator is not zero, so F1 is defined.
      - text: 0.5, because precision is 1 and recall is 0
        explanation: Precision is undefined here, not 1. F1 is also a harmonic mean, not a plain one.
        mistake: Uses the plain mean for F1
      - text: 1, because there is not a single false alarm
        explanation: F1 counts false negatives as well as false positives, and all 25 positives were missed.
        mistake: Misreads what F1 combines
      - text: Undefined, because the top and bottom are both 0
        explanation: It is precision that comes to 0/0. The denominator of F1 includes the 25 false negatives.
        mistake: Reads zero as undefined
    hint: Put TP, FP and FN into the formula.
    tags: [class-imbalance]
    lesson: imbalance
    needs: [ml-glossary/f1]

  - id: beat-the-baseline
    question: >-
      A vendor's fraud model is “97% accurate” on payments of which 2% are fraudulent. What can you conclude from that
      alone?
    choices:
      - text: Approving every payment would be more accurate
        correct: true
        explanation: >-
          Approving everything is right for the 98% of payments that are genuine. Ask for recall and precision to see
          whether the model helps.
      - text: It is good enough to use, whatever a miss costs
        explanation: A model could reach 97% accuracy here without catching a single fraud.
        mistake: Trusts accuracy on imbalanced data
      - text: It catches about 97 of every 100 frauds
        explanation: That would be a recall of 97%. With this accuracy, the recall could be anything from 0% to 100%.
        mistake: Takes accuracy for another metric
      - text: About 97 of every 100 alerts are real frauds
        explanation: That would be a precision of 97%. With these figures, the precision cannot be above 40%.
        mistake: Takes accuracy for another metric
    hint: What would a model score if it never flagged anything?
    tags: [class-imbalance]
    lesson: imbalance
    needs: [ml-glossary/baseline]

  - id: always-positive
    question: >-
      A disease affects 5% of those screened. A broken test reports everyone as ill. With ill as positive, which figures
      does it get?
    choices:
      - text: Recall 5%, precision 100%
        explanation: These two are swapped. The test misses no one, so it is the recall that is 100%.
        mistake: Swaps precision and recall
      - text: Recall 100%, precision 5%
        correct: true
        explanation: >-
          The test flags every ill person, so its recall is 100%. Only 5 of every 100 people flagged are ill, so its
          precision is 5%.
      - text: Recall 0%, precision undefined
        explanation: Those are the figures with “healthy” as the positive class.
        mistake: Uses the wrong positive class
      - text: Recall 100%, precision 50%
        explanation: When everyone is flagged, the precision equals the prevalence, which is 5% and not 50%.
        mistake: Ignores the base rate
    hint: Imagine 100 people, and write down the four cells.
    tags: [class-imbalance]
    lesson: imbalance

  - id: base-rate
    question: >-
      A condition affects 1 person in 100. A test has 90% recall and 90% specificity. Roughly what share of those who
      test positive have the condition?
    choices:
      - text: 1%
        explanation: That is the prevalence, the share of everyone who is ill. A positive test raises the chance.
        mistake: Takes the base rate for the answer
      - text: 90%
        explanation: >-
          That is the recall, the proportion of ill people who are flagged. Most of the alerts come from healthy people.
        mistake: Ignores the base rate
      - text: 8%
        correct: true
        explanation: >-
          Of 1,000 people, 10 are ill and 990 are healthy. The test flags 9 of the ill and 99 of the healthy, so its
          precision is 9/108 = 8%.
      - text: 50%
        explanation: True and false alerts would be equally common only if 1 person in 10 had the condition.
        mistake: Ignores the base rate
    hint: Imagine 1,000 people, and count the true and the false alerts.
    tags: [class-imbalance]
    lesson: imbalance
    needs: [ml-glossary/precision, ml-glossary/prevalence]

  - id: prevalence-drops
    question: >-
      A test moves from a clinic where 30% are ill to a campaign where 1% are. Its recall and specificity both stay at
      90%. What happens to its precision?
    choices:
      - text: It holds, as the accuracy is still 90%
        explanation: >-
          The accuracy does stay at 90%, but precision looks only at the alerts, and most of those are now false.
        mistake: Takes accuracy for another metric
      - text: It falls, as false alarms come to outnumber true ones
        correct: true
        explanation: >-
          There are far fewer ill people to find, and more healthy people to flag wrongly. The precision falls from
          about 79% to about 8%.
      - text: It rises, as there are fewer ill people to miss
        explanation: >-
          Having fewer ill people to miss raises the negative predictive value. It does not help the precision.
        mistake: Misjudges what prevalence changes
      - text: It holds, as it is a fixed property of the test
        explanation: Precision depends on the prevalence as well as on the test.
        mistake: Ignores the base rate
    hint: Which group produces the false alarms, and does that group grow or shrink?
    tags: [class-imbalance]
    lesson: imbalance
    needs: [ml-glossary/prevalence]

  - id: balanced-test-set
    question: >-
      Defects are 1% of production. A team throws away good parts from its test set until the classes are even, and
      measures 94% precision. What should it expect on the line?
    choices:
      - text: Lower precision, with about the same recall
        correct: true
        explanation: >-
          The real line has 99 times as many good parts for each defect, so it has about 99 times as many false alarms.
          Recall uses only the defects.
      - text: Higher precision, with about the same recall
        explanation: More good parts bring more false alarms, so the precision falls.
        mistake: Misjudges what prevalence changes
      - text: About the same precision and the same recall
        explanation: Precision depends on the prevalence, and the team raised that from 1% to 50% in its test set.
        mistake: Ignores the base rate
      - text: Lower recall, with about the same precision
        explanation: Recall is measured only on the defective parts, so the number of good parts does not affect it.
        mistake: Misjudges what prevalence changes
    hint: Which of the two metrics is measured only on the defective parts?
    tags: [class-imbalance]
    lesson: imbalance
    needs: [ml-glossary/prevalence]

  - id: balanced-accuracy
    question: >-
      On 900 negatives and 100 positives, a model has specificity 100% and recall 20%. What is its balanced accuracy?
    choices:
      - text: 33%
        explanation: That is the F1 score, which combines recall with precision and not with specificity.
        mistake: Confuses F1 with balanced accuracy
      - text: 20%
        explanation: That is only the recall. Balanced accuracy averages it with the specificity.
        mistake: Leaves one class out of an average
      - text: 92%
        explanation: That is ordinary accuracy, 920/1,000, which is dominated by the 900 negatives.
        mistake: Confuses accuracy with balanced accuracy
      - text: 60%
        correct: true
        explanation: Balanced accuracy is the plain mean of specificity and recall, which is (1.00 + 0.20)/2 = 60%.
    hint: The sizes of the classes do not matter here.
    tags: [class-imbalance]
    lesson: imbalance

  - id: mcc-near-zero
    question: >-
      On data that is 95% positive, a model has accuracy 91%, F1 95% and a Matthews correlation coefficient of 0.00.
      What do you make of it?
    choices:
      - text: It is strong, as two scores out of three agree
        explanation: Accuracy and F1 are both high merely because 95% of the cases are positive.
        mistake: Trusts accuracy on imbalanced data
      - text: It is close to perfect, as 0 means no error
        explanation: MCC is not an error. On its scale, 1 is perfect and 0 is no better than chance.
        mistake: Reads a measure in the wrong direction
      - text: Its calls are the reverse of the true labels
        explanation: Predictions that were always the reverse of the labels would give an MCC of −1.
        mistake: Mistakes the chance level of a score
      - text: Its calls are unrelated to the true labels
        correct: true
        explanation: >-
          An MCC of 0 means chance. Predicting “positive” at random 95% of the time would give about this accuracy and
          this F1.
    hint: What do −1, 0 and 1 mean on this scale?
    tags: [class-imbalance]
    lesson: imbalance

  - id: oversample-then-split
    question: >-
      To balance the classes, a team copies each fraud case ten times, then splits the rows at random. Test recall is
      99%. What is the flaw?
    choices:
      - text: Ten copies are too few to teach the model about fraud
        explanation: Copies add no new information, and making more of them would only make the leak worse.
        mistake: Counts repeats as new information
      - text: Copies of one case are in both training and test sets
        correct: true
        explanation: >-
          The model is tested on copies of rows that it trained on, which is leakage. Split first, and then oversample
          only the training rows.
      - text: Recall was reported where accuracy was called for
        explanation: Recall is a suitable metric for fraud. The leak would inflate any metric that you chose.
        mistake: Trusts accuracy on imbalanced data
      - text: The split was not stratified after the copies were made
        explanation: Stratifying would spread the copies over both sides just the same.
        mistake: Misreads what stratifying does
    hint: Where do the ten copies of one case end up?
    tags: [leakage]
    lesson: imbalance
    needs: [ml-glossary/leakage]

  - id: lower-the-threshold
    question: You lower a classifier's threshold from 0.5 to 0.3, and score the same cases again. What is certain?
    choices:
      - text: Recall rises or stays the same
        correct: true
        explanation: Every case that was flagged before is still flagged, so the number of true positives cannot fall.
      - text: ROC AUC rises by a small amount
        explanation: AUC depends only on the order of the scores, and moving the threshold does not change the scores.
        mistake: Thinks the threshold changes the ranking
      - text: Specificity rises or stays the same
        explanation: A lower threshold can flag more of the actual negatives, so specificity falls or stays the same.
        mistake: Moves the threshold the wrong way
      - text: Precision rises or stays the same
        explanation: Precision usually falls at a lower threshold, although it can move either way.
        mistake: Moves the threshold the wrong way
    hint: Can a case that was flagged at 0.5 be unflagged at 0.3?
    tags: [thresholds]
    lesson: thresholds
    needs: [ml-glossary/threshold]

  - id: too-many-alerts
    question: >-
      Reviewers are swamped by false alerts, and the business accepts missing a few more real cases. Without retraining,
      what should you try?
    choices:
      - text: Raise the threshold, giving up some precision
        explanation: Raising the threshold is right, but it usually improves precision. It is recall that you give up.
        mistake: Swaps precision and recall
      - text: Lower the threshold, giving up some precision
        explanation: A lower threshold flags more cases, so the reviewers would get even more false alerts.
        mistake: Moves the threshold the wrong way
      - text: Raise the threshold, giving up some recall
        correct: true
        explanation: >-
          A higher threshold flags fewer cases, so there are fewer false alerts. Some real cases are missed too, which
          lowers recall.
      - text: Lower the threshold, giving up some recall
        explanation: A lower threshold flags more cases and does not reduce recall.
        mistake: Moves the threshold the wrong way
    hint: You want fewer cases to be flagged. What do you lose by that?
    tags: [thresholds]
    lesson: thresholds
    needs: [ml-glossary/threshold]

  - id: roc-versus-pr
    question: What do the ROC curve and the precision-recall curve each set against recall?
    choices:
      - text: "ROC: false positive rate. PR: the share of all calls that are right"
        explanation: The proportion of all predictions that are right is accuracy. The PR curve uses precision.
        mistake: Takes accuracy for another metric
      - text: "ROC: false negative rate. PR: the share of alerts that are real"
        explanation: The false negative rate is just 1 − recall. The ROC curve uses the false positive rate.
        mistake: Swaps false positives and false negatives
      - text: "ROC: the share of alerts that are real. PR: false positive rate"
        explanation: >-
          These two are swapped. The proportion of alerts that are real is precision, which belongs to the PR curve.
        mistake: Confuses the ROC and PR curves
      - text: "ROC: false positive rate. PR: the share of alerts that are real"
        correct: true
        explanation: >-
          The ROC curve sets recall against the false positive rate. The PR curve sets it against precision, the
          proportion of alerts that are real.
    hint: The name of one curve tells you both of its axes.
    tags: [thresholds]
    lesson: thresholds

  - id: meaning-of-auc
    question: >-
      A model rates the risk that a borrower will default. With default as positive, its ROC AUC is 0.85. What does that
      mean?
    choices:
      - text: It catches 85% of defaulters at its best threshold
        explanation: That describes the recall at one threshold. AUC sums up all the thresholds.
        mistake: Reads too much into AUC
      - text: It classifies 85% of the borrowers rightly at a threshold of 0.5
        explanation: That describes the accuracy at one threshold. AUC sums up all the thresholds.
        mistake: Takes accuracy for another metric
      - text: It rates the defaulter riskier in 85% of defaulter-payer pairs
        correct: true
        explanation: AUC is the probability that a random positive case gets a higher score than a random negative case.
      - text: A borrower whom it flags has an 85% chance of defaulting
        explanation: That describes the precision, which depends on the threshold and on the prevalence.
        mistake: Reads too much into AUC
    hint: AUC does not depend on any threshold.
    tags: [thresholds]
    lesson: thresholds

  - id: auc-below-half
    question: On a large test set, a model's ROC AUC is 0.08. What is the likeliest explanation?
    choices:
      - text: Its threshold has been set much too high
        explanation: AUC sums up all the thresholds, so the choice of threshold cannot lower it.
        mistake: Thinks the threshold changes the ranking
      - text: Its scores are no better than random guesses
        explanation: Random scores give an AUC of about 0.5. A value of 0.08 is far from random.
        mistake: Mistakes the chance level of a score
      - text: Its positive class makes up 8% of the cases
        explanation: >-
          The prevalence sets the level of random guessing on a PR curve. For ROC AUC, that level is always 0.5.
        mistake: Confuses the ROC and PR curves
      - text: The classes have been coded the wrong way round
        correct: true
        explanation: >-
          The model ranks nearly every pair backwards. Reversing its scores would give an AUC of 0.92, so the labels
          were probably swapped.
    hint: What AUC would random guessing give?
    tags: [thresholds]
    lesson: thresholds

  - id: chance-on-pr-curve
    question: Positives are 4% of a large test set. What would a model that gives random scores achieve?
    choices:
      - text: ROC AUC near 0.04, and precision near 4%
        explanation: Random scores give a ROC AUC of 0.5, whatever the prevalence is.
        mistake: Confuses the ROC and PR curves
      - text: ROC AUC near 0.5, and precision near 50%
        explanation: With random scores, the precision equals the prevalence, which is 4% here.
        mistake: Confuses the ROC and PR curves
      - text: ROC AUC near 0.5, and precision near 4%
        correct: true
        explanation: >-
          Random scores order half of the pairs correctly, so the AUC is 0.5. The flagged cases are a random pick, so
          about 4% of them are positive.
      - text: ROC AUC near 0, and precision near 50%
        explanation: An AUC of 0 needs every pair ranked backwards, which is not random.
        mistake: Mistakes the chance level of a score
    hint: Only one of the two depends on the prevalence.
    tags: [thresholds]
    lesson: thresholds

  - id: rare-positives-curve
    question: >-
      Among a million logins, 100 are attacks. A detector reaches 90% recall at a false positive rate of 1%. Which view
      best reveals how many of its alerts are wasted?
    choices:
      - text: The accuracy, which comes to about 99%
        explanation: Accuracy here is almost wholly a count of true negatives, the ordinary logins.
        mistake: Trusts accuracy on imbalanced data
      - text: The PR curve, where its precision is under 1%
        correct: true
        explanation: >-
          The detector finds 90 attacks and raises about 10,000 false alarms, so its precision is under 1%. The PR curve
          shows that directly.
      - text: The PR curve, where its precision is about 99%
        explanation: It is the specificity that is 99%. The precision is 90 out of about 10,090 alerts.
        mistake: Confuses specificity with a predictive value
      - text: The ROC curve, where it lies near the top left
        explanation: >-
          The detector looks excellent on the ROC curve, because a rate of 1% hides the fact that it means about 10,000
          false alarms.
        mistake: Confuses the ROC and PR curves
    hint: Work out how many false alarms that 1% is.
    tags: [thresholds]
    lesson: thresholds

  - id: auc-does-not-decide
    question: >-
      Model P has a ROC AUC of 0.91 and model Q of 0.89, and their curves cross. You must keep the false positive rate
      below 2%. How do you choose?
    choices:
      - text: Compare their recall where that rate is below 2%
        correct: true
        explanation: >-
          The curves cross, so either model could have the higher recall at the low false positive rates that you are
          allowed.
      - text: Compare their AUCs again on a larger test set
        explanation: A more precise AUC still averages over false positive rates that you cannot use.
        mistake: Reads too much into AUC
      - text: Compare their accuracy at a threshold of 0.5
        explanation: At a threshold of 0.5, either model might have a false positive rate above your limit of 2%.
        mistake: Ignores the costs of errors
      - text: Take P, and raise its threshold until that rate is 2%
        explanation: The curves cross, so Q may have the higher recall at 2% despite its smaller area.
        mistake: Reads too much into AUC
    hint: How much of each curve will you ever use?
    tags: [thresholds]
    lesson: thresholds

  - id: cheaper-model
    question: >-
      A miss costs $500 and a false alarm $20. On the same cases, model P makes 4 misses and 60 false alarms; model Q
      makes 10 misses and 10 false alarms. Which is cheaper, and by how much?
    choices:
      - text: Q, by $24,880
        explanation: That swaps the two costs, charging $500 for a false alarm and $20 for a miss.
        mistake: Swaps false positives and false negatives
      - text: P, by $2,000
        correct: true
        explanation: >-
          P costs 4 × 500 + 60 × 20 = 3,200 dollars, and Q costs 10 × 500 + 10 × 20 = 5,200 dollars. So P is cheaper by
          $2,000.
      - text: Q, by $1,000
        explanation: That counts the false alarms and forgets Q's 6 extra misses.
        mistake: Optimises one error alone
      - text: P, by $3,000
        explanation: That counts the misses and forgets P's 50 extra false alarms.
        mistake: Optimises one error alone
    hint: Work out each model's total cost, with both kinds of error.
    tags: [thresholds]
    lesson: costs
    needs: [ml-glossary/false-positive, ml-glossary/false-negative]

  - id: where-to-pick-threshold
    question: >-
      A missed crack in a gas main costs far more than a needless inspection. How should the alert threshold be set?
    choices:
      - text: For the lowest total cost on the test set
        explanation: >-
          Minimising the cost is right, but choosing on the test set would make the test score too optimistic.
        mistake: Tunes on the test set
      - text: At 0.5, where the two classes are equally likely
        explanation: >-
          A threshold of 0.5 suits errors of equal cost. Here even a small chance of a crack is worth an inspection.
        mistake: Ignores the costs of errors
      - text: For the lowest total cost on validation data
        correct: true
        explanation: >-
          The threshold is a choice, so it is made on the validation set. The two errors have different costs, so you
          minimise the total cost.
      - text: For the best F1 score across the folds
        explanation: F1 counts a false negative and a false positive alike, so it ignores the difference in their costs.
        mistake: Thinks F1 weighs error costs
    hint: Decide what to minimise, and then which rows may be used to choose.
    tags: [thresholds]
    lesson: costs
    needs: [ml-glossary/threshold]

  - id: f1-and-costs
    question: >-
      A miss costs ten times a false alarm. Site P reports TP = 80, FP = 5 and FN = 20. Site Q reports TP = 80, FP = 20
      and FN = 5. How do their F1 scores compare?
    choices:
      - text: They are equal, as F1 adds the two errors together
        correct: true
        explanation: >-
          Both sites have an F1 of 160/185. F1 only uses the sum of FP and FN, so it cannot tell which error is the
          costly one.
      - text: P's is higher, as F1 leans towards precision
        explanation: F1 gives precision and recall equal weight. It is F-beta that can favour one of them.
        mistake: Misreads what F1 combines
      - text: Q's is higher, as F1 charges more for costly errors
        explanation: The formula for F1, 2TP / (2TP + FP + FN), has no place for costs.
        mistake: Thinks F1 weighs error costs
      - text: It depends on how many true negatives each one has
        explanation: True negatives do not appear in the formula for F1, so they cannot affect it.
        mistake: Misreads what F1 combines
    hint: Work out 2TP / (2TP + FP + FN) for each site.
    tags: [thresholds]
    lesson: costs

  - id: metric-for-unequal-costs
    question: >-
      A hospital reckons that a missed sepsis case does 30 times the harm of a false alert. Which measure can take that
      figure into account?
    choices:
      - text: The F1 score
        explanation: F1 treats a false negative and a false positive as equally bad.
        mistake: Thinks F1 weighs error costs
      - text: Balanced accuracy
        explanation: Balanced accuracy corrects for the sizes of the classes, but not for the harm that each error does.
        mistake: Ignores the costs of errors
      - text: The area under the ROC curve
        explanation: AUC measures how well the scores rank the cases, and it has no place for costs.
        mistake: Reads too much into AUC
      - text: Cost-sensitive accuracy
        correct: true
        explanation: >-
          Cost-sensitive accuracy multiplies each kind of error by its cost, so a missed case can count 30 times as
          much.
    hint: Which formula has a place for the number 30?
    tags: [thresholds]
    lesson: costs

  - id: population-and-sample
    question: >-
      A bank wants to know what share of next year's loans will default. It studies 3,000 of the loans that it made last
      spring. What is the population?
    choices:
      - text: The 3,000 loans studied
        explanation: The 3,000 loans are the cases that were observed, so they are the sample.
        mistake: Confuses sample and population
      - text: All the loans still to be made next year
        correct: true
        explanation: The population is the group that the question is about, even if none of it has been observed yet.
      - text: The loans that go on to default next year
        explanation: Defaulting is the outcome that is counted. The population also holds the loans that are repaid.
        mistake: Names the wrong population
      - text: All the loans made last spring
        explanation: The sample came from them, but the claim is about next year's loans.
        mistake: Names the wrong population
    hint: Which loans is the bank's question about?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/sample]

  - id: small-test-set
    question: On the same 50 test cases, model P scores 88.000% and model Q 86.000%. What can you say?
    choices:
      - text: They are equally good, as the gap is not significant
        explanation: Fifty cases are too few to show a difference, but they are also too few to show that there is none.
        mistake: Takes no evidence as no effect
      - text: The gap is one case, too little to rank them
        correct: true
        explanation: P got 44 cases right and Q got 43. With another 50 cases, the order could easily be reversed.
      - text: P is better, as both faced the very same cases
        explanation: Using the same cases makes the comparison fair, but a gap of one case can still be chance.
        mistake: Ignores sampling uncertainty
      - text: P is better, as the gap shows at three decimals
        explanation: The extra decimal places come from the division. They do not reduce the sampling uncertainty.
        mistake: Ignores sampling uncertainty
    hint: How many cases is 2% of 50?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/sampling-uncertainty]

  - id: halve-the-uncertainty
    question: >-
      Accuracy measured on 400 independent cases has a margin of about ±4 points. Roughly how many cases would give ±2?
    choices:
      - text: 200
        explanation: Fewer cases make the margin wider. With 200 cases it would be about ±5.7 points.
        mistake: Misjudges how uncertainty shrinks
      - text: 1,600
        correct: true
        explanation: >-
          The margin shrinks with the square root of the number of cases. Halving it takes four times as many, which is
          4 × 400 = 1,600.
      - text: 800
        explanation: Doubling the cases divides the margin by only √2, which gives about ±2.8 points.
        mistake: Misjudges how uncertainty shrinks
      - text: 160,000
        explanation: That squares the number of cases, which is far more than you need. It would give about ±0.2 points.
        mistake: Misjudges how uncertainty shrinks
    hint: The margin does not shrink in proportion to the number of cases.
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/sampling-uncertainty]

  - id: name-selection-bias
    question: >-
      A hotel estimates satisfaction from the thousands of guests who chose to post a review. They report their feelings
      honestly. What is the main threat?
    choices:
      - text: Information bias
        explanation: >-
          The reviews are honest, so the values are recorded correctly. The trouble is who chose to write one.
        mistake: Mixes up the three biases
      - text: Selection bias
        correct: true
        explanation: >-
          Guests with strong feelings are more likely to post a review, so the reviewers do not represent all the
          guests.
      - text: Sampling uncertainty
        explanation: >-
          With thousands of reviews, the chance error is small. The distortion would remain however many there were.
        mistake: Confuses bias with sampling noise
      - text: Confounding bias
        explanation: >-
          Confounding distorts a claim that one thing causes another. The hotel is only estimating a level of
          satisfaction.
        mistake: Mixes up the three biases
    hint: Is the trouble in what people said, or in who said it?
    tags: [statistics]
    lesson: evidence

  - id: name-information-bias
    question: >-
      In a large random sample of adults, all of whom respond, people consistently understate how much they drink. What
      distorts the estimate?
    choices:
      - text: Sampling uncertainty
        explanation: >-
          Chance error can go either way, and it is small in a large sample. This error always goes the same way.
        mistake: Confuses bias with sampling noise
      - text: Confounding bias
        explanation: >-
          Confounding needs a third factor that links a cause and an outcome. Here the measurement itself is wrong.
        mistake: Mixes up the three biases
      - text: Information bias
        correct: true
        explanation: The right people were asked, but the values that were recorded are consistently too low.
      - text: Selection bias
        explanation: The sample is random and everyone responded, so there is no problem with who was included.
        mistake: Mixes up the three biases
    hint: Is the trouble in who was asked, or in what was recorded?
    tags: [statistics]
    lesson: evidence

  - id: name-confounding
    question: >-
      Complete, accurate records show that fires attended by more engines end in more damage. A councillor proposes
      sending fewer engines. What has misled him?
    choices:
      - text: "Confounding: big fires bring both engines and damage"
        correct: true
        explanation: >-
          The size of the fire is a confounder, since it raises both the number of engines and the damage. Compare fires
          of the same size.
      - text: "Selection bias: the small fires are left out of the data"
        explanation: The records are complete, so no fires were left out.
        mistake: Mixes up the three biases
      - text: "Nothing: so steady a link shows that engines add damage"
        explanation: A third factor can produce a very steady correlation without any causation.
        mistake: Reads correlation as causation
      - text: "Information bias: damage is overstated at large fires"
        explanation: The records are accurate, so the damage was not overstated.
        mistake: Mixes up the three biases
    hint: What decides how many engines are sent?
    tags: [statistics]
    lesson: evidence

  - id: bigger-biased-sample
    question: >-
      An online poll about internet use misses people who are rarely online. The pollster raises the sample from 1,000
      to 100,000 in the same way. What changes?
    choices:
      - text: The random error shrinks, and so does the bias
        explanation: The people who are rarely online are still left out, so the bias does not shrink.
        mistake: Expects more data to fix bias
      - text: The random error shrinks, and the bias remains
        correct: true
        explanation: >-
          A larger sample reduces the sampling uncertainty. People who are rarely online are still left out, so the
          selection bias remains.
      - text: The random error vanishes, and the bias remains
        explanation: A hundred times as many people reduce the random error to about a tenth, but not to zero.
        mistake: Ignores sampling uncertainty
      - text: The bias shrinks, and the random error remains
        explanation: It is the other way round. A larger sample reduces random error and leaves bias as it was.
        mistake: Confuses bias with sampling noise
    hint: Who is still missing from the larger poll?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/selection-bias, ml-glossary/sampling-uncertainty]

  - id: approved-loans
    question: >-
      A lender knows who repaid only among the applicants whom it approved. It tests a model on those, and plans to
      score all applicants. What is the main concern?
    choices:
      - text: "Sampling uncertainty: too few of the loans were approved"
        explanation: However many loans were approved, the data would still leave out all the rejected applicants.
        mistake: Confuses bias with sampling noise
      - text: "Overfitting: the model has memorised the approved loans"
        explanation: >-
          Nothing here suggests overfitting. Even a model that does well on new approved loans is untested on rejected
          applicants.
        mistake: Sees overfitting without evidence
      - text: "Information bias: the repayments were recorded wrongly"
        explanation: >-
          Nothing suggests that the records are wrong. The trouble is that rejected applicants have no record of
          repayment.
        mistake: Mixes up the three biases
      - text: "Selection bias: approval was tied to the chance of repaying"
        correct: true
        explanation: >-
          The rejected applicants are missing from the data, and they were rejected because they seemed less likely to
          repay.
    hint: How do the applicants with a known outcome differ from the rest?
    tags: [statistics]
    lesson: evidence

  - id: dropped-rows
    question: >-
      A sensor tends to drop out when a machine runs hot. An analyst deletes the rows with missing readings, then
      estimates the mean temperature. What is the likely result?
    choices:
      - text: Too low, since the hot periods were removed
        correct: true
        explanation: >-
          The missing readings are mostly the hot ones. Deleting them is selection bias, and it leaves the cooler
          readings.
      - text: About right, provided that plenty of rows remain
        explanation: However many rows remain, they are mostly the cooler ones, so their mean is too low.
        mistake: Expects more data to fix bias
      - text: Noisier, but centred on the true mean
        explanation: That would be true only if the readings went missing for reasons unrelated to the temperature.
        mistake: Confuses bias with sampling noise
      - text: Right, since the readings kept are accurate
        explanation: Each remaining reading is accurate, but together they do not represent the hot periods.
        mistake: Generalises beyond the data
    hint: Which temperatures are in the rows that were deleted?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/selection-bias]

  - id: noisy-ground-truth
    question: >-
      A model agrees with its test labels 99% of the time. Those labels came from an old rule that is known to miss mild
      cases. What does the 99% show?
    choices:
      - text: That it copies the rule well, blind spots and all
        correct: true
        explanation: >-
          Accuracy measures agreement with the labels. These labels miss mild cases, so a model that agrees with them
          misses those cases too.
      - text: That it finds nearly all cases, mild ones included
        explanation: The mild cases are labelled negative, so a model that found them would be marked wrong.
        mistake: Treats labels as infallible
      - text: That the label errors average out over many rows
        explanation: The label errors all go the same way, so they do not cancel out however many rows there are.
        mistake: Expects more data to fix bias
      - text: That the old rule was sounder than people thought
        explanation: >-
          A model can learn to copy a rule's errors, so agreement with the rule does not show that the rule is right.
        mistake: Treats labels as infallible
    hint: What is the model being compared with?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/information-bias]

  - id: sound-statement
    question: >-
      A study of two million app users finds that those who log their meals weigh 2.3714 kg less. Which comment is
      sound?
    choices:
      - text: With so many users, it probably holds for non-users too
        explanation: A large sample of app users is still only a sample of app users, who may differ from other people.
        mistake: Expects more data to fix bias
      - text: With four decimals, another sample would give the same
        explanation: >-
          Extra decimal places do not remove sampling uncertainty, so another sample would give a different figure.
        mistake: Ignores sampling uncertainty
      - text: Getting people to log meals would take about 2 kg off
        explanation: >-
          The study only observed a correlation. It did not test what happens when people are made to log their meals.
        mistake: Reads correlation as causation
      - text: Concern for health could drive both logging and weight
        correct: true
        explanation: >-
          Concern for health could be a confounder. It would produce this correlation even if logging meals had no
          effect.
    hint: Did the study assign anyone to log their meals?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/confounding]

  - id: predict-or-intervene
    question: >-
      Customers who often phone the helpline are more likely to leave, and a model predicts well from this. A manager
      proposes hiding the phone number. What does the model show?
    choices:
      - text: That calls should be dropped as a feature, not being a cause
        explanation: A feature does not have to be a cause to be useful. The calls are still a good warning sign.
        mistake: Thinks prediction needs causation
      - text: That calls signal risk, not what cutting them would do
        correct: true
        explanation: >-
          A problem with the service could cause both the calls and the leaving. Only an experiment could show what
          reducing calls would do.
      - text: That fewer calls would lead to fewer customers leaving
        explanation: Predicting from a feature does not show the effect of changing it.
        mistake: Reads correlation as causation
      - text: That calls cause leaving, if the test accuracy is high
        explanation: >-
          A model can predict very accurately from a correlation alone, so high accuracy does not show causation.
        mistake: Reads correlation as causation
    hint: Why might a customer both phone often and leave?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/causation]

  - id: establish-a-cause
    question: You want to know whether a reminder email makes people renew. Which study gives the strongest evidence?
    choices:
      - text: Send it to a random half, and compare renewals
        correct: true
        explanation: >-
          This is a randomised experiment. Chance decides who gets the email, so the two groups do not differ in any
          other systematic way.
      - text: Fit a renewal model, and check the email's importance
        explanation: >-
          That shows whether the model uses the email to predict. It does not show whether the email causes renewals.
        mistake: Takes importance at face value
      - text: Compare those who opened it with those who did not
        explanation: Keen customers are more likely both to open the email and to renew, so keenness is a confounder.
        mistake: Reads correlation as causation
      - text: Send it to everyone, and compare with last year
        explanation: Anything else that changed during the year, such as prices, could explain the difference.
        mistake: Reads correlation as causation
    hint: Which design rules out every confounder?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/confounding]

  - id: new-hospital
    question: >-
      A model was tested properly on adults at one city hospital. A rural children's clinic wants to use it. What does
      the test score say about that?
    choices:
      - text: It shows that the model will do worse on children
        explanation: It may, but no children were tested, so the score cannot show that.
        mistake: Generalises beyond the data
      - text: It carries over if the test set was never used for tuning
        explanation: An untouched test set makes the score fair only for patients like those tested.
        mistake: Generalises beyond the data
      - text: It covers patients like those tested, and no others
        correct: true
        explanation: >-
          A test score holds only for cases like those in the test set. The clinic's patients, equipment and prevalence
          may all differ.
      - text: It should roughly carry over if the test set was large
        explanation: A larger sample of city adults still tells you nothing about rural children.
        mistake: Expects more data to fix bias
    hint: Which population was the test set a sample of?
    tags: [statistics]
    lesson: evidence
    needs: [ml-glossary/distribution-shift]

  - id: five-distinctions
    question: Which of these contrasts are stated the right way round?
    choices:
      - text: ROC plots use true negatives; precision-recall plots do not
        correct: true
        explanation: >-
          The ROC curve uses the false positive rate, which has TN in its denominator. Precision and recall do not use
          TN.
      - text: Validation data makes choices; test data judges the result
        correct: true
        explanation: The validation set guides the choices, and the test set is used only to judge the finished model.
      - text: A sample is what you observed; a population is what you claim about
        correct: true
        explanation: You observe a sample in order to draw a conclusion about the population.
      - text: Precision divides by actual positives; recall by predicted ones
        explanation: This is reversed. Precision divides by the predicted positives, and recall by the actual positives.
        mistake: Swaps precision and recall
      - text: Leakage is learning noise; overfitting is using forbidden data
        explanation: >-
          This is reversed. Overfitting is learning noise, and leakage is using information that should not be
          available.
        mistake: Confuses overfitting with leakage
    hint: For each statement, try swapping its two halves.
    tags: [data-splits]
    lesson: distinctions

  - id: meaning-of-support
    question: >-
      A classification report has the row “owl: precision 0.50, recall 0.80, support 20”. What does the 20 count?
    choices:
      - text: The owl images that the model was trained on
        explanation: A classification report describes the rows being scored, and says nothing about the training set.
        mistake: Misreads support
      - text: The owl images that the model got right
        explanation: Those are the true positives. With a recall of 0.80, there are 0.80 × 20 = 16 of them.
        mistake: Misreads support
      - text: The test images that the model called an owl
        explanation: Those are the predicted positives. With 16 right and a precision of 0.50, there are 32 of them.
        mistake: Misreads support
      - text: The test images that really show an owl
        correct: true
        explanation: >-
          Support is the number of cases that actually belong to the class, TP + FN. It does not depend on the model.
    hint: Would this number change if you used a different model?
    tags: [classification-metrics]
    lesson: reports

  - id: tiny-support
    question: One class in a report has recall 1.00 and support 3. How should you read it?
    choices:
      - text: All three were found, which is thin evidence
        correct: true
        explanation: >-
          Three cases are too few to rely on. A model whose true recall is 70% would find all three about one time in
          three.
      - text: Three were found, out of an unknown number
        explanation: Support is the total number of cases in the class, so the model found three out of three.
        mistake: Misreads support
      - text: All three were found, so the class is solved
        explanation: A recall measured on three cases is very uncertain, so the model may well miss the next one.
        mistake: Ignores sampling uncertainty
      - text: All three alerts were right, so it can be trusted
        explanation: That describes precision. A recall of 1.00 says nothing about how many false alerts there were.
        mistake: Swaps precision and recall
    hint: How many cases is this recall based on?
    tags: [classification-metrics]
    lesson: reports

  - id: multiclass-precision
    question: >-
      Of 50 cats, a model calls 40 cat and 10 dog. Of 30 dogs, it calls 18 cat and 12 dog. Of 20 foxes, it calls 6 cat
      and 14 fox. What is its precision for cat?
    choices:
      - text: 40.00%
        explanation: >-
          That is 40/100, which divides by all the animals. Precision divides by the 64 that were called cats.
        mistake: Divides by the total
      - text: 62.50%
        correct: true
        explanation: >-
          The model predicted “cat” 40 + 18 + 6 = 64 times, and 40 of those were right. The precision is 40/64 = 62.5%.
      - text: 66.00%
        explanation: That is the accuracy over all three classes, 66/100.
        mistake: Takes accuracy for another metric
      - text: 80.00%
        explanation: That is the recall for cat, 40/50, which divides by the actual cats.
        mistake: Swaps precision and recall
    hint: Count every animal that the model called a cat.
    tags: [classification-metrics]
    lesson: reports

  - id: macro-recall
    question: >-
      Three classes have recalls of 90%, 80% and 10%, and supports of 80, 10 and 10. What is the macro-averaged recall?
    choices:
      - text: 27%
        explanation: >-
          That divides the weighted average, 81%, by three. The macro average does not use the supports at all.
        mistake: Swaps macro and weighted averages
      - text: 90%
        explanation: That is the recall of the largest class alone. The macro average counts all three classes equally.
        mistake: Takes one class for the average
      - text: 60%
        correct: true
        explanation: The macro average is the plain mean of the three recalls, which is (0.9 + 0.8 + 0.1)/3 = 60%.
      - text: 81%
        explanation: That is the weighted average, which counts each class in proportion to its support.
        mistake: Swaps macro and weighted averages
    hint: Do the supports matter for this kind of average?
    tags: [classification-metrics]
    lesson: reports
    needs: [ml-glossary/macro-average]

  - id: macro-versus-weighted
    question: A report shows a weighted F1 of 0.93 and a macro F1 of 0.55. What does the gap suggest?
    choices:
      - text: The model does well on each of the classes
        explanation: If the model did well on every class, both averages would be high.
        mistake: Lets an average hide a failure
      - text: The model does well on its training rows alone
        explanation: Both averages come from the same rows, so the gap between them says nothing about overfitting.
        mistake: Sees overfitting without evidence
      - text: The model does badly on the small classes
        correct: true
        explanation: >-
          Small classes count fully in the macro average but hardly at all in the weighted one, so their poor scores
          lower only the first.
      - text: The model does badly on the large classes
        explanation: Poor scores on the large classes would lower the weighted average more than the macro average.
        mistake: Swaps macro and weighted averages
    hint: Which classes count for more in the macro average than in the weighted one?
    tags: [classification-metrics]
    lesson: reports
    needs: [ml-glossary/macro-average, ml-glossary/weighted-average]

  - id: average-for-rare-classes
    question: A plant identifier must work as well for rare species as for common ones. Which summary suits that aim?
    choices:
      - text: Overall accuracy
        explanation: >-
          Accuracy is dominated by the common species, so it would stay high even if every rare one were missed.
        mistake: Trusts accuracy on imbalanced data
      - text: Micro-averaged F1
        explanation: >-
          The micro average pools all the cases, so it equals accuracy here and is dominated by the common species.
        mistake: Lets an average hide a failure
      - text: Macro-averaged F1
        correct: true
        explanation: The macro average counts every species equally, however few photographs it has.
      - text: Support-weighted F1
        explanation: Weighting by support lets the common species dominate the score.
        mistake: Swaps macro and weighted averages
    hint: Every species should have an equal say.
    tags: [classification-metrics]
    lesson: reports
    needs: [ml-glossary/macro-average]

  - id: evidence-on-rare-class
    question: >-
      One transaction in 500 is laundered money. Which of these would show whether a model finds those transactions?
    choices:
      - text: The confusion matrix
        correct: true
        explanation: It shows directly how many of the laundering cases were found and how many were missed.
      - text: The precision-recall curve
        correct: true
        explanation: It shows, at every threshold, how many of the cases are found and how many of the alerts are real.
      - text: Overall accuracy
        explanation: A model that finds no laundering at all still has an accuracy of 99.8%.
        mistake: Trusts accuracy on imbalanced data
      - text: Recall averaged with weights by class size
        explanation: Weighted recall equals accuracy, so it hides failure on the rare class in the same way.
        mistake: Lets an average hide a failure
      - text: Recall and precision for the rare class
        correct: true
        explanation: Neither metric uses the true negatives, so the many ordinary transactions cannot inflate them.
    hint: Rule out anything that would look good for a model that finds nothing.
    tags: [class-imbalance]
    lesson: reports

  - id: residual-sign
    question: A model predicts that a flat will sell for $310,000. It sells for $290,000. What is the residual?
    choices:
      - text: "+$20,000: the prediction was too high"
        explanation: >-
          The prediction was too high, but that is predicted minus actual. A residual is actual minus predicted.
        mistake: Gets the residual's sign wrong
      - text: "−$20,000: the prediction was too low"
        explanation: The value is right, but the flat sold for less than was predicted, so the prediction was too high.
        mistake: Gets the residual's sign wrong
      - text: "−$20,000: the prediction was too high"
        correct: true
        explanation: >-
          A residual is actual minus predicted, so it is 290,000 − 310,000 = −20,000. A negative residual means that the
          prediction was too high.
      - text: "+$20,000: the prediction was too low"
        explanation: >-
          The flat sold for less than was predicted, so the prediction was too high and the residual is negative.
        mistake: Gets the residual's sign wrong
    hint: Which of the two values comes first in the subtraction?
    tags: [regression-metrics]
    lesson: regression

  - id: mae-from-residuals
    question: A model's residuals on five cases are −1, 1, −2, 3 and 13. What is its mean absolute error?
    choices:
      - text: 2
        explanation: That is the median absolute error, the middle one of 1, 1, 2, 3 and 13. MAE is their mean.
        mistake: Confuses mean and median error
      - text: 36.8
        explanation: That is the MSE, the mean of the squares. MAE uses absolute values and does not square them.
        mistake: Confuses absolute and squared error
      - text: 4
        correct: true
        explanation: The absolute values are 1, 1, 2, 3 and 13. They add up to 20, so the MAE is 20/5 = 4.
      - text: 2.8
        explanation: >-
          That averages the residuals with their signs, so the negative ones cancel some of the positive ones.
        mistake: Lets errors cancel out
    hint: Deal with the signs before you average.
    tags: [regression-metrics]
    lesson: regression

  - id: rmse-from-residuals
    question: A model's residuals on four cases are 1, −1, 7 and −7. What is its RMSE?
    choices:
      - text: 0
        explanation: That is the plain mean, in which the signs cancel. RMSE squares each residual first.
        mistake: Lets errors cancel out
      - text: 25
        explanation: That is the MSE. The RMSE is its square root.
        mistake: Confuses MSE with RMSE
      - text: 5
        correct: true
        explanation: The squares are 1, 1, 49 and 49, so the MSE is 100/4 = 25. The RMSE is √25 = 5.
      - text: 4
        explanation: That is the MAE, the mean of the absolute values. RMSE squares the residuals instead.
        mistake: Confuses absolute and squared error
    hint: Read the name of the metric from right to left for the order of the steps.
    tags: [regression-metrics]
    lesson: regression

  - id: units-of-error
    question: A model predicts journey times in minutes. Which of its metrics are in minutes too?
    choices:
      - text: MSE
        explanation: MSE averages squared errors, so it is in minutes squared.
        mistake: Confuses MSE with RMSE
      - text: RMSE
        correct: true
        explanation: The square root turns minutes squared back into minutes.
      - text: R²
        explanation: R² divides one sum of squares by another, so the units cancel and it has none.
        mistake: Misreads what R² compares
      - text: MAE
        correct: true
        explanation: It averages absolute errors, which are in minutes.
      - text: Max error
        correct: true
        explanation: It is the largest absolute error, so it is in minutes.
    hint: Follow the units through each formula.
    tags: [regression-metrics]
    lesson: regression

  - id: one-wild-error
    question: A typing slip turns the largest of 101 errors from 12 into 1,200. Which metric does not move?
    choices:
      - text: Mean absolute error
        explanation: MAE rises by nearly 12. An outlier affects it less than it affects RMSE, but it does affect it.
        mistake: Confuses mean and median error
      - text: Median absolute error
        correct: true
        explanation: >-
          The largest error is still the largest, so the middle one of the sorted errors is the same as before.
      - text: The R² score
        explanation: R² is computed from the squared errors, so one huge error lowers it sharply.
        mistake: Misreads what R² compares
      - text: Root mean squared error
        explanation: RMSE squares the errors, so one huge error raises it even more than it raises MAE.
        mistake: Confuses absolute and squared error
    hint: Which metric does not use the size of the largest error?
    tags: [regression-metrics]
    lesson: regression

  - id: punish-large-errors
    question: >-
      Over four deliveries, model P has errors of 40, 0, 0 and 0 minutes, and model Q has errors of 10, 10, 10 and 10.
      The firm thinks that P is much worse. Which metric agrees?
    choices:
      - text: Median absolute error
        explanation: It is 0 for P and 10 for Q, so it prefers P. A median ignores one large error.
        mistake: Confuses mean and median error
      - text: Mean absolute error
        explanation: It is 40/4 = 10 for both models, so it sees no difference.
        mistake: Confuses absolute and squared error
      - text: Root mean squared error
        correct: true
        explanation: It is 20 for P and 10 for Q, because squaring gives large errors more weight.
      - text: Mean of the signed errors
        explanation: It is 10 for both models. It would also let early and late errors cancel out.
        mistake: Lets errors cancel out
    hint: Both models' errors add up to 40. Which metric treats one large error as worse?
    tags: [regression-metrics]
    lesson: regression

  - id: rmse-far-above-mae
    question: On one test set, a model has an MAE of 3 and an RMSE of 11. What does that suggest?
    choices:
      - text: Its predictions are too high on average
        explanation: >-
          Both metrics discard the signs of the errors, so they cannot show whether predictions are too high or too low.
        mistake: Reads a direction into squared errors
      - text: A minority of its errors are very large
        correct: true
        explanation: >-
          Squaring lets a few large errors dominate the RMSE. If all the errors were the same size, RMSE and MAE would
          be equal.
      - text: The two are in different units of measure
        explanation: MAE and RMSE are both in the target's units. It is MSE that is in squared units.
        mistake: Confuses MSE with RMSE
      - text: Its errors are all of much the same size
        explanation: If the errors were all about the same size, the RMSE would be close to the MAE of 3.
        mistake: Confuses absolute and squared error
    hint: What does squaring do to a large error?
    tags: [regression-metrics]
    lesson: regression

  - id: worst-case
    question: >-
      A dosing model is acceptable only if none of its test predictions is off by more than 5 mg. Which result shows
      that it passed?
    choices:
      - text: An RMSE of 2 mg
        explanation: RMSE is a kind of average. Among many cases, one prediction could still be off by 20 mg.
        mistake: Confuses typical and worst error
      - text: A max error of 4 mg
        correct: true
        explanation: >-
          The max error is the largest error of all. If it is within the limit, then every other error is too.
      - text: A mean absolute error of 1 mg
        explanation: MAE is an average, so it can be small even when one error is far above 5 mg.
        mistake: Confuses typical and worst error
      - text: An R² of 0.999 on the test set
        explanation: R² compares the errors with the variance of the target, so it sets no limit in milligrams.
        mistake: Misreads what R² compares
    hint: The requirement is about every prediction, not a typical one.
    tags: [regression-metrics]
    lesson: regression

  - id: meaning-of-r-squared
    question: A regression model of fuel use has an R² of 0.64. What does that mean?
    choices:
      - text: It explains 64% of the variance in fuel use
        correct: true
        explanation: >-
          R² is the proportion of the variance in the target that the model explains. The other 36% is left in the
          residuals.
      - text: It leaves 64% of the variance unexplained
        explanation: The unexplained proportion is RSS/TSS, which is 36% here. R² is 1 minus that.
        mistake: Gives the complement
      - text: It predicts 64% of the cases correctly
        explanation: That describes accuracy, which is a classification metric. R² does not count correct cases.
        mistake: Uses a metric for the wrong kind of task
      - text: Its predictions are 64% of the actual values on average
        explanation: >-
          R² is built from squared errors, so it does not say whether the predictions are too high or too low.
        mistake: Reads a direction into squared errors
    hint: R² compares two sums of squares.
    tags: [regression-metrics]
    lesson: regression

  - id: compute-r-squared
    question: A model's MSE is 20. Always predicting the mean of the same cases gives an MSE of 80. What is R²?
    choices:
      - text: 0.50
        explanation: That compares the two RMSEs. R² compares the squared errors, so take no square roots.
        mistake: Confuses MSE with RMSE
      - text: 0.75
        correct: true
        explanation: R² is 1 − 20/80 = 0.75, so the model explains three quarters of the variance.
      - text: −3.00
        explanation: That is 1 − 80/20, which has the ratio upside down. The model's error goes in the numerator.
        mistake: Misreads what R² compares
      - text: 0.25
        explanation: That is 20/80, the proportion of the variance that is left unexplained. R² is 1 minus that.
        mistake: Gives the complement
    hint: What proportion of the baseline's squared error does the model still make?
    tags: [regression-metrics]
    lesson: regression

  - id: negative-r-squared
    question: A model's R² on the test set is −0.3. What does that tell you?
    choices:
      - text: It does worse than predicting the test set's mean
        correct: true
        explanation: R² is 1 − RSS/TSS, so the model's squared error is 1.3 times that of always predicting the mean.
      - text: The code that computed the score must have a bug in it
        explanation: Despite its name, R² is not a square. It is 1 minus a ratio, so it can be negative.
        mistake: Thinks R² cannot be negative
      - text: Its predictions are 30% too low on average
        explanation: R² gives neither the direction nor the percentage of an error.
        mistake: Reads a direction into squared errors
      - text: Its predictions fall as the true values rise
        explanation: >-
          That need not be so. Predictions that follow the true values but are all far too high also give a negative R².
        mistake: Misreads what R² compares
    hint: What kind of prediction gives an R² of exactly 0?
    tags: [regression-metrics]
    lesson: regression

  - id: constant-offset
    question: >-
      The true values vary, and every prediction is exactly 10 too high. How do the explained variance score and R²
      compare?
    choices:
      - text: Both are 1, the same as the correlation
        explanation: The correlation is 1, but R² is 1 only when every prediction is exactly right.
        mistake: Misreads what R² compares
      - text: R² is 1, and explained variance is lower
        explanation: It is the other way round. R² is 1 only when every residual is zero.
        mistake: Confuses R² with its variants
      - text: Explained variance is 1, and R² is lower
        correct: true
        explanation: >-
          Every residual is −10, so their variance is 0 and the explained variance score is 1. R² counts the errors
          themselves, so it is lower.
      - text: Both are below 1, and equal to each other
        explanation: The two are equal only when the residuals have a mean of zero. Here their mean is −10.
        mistake: Confuses R² with its variants
    hint: How much do the residuals vary?
    tags: [regression-metrics]
    lesson: regression

  - id: useless-predictors
    question: >-
      You add ten columns of random numbers to a least-squares regression, and training R² edges up. Which training
      figure makes allowance for the extra columns?
    choices:
      - text: Explained variance score
        explanation: >-
          The explained variance score differs from R² only by ignoring an offset. It takes no account of the number of
          features.
        mistake: Confuses R² with its variants
      - text: Adjusted R²
        correct: true
        explanation: Adjusted R² includes a penalty for each feature, so useless columns tend not to raise it.
      - text: Correlation of fitted and true values
        explanation: For a least-squares fit, this correlation is the square root of R², so it rises whenever R² does.
        mistake: Trusts the training score
      - text: Mean squared error
        explanation: On the training rows, MSE falls whenever R² rises, so it rewards the useless columns too.
        mistake: Trusts the training score
    hint: Which formula contains the number of features?
    tags: [regression-metrics]
    lesson: regression

  - id: residual-pattern
    question: >-
      Plotted against a linear model's predictions, the residuals form a clear U, and they average zero. What does this
      indicate?
    choices:
      - text: The model has been fitted to random noise
        explanation: >-
          A smooth pattern in the residuals is something that the model failed to learn. That is underfitting, not
          overfitting.
        mistake: Swaps overfitting and underfitting
      - text: The sample is too small to average out noise
        explanation: Noise would scatter the residuals at random. It would not arrange them in a clear U.
        mistake: Confuses bias with sampling noise
      - text: The model has missed a curve in the data
        correct: true
        explanation: >-
          Residuals should scatter with no shape. A U means that the relationship is curved, so the model needs to be
          more flexible.
      - text: The model fits well and its errors balance out
        explanation: The residuals of a least-squares line with an intercept average zero even when it fits badly.
        mistake: Lets errors cancel out
    hint: What should the residuals look like when the model has captured the pattern?
    tags: [regression-metrics]
    lesson: regression

  - id: match-the-loss
    question: >-
      One model predicts tomorrow's rainfall in millimetres. Another predicts the chance that it rains at all. Which
      cost functions are the usual choice?
    choices:
      - text: MSE for the amount, log loss for the chance
        correct: true
        explanation: >-
          The amount is a number, which suits MSE. The chance of rain is the probability of a yes-or-no event, which
          suits log loss.
      - text: Log loss for the amount, MSE for the chance
        explanation: Log loss needs a predicted probability, and an amount in millimetres is not a probability.
        mistake: Uses a metric for the wrong kind of task
      - text: F1 for the amount, log loss for the chance
        explanation: F1 is a classification metric, so it cannot score an amount in millimetres.
        mistake: Uses a metric for the wrong kind of task
      - text: MSE for the amount, accuracy for the chance
        explanation: Accuracy gives training no gradient to follow, and it ignores how confident the forecast was.
        mistake: Confuses the loss with the metric
    hint: Which model is doing regression, and which is doing classification?
    tags: [loss-functions]
    lesson: losses
    needs: [ml-glossary/cross-entropy]

  - id: loss-and-metric
    question: You care about accuracy, yet your network is trained on cross-entropy. Why is that usual?
    choices:
      - text: Cross-entropy changes smoothly, so it gives a gradient
        correct: true
        explanation: >-
          Gradient descent needs a loss that responds to small changes in the weights. Accuracy stays the same until a
          prediction crosses the threshold.
      - text: Cross-entropy is just accuracy on a logarithmic scale
        explanation: >-
          Cross-entropy depends on the probabilities, so two models with the same accuracy can have very different
          losses.
        mistake: Confuses the loss with the metric
      - text: Each fall in cross-entropy brings a rise in accuracy
        explanation: They often move together, but either can improve without the other.
        mistake: Confuses the loss with the metric
      - text: Cross-entropy on training rows is immune to overfitting
        explanation: >-
          A network can bring its training cross-entropy close to zero by memorising the rows, which is overfitting.
        mistake: Trusts the training score
    hint: What happens to each measure when one weight changes very slightly?
    tags: [loss-functions]
    lesson: losses

  - id: cross-entropy-of-one-case
    question: >-
      A model gives cat 0.7, dog 0.2 and fox 0.1. The picture shows a dog. What is the cross-entropy for this case?
    choices:
      - text: −ln 0.7, about 0.36
        explanation: That uses the class that the model thought most likely. The loss uses the true class, which is dog.
        mistake: Scores the wrong class's probability
      - text: 1 − 0.2, which is 0.80
        explanation: That leaves out the logarithm. The loss is −ln of the probability given to the true class.
        mistake: Leaves out the logarithm
      - text: −ln 0.8, about 0.22
        explanation: >-
          The 0.8 is the total probability given to the wrong classes. The loss uses the 0.2 given to the true class.
        mistake: Scores the wrong class's probability
      - text: −ln 0.2, about 1.61
        correct: true
        explanation: >-
          Cross-entropy is −ln of the probability given to the true class. The true class is dog, which was given 0.2.
    hint: Only one of the three probabilities matters.
    tags: [loss-functions]
    lesson: losses

  - id: confident-and-wrong
    question: >-
      Each line gives a predicted probability of “positive” and the true label. Which adds most to binary cross-entropy?
    choices:
      - text: 0.01, and the case is negative
        explanation: The true class was given 1 − 0.01 = 0.99, so the loss is only 0.01.
        mistake: Scores the wrong class's probability
      - text: 0.99, and the case is negative
        correct: true
        explanation: The true class was given only 1 − 0.99 = 0.01, so the loss is −ln 0.01, which is 4.61.
      - text: 0.10, and the case is positive
        explanation: The true class was given 0.10, so the loss is 2.30. That is large, but it is not the largest here.
        mistake: Overlooks confidence in log loss
      - text: 0.40, and the case is positive
        explanation: The true class was given 0.40. The prediction is wrong but not confident, so the loss is only 0.92.
        mistake: Overlooks confidence in log loss
    hint: For each line, find the probability that was given to the true class.
    tags: [loss-functions]
    lesson: losses

  - id: same-accuracy-different-loss
    question: >-
      Two yes-or-no models get the same 90 of 100 cases right. P gives its chosen class 0.9 every time, and Q gives it
      0.999. Which has the better log loss?
    choices:
      - text: Q, because it is surer on its ninety successes
        explanation: >-
          Q saves about 0.10 on each of its 90 successes, but it loses an extra 4.61 on each of its 10 errors.
        mistake: Overlooks confidence in log loss
      - text: Q, because its log loss is the higher one
        explanation: Q's log loss is the higher one, but for a loss, lower is better.
        mistake: Reads a measure in the wrong direction
      - text: Neither, because their accuracy is the same
        explanation: Log loss scores the probabilities, so it can differ even when the predicted classes are the same.
        mistake: Confuses the loss with the metric
      - text: P, because Q pays heavily for its ten errors
        correct: true
        explanation: >-
          P's mean loss is 0.33 and Q's is 0.69. Q gave the true class only 0.001 on each of its ten errors, which is
          very costly.
    hint: Think about the ten cases that both models get wrong.
    tags: [loss-functions]
    lesson: losses
    needs: [ml-glossary/cross-entropy]

  - id: halve-the-scores
    question: >-
      A model's probabilities were well calibrated. A bug now halves every one of them. What happens on a large test
      set?
    choices:
      - text: ROC AUC is unchanged, and log loss gets worse
        correct: true
        explanation: >-
          Halving keeps the scores in the same order, so the AUC is unchanged. The probabilities are now too low, so log
          loss gets worse.
      - text: ROC AUC gets worse, and log loss gets worse
        explanation: AUC depends only on the order of the scores, and halving them all keeps that order.
        mistake: Confuses ranking with calibration
      - text: ROC AUC is unchanged, and log loss is unchanged
        explanation: Log loss uses the probabilities themselves, and they are no longer calibrated.
        mistake: Confuses ranking with calibration
      - text: ROC AUC gets worse, and log loss is unchanged
        explanation: It is the other way round. AUC uses only the order of the scores, while log loss uses their values.
        mistake: Confuses ranking with calibration
    hint: Does halving change which case has the higher score?
    tags: [thresholds]
    lesson: losses
    needs: [ml-glossary/calibration, ml-glossary/cross-entropy]

  - id: highest-entropy
    question: Four nodes of a decision tree hold these mixes of two classes. Which has the highest entropy?
    choices:
      - text: 5 and 5
        correct: true
        explanation: Entropy is highest when the classes are equally common. This even mix has 1 bit.
      - text: 90 and 10
        explanation: Entropy depends on the proportions, not on the number of cases. A 90:10 mix has only 0.47 bits.
        mistake: Misreads entropy
      - text: 30 and 20
        explanation: This node has more cases, but its 60:40 mix is less even, so it has 0.97 bits.
        mistake: Misreads entropy
      - text: 40 and 0
        explanation: This node holds only one class, so it has no uncertainty and its entropy is 0.
        mistake: Reads a measure in the wrong direction
    hint: Turn each pair of counts into proportions.
    tags: [loss-functions]
    lesson: losses

  - id: best-split
    question: >-
      A node holds 8 positives and 8 negatives. Which split, written as positives:negatives, gains the most information?
    choices:
      - text: 6:2 and 2:6
        explanation: Each child is still fairly mixed, with 0.81 bits, so the gain is only 0.19 bits.
        mistake: Misreads entropy
      - text: 1:0 and 7:8
        explanation: One child is pure, but it holds only 1 of the 16 cases, so the gain is just 0.07 bits.
        mistake: Misreads entropy
      - text: 4:4 and 4:4
        explanation: The children are as mixed as the parent, so nothing is gained.
        mistake: Reads a measure in the wrong direction
      - text: 7:1 and 1:7
        correct: true
        explanation: The parent has 1 bit and each child has 0.54 bits, so the gain is 1 − 0.54 = 0.46 bits.
    hint: Which split leaves most of the cases in nearly pure nodes?
    tags: [loss-functions]
    lesson: losses
    needs: [ml-glossary/information-gain]

  - id: likelihood-of-a-coin
    question: A drawing pin lands point up in 7 of 10 throws. Why is 0.7 the maximum likelihood estimate of that chance?
    choices:
      - text: Further throws will land point up at just that rate
        explanation: Ten throws leave the true chance quite uncertain, so further throws may give a different rate.
        mistake: Ignores sampling uncertainty
      - text: It has a 70% probability of being the pin's true chance
        explanation: >-
          A likelihood is the probability of the data given a value. It is not the probability that the value is right.
        mistake: Misreads likelihood
      - text: It makes the outcome of the next throw least certain
        explanation: The next throw would be least certain at 0.5. That is about entropy, and not about likelihood.
        mistake: Misreads likelihood
      - text: No other value makes the observed throws more probable
        correct: true
        explanation: >-
          Maximum likelihood picks the value under which the observed data is most probable. For 7 out of 10, that value
          is 0.7.
    hint: A likelihood is the probability of what, given what?
    tags: [loss-functions]
    lesson: losses

  - id: likelihood-and-loss
    question: >-
      One library fits logistic regression by maximising likelihood, and another by minimising log loss. Neither adds a
      penalty, and both converge. How do their models compare?
    choices:
      - text: They match, as the two aims have the same optimum
        correct: true
        explanation: >-
          Log loss is −ln of the likelihood, divided by the number of rows. Whatever makes the likelihood largest makes
          the loss smallest.
      - text: They differ, as likelihood does not involve the labels
        explanation: >-
          The likelihood does involve the labels, since it is the probability that the model gives to the observed
          labels.
        mistake: Misreads likelihood
      - text: They differ, as log loss aims at the highest accuracy
        explanation: >-
          Log loss does not aim at accuracy. It scores the predicted probabilities, just as the likelihood does.
        mistake: Confuses the loss with the metric
      - text: They have opposite signs, as one aim is a maximum
        explanation: The minus sign in the loss already turns the maximum into a minimum.
        mistake: Misreads likelihood
    hint: How is log loss worked out from the likelihood?
    tags: [loss-functions]
    lesson: losses
    needs: [ml-glossary/maximum-likelihood, ml-glossary/cross-entropy]

  - id: metrics-for-classes
    question: >-
      A model sorts support tickets into “billing”, “fault” and “other”, and gives a probability for each. Which
      measures suit it?
    choices:
      - text: R² of the class numbers
        explanation: R² is a regression metric. It would treat the categories as if they were amounts.
        mistake: Uses a metric for the wrong kind of task
      - text: Cross-entropy
        correct: true
        explanation: Cross-entropy scores the probability given to the true class, for any number of classes.
      - text: RMSE of the class numbers
        explanation: The class numbers are only names, so the differences between them mean nothing.
        mistake: Uses a metric for the wrong kind of task
      - text: Recall for each class
        correct: true
        explanation: The recall of each class shows which kinds of ticket the model misses.
      - text: Matthews correlation coefficient
        correct: true
        explanation: MCC is a classification metric, and it has a version for any number of classes.
    hint: Is this classification or regression?
    tags: [classification-metrics]
    lesson: choosing

  - id: list-classification-metrics
    question: Name the main metrics and tools for evaluating a classifier.
    answer: >-
      The confusion matrix gives accuracy, precision, recall, specificity, F1 and MCC. Scores give the ROC curve and its
      AUC, and probabilities give cross-entropy.
    points:
      - The confusion matrix and accuracy
      - Precision, recall and F1
      - Specificity
      - The Matthews correlation coefficient
      - ROC AUC
      - Cross-entropy
    hint: Some need only the predicted class, one needs scores, and one needs probabilities.
    tags: [classification-metrics]
    lesson: choosing

  - id: list-regression-metrics
    question: Name the main metrics for evaluating a regression model.
    answer: >-
      MAE, median absolute error and max error use absolute errors. MSE and RMSE use squared errors. R² and the
      explained variance score compare the errors with the variance of the target.
    points:
      - Mean absolute error
      - Median absolute error
      - Max error
      - MSE and RMSE
      - R²
      - Explained variance score
    hint: Three use absolute values, two use squares, and two are proportions.
    tags: [regression-metrics]
    lesson: choosing

  - id: how-permutation-works
    question: How do you measure the permutation importance of “age” for a fitted model?
    choices:
      - text: Shuffle whole rows, and see how far the score drops
        explanation: Each row would keep its own age and its own label, so the score would not change at all.
        mistake: Misreads permutation importance
      - text: Remove the age column, and see how far a refit's score drops
        explanation: >-
          That trains and tests a different model. Permutation importance keeps the same model and shuffles the column.
        mistake: Misreads permutation importance
      - text: Shuffle the age column, and see how far the score drops
        correct: true
        explanation: >-
          Shuffling the column breaks the link between age and the target. The drop in the score shows how much the
          model relied on age.
      - text: Remove the other columns, and see how well a refit scores
        explanation: That shows what age can predict by itself, and not how much this model relies on it.
        mistake: Misreads permutation importance
    hint: To permute values is to change their order.
    tags: [features]
    lesson: importance

  - id: read-permutation
    question: >-
      A model's validation accuracy is 90%. It is 70% with income shuffled, and 89% with region shuffled. What follows?
    choices:
      - text: Raising someone's income would change their outcome
        explanation: An importance describes what the model relies on. It does not show what causes the outcome.
        mistake: Reads correlation as causation
      - text: The model leans on income much more than on region
        correct: true
        explanation: Shuffling income lowers the accuracy by 20 points, while shuffling region lowers it by only 1.
      - text: The model leans on region much more than on income
        explanation: >-
          The importance is the drop in the score, and not the score that remains. Region's drop is only 1 point.
        mistake: Reads a measure in the wrong direction
      - text: Region would be of little use to any other model
        explanation: >-
          The result describes only this model. Another model might rely on region, especially if it lacked income.
        mistake: Takes importance at face value
    hint: Work out how far each shuffle lowered the accuracy.
    tags: [features]
    lesson: importance
    needs: [ml-glossary/permutation-importance]

  - id: twin-features
    question: >-
      A forest uses two nearly identical temperature sensors. Shuffling either one barely hurts its score. Is it safe to
      drop both?
    choices:
      - text: "Yes: the joint loss is about the sum of the two"
        explanation: >-
          Importances do not add up when columns hold the same information. Losing both could hurt far more than the
          sum.
        mistake: Misreads permutation importance
      - text: "No: two copies give twice the information"
        explanation: >-
          A near copy adds almost no information. The risk is that dropping both removes the temperature altogether.
        mistake: Counts repeats as new information
      - text: "No: each may be covering for the other"
        correct: true
        explanation: >-
          When one sensor is shuffled, the forest can still use the other. Shuffle both together to see how much it
          needs the temperature.
      - text: "Yes: each has been shown to carry no signal"
        explanation: >-
          Each sensor was shuffled while the other still gave the temperature, so neither result shows that temperature
          is useless.
        mistake: Takes importance at face value
    hint: What could the forest still use while one sensor was shuffled?
    tags: [features]
    lesson: importance
    needs: [ml-glossary/permutation-importance, ml-glossary/redundancy]

  - id: redundant-column
    question: >-
      A table has weight in kilograms. Someone adds the same weight in pounds. What is the likely effect on a linear
      model?
    choices:
      - text: Leakage, as one column can be worked out from the other
        explanation: >-
          Leakage needs information that is unavailable when predicting. Both weights are available, so this is only
          redundancy.
        mistake: Sees leakage where there is none
      - text: Less noise, as the errors of the two columns average out
        explanation: >-
          Both columns come from one weighing, so they have the same error. Only a second weighing could reduce the
          noise.
        mistake: Counts repeats as new information
      - text: No new information, and coefficients that are harder to read
        correct: true
        explanation: >-
          The new column is redundant. The model can divide the effect of weight between the two coefficients in any
          way, so neither means much.
      - text: Better predictions, as the signal has been confirmed twice
        explanation: Converting the units repeats the same measurement, so it confirms nothing.
        mistake: Counts repeats as new information
    hint: Does the new column tell the model anything that it did not know?
    tags: [features]
    lesson: importance
    needs: [ml-glossary/redundancy]

  - id: raw-coefficients
    question: >-
      A linear model of house prices has a coefficient of 2,000 for floor area in square metres, and 15,000 for number
      of bathrooms. Which feature moves its predictions more?
    choices:
      - text: Bathrooms, as its coefficient is the larger
        explanation: >-
          The size of a coefficient depends on the units. Measured in hundreds of square metres, area would have a
          coefficient of 200,000.
        mistake: Takes importance at face value
      - text: Neither, as a coefficient cannot prove a cause
        explanation: >-
          A coefficient does not prove a cause, but one feature can still move the predictions more than another.
        mistake: Thinks prediction needs causation
      - text: Floor area, as its coefficient is the smaller
        explanation: >-
          A smaller coefficient does not mean a larger effect. You also need to know how much each feature varies.
        mistake: Reads a measure in the wrong direction
      - text: It could be either, depending on their spreads
        correct: true
        explanation: >-
          A coefficient is the effect of one unit, and houses differ by many square metres but by few bathrooms.
          Standardise the features before comparing.
    hint: By how many units does each feature vary from house to house?
    tags: [features]
    lesson: importance
    needs: [ml-glossary/standardisation]

  - id: random-id-ranks-high
    question: >-
      A column of random customer numbers ranks high in a forest's impurity-based importance. What is the best
      explanation?
    choices:
      - text: It holds a real signal that people have overlooked
        explanation: The numbers are random, so any pattern in them is noise that will not carry over to new rows.
        mistake: Takes importance at face value
      - text: The trees are too shallow to use the real features
        explanation: Shallow trees use only the strongest features. It is deep trees that go on to split on noise.
        mistake: Swaps overfitting and underfitting
      - text: Its values are larger than the other columns' values
        explanation: Trees use the order of values, so their scale does not matter.
        mistake: Takes importance at face value
      - text: Its many distinct values let the trees fit noise
        correct: true
        explanation: >-
          A column with many distinct values gives the trees many ways to fit noise in the training rows. Permutation
          importance on held-out rows would expose it.
    hint: Which rows is this importance computed on?
    tags: [features]
    lesson: importance
    needs: [ml-glossary/impurity-decrease]

  - id: explain-one-prediction
    question: >-
      A customer asks which of her details pushed the model's score for her loan down, and by how much. Which tool is
      made for that?
    choices:
      - text: Each feature's correlation with default
        explanation: A correlation describes the whole data set. It does not say how the model scored her application.
        mistake: Explains one case by an overall ranking
      - text: The forest's mean decrease in impurity
        explanation: >-
          That gives one ranking for the whole model, and it does not say whether a feature raised or lowered her score.
        mistake: Explains one case by an overall ranking
      - text: Permutation importance on the test set
        explanation: That ranks the features over many cases, so it does not explain her score in particular.
        mistake: Explains one case by an overall ranking
      - text: SHAP values for her application
        correct: true
        explanation: SHAP values divide the difference between her score and the average score among her features.
    hint: She is asking about one prediction, not about the model as a whole.
    tags: [features]
    lesson: importance

  - id: nearest-neighbour
    question: >-
      A recommender measures Euclidean distance from you to three users: P is at 0.2, Q at 1.0 and R at 7.5. Who is most
      like you?
    choices:
      - text: P or Q, whose values are in the valid range
        explanation: Euclidean distance has no upper limit, so 7.5 is a valid value too.
        mistake: Mixes up similarity measures
      - text: P, whose value is the smallest
        correct: true
        explanation: A distance is smaller when two items are more alike, so the nearest user is the most like you.
      - text: R, whose value is the largest
        explanation: >-
          The largest value would be the most alike for a similarity score. For a distance, it is the least alike.
        mistake: Reads a measure in the wrong direction
      - text: Q, whose value is exactly 1
        explanation: A cosine similarity of 1 is a perfect match, but for a distance the perfect match is 0.
        mistake: Mixes up similarity measures
    hint: What is the distance between two identical users?
    tags: [features]
    lesson: similarity

  - id: cosine-of-one
    question: Two documents have the word counts (1, 2, 0) and (3, 6, 0). What is their cosine similarity?
    choices:
      - text: 0, as the angle between them is zero
        explanation: The angle between them is 0, but the similarity is the cosine of that angle, which is 1.
        mistake: Reads a measure in the wrong direction
      - text: 1, as they point in the same direction
        correct: true
        explanation: >-
          The second vector is three times the first, so they point the same way. Vectors need not be equal to score 1.
      - text: 1/3, as one is three times as long
        explanation: Cosine similarity divides by both lengths, so the lengths do not affect the result.
        mistake: Thinks cosine measures size
      - text: 15, as that is their dot product
        explanation: >-
          The dot product is 15, but it must still be divided by the product of the lengths, which is also 15.
        mistake: Thinks cosine measures size
    hint: Compare the second vector with the first, entry by entry.
    tags: [features]
    lesson: similarity

  - id: cosine-of-zero
    question: Two non-empty documents have word-count vectors with a cosine similarity of 0. What does that mean?
    choices:
      - text: They contain the same number of words
        explanation: >-
          Cosine similarity ignores the lengths of the documents, so it says nothing about their numbers of words.
        mistake: Thinks cosine measures size
      - text: They have no counted word in common
        correct: true
        explanation: Counts are never negative, so the dot product is 0 only if no word appears in both documents.
      - text: They use the same words equally often
        explanation: That would give a cosine similarity of 1. It is a distance that is 0 for identical documents.
        mistake: Reads a measure in the wrong direction
      - text: Their vectors point in opposite directions
        explanation: Opposite directions give −1, which is impossible for counts because they are never negative.
        mistake: Mixes up similarity measures
    hint: When can a dot product of counts be zero?
    tags: [features]
    lesson: similarity

  - id: topic-not-length
    question: >-
      You want a short note and a long report to match when they use words in the same proportions. How should you
      compare their raw word counts?
    choices:
      - text: By Euclidean distance
        explanation: >-
          The report's counts are much larger, so it would be far from the note even with the same proportions.
        mistake: Mixes up similarity measures
      - text: By cosine similarity
        correct: true
        explanation: >-
          Cosine similarity compares the directions of the two vectors, so it depends on the proportions of the words
          and not on the length.
      - text: By Manhattan distance
        explanation: >-
          Manhattan distance adds up the differences between the counts, and those grow with the length of the report.
        mistake: Mixes up similarity measures
      - text: By the dot product
        explanation: The dot product is larger for longer documents, whatever their proportions are.
        mistake: Mixes up similarity measures
    hint: Which measure is unchanged if you double every count in one document?
    tags: [features]
    lesson: similarity

  - id: jaccard-baskets
    question: >-
      One basket holds tea, milk and bread. Another holds milk, bread, jam and eggs. What is their Jaccard similarity?
    choices:
      - text: 2/7
        explanation: That divides by 3 + 4, which counts milk and bread twice. There are only five different items.
        mistake: Miscounts the union of two sets
      - text: 2/5
        correct: true
        explanation: >-
          The baskets share milk and bread, and there are five different items in all, so the similarity is 2/5.
      - text: 3/5
        explanation: That is the proportion of the items that are not shared, which is 1 minus the similarity.
        mistake: Gives the complement
      - text: 2/3
        explanation: That divides by the size of the smaller basket. Divide by the five items that are in either basket.
        mistake: Miscounts the union of two sets
    hint: Count the items in both baskets, and then the different items in either.
    tags: [features]
    lesson: similarity

  - id: match-misspellings
    question: >-
      You need to match mistyped surnames, such as “Jonhson”, with the right ones. Which measure takes the order of the
      letters into account?
    choices:
      - text: Jaccard similarity of the letter sets
        explanation: A set has no order, so two names with the same letters in a different order would look identical.
        mistake: Mixes up similarity measures
      - text: Manhattan distance of the letter counts
        explanation: Letter counts have no order, so this distance is 0 for any two names made of the same letters.
        mistake: Mixes up similarity measures
      - text: Cosine similarity of the letter counts
        explanation: Letter counts have no order, so any two names made of the same letters would score 1.
        mistake: Mixes up similarity measures
      - text: Edit distance between the names
        correct: true
        explanation: >-
          Edit distance counts the insertions, deletions and substitutions needed to turn one name into the other, so
          the order matters.
    hint: Which measure can tell “listen” from “silent”?
    tags: [features]
    lesson: similarity

  - id: count-the-edits
    question: What is the edit distance between “plane” and “lanes”?
    choices:
      - text: 0
        explanation: The two words have the same length, but a distance of 0 would mean that they are identical.
        mistake: Mixes up similarity measures
      - text: 2
        correct: true
        explanation: Delete the “p” to get “lane”, and then insert an “s” to get “lanes”. No single edit is enough.
      - text: 4
        explanation: That is the number of letters that the words share. A distance counts the changes between them.
        mistake: Reads a measure in the wrong direction
      - text: 5
        explanation: >-
          That substitutes a letter at every position. Deletions and insertions are allowed too, and they give a shorter
          route.
        mistake: Mixes up similarity measures
    hint: Line up the letters that the two words share before you count.
    tags: [features]
    lesson: similarity

  - id: run-a-test
    question: Put the steps of a hypothesis test in order.
    steps:
      - State the null hypothesis and fix alpha
      - Collect the data
      - Compute the test statistic
      - Find the p-value
      - Reject the null if the p-value is at or below alpha
    hint: The rule for deciding must be fixed before you see any results.
    explanation: >-
      Alpha is fixed before the data is collected, so that the result cannot influence it. The data gives the statistic,
      and the statistic gives the p-value.
    tags: [statistics]
    lesson: hypothesis-tests

  - id: meaning-of-p
    question: A test of whether two page designs differ in sales gives p = 0.03. What does 0.03 measure?
    choices:
      - text: The chance of a gap at least this large if the designs are alike
        correct: true
        explanation: >-
          A p-value assumes that the null hypothesis is true, and gives the probability of a result at least as extreme
          as the observed one.
      - text: The rate of false alarms that was agreed before the test began
        explanation: That is alpha, which is chosen in advance. The p-value is computed from the data.
        mistake: Confuses the p-value with alpha
      - text: The chance that the designs are alike, given a gap this large
        explanation: >-
          That has the condition backwards. The p-value assumes that the designs are alike, so it cannot give the chance
          that they are.
        mistake: Reads p as the chance of a hypothesis
      - text: The share by which one design's sales exceed the other's
        explanation: That is the size of the effect, which a p-value does not measure.
        mistake: Reads significance as effect size
    hint: What does the calculation of a p-value assume?
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/p-value]

  - id: p-against-alpha
    question: You fixed alpha at 0.01, and the test gives p = 0.03. What do you conclude?
    choices:
      - text: Accept the null; the effect has been shown to be zero
        explanation: >-
          Failing to reject the null hypothesis does not prove it. There may be an effect that this study could not
          detect.
        mistake: Takes no evidence as no effect
      - text: Do not reject the null; the evidence falls short
        correct: true
        explanation: The p-value of 0.03 is above your alpha of 0.01, so the result is not statistically significant.
      - text: Reject the null; the result is within the usual 0.05
        explanation: You fixed alpha at 0.01. Changing it after seeing the result would defeat its purpose.
        mistake: Changes the test after seeing the data
      - text: Reject the null; the p-value is greater than alpha
        explanation: That reverses the rule. You reject the null hypothesis when the p-value is at or below alpha.
        mistake: Reverses the rejection rule
    hint: Compare the p-value with the alpha that you fixed.
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/alpha]

  - id: not-significant
    question: >-
      A trial with 12 users finds no significant difference between two keyboards (p = 0.40). What is a fair summary?
    choices:
      - text: There is a 60% chance that one is better
        explanation: Subtracting the p-value from 1 does not give the probability that there is an effect.
        mistake: Reads p as the chance of a hypothesis
      - text: The trial did not settle whether they differ
        correct: true
        explanation: >-
          A trial this small has little power, so it could easily miss a real difference. It shows neither a difference
          nor the lack of one.
      - text: There is a 40% chance that they perform alike
        explanation: A p-value is not the probability that the null hypothesis is true.
        mistake: Reads p as the chance of a hypothesis
      - text: The trial showed that they perform alike
        explanation: Failing to find a difference does not show that there is none, especially with only 12 users.
        mistake: Takes no evidence as no effect
    hint: How much power does a trial with 12 users have?
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/p-value, ml-glossary/power]

  - id: significant-but-tiny
    question: >-
      In a randomised trial on 80 million visits, a new ranking lifts the click rate from 10.00% to 10.03%, with p <
      0.001. What have you learned?
    choices:
      - text: The chance of no real gain is below 0.1%
        explanation: That treats the p-value as the probability that the null hypothesis is true, which it is not.
        mistake: Reads p as the chance of a hypothesis
      - text: The gain is large, as the p-value is so small
        explanation: A p-value does not measure the size of an effect. The gain is only 0.03 percentage points.
        mistake: Reads significance as effect size
      - text: The gain is small, and the evidence is strong
        correct: true
        explanation: >-
          The tiny p-value is strong evidence of a gain, but the gain is only 0.03 points. A huge sample can detect a
          very small effect.
      - text: The gain is noise, as it is such a small one
        explanation: With 80 million visits, chance alone would very rarely produce even this small a difference.
        mistake: Reads significance as effect size
    hint: The size of an effect and the evidence for it are separate questions.
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/p-value]

  - id: name-the-error
    question: A drug really works, but its trial fails to reject the null hypothesis of no effect. What has occurred?
    choices:
      - text: A Type I error, like a false positive
        explanation: A Type I error is reporting an effect that is not there. This trial missed one that is there.
        mistake: Swaps Type I and Type II errors
      - text: A Type I error, like a false negative
        explanation: It is like a false negative, but a false negative is a Type II error.
        mistake: Swaps Type I and Type II errors
      - text: A Type II error, like a false negative
        correct: true
        explanation: >-
          The trial missed a real effect. That is a Type II error, which is the false negative of a hypothesis test.
      - text: A Type II error, like a false positive
        explanation: It is a Type II error, but a false positive would mean reporting an effect that is not there.
        mistake: Swaps false positives and false negatives
    hint: Was an effect wrongly reported, or wrongly missed?
    tags: [statistics]
    lesson: hypothesis-tests

  - id: stricter-alpha
    question: You lower alpha from 0.05 to 0.01 and keep the same sample size. What is the effect on the two risks?
    choices:
      - text: Type II errors get rarer, and Type I commoner
        explanation: It is the other way round. Alpha is the risk of a Type I error, and you have lowered it.
        mistake: Swaps Type I and Type II errors
      - text: Type I errors get rarer, and so do Type II
        explanation: With the same data, lowering one risk raises the other. Reducing both needs a larger sample.
        mistake: Optimises one error alone
      - text: Type I errors get rarer, and Type II are unaffected
        explanation: A real effect now needs stronger evidence too, so it is more likely to be missed.
        mistake: Optimises one error alone
      - text: Type I errors get rarer, and Type II commoner
        correct: true
        explanation: >-
          Demanding stronger evidence gives fewer false alarms, but it also means that more real effects are missed.
    hint: A lower alpha demands stronger evidence before you reject.
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/alpha]

  - id: many-tests
    question: >-
      You test 100 columns of random numbers against the target, each at alpha = 0.05. About how many will come out
      significant?
    choices:
      - text: 0
        explanation: None of the columns has a real effect, but about 1 test in 20 is significant by chance alone.
        mistake: Ignores sampling uncertainty
      - text: 20
        explanation: An alpha of 0.05 means 1 test in 20, which is 5 in 100 and not 20 in 100.
        mistake: Misreads alpha
      - text: 5
        correct: true
        explanation: >-
          Alpha is the probability of rejecting a true null hypothesis, so expect about 100 × 0.05 = 5 false alarms.
      - text: 95
        explanation: That is the number of tests that you would expect not to be significant.
        mistake: Gives the complement
    hint: The null hypothesis is true for every one of these columns.
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/alpha]

  - id: why-repeated-measures
    question: Each of 20 typists tries both of two keyboards. What is the main gain over using two separate groups?
    choices:
      - text: Practice and tiredness stop affecting the results
        explanation: Practice and tiredness are the weakness of this design. You must vary the order to balance them.
        mistake: Misreads repeated measures
      - text: Differences in skill between typists cancel out
        correct: true
        explanation: >-
          Each typist serves as their own control, so differences in skill do not hide the effect of the keyboard.
      - text: The 40 results count as 40 independent people
        explanation: Two results from one typist are linked, and must be analysed as a pair.
        mistake: Counts repeats as new information
      - text: The findings apply to a wider range of typists
        explanation: The design does not change who was sampled, so it cannot widen the population.
        mistake: Generalises beyond the data
    hint: Who is each typist compared with?
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/repeated-measures]

  - id: order-effects
    question: >-
      Everyone in a study solves puzzles first in silence, then with music, and is faster the second time. What would
      best separate music from practice?
    choices:
      - text: Recruiting ten times as many participants
        explanation: However many people took part, they would all still have had practice before the music.
        mistake: Expects more data to fix bias
      - text: Giving a random half of them the music first
        correct: true
        explanation: >-
          This is counterbalancing. Practice then helps music and silence equally, so any difference that remains is due
          to the music.
      - text: Analysing the two times as a pair for each person
        explanation: Pairing removes the differences between people, but it does not remove the effect of the order.
        mistake: Misreads repeated measures
      - text: Requiring a stricter level of significance
        explanation: The effect of practice is real and not chance, so it can be significant at any level.
        mistake: Confuses bias with sampling noise
    hint: So far, music has always come second.
    tags: [statistics]
    lesson: hypothesis-tests
    needs: [ml-glossary/repeated-measures]

  - id: choose-chi-squared
    question: Which question calls for a chi-squared test of independence?
    choices:
      - text: Is the mean bill higher in the north than in the south?
        explanation: The bill is a number, and comparing its mean in two groups calls for a t-test.
        mistake: Picks the wrong statistical test
      - text: Does the monthly bill rise with a customer's age?
        explanation: The bill and the age are both numbers, which calls for correlation or regression.
        mistake: Picks the wrong statistical test
      - text: Did the same customers spend more after a redesign?
        explanation: That compares two amounts for the same customers, which calls for a paired test.
        mistake: Misreads repeated measures
      - text: Is the plan that customers choose related to their region?
        correct: true
        explanation: >-
          Plan and region are both categorical variables, and each customer is counted in exactly one cell of their
          table.
    hint: What kind of variables does this test need?
    tags: [statistics]
    lesson: chi-squared

  - id: expected-count
    question: >-
      Of 200 users, 80 are on mobile and 50 buy something. If device and buying are independent, how many mobile buyers
      do you expect?
    choices:
      - text: 20
        correct: true
        explanation: >-
          The expected count is the row total times the column total, over the grand total. That is 80 × 50/200 = 20.
      - text: 50
        explanation: That divides the 200 users equally among the four cells, which ignores the row and column totals.
        mistake: Miscomputes expected counts
      - text: 25
        explanation: That gives mobile half of the 50 buyers, but only 40% of the users are on mobile.
        mistake: Miscomputes expected counts
      - text: 40
        explanation: That assumes that half of the 80 mobile users buy, but only a quarter of all users do.
        mistake: Miscomputes expected counts
    hint: Under independence, mobile users buy at the same rate as everyone else.
    tags: [statistics]
    lesson: chi-squared
    needs: [ml-glossary/chi-squared]

  - id: chi-squared-decision
    question: >-
      A table of 3 regions by 2 plans gives a chi-squared statistic of 5.1. At the 5% level, the critical values for 1,
      2 and 3 degrees of freedom are 3.84, 5.99 and 7.81. What do you conclude?
    choices:
      - text: Do not reject independence, as 5.1 is below 5.99
        correct: true
        explanation: >-
          The table has (3 − 1) × (2 − 1) = 2 degrees of freedom. The statistic is below that critical value, so the
          p-value is above 0.05.
      - text: Reject independence, as 5.1 is above 3.84
        explanation: The value 3.84 is for 1 degree of freedom. This table has (3 − 1) × (2 − 1) = 2.
        mistake: Miscounts the degrees of freedom
      - text: Reject independence, as 5.1 is below 5.99
        explanation: >-
          It is a large statistic that counts against independence, so you reject only above the critical value.
        mistake: Reverses the rejection rule
      - text: Independence has been proved, as 5.1 is below 5.99
        explanation: >-
          Failing to reject the null hypothesis does not prove it. There may be an association that this sample could
          not detect.
        mistake: Takes no evidence as no effect
    hint: Find the degrees of freedom first.
    tags: [statistics]
    lesson: chi-squared
    needs: [ml-glossary/chi-squared]

  - id: read-chi-squared
    question: >-
      In observational data, a chi-squared test of subscription plan against cancelling gives p = 0.001. What does it
      support?
    choices:
      - text: Changing plan would change cancelling
        explanation: >-
          The test shows an association, and not causation. Different kinds of customer may choose different plans.
        mistake: Reads correlation as causation
      - text: Plan is a strong predictor of cancelling
        explanation: >-
          A p-value does not measure strength. In a large sample, even a weak association can give a tiny p-value.
        mistake: Reads significance as effect size
      - text: Plan and cancelling are associated
        correct: true
        explanation: >-
          Counts this far from the expected ones would be very rare under independence, so you reject independence.
      - text: Plan and cancelling are independent
        explanation: Independence is the null hypothesis, and a small p-value is evidence against it.
        mistake: Reverses the rejection rule
    hint: What is the null hypothesis of this test?
    tags: [statistics]
    lesson: chi-squared

  - id: meaning-of-interval
    question: A 95% confidence interval for a model's accuracy runs from 82% to 88%. What does the 95% describe?
    choices:
      - text: The share of new test sets that will score in this range
        explanation: >-
          A new score has its own sampling error, so it lands inside this range less often than that. The interval is
          about the true accuracy.
        mistake: Misreads a confidence interval
      - text: The share of ranges made this way that hold the true value
        correct: true
        explanation: >-
          The level belongs to the method. Over many samples, about 95% of the intervals would contain the population's
          value.
      - text: The share of cases that the model predicts this well
        explanation: Each case is simply right or wrong. The interval describes the accuracy over the whole population.
        mistake: Misreads a confidence interval
      - text: The probability that this model is better than guessing
        explanation: >-
          The level is chosen before you see any data, so it cannot be the probability of a claim about this model.
        mistake: Reads p as the chance of a hypothesis
    hint: Imagine repeating the whole study many times.
    tags: [statistics]
    lesson: intervals
    needs: [ml-glossary/confidence-interval]

  - id: narrow-the-interval
    question: >-
      A bootstrap confidence interval for an F1 score is too wide to be useful. Which change makes it narrower, and
      keeps it valid?
    choices:
      - text: Drawing ten times as many resamples
        explanation: More resamples locate the same two ends more exactly. They do not bring the ends closer together.
        mistake: Misreads the bootstrap
      - text: Raising the confidence level to 99%
        explanation: To capture the true value more often, an interval has to be wider.
        mistake: Misreads a confidence interval
      - text: Labelling more test cases
        correct: true
        explanation: The width reflects how little data you have. Four times as many independent cases roughly halve it.
      - text: Entering each case in the test set twice
        explanation: The interval would shrink, but falsely. Copies tell you nothing more about the population.
        mistake: Counts repeats as new information
    hint: Which change brings in new information?
    tags: [statistics]
    lesson: intervals
    needs: [ml-glossary/bootstrap]

  - id: one-resample
    question: >-
      A test set has the five cases A, B, C, D and E. Which of these could be one ordinary bootstrap resample of it?
    choices:
      - text: A, B, D, E
        explanation: A resample is as large as the original. Leaving one case out is a different method.
        mistake: Misreads the bootstrap
      - text: A, A, C, D, F
        explanation: F is not in the test set. The bootstrap draws only from the cases that you have.
        mistake: Misreads the bootstrap
      - text: B, B, C, E, E
        correct: true
        explanation: It has five cases, all from the test set. Drawing with replacement repeats some and misses others.
      - text: A, B, B, C, D, E
        explanation: This has six cases. The size must stay at five, because the uncertainty depends on it.
        mistake: Misreads the bootstrap
    hint: Think about the size of a resample, and about where its cases come from.
    tags: [statistics]
    lesson: intervals
    needs: [ml-glossary/bootstrap]

  - id: interval-for-recall
    question: >-
      A test set has 10,000 cases, of which 40 are positive. Accuracy and recall are both 90%. How do their 95%
      confidence intervals compare?
    choices:
      - text: The interval for recall is much wider
        correct: true
        explanation: >-
          Recall rests on only the 40 positives. Its standard error is √(0.9 × 0.1/40) = 0.047, against 0.003 for
          accuracy.
      - text: The interval for accuracy is much wider
        explanation: Accuracy uses all 10,000 cases, and more cases give a narrower interval.
        mistake: Misjudges how uncertainty shrinks
      - text: The two intervals have the same width
        explanation: They would if both rested on 10,000 cases, but the negatives play no part in recall.
        mistake: Counts all the rows instead of one class
      - text: Both are too narrow to matter
        explanation: With 40 positives, the margin of error for recall is about 9 percentage points.
        mistake: Ignores sampling uncertainty
    hint: What is the denominator of each metric?
    tags: [statistics]
    lesson: intervals
    needs: [ml-glossary/confidence-interval]

  - id: bootstrap-patients
    question: A test set has 50 scans from each of 20 patients. What should each draw of the bootstrap pick?
    choices:
      - text: One scan, from any of the patients
        explanation: >-
          Scans of one patient are alike. Treating them as 1,000 independent cases makes the interval too narrow.
        mistake: Ignores groups when splitting
      - text: One patient, with all of their scans
        correct: true
        explanation: The patients were sampled independently, so they are the units to resample.
      - text: One scan that has not been picked yet
        explanation: Without replacement, every resample would be the original test set, and the scores would not vary.
        mistake: Misreads the bootstrap
      - text: One patient from the training set
        explanation: The model has already seen those patients, so their scores say little about new ones.
        mistake: Trusts the training score
    hint: What would differ if the study were run again?
    tags: [statistics]
    lesson: intervals
    needs: [ml-glossary/bootstrap]

  - id: choose-mcnemar
    question: Two classifiers label the same 500 test cases. Which procedure tests whether their accuracies differ?
    choices:
      - text: A t-test on their two separate accuracies
        explanation: Both models saw the same cases, so the results are paired. This throws the pairing away.
        mistake: Picks the wrong statistical test
      - text: A chi-squared test on one confusion matrix
        explanation: >-
          That asks whether one model's predictions are related to the true classes. It does not compare two models.
        mistake: Picks the wrong statistical test
      - text: McNemar's test, using the disagreements
        correct: true
        explanation: >-
          The results are paired, and each is right or wrong. The evidence lies in the cases that only one model gets
          right.
      - text: Pearson's r between their predictions
        explanation: That measures how alike their predictions are. It does not say which model is right more often.
        mistake: Mixes up similarity measures
    hint: Each case gives two results, and each result is right or wrong.
    tags: [statistics]
    lesson: comparing
    needs: [ml-glossary/mcnemar]

  - id: interval-of-difference
    question: >-
      Model B's accuracy minus model A's has a 95% confidence interval from −1 to 5 percentage points. What follows at
      the 5% level?
    choices:
      - text: B is significantly more accurate than A
        explanation: Most of the interval is above zero, but significance needs all of it to be.
        mistake: Ignores sampling uncertainty
      - text: A is significantly more accurate than B
        explanation: That would need the whole interval to lie below zero.
        mistake: Reads a measure in the wrong direction
      - text: The models are shown to be equally good
        explanation: >-
          Zero is plausible, but so is a lead of 4 points. Failing to find a difference does not show that there is
          none.
        mistake: Takes no evidence as no effect
      - text: The test set does not settle which is better
        correct: true
        explanation: The interval includes zero, so the difference is not significant. More cases would narrow it.
    hint: Look for zero.
    tags: [statistics]
    lesson: comparing
    needs: [ml-glossary/confidence-interval]

  - id: t-test-on-folds
    question: >-
      A paired t-test on two models' scores from one 10-fold cross-validation gives p = 0.04. Why is that p-value
      probably too small?
    choices:
      - text: The rounds share most of their training rows
        correct: true
        explanation: >-
          The test assumes independent differences. Overlapping training sets make it underestimate the standard error.
      - text: The two models were scored on the same folds
        explanation: Using the same folds is what makes the scores paired, and it is the right thing to do.
        mistake: Picks the wrong statistical test
      - text: Each row was used for validation ten times
        explanation: Each row is held out exactly once. It is used for training in the other nine rounds.
        mistake: Misreads how folds are used
      - text: Small samples give smaller p-values
        explanation: The t distribution already allows for a small sample, which tends to give larger p-values.
        mistake: Misjudges how uncertainty shrinks
    hint: What does the test assume about the ten differences?
    tags: [statistics]
    lesson: comparing
    needs: [ml-glossary/paired-t-test]

  - id: best-of-forty
    question: >-
      A model is compared with a baseline in 40 regions. In one region it wins with p = 0.02, and only that region is
      reported. What should a reader conclude?
    choices:
      - text: The model is better in that region, at the 5% level
        explanation: >-
          That would hold for one planned test. After a Bonferroni correction, the level is 0.05/40 = 0.00125.
        mistake: Ignores the number of tests
      - text: There is a 2% chance that the win was luck
        explanation: A p-value assumes that there is no difference. It is not the probability that there is none.
        mistake: Reads p as the chance of a hypothesis
      - text: Chance alone could well give such a result
        correct: true
        explanation: >-
          If the model were no better anywhere, about 40 × 0.05 = 2 regions would still show a significant difference.
      - text: The model is no better in any of the regions
        explanation: The evidence is weak, but that does not show that the model has no advantage.
        mistake: Takes no evidence as no effect
    hint: How many tests were really run?
    tags: [statistics]
    lesson: comparing
    needs: [ml-glossary/multiple-comparisons]

  - id: price-of-bonferroni
    question: You apply the Bonferroni correction to 50 tests. What is the price?
    choices:
      - text: True null hypotheses are more often rejected
        explanation: Those are Type I errors, and the correction makes them rarer.
        mistake: Swaps Type I and Type II errors
      - text: Real effects are more often overlooked
        correct: true
        explanation: >-
          Each test now needs a p-value of 0.001 or less in place of 0.05, so power falls and Type II errors rise.
      - text: Measured effects are more often small
        explanation: The data and the effects stay as they were. Only the standard of evidence changes.
        mistake: Reads significance as effect size
      - text: Each test is judged at a higher alpha
        explanation: Alpha is divided by the number of tests, so it becomes lower.
        mistake: Ignores the number of tests
    hint: A stricter standard of evidence prevents one kind of error and invites the other.
    tags: [statistics]
    lesson: comparing
    needs: [ml-glossary/bonferroni]

  - id: nested-score
    question: You tune a model by nested cross-validation. Which figure estimates its performance on new data?
    choices:
      - text: The mean of the best inner scores
        explanation: Each of those won a search, so each is partly luck and their mean is optimistic.
        mistake: Takes a tuned score as final
      - text: The best of the outer scores
        explanation: The outer scores differ mostly by chance. The best one is the luckiest, and not the most typical.
        mistake: Picks the luckiest result
      - text: The mean of the outer scores
        correct: true
        explanation: No outer fold took any part in tuning the model that was scored on it.
      - text: The refitted model's score on all rows
        explanation: The refitted model has trained on those rows, so that is a training score.
        mistake: Trusts the training score
    hint: Which rows had no influence on any choice?
    tags: [cross-validation]
    lesson: tuning
    needs: [ml-glossary/nested-cv]

  - id: inner-loop-rows
    question: In one outer round of nested cross-validation, which rows does the inner loop divide into folds?
    choices:
      - text: The rows of the held-out outer fold
        explanation: That fold is kept for scoring the winner. The search must not see it.
        mistake: Swaps training and validation folds
      - text: The rows of the whole data set
        explanation: Then the outer fold would help to choose the settings, and its score would be optimistic.
        mistake: Tunes on the test set
      - text: The rows that the last round got wrong
        explanation: The outer rounds are separate. None of them uses the results of another.
        mistake: Misreads nested cross-validation
      - text: The rows of the outer training folds
        correct: true
        explanation: The whole search happens inside the outer training rows, as if the outer fold did not exist.
    hint: The outer fold plays the part of a test set.
    tags: [cross-validation]
    lesson: tuning
    needs: [ml-glossary/nested-cv]

  - id: after-nesting
    question: >-
      The five outer rounds of a nested cross-validation chose tree depths of 4, 6, 4, 5 and 8. How do you get the model
      to deploy?
    choices:
      - text: Repeat the search on all rows, and refit its winner
        correct: true
        explanation: Nested cross-validation scored this procedure, so apply the same procedure to all the data.
      - text: Keep the tree from the round with the best score
        explanation: That round probably had the easiest outer fold, and its tree has trained on only part of the data.
        mistake: Picks the luckiest result
      - text: Refit on all rows with the greatest of the depths
        explanation: Nothing shows that the deepest tree is the best, and it is the most likely to overfit.
        mistake: Thinks more complexity is better
      - text: Reshuffle the rows until the five rounds agree
        explanation: The rounds need not agree. Their differences only show that several depths do about equally well.
        mistake: Misreads nested cross-validation
    hint: What exactly did the outer loop evaluate?
    tags: [cross-validation]
    lesson: tuning
    needs: [ml-glossary/nested-cv]

  - id: why-random-search
    question: >-
      You can afford 25 trials of two hyperparameters, and only one of the two matters. Why might random search beat a 5
      by 5 grid search?
    choices:
      - text: It needs no held-out rows to score a trial
        explanation: Both searches must score each trial on held-out rows.
        mistake: Trusts the training score
      - text: It tries more values of the one that matters
        correct: true
        explanation: The grid tries 5 values of it, five times each. Random search can try 25 different values.
      - text: Its best score is a fair estimate for new data
        explanation: The best of 25 scores is optimistic, however the settings were picked.
        mistake: Takes a tuned score as final
      - text: It learns both of them during training
        explanation: Hyperparameters are set before each fit. Training learns only the parameters.
        mistake: Confuses parameters with hyperparameters
    hint: Count the distinct values that each search gives to one hyperparameter.
    tags: [cross-validation]
    lesson: tuning
    needs: [ml-glossary/random-search]

  - id: where-to-resample
    question: You want to use SMOTE together with 5-fold cross-validation. Which rows should it be applied to?
    choices:
      - text: All the rows, before the folds are made
        explanation: Rows invented from a validation case would then be in the training folds, which is leakage.
        mistake: Learns preprocessing from held-out rows
      - text: The fold that scores each round's model
        explanation: The model would learn nothing from that, and it would be scored on invented cases.
        mistake: Resamples the held-out rows
      - text: Each round's training folds
        correct: true
        explanation: The model learns from balanced rows, and is scored on real cases with the real prevalence.
      - text: Each of the five folds, one at a time
        explanation: >-
          Nothing crosses between folds, but each validation fold then has invented cases and the wrong prevalence.
        mistake: Resamples the held-out rows
    hint: The rows that you score on should look like the rows that you will meet in use.
    tags: [class-imbalance]
    lesson: remedies
    needs: [ml-glossary/smote]

  - id: effect-of-weights
    question: >-
      You retrain a fraud model with balanced class weights, and keep the threshold at 0.5. What usually happens on the
      fraud class?
    choices:
      - text: Precision rises and recall falls
        explanation: That is the effect of flagging fewer cases. The weights make the model flag more.
        mistake: Swaps precision and recall
      - text: Recall rises and precision falls
        correct: true
        explanation: A missed fraud now costs more in training, so the model flags more cases, both rightly and wrongly.
      - text: Recall and precision both rise
        explanation: Weights add no information. They mostly trade one kind of error for the other.
        mistake: Misjudges what resampling does
      - text: Recall and precision both fall
        explanation: The model flags more cases than before, so it finds more of the fraud.
        mistake: Moves the threshold the wrong way
    hint: Does the model now raise more alerts, or fewer?
    tags: [class-imbalance]
    lesson: remedies
    needs: [ml-glossary/class-weights]

  - id: probabilities-after-resampling
    question: >-
      Only 2% of loans default. A model is trained on rows undersampled to 50% defaults. What should you expect of its
      predicted probabilities of default on new loans?
    choices:
      - text: They will overstate the real risk
        correct: true
        explanation: >-
          The model learned that defaults are as common as repayments. Calibrate it on data with the real prevalence.
      - text: They will understate the real risk
        explanation: Undersampling removed repaid loans, so defaults look more common to the model, and not rarer.
        mistake: Misjudges what resampling does
      - text: They will match the real risk if the AUC is high
        explanation: >-
          AUC depends only on the order of the scores. They can all be too high and still be in the right order.
        mistake: Confuses ranking with calibration
      - text: They will average the real risk of 2%
        explanation: The model never saw the real base rate. It learned from rows in which half of the loans default.
        mistake: Ignores the base rate
    hint: What base rate did the model see?
    tags: [class-imbalance]
    lesson: remedies
    needs: [ml-glossary/undersampling]

  - id: remedy-without-retraining
    question: >-
      A classifier ranks rare faults well, but at its default settings it flags too few of them. You cannot retrain it.
      What can you do?
    choices:
      - text: Give the faults a greater class weight
        explanation: Class weights change the loss during training, so they need the model to be retrained.
        mistake: Misjudges what resampling does
      - text: Raise the threshold, using validation data
        explanation: A higher threshold flags even fewer cases.
        mistake: Moves the threshold the wrong way
      - text: Oversample the faults in the validation data
        explanation: That changes the reported precision, but the model misses the same faults as before.
        mistake: Resamples the held-out rows
      - text: Lower the threshold, using validation data
        correct: true
        explanation: The ranking is already good, so a lower threshold finds more faults with the same model.
    hint: Which step comes after the model has given its scores?
    tags: [class-imbalance]
    lesson: remedies
    needs: [ml-glossary/class-weights]

  - id: code-imputer
    question: |-
      Which step, if any, lets held-out rows influence the model?

      ```python
      X = np.log1p(X)  # the logarithm of 1 + each value
      X = SimpleImputer(strategy="mean").fit_transform(X)
      X_train, X_test, y_train, y_test = train_test_split(X, y)
      model.fit(X_train, y_train)
      ```
    choices:
      - text: Taking the logarithms
        explanation: Each logarithm depends on one value alone, so nothing passes between rows.
        mistake: Sees leakage where there is none
      - text: Filling in missing values
        correct: true
        explanation: >-
          The means are learned from all the rows before the split. Fit the imputer on the training rows only.
      - text: Splitting the rows at random
        explanation: Nothing here suggests groups or an order in time. The harm was done before the split.
        mistake: Sees leakage where there is none
      - text: No step leaks
        explanation: >-
          The imputer is fitted before the split, so the test rows help to fill the gaps in the training rows.
        mistake: Learns preprocessing from held-out rows
    hint: Which line learns something, and which rows can it see?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/imputation]

  - id: code-selection
    question: |-
      Which step, if any, lets held-out rows influence the model?

      ```python
      X = SelectKBest(k=10).fit_transform(X, y)  # keep 10 features
      pipe = make_pipeline(StandardScaler(), LogisticRegression())
      scores = cross_val_score(pipe, X, y, cv=5)
      ```
    choices:
      - text: Choosing the features
        correct: true
        explanation: >-
          The selection uses the targets of all the rows, including each future validation fold. Move it into the
          pipeline.
      - text: Scaling the features
        explanation: The scaler is inside the pipeline, so each round fits it on the training folds only.
        mistake: Sees leakage where there is none
      - text: Fitting the classifier
        explanation: Each round fits a fresh classifier on its training folds only.
        mistake: Sees leakage where there is none
      - text: No step leaks
        explanation: A pipeline protects only the steps inside it, and the selection is outside.
        mistake: Trusts a pipeline to stop every leak
    hint: Which step is fitted only once?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/pipeline]

  - id: code-clean
    question: |-
      Which step, if any, lets held-out rows influence the model?

      ```python
      X_train, X_test, y_train, y_test = train_test_split(X, y)
      scaler = StandardScaler().fit(X_train)
      model.fit(scaler.transform(X_train), y_train)
      print(model.score(scaler.transform(X_test), y_test))
      ```
    choices:
      - text: Fitting the scaler
        explanation: The scaler is fitted after the split, and on the training rows only.
        mistake: Sees leakage where there is none
      - text: Scaling the test rows
        explanation: >-
          The test rows are transformed with the training rows' mean and standard deviation, which is correct. Nothing
          is learned from them.
        mistake: Refits preprocessing on new data
      - text: Fitting the model
        explanation: The model sees only the training rows, scaled by their own statistics.
        mistake: Sees leakage where there is none
      - text: No step leaks
        correct: true
        explanation: Everything is fitted on the training rows. The test rows are only transformed and scored.
    hint: Look at what each call to fit is given.
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/standardisation]

  - id: code-smote
    question: |-
      This code prints a very high score. Which change makes the score trustworthy?

      ```python
      X, y = SMOTE().fit_resample(X, y)
      X_train, X_test, y_train, y_test = train_test_split(X, y)
      model.fit(X_train, y_train)
      print(f1_score(y_test, model.predict(X_test)))
      ```
    choices:
      - text: Resample first, but by copying real rows
        explanation: Then exact copies of one case would be on both sides of the split, which leaks even more.
        mistake: Counts repeats as new information
      - text: Split first, and resample each part by itself
        explanation: That stops the leak, but the test set would have invented cases and the wrong prevalence.
        mistake: Resamples the held-out rows
      - text: Split first, and resample the training part
        correct: true
        explanation: >-
          As written, training rows are invented from test cases. The test set should hold only real cases that the
          model knows nothing of.
      - text: Resample first, and make the split stratified
        explanation: >-
          Stratifying keeps the class proportions. It does not keep an invented row with the cases that it came from.
        mistake: Misreads what stratifying does
    hint: Where do the invented rows come from, and where do they end up?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/smote]

  - id: code-best-score
    question: |-
      The printed figure is reported as the accuracy to expect on new data. What is wrong?

      ```python
      pipe = make_pipeline(StandardScaler(), SVC())
      search = GridSearchCV(pipe, many_settings, cv=5).fit(X, y)
      print(search.best_score_)
      ```
    choices:
      - text: The scaler is fitted on the validation folds
        explanation: The scaler is in the pipeline, so the search fits it on the training folds of each round.
        mistake: Sees leakage where there is none
      - text: The same folds choose the winner and score it
        correct: true
        explanation: >-
          The best of many scores is optimistic. Score the whole search by nested cross-validation, or on a separate
          test set.
      - text: The figure is measured on the training folds
        explanation: It is a mean over validation folds. The trouble is that it was picked for being the highest.
        mistake: Misreads how folds are used
      - text: Nothing is wrong with reporting that figure
        explanation: Cross-validation is fair to one setting chosen in advance, but not to the winner among many.
        mistake: Takes a tuned score as final
    hint: Was the score used to make a choice?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/nested-cv]

  - id: code-groups
    question: |-
      Each patient has about 30 rows, and the model is meant for new patients. Which change gives a fair score?

      ```python
      pipe = make_pipeline(StandardScaler(), RandomForestClassifier())
      folds = KFold(n_splits=5, shuffle=True)
      scores = cross_val_score(pipe, X, y, cv=folds)
      ```
    choices:
      - text: Use GroupKFold, with each patient as a group
        correct: true
        explanation: >-
          As written, one patient's rows are in both training and validation folds, so the model can score by
          recognising the patient.
      - text: Use StratifiedKFold, to balance the patients' classes
        explanation: That balances the classes in each fold, but still spreads each patient over the folds.
        mistake: Misreads what stratifying does
      - text: Use LeaveOneOut, with each of a patient's rows as a fold
        explanation: Each held-out row would then have all of that patient's other rows in training.
        mistake: Ignores groups when splitting
      - text: Scale all the rows before making the folds
        explanation: That adds a second leak, and leaves the first.
        mistake: Learns preprocessing from held-out rows
    hint: What will be new about the cases that the model meets in use?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/grouped-split]

  - id: code-group-mean
    question: |-
      The model predicts a house's price. Which line, if any, introduces leakage?

      ```python
      1  df["local"] = df.groupby("street")["price"].transform("mean")
      2  df["age"] = df["year_listed"] - df["year_built"]
      3  train, test = train_test_split(df)
      4  model.fit(train[["age", "local"]], train["price"])
      ```
    choices:
      - text: Line 1
        correct: true
        explanation: >-
          It gives each house the mean price of its street, which includes its own price and those of test houses. Work
          out such means from training rows only.
      - text: Line 2
        explanation: A house's age comes from its own row, and is known before the sale.
        mistake: Sees leakage where there is none
      - text: Line 4
        explanation: The model needs the training prices as its target. The leak is already inside one of its features.
        mistake: Sees leakage where there is none
      - text: No line
        explanation: The feature named local is worked out from every row's price before the split.
        mistake: Learns preprocessing from held-out rows
    hint: Is any feature made from the target?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/leakage]

  - id: code-early-stopping
    question: |-
      What is wrong with the printed score?

      ```python
      X_train, X_test, y_train, y_test = train_test_split(X, y)
      # Stop training when the loss on eval_set stops falling.
      model.fit(X_train, y_train, eval_set=[(X_test, y_test)])
      print(model.score(X_test, y_test))
      ```
    choices:
      - text: 'It is optimistic: the test rows decided when to stop'
        correct: true
        explanation: >-
          Choosing when to stop is tuning. Use a separate validation set for it, and keep the test set for the end.
      - text: 'It is optimistic: the test rows were used as training rows'
        explanation: The parameters are fitted on the training rows only. The test rows act as a validation set here.
        mistake: Mixes up the roles of the splits
      - text: 'It is pessimistic: the model stopped before it had fitted'
        explanation: Training stopped at the point that suits these very rows, which flatters the score.
        mistake: Swaps overfitting and underfitting
      - text: 'Nothing is wrong: the rows were split first'
        explanation: Splitting first is not enough. The test rows must also take no part in any choice.
        mistake: Tunes on the test set
    hint: Which decision depends on the test rows?
    tags: [leakage]
    lesson: code
    needs: [ml-glossary/early-stopping]

  - id: spearman-above-pearson
    question: >-
      Two variables have a Spearman's rank correlation of 1 and a Pearson correlation of 0.7. What does their scatter
      plot look like?
    choices:
      - text: A straight line that rises gently
        explanation: Points on any rising straight line have a Pearson correlation of 1, whatever the slope.
        mistake: Misreads a correlation coefficient
      - text: A loose cloud that rises overall
        explanation: In a cloud, some pairs of points are out of order, so Spearman's correlation would be below 1.
        mistake: Misreads a correlation coefficient
      - text: A curve that rises all the way
        correct: true
        explanation: >-
          The ranks agree perfectly, so y always rises with x. Pearson's is lower because the points are not on a line.
      - text: A curve that falls and then rises
        explanation: Spearman's correlation is 1 only if y never falls as x rises.
        mistake: Mixes up similarity measures
    hint: One coefficient looks at order, and the other at straightness.
    tags: [features]
    lesson: correlation
    needs: [ml-glossary/spearman]

  - id: zero-correlation
    question: >-
      A building's energy use has a Pearson correlation of 0 with the temperature outside. What can you conclude?
    choices:
      - text: Energy use is independent of temperature
        explanation: Heating on cold days and cooling on hot days would give a strong U shape with a correlation of 0.
        mistake: Takes no evidence as no effect
      - text: Temperature is of no use as a feature
        explanation: A flexible model can use a curved relationship that the correlation does not see.
        mistake: Misreads a correlation coefficient
      - text: Temperature has no effect on energy use
        explanation: A correlation neither proves nor rules out a cause. Effects in opposite directions can cancel.
        mistake: Reads correlation as causation
      - text: The best straight line through them is flat
        correct: true
        explanation: >-
          Pearson's correlation measures only a linear trend. There may still be a strong curved relationship.
    hint: Which shape does this coefficient look for?
    tags: [features]
    lesson: correlation
    needs: [ml-glossary/pearson]

  - id: change-of-units
    question: >-
      A table holds people's heights and weights. You convert the heights from metres to centimetres. Which of these
      is different afterwards?
    choices:
      - text: The Pearson correlation of the two columns
        explanation: The correlation divides by each column's standard deviation, so the units cancel.
        mistake: Misreads a correlation coefficient
      - text: The Euclidean distance between two people
        correct: true
        explanation: Differences in height become 100 times as large, so they count for far more in the distance.
      - text: The Spearman correlation of the two columns
        explanation: The order of the heights is the same in either unit, so the ranks do not change.
        mistake: Misreads a correlation coefficient
      - text: The standardised height of each person
        explanation: >-
          Standardising divides by the standard deviation, which is in the same units. That is why it is done before
          measuring distances.
        mistake: Mixes up similarity measures
    hint: Which of them has units?
    tags: [features]
    lesson: correlation
    needs: [ml-glossary/spearman]

  - id: hamming-of-a-shift
    question: What are the Hamming distance and the edit distance between ABCDE and BCDEA?
    choices:
      - text: Hamming 2, edit 2
        explanation: The Hamming distance cannot slide the letters along. It compares them position by position.
        mistake: Mixes up similarity measures
      - text: Hamming 5, edit 2
        correct: true
        explanation: >-
          All five positions differ. Two edits are enough: delete the A at the start, and insert one at the end.
      - text: Hamming 2, edit 5
        explanation: >-
          These are swapped. The edit distance is never the greater, because substitutions are among its edits.
        mistake: Mixes up similarity measures
      - text: Hamming 5, edit 5
        explanation: >-
          Five substitutions would work, but the edit distance is the smallest number of edits, and allows insertions
          and deletions.
        mistake: Mixes up similarity measures
    hint: Only one of the two allows insertions and deletions.
    tags: [features]
    lesson: correlation
    needs: [ml-glossary/hamming-distance]
