title: Evaluating a model
description: >-
  Lessons and scenario questions on splitting data, leakage, metrics and statistical evidence, with every option
  explained. Model-written, with invented scenarios: check anything that matters against your syllabus.
requires: [ml-glossary]

lessons:
  - id: splits
    title: Give each part of the data one job
    text: |
      You want to know how a model will do on cases that it has never met. Any
      row that helped to shape it is a poor witness, so divide the rows first.

      | Part | Job | Examples |
      |---|---|---|
      | Training | Fit parameters | Coefficients, a tree's splits |
      | Validation | Make choices | Model, features, depth, threshold |
      | Test | Judge the result | One score, at the very end |

      **Parameters** are what fitting learns. **Hyperparameters**, such as a tree's
      greatest depth or the strength of a penalty, are set before the fit. Doing
      well on new cases is called **generalisation**.

      ## Why two held-out parts?

      Try 200 settings, and the winner on the validation set is partly the best
      and partly the luckiest. Its score there tends to be too high. The test set
      took no part in the contest, so it can give a fair figure.

      That lasts only while it stays out. If you look at the test score, change
      the model and look again, you are choosing by it. It is now a second
      validation set, and a fair figure needs fresh rows.

      Once the choices are fixed, you may refit on the training and validation
      rows together before the one test.

      ## “Holdout” has two meanings

      Holdout validation is a single split with no rotation. Some authors call
      their validation rows the holdout set, and others their test rows. Ask what
      the rows were used for.

      ## Make the split resemble the use

      | The model will meet | Split |
      |---|---|
      | More independent cases of the same kind | At random |
      | New people, devices or organisations | By group |
      | The future | By time |

      With several scans for each patient, a random split lets the model score by
      recognising the patient. A **grouped split** keeps each one on a single side.
      With daily sales, shuffling lets it learn from Friday to predict Thursday. A
      **time-aware split** trains on earlier rows and scores later ones.

  - id: confusion-matrix
    title: Read a confusion matrix
    text: |
      First name the **positive class**: the thing to be detected. Here a scanner
      checks 200 parcels, and “damaged” is positive.

      | | Flagged | Not flagged | Total |
      |---|---|---|---|
      | **Damaged** | TP = 36 | FN = 12 | 48 |
      | **Intact** | FP = 24 | TN = 128 | 152 |
      | **Total** | 60 | 140 | 200 |

      The cells are true and false positives and negatives. In “false negative”
      (FN), *negative* is what the model said and *false* means that it was wrong.
      Layouts vary, so read the labels. scikit-learn puts actual classes in rows,
      0 before 1, which makes the top left cell TN.

      ## Ask what to divide by

      | Metric | Right calls out of | Ratio | Value |
      |---|---|---|---|
      | Accuracy | All parcels | 164/200 | 82.00% |
      | Precision | Those flagged | 36/60 | 60.00% |
      | Recall | Those damaged | 36/48 | 75.00% |
      | Specificity | Those intact | 128/152 | 84.21% |
      | Negative predictive value | Those not flagged | 128/140 | 91.43% |

      **Precision**, or positive predictive value, is TP / (TP + FP): can you trust
      an alert? **Recall**, also called sensitivity or the true positive rate, is
      TP / (TP + FN): how many of the real cases do you find?

      **Specificity**, TN / (TN + FP), is recall for the negative class. It is not
      the opposite of sensitivity: they count different parcels, and both can be
      high. The real complements are these:

      - false negative rate = 1 − recall
      - false positive rate = 1 − specificity

      Make the other class positive, and recall and specificity change places.

      ## F1

      F1 is the harmonic mean of precision and recall, so it is high only when
      both are. It is 2 × precision × recall / (precision + recall) or, from the
      counts:

      > F1 = 2TP / (2TP + FP + FN) = 72/108 = 66.67%

      The plain mean would be 67.50%. F1 ignores true negatives, and it counts a
      miss and a false alarm alike, so it does not weigh unequal costs.

      Work from the counts, and round once, at the end.

  - id: leakage
    title: Overfitting and leakage
    text: |
      Both make a model look better than it is, in different ways.

      | | Overfitting | Leakage |
      |---|---|---|
      | The model uses | Noise in its training rows | Facts it will not have |
      | Training score | High | High |
      | Held-out score | Clearly lower | Often high too |
      | Remedy | Simplify, or add data | Repair the data or workflow |

      Against overfitting, try a simpler model, **regularisation** (a penalty on
      complexity, such as large weights), early stopping or more representative
      rows, and compare them on validation data. Leakage is harder to notice,
      because it can fool the test itself.

      ## How information leaks

      - **From the outcome.** “Exit survey sent” predicts cancelling perfectly,
        because it is set afterwards.
      - **From the future.** A weekly mean used on Tuesday includes Friday.
      - **From held-out rows.** A scaler, imputer or feature selector was fitted
        before the split.
      - **From copies.** Duplicated or oversampled rows fall on both sides.

      Of every column, ask: would I know this value at the moment of predicting?

      ## The safe workflow

      1. Split the rows before anything learns from them.
      2. Fit each preparation step (filling gaps, scaling, encoding, choosing
         features) to the training rows.
      3. Apply those fitted steps, unchanged, to the other rows.
      4. Fit candidate models to the prepared training rows.
      5. Choose the model and threshold by validation results.
      6. Score the test rows once.

      A fixed rule, such as inches to centimetres, learns nothing and is safe at
      any point.

      A **pipeline** joins the steps and the model into one object, so that
      cross-validation refits them all on each round's training folds. It cannot
      spot a leaky column, or a split that should have been by group or time.

  - id: imbalance
    title: When one class is rare
    text: |
      Of 5,000 payments, 50 are fraudulent. A “model” that approves them all has
      TP = 0, FN = 50, FP = 0 and TN = 4,950.

      | Metric | Working | Value |
      |---|---|---|
      | Accuracy | 4,950/5,000 | 99.00% |
      | Recall | 0/50 | 0.00% |
      | Precision | 0/0 | undefined |
      | F1 | 0/50 | 0.00% |
      | Balanced accuracy | (0% + 100%)/2 | 50.00% |

      It is 99% accurate and catches nothing. Compare any accuracy with this
      **baseline** of always giving the commoner answer.

      ## Zero is not undefined

      Recall is a true zero: there were 50 chances and none was taken. Precision
      has no value, since there were no alerts to be right or wrong. Software
      often prints 0 with a warning. Report it as undefined, and say which
      convention you used. F1 from the counts, 2TP / (2TP + FP + FN), is still 0.

      ## Rarity lowers precision

      **Prevalence**, or the base rate, is the share of cases that are positive.
      Take a test with 80% recall and 95% specificity, on 10,000 people.

      | Prevalence | True alerts | False alerts | Precision |
      |---|---|---|---|
      | 50% | 4,000 | 250 | 94.12% |
      | 1% | 80 | 495 | 13.91% |

      The test is the same, but there are far more healthy people to be wrong
      about. So keep the real class mix in the test set. If you resample, do it to
      the training rows alone, after the split.

      ## What to look at

      - How many cases each class has, and all four cells of the matrix.
      - Recall and precision for the rare class, and its precision-recall curve.
      - **Balanced accuracy**, the mean of recall and specificity.
      - The **Matthews correlation coefficient** (MCC), which uses all four
        cells: 1 is perfect, 0 is chance and −1 is always wrong.

  - id: thresholds
    title: Thresholds, curves and costs
    text: |
      Most classifiers give a score, and a **threshold** turns it into a call.

      | Threshold | Alerts | Recall | Specificity | Precision |
      |---|---|---|---|---|
      | Lower | More | Up or same | Down or same | Usually down |
      | Higher | Fewer | Down or same | Up or same | Usually up |

      ## Let the costs choose

      There is nothing special about 0.5. Suppose that a miss costs $200 and a
      false alarm $10, and that validation data gives these counts.

      | Threshold | Misses | False alarms | Cost |
      |---|---|---|---|
      | 0.50 | 12 | 10 | $2,500 |
      | 0.20 | 4 | 50 | $1,300 |
      | 0.02 | 1 | 300 | $3,200 |

      The middle one is cheapest, though 0.50 makes the fewest errors.
      **Cost-sensitive accuracy** builds such weights into a score. Accuracy and F1
      count both errors alike; F-beta can lean towards recall or precision.

      ## Two curves

      Try every threshold and plot the results. (ROC stands for receiver operating
      characteristic.)

      | | ROC | Precision-recall (PR) |
      |---|---|---|
      | Vertical | Recall | Precision |
      | Horizontal | False positive rate | Recall |
      | Perfect | Top left | Top right |
      | Chance | The diagonal | Level with the prevalence |

      With a million negatives, a false positive rate of 1% looks tiny on a ROC
      curve, yet means 10,000 false alarms. When positives are rare, the PR curve
      shows how those swamp the real alerts.

      ## Area under the ROC curve

      AUC is the chance that a random positive outscores a random negative, with
      ties counting half. 1 is perfect and 0.5 is chance; far below 0.5, suspect
      reversed labels.

      It depends on the order of the scores alone. It chooses no threshold, knows
      no costs, and does not show whether probabilities are **calibrated**, that
      is, whether 0.7 comes true 70% of the time. Where two curves cross, compare
      them in the region that you will use.

  - id: evidence
    title: What a sample can tell you
    text: |
      The **population** is whoever your claim is about. The **sample** is the
      cases that you observed. A test set is a sample, and its score an estimate.

      ## Chance error

      Another sample would give another figure. For an accuracy near 80%:

      | Independent cases | Rough 95% margin |
      |---|---|
      | 100 | ±8 points |
      | 400 | ±4 points |
      | 10,000 | ±0.8 points |

      Four times the cases halve the margin. Extra decimal places do nothing.

      ## Systematic error

      More data of the same kind cures none of these.

      - **Selection bias** is about who got in. Inclusion is tied to the outcome,
        as when only delighted or furious guests leave reviews. Dropping rows
        with missing values can cause it too.
      - **Information bias** is about what was written down. Values or labels are
        wrong in a consistent way, as when people understate their drinking.
      - **Confounding** is about a common cause. Big fires bring both more engines
        and more damage, so engines seem to do harm.

      The labels that you score against, the **ground truth**, are measurements
      too. If they are biased, a high score means copying the bias well.

      ## Predicting is not causing

      A model can predict well from a mere association. It does not follow that
      changing the feature would change the outcome. The most direct way to learn
      that is to assign the change at random and compare.

      ## Before you carry a result elsewhere

      - Who or what was measured, and who was left out?
      - Where did the labels come from?
      - When and where was the data gathered?
      - Which values are missing, and why?
      - What will be different in use?

  - id: cross-validation
    title: Cross-validation
    text: |
      With few rows, a single split can be lucky or unlucky. **k-fold
      cross-validation** cuts the development rows, meaning all but the test set,
      into k **folds**, often 5 or 10, and holds out each in turn. Every round fits
      a new model.

      | Round | Fold 1 | Fold 2 | Fold 3 | Fold 4 | Accuracy |
      |---|---|---|---|---|---|
      | 1 | **score** | fit | fit | fit | 82% |
      | 2 | fit | **score** | fit | fit | 78% |
      | 3 | fit | fit | **score** | fit | 85% |
      | 4 | fit | fit | fit | **score** | 79% |

      The **CV score** is the mean, here 81%. Give the spread with it. Higher is
      better for accuracy, but lower is better for a loss. (scikit-learn negates
      losses, as in `neg_mean_squared_error`, so that higher always wins.)

      To tune, run every setting through all k rounds, pick the best mean, and
      refit it on all the development rows. The test set stays outside throughout.
      Cross-validation measures overfitting; it does not remove it.

      ## Variants

      - **Stratified.** Shuffle each class and deal it evenly among the folds, so
        that each mirrors the whole. A rare class stays rare, but is spread out.
      - **Leave-one-out.** Each row is a fold, so n rows need n fits. Each model
        has n − 1 rows, which makes the estimate nearly unbiased, though it can
        be noisy. It suits small data sets.
      - **Grouped** and **time-aware** folds follow the same rules as a single
        split of those kinds.

      ## Leaderboards

      A competition's **LB score** is its metric on rows with hidden labels.
      Usually a public board scores some of them as you go, and a private board
      scores the rest at the end. Many submissions turn the public rows into
      validation data, so distrust a gain that your own CV score does not share.

  - id: bias-variance
    title: Bias, variance and learning curves
    text: |
      Imagine fitting the same kind of model to many samples from one source.

      - **Bias** is how far their average prediction lies from the truth.
      - **Variance** is how much their predictions differ from each other.

      > expected squared error = bias² + variance + irreducible noise

      A more flexible model usually has less bias and more variance. That is the
      **trade-off**, and the aim is the lowest error on held-out rows, not the
      lowest training error or the smallest gap.

      | | Underfitting | Overfitting |
      |---|---|---|
      | Mostly | Bias | Variance |
      | Training error | High | Low |
      | Validation error | High | Clearly higher |
      | Model | Make it richer | Make it simpler |
      | Regularisation | Weaken it | Strengthen it |
      | Also try | Better features | More rows, an ensemble |

      More rows steady a fit, but will not bend a straight line into a curve.
      Averaging an **ensemble** cancels the errors that its members do not share.

      ## Watch the validation loss

      **Validation loss** is the loss used in training, measured on rows that do
      not update the weights. An epoch is one pass through the training rows.

      | Epoch | Training loss | Validation loss |
      |---|---|---|
      | 5 | 0.60 | 0.62 |
      | 10 | 0.38 | **0.45** |
      | 20 | 0.20 | 0.53 |
      | 40 | 0.05 | 0.78 |

      After epoch 10 the model is learning noise. **Early stopping** keeps the
      weights from the lowest validation loss, even though the training loss has
      further to fall.

  - id: reports
    title: Read a classification report
    text: |
      With several classes, treat each in turn as positive and the rest as
      negative. A **classification report** lists the results.

      | Class | Precision | Recall | F1 | Support |
      |---|---|---|---|---|
      | Car | 0.90 | 0.96 | 0.93 | 75 |
      | Van | 0.75 | 0.60 | 0.67 | 20 |
      | Bus | 0.50 | 0.40 | 0.44 | 5 |
      | Macro average | 0.72 | 0.65 | 0.68 | 100 |
      | Weighted average | 0.85 | 0.86 | 0.85 | 100 |

      **Support** is how many of the scored cases really belong to the class. It
      describes the data, not the model. With five buses, one more hit would move
      their recall by 20 points.

      ## Three averages

      - **Macro** is the plain mean over classes. Use it when a rare class matters
        as much as a common one.
      - **Weighted** counts each class by its support, so large classes dominate.
        Weighted recall equals accuracy.
      - **Micro** pools all the counts first. With one label for each case, micro
        precision, recall and F1 all equal accuracy.

      A macro average well below the weighted one means that small classes are
      doing badly.

      ## Which classification metric?

      | The model gives | Measure it with |
      |---|---|
      | A class | Accuracy, precision, recall, specificity, F1, MCC |
      | A score | ROC curve and its AUC, precision-recall curve |
      | A probability | Any of those, and cross-entropy |

      Class numbers are just names, so regression metrics do not apply to them.

  - id: regression
    title: Measure a regression
    text: |
      A **residual** is observed minus predicted, so a positive one means that the
      prediction was too low. Take five journeys, timed in minutes.

      | Observed | 10 | 20 | 30 | 40 | 50 |
      |---|---|---|---|---|---|
      | Predicted | 11 | 19 | 32 | 37 | 40 |
      | Residual | −1 | 1 | −2 | 3 | 10 |

      | Metric | Method | Value | One huge error |
      |---|---|---|---|
      | Median absolute error | Median absolute value | 2 | Barely counts |
      | MAE | Mean absolute value | 3.4 | Counts in proportion |
      | MSE | Mean square | 23 | Dominates |
      | RMSE | √MSE | 4.80 | Dominates |
      | Max error | Largest absolute value | 10 | Is all that counts |

      MAE is the mean absolute error, MSE the mean squared error and RMSE its
      root. Lower is better for all five. MSE is in minutes squared, and the
      others are in minutes. RMSE is never below MAE; a wide gap points to a few
      large errors. Use max error where a single bad error is dangerous.

      ## R², the coefficient of determination

      Always predicting the mean, 30, would give an MSE of 200.

      > R² = 1 − 23/200 = 0.885

      1 is perfect and 0 is no better than the mean. A model that is worse has a
      **negative** R². The familiar range of 0 to 1 is guaranteed for a least-squares
      fit with an intercept on its own training rows, but not in general.

      - The **explained variance score** is 1 − Var(residuals) / Var(observed),
        here 0.909. Unlike R², it forgives a constant offset.
      - **Adjusted R²** is another thing: R² marked down for the number of
        predictors.

      ## Plot the residuals

      They should scatter without pattern. A curve means a missed relationship, a
      funnel means uneven spread, and a lone point may be an outlier. A mean of
      zero shows little, since errors in opposite directions cancel.

  - id: losses
    title: Losses, entropy and likelihood
    text: |
      A **cost function**, or loss, is the number that training makes small,
      often by gradient descent. MSE is usual for quantities and cross-entropy for
      classes. Accuracy moves in jumps and gives no slope to follow, so you often
      train on one measure and judge by another.

      ## Cross-entropy

      For each case, take the probability that the model gave to the true class,
      and charge −ln of it. Then average over the cases.

      | Given to the truth | 0.99 | 0.9 | 0.5 | 0.1 | 0.01 |
      |---|---|---|---|---|---|
      | Loss | 0.01 | 0.11 | 0.69 | 2.30 | 4.61 |

      A confident error costs far more than a confident success saves. The loss is
      also called log loss and, with two classes, **binary cross-entropy**. Where p
      is the probability of positive, that is −ln p for a positive case and
      −ln(1 − p) for a negative one.

      ## Maximum likelihood

      The **likelihood** of some parameter values is the probability of the observed
      data under those values. It is not the probability that they are right. Minus
      its logarithm, per case, is the cross-entropy, so maximising one is
      minimising the other. That is how logistic regression is fitted. With
      Gaussian noise of constant variance, the same principle gives least squares.

      ## Entropy

      **Entropy**, −Σ p log₂ p, is the uncertainty in one distribution. It depends
      on the shares of the classes, not on their counts.

      | Mix | 50:50 | 75:25 | 90:10 | 100:0 |
      |---|---|---|---|---|
      | Bits | 1.00 | 0.81 | 0.47 | 0.00 |

      A decision tree can choose the split that lowers entropy most, weighting each
      child by its size. The fall is the **information gain**. ID3 and C4.5 build on
      it, while CART usually uses the similar Gini impurity.

  - id: importance
    title: Which features matter?
    text: |
      **Feature importance** says what one fitted model relies on. It does not say
      what causes the outcome, or what another model could use.

      - **Permutation importance.** Shuffle one column of held-out data and see
        how far the score drops. It needs no refit and works for any model.
      - **Mean decrease in impurity.** Add up what the splits on a feature
        achieved in a forest's trees. It comes from training rows and favours
        columns with many distinct values, even random ones.
      - **Coefficients.** In a linear model their size depends on the units, so
        put the features on a common scale before comparing.
      - **SHAP values.** Share out the gap between one prediction and the average
        among the features. They can explain a single case.

      scikit-learn offers `permutation_importance` and, on tree models,
      `feature_importances_`. The `shap` library computes SHAP values, and
      Yellowbrick draws charts of importances.

      ## Redundancy

      A column is **redundant** when it repeats what others already say, as weight
      in pounds repeats weight in kilograms. It costs time and adds no
      information, and it muddles importance:

      - Coefficients can divide the credit between twins in any way.
      - When one twin is shuffled, the other still carries the signal, so both
        can look unimportant. Shuffle them together.

      Redundancy can be useful. A second, separate sensor averages out noise and
      covers for a failure, which an exact copy cannot do.

  - id: similarity
    title: Similarity and distance
    text: |
      Search, clustering and recommendation all need a number for how alike two
      things are. A **similarity** rises with likeness. A **distance** falls, and is
      0 for identical items.

      | Measure | Compares | Most alike |
      |---|---|---|
      | Cosine similarity | Directions of vectors | 1 |
      | Pearson correlation | Patterns about each mean | 1 |
      | Jaccard similarity | Sets: shared over all members | 1 |
      | Euclidean distance | Points, in a straight line | 0 |
      | Manhattan distance | Points, axis by axis | 0 |
      | Edit distance | Strings, by changes needed | 0 |

      ## Cosine similarity

      Take the dot product, then divide by each vector's length. For (3, 4) and
      (4, 3) that is 24 / (5 × 5) = 0.96.

      | (3, 4) with | Angle | Cosine |
      |---|---|---|
      | (30, 40) | 0° | 1 |
      | (−4, 3) | 90° | 0 |
      | (−3, −4) | 180° | −1 |

      A score of 1 means the same direction, not the same vector. That is why a
      short note can match a long report on the same subject. Word counts are
      never negative, so for them it runs from 0, no word shared, to 1. It is
      undefined for a vector of zeros.

  - id: hypothesis-tests
    title: Hypothesis tests
    text: |
      1. State a **null hypothesis**, such as “no difference”, and fix the
         **significance level**, alpha. 0.05 and 0.01 are common.
      2. Collect the data and compute a test statistic.
      3. Find the **p-value**: the chance of a result at least this extreme if the
         null were true.
      4. Reject the null if p is at or below alpha. (Some texts say “below”.)

      A p-value is not the chance that the null is true, nor the size of an
      effect. A huge sample can make a trivial effect significant, and a small one
      can miss a large effect. Failing to reject does not prove the null.

      | | Null is true | Null is false |
      |---|---|---|
      | **Rejected** | Type I error (false alarm) | Right |
      | **Not rejected** | Right | Type II error (miss) |

      Alpha is the Type I risk, so at 0.05 about one true null in 20 is rejected.
      Lowering it raises the Type II risk. More data raises **power**, the chance
      of detecting a real effect.

      ## The chi-squared test

      It asks whether two categorical variables are associated.

      | | Renewed | Left | Total |
      |---|---|---|---|
      | **Monthly plan** | 20 | 30 | 50 |
      | **Yearly plan** | 40 | 10 | 50 |
      | **Total** | 60 | 40 | 100 |

      Under independence, a cell's expected count is its row total times its column
      total, over the grand total: 30 renewing and 20 leaving on each plan. Adding
      (observed − expected)² / expected over the four cells gives 16.67, with no
      continuity correction. On one degree of freedom, p is below 0.001.

      That shows association, not cause. The test needs independent cases and
      expected counts of about 5 or more. It is also used to check counts against
      stated proportions, and to screen categorical features.

      ## Repeated measures

      When the same people are measured under each condition, differences between
      people cancel, and effects are easier to see. Analyse the results as paired,
      and vary the order so that practice and fatigue favour neither condition.

  - id: distinctions
    title: Five distinctions to keep straight
    text: |
      1. **Training, validation, test.** The first fits the parameters, the second
         makes the choices, and the third judges the result, once.
      2. **Overfitting, leakage.** One learns the noise in the training rows. The
         other uses information that real predictions will not have, or that was
         meant for evaluation.
      3. **Precision, recall.** Both count true positives. Precision divides by
         the cases flagged, and recall by the cases that are really positive.
      4. **ROC, precision-recall.** Both show recall over all thresholds. ROC sets
         it against the false positive rate, which uses true negatives. PR sets it
         against precision, which does not.
      5. **Population, sample.** The first is whoever the claim is about. The
         second is the cases that you saw.

cards:
  - id: three-jobs
    question: A team has divided its data in three. Which plan gives each part its proper job?
    choices:
      - text: Fit on all three, choose settings and report on validation
        explanation: A score on rows that were fitted favours whichever setting memorises best.
        mistake: Trains on held-out rows
      - text: Fit on training, choose settings on test, report on test
        explanation: The reported rows would have picked the winner, which flatters it.
        mistake: Tunes on the test set
      - text: Fit on training, choose settings on validation, report on test
        correct: true
        explanation: Each job gets rows that the earlier jobs did not use.
      - text: Fit on training, choose settings and report on validation
        explanation: The winner's validation score includes the luck that made it win.
        mistake: Takes a tuned score as final
    tags: [data-splits]
    lesson: splits

  - id: choose-tree-depth
    question: You must choose a tree's maximum depth from 3, 6 and 12. Which result should decide?
    choices:
      - text: Each depth's error on the training set
        explanation: A deeper tree fits its own rows at least as well, useful or not.
        mistake: Trusts the training score
      - text: Each depth's error on the validation set
        correct: true
        explanation: Depth is a hyperparameter, so compare it on rows held out for choosing.
      - text: Each depth's error on the test set
        explanation: That would spend the rows meant for the final estimate.
        mistake: Tunes on the test set
      - text: Each depth's error after fitting to all the rows
        explanation: With every row used in fitting, this is just a training error.
        mistake: Trains on held-out rows
    tags: [data-splits]
    lesson: splits

  - id: what-training-learns
    question: >-
      You fit a logistic regression once, with a penalty on large weights. Which of these does that fit learn from the
      training rows?
    choices:
      - text: The strength of the weight penalty
        explanation: That is set before the fit and compared on validation data.
        mistake: Confuses parameters with hyperparameters
      - text: The kind of penalty, L1 or L2
        explanation: That is a hyperparameter, chosen before the fit.
        mistake: Confuses parameters with hyperparameters
      - text: The coefficient of each feature
        correct: true
        explanation: "Coefficients are parameters: fitting is what sets them."
      - text: The threshold for raising an alert
        explanation: The fit gives probabilities. Where to cut them is a later choice.
        mistake: Confuses parameters with hyperparameters
    tags: [data-splits]
    lesson: splits

  - id: test-set-reused
    question: >-
      An analyst changes a model 40 times, keeping each change that raises the test score. It ends at 93%. How should
      you read that figure?
    choices:
      - text: As optimistic, because the test rows steered the changes
        correct: true
        explanation: They have served as validation data. A fair figure needs fresh rows.
      - text: As pessimistic, because the test rows were left out of training
        explanation: Leaving them out is normal. Selecting on them pushes the score up.
        mistake: Mixes up the roles of the splits
      - text: As fair, because 40 separate checks have confirmed it
        explanation: The checks used the same rows and kept the lucky changes.
        mistake: Picks the luckiest result
      - text: As fair, because no weights were fitted to the test rows
        explanation: Choosing by a score passes information to the model too.
        mistake: Tunes on the test set
    tags: [data-splits]
    lesson: splits

  - id: winner-of-many
    question: >-
      The best of 200 configurations scores 91% on validation data, then 88% on an untouched test set of the same size
      and source. What do you report as its expected performance?
    choices:
      - text: 89.5%, the mean of the two estimates
        explanation: Averaging brings half of the selection effect back in.
        mistake: Takes a tuned score as final
      - text: The best test score of all 200, once each is tried
        explanation: That repeats the selection on the test set, and spoils it too.
        mistake: Tunes on the test set
      - text: 91%, the score that won it the contest
        explanation: Being the best of 200 inflates that score.
        mistake: Takes a tuned score as final
      - text: 88%, from the rows that chose nothing
        correct: true
        explanation: The validation winner was picked partly for its luck on those rows.
    tags: [data-splits]
    lesson: splits

  - id: patient-scans
    question: >-
      You have 6,000 scans from 400 patients. The model will be used on new patients. How should you split the scans?
    choices:
      - text: By visit, holding out each patient's last scan
        explanation: That measures follow-up of known patients, not work on new ones.
        mistake: Ignores groups when splitting
      - text: By diagnosis, keeping the class ratio on both sides
        explanation: That balances labels but still scatters each patient across the split.
        mistake: Misreads what stratifying does
      - text: By patient, with each person wholly on one side
        correct: true
        explanation: The held-out people are then strangers, as they will be in use.
      - text: At random, so that each scan has an equal chance
        explanation: One person's scans land on both sides, and the model can recognise them.
        mistake: Ignores groups when splitting
    tags: [data-splits]
    lesson: splits

  - id: forecast-split
    question: >-
      A grocer has three years of daily sales and wants to forecast the coming month. Which evaluation is most like that
      use?
    choices:
      - text: Hold out each month in turn and train on the rest
        explanation: Most rounds would train on months later than the one scored.
        mistake: Ignores time order
      - text: Shuffle the days and hold out a fifth of them
        explanation: The model would learn from days just after the ones it is scored on.
        mistake: Ignores time order
      - text: Train on even dates and score on odd dates
        explanation: That tests filling in gaps, which is easier than looking ahead.
        mistake: Ignores time order
      - text: Train on earlier months and score on later ones
        correct: true
        explanation: The model knows the past alone, as it will when forecasting.
    tags: [data-splits]
    lesson: splits

  - id: new-speakers
    question: >-
      A voice-command model scores 97% when clips are split at random, and 81% when whole speakers are held out. It will
      ship to new customers. Which figure is the better guide?
    choices:
      - text: 81%, because customers will be unfamiliar voices
        correct: true
        explanation: The grouped split asks the question that the product will face.
      - text: 97%, because it shows what the model is capable of
        explanation: It shows that for known voices, which customers' voices are not.
        mistake: Picks the luckiest result
      - text: 97%, because a random split is free of bias
        explanation: It lets the model hear the very speakers that it is scored on.
        mistake: Ignores groups when splitting
      - text: 89%, because each split is one fair estimate of it
        explanation: They estimate different things, and just one matches the use.
        mistake: Ignores groups when splitting
    tags: [data-splits]
    lesson: splits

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
        explanation: Authors use “holdout” both ways. Its use tells you which it was.
      - text: A test set's, since it was kept out of fitting
        explanation: A test set must be kept out of choosing as well.
        mistake: Mixes up the roles of the splits
    tags: [data-splits]
    lesson: splits

  - id: choices-on-validation
    question: Which of these are choices to make with validation data?
    choices:
      - text: The final score to publish
        explanation: That comes from the test set, once the choices are made.
        mistake: Takes a tuned score as final
      - text: The value of each regression coefficient
        explanation: Those are fitted to the training rows.
        mistake: Confuses parameters with hyperparameters
      - text: Where to put the decision threshold
        correct: true
        explanation: It is tuned, like any other setting.
      - text: Whether to use a forest or a linear model
        correct: true
        explanation: Choosing a kind of model is a development decision.
      - text: Which of two feature sets to keep
        correct: true
        explanation: Comparing feature sets is model selection.
    tags: [data-splits]
    lesson: splits

  - id: refit-before-test
    question: >-
      Your settings are fixed. You refit the model on the training and validation rows together, then score it once on
      the test set. Is that score a fair estimate?
    choices:
      - text: "No: the final score has to come from the validation rows"
        explanation: Those rows chose the settings, and have now been trained on.
        mistake: Mixes up the roles of the splits
      - text: "Yes: the test rows shaped neither the fit nor the choices"
        correct: true
        explanation: Once choices are made, validation rows are free to help with fitting.
      - text: "Yes: it would stay fair even if you retuned to improve it"
        explanation: Retuning in response turns the test set into validation data.
        mistake: Tunes on the test set
      - text: "No: validation rows leak into the model when it is refitted"
        explanation: That spoils the validation score, which you are no longer using.
        mistake: Sees leakage where there is none
    tags: [data-splits]
    lesson: splits

  - id: name-the-cell
    question: “Cracked” is the positive class. A cracked weld is passed as sound. Which cell does it go in?
    choices:
      - text: False positive
        explanation: That would be a sound weld flagged as cracked.
        mistake: Swaps false positives and false negatives
      - text: True positive
        explanation: The weld is positive, but the second word is the model's call, which was negative.
        mistake: Misreads the names of the cells
      - text: False negative
        correct: true
        explanation: The model said negative, and was wrong.
      - text: True negative
        explanation: The call was negative, but it was not true.
        mistake: Misreads the names of the cells
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: precision-from-story
    question: >-
      A filter moves 50 emails to the spam folder, and 40 of them are spam. Another 24 spam emails reach the inbox,
      along with 176 genuine ones. With spam as positive, what is the precision?
    choices:
      - text: 80.00%
        correct: true
        explanation: 40 of the 50 flagged emails are spam.
      - text: 86.40%
        explanation: 216/250 is the accuracy, which counts genuine mail too.
        mistake: Takes accuracy for another metric
      - text: 62.50%
        explanation: "40/64 is the recall: it divides by all the spam."
        mistake: Swaps precision and recall
      - text: 16.00%
        explanation: 40/250 divides by every email, not by the flagged ones.
        mistake: Divides by the total
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: recall-from-story
    question: >-
      Of 250 pumps, 40 are faulty. A monitor flags 60 pumps, and 30 of those are faulty. With faulty as positive, what
      is the recall?
    choices:
      - text: 50.00%
        explanation: "30/60 is the precision: it divides by the flagged pumps."
        mistake: Swaps precision and recall
      - text: 75.00%
        correct: true
        explanation: It found 30 of the 40 faulty pumps.
      - text: 12.00%
        explanation: 30/250 divides by every pump, not by the faulty ones.
        mistake: Divides by the total
      - text: 85.71%
        explanation: 180/210 is the specificity, which is about healthy pumps.
        mistake: Swaps recall and specificity
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: specificity-from-counts
    question: With “infected” as positive, a test gives TP = 45, FN = 5, FP = 30 and TN = 120. What is its specificity?
    choices:
      - text: 20.00%
        explanation: 30/150 is the false positive rate.
        mistake: Gives the complement
      - text: 90.00%
        explanation: 45/50 is the recall, which is about infected people.
        mistake: Swaps recall and specificity
      - text: 96.00%
        explanation: "120/125 divides by the predicted negatives, so it is the negative predictive value."
        mistake: Confuses specificity with a predictive value
      - text: 80.00%
        correct: true
        explanation: 120 of the 150 uninfected people test negative.
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: which-pair
    question: >-
      With “damaged parcel” as positive, a scanner gives TP = 42, FN = 18, FP = 14 and TN = 126. Which pair is right?
    choices:
      - text: Precision 75.00%, recall 70.00%
        correct: true
        explanation: Precision is 42/56 and recall is 42/60.
      - text: Accuracy 90.00%, specificity 84.00%
        explanation: "Swapped: accuracy is 168/200 and specificity is 126/140."
        mistake: Takes accuracy for another metric
      - text: F1 72.50%, accuracy 84.00%
        explanation: 72.50% is the plain mean of precision and recall. F1 is 72.41%.
        mistake: Uses the plain mean for F1
      - text: Precision 70.00%, recall 75.00%
        explanation: "Swapped: precision divides by the 56 flagged, recall by the 60 damaged."
        mistake: Swaps precision and recall
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: trust-an-alert
    question: >-
      An engineer asks: “When this alarm goes off, how often is something really wrong?” Which metric answers her?
    choices:
      - text: Specificity
        explanation: That says how often a healthy machine leaves it silent.
        mistake: Confuses specificity with a predictive value
      - text: Accuracy
        explanation: That includes all the times when there was no alarm.
        mistake: Takes accuracy for another metric
      - text: Precision
        correct: true
        explanation: It is the share of alarms that are real.
      - text: Recall
        explanation: That says how often a real fault sets off the alarm.
        mistake: Swaps precision and recall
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
        explanation: It is the share of relevant documents that the search returns.
      - text: Precision
        explanation: That tracks the irrelevant results, which she can tolerate.
        mistake: Swaps precision and recall
      - text: Specificity
        explanation: That is the share of irrelevant documents that are left out.
        mistake: Swaps recall and specificity
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: precision-versus-recall
    question: A detector of forged tickets has precision 95% and recall 40%. What is it like to use?
    choices:
      - text: Its alerts are nearly all real, but most forgeries get through
        correct: true
        explanation: Precision describes the alerts, and recall the forgeries.
      - text: It judges nearly all tickets rightly, but flags 40% of them
        explanation: Neither figure is a share of all tickets.
        mistake: Takes accuracy for another metric
      - text: It catches nearly all forgeries, but most alerts are false
        explanation: That would be recall 95% and precision 40%.
        mistake: Swaps precision and recall
      - text: It catches nearly all forgeries, but flags most valid tickets
        explanation: That would be recall 95% and specificity 40%.
        mistake: Swaps recall and specificity
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: sensitivity-and-specificity
    question: A screening test has a sensitivity of 92%. What does that tell you about its specificity?
    choices:
      - text: It is 92%, as the two are names for one rate
        explanation: Sensitivity's other names are recall and true positive rate.
        mistake: Swaps recall and specificity
      - text: It is unknown, as it is measured on the healthy
        correct: true
        explanation: Sensitivity uses the ill and specificity the healthy. Both can be high.
      - text: It is 8%, as the two add up to 100%
        explanation: 8% is the false negative rate, the real complement of sensitivity.
        mistake: Treats specificity as recall's opposite
      - text: It is below 92%, as one is the opposite of the other
        explanation: They trade off as a threshold moves, but specificity could be 99%.
        mistake: Treats specificity as recall's opposite
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: names-for-recall
    question: Which of these are always equal to recall?
    choices:
      - text: 1 − false negative rate
        correct: true
        explanation: Each actual positive is either found or missed.
      - text: 1 − specificity
        explanation: That is the false positive rate.
        mistake: Treats specificity as recall's opposite
      - text: Sensitivity
        correct: true
        explanation: It is the medical name for TP / (TP + FN).
      - text: True positive rate
        correct: true
        explanation: It is the name used on a ROC curve.
      - text: Positive predictive value
        explanation: That is precision.
        mistake: Swaps precision and recall
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: f1-of-uneven-pair
    question: A model has precision 90% and recall 10%. What is its F1 score?
    choices:
      - text: 9%
        explanation: That leaves out the factor of 2.
        mistake: Drops the 2 from F1
      - text: 18%
        correct: true
        explanation: 2 × 0.9 × 0.1 / (0.9 + 0.1). It stays near the weaker of the two.
      - text: 50%
        explanation: That is the plain mean, which hides the poor recall.
        mistake: Uses the plain mean for F1
      - text: 30%
        explanation: That is the geometric mean. F1 is the harmonic mean.
        mistake: Misreads what F1 combines
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: add-true-negatives
    question: >-
      A model has some hits, some misses and some false alarms on a test set. You add 5,000 easy negatives, and it
      predicts negative for every one. Which of its scores rises?
    choices:
      - text: Specificity
        correct: true
        explanation: TN grows while FP stays the same.
      - text: Precision
        explanation: TP / (TP + FP) has no TN in it.
        mistake: Confuses specificity with a predictive value
      - text: Recall
        explanation: It looks at actual positives, and none were added.
        mistake: Swaps recall and specificity
      - text: F1 score
        explanation: It is built from precision and recall, so it ignores TN.
        mistake: Misreads what F1 combines
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: swap-positive-class
    question: >-
      With “late” as positive, a delivery model has recall 60%, specificity 90% and precision 75%. If “on time” is made
      the positive class, what is the recall?
    choices:
      - text: 90%
        correct: true
        explanation: The share of on-time deliveries recognised was the specificity.
      - text: 60%
        explanation: That is still the share of late deliveries found.
        mistake: Uses the wrong positive class
      - text: 40%
        explanation: That is the share of late deliveries missed.
        mistake: Gives the complement
      - text: 75%
        explanation: That is the share of “late” calls that were right.
        mistake: Swaps precision and recall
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
        explanation: Actual 0 is the top row, and predicted 1 is the right column.
      - text: 14
        explanation: That adds both kinds of error together.
        mistake: Gives a total for one cell
      - text: 9
        explanation: "Those are actual 1, predicted 0: the false negatives."
        mistake: Assumes the matrix's layout
      - text: 16
        explanation: "Those are actual 1, predicted 1: the true positives."
        mistake: Misreads the names of the cells
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: round-at-the-end
    question: A model has TP = 2, FP = 1 and FN = 5. What is its F1 score, to two decimal places?
    choices:
      - text: 47.62%
        explanation: That is the plain mean of 2/3 and 2/7.
        mistake: Uses the plain mean for F1
      - text: 40.00%
        correct: true
        explanation: From the counts, 2TP / (2TP + FP + FN) = 4/10.
      - text: 40.48%
        explanation: That comes from first rounding precision to 0.67 and recall to 0.29.
        mistake: Rounds too early
      - text: 25.00%
        explanation: That is TP / (TP + FP + FN). F1 counts TP twice, above and below.
        mistake: Drops the 2 from F1
    tags: [classification-metrics]
    lesson: confusion-matrix

  - id: spot-overfitting
    question: >-
      A model gets 99% of its training rows right and 74% of its validation rows. Both were drawn at random from one
      large source. What is the likeliest diagnosis?
    choices:
      - text: It has learned noise peculiar to the training rows
        correct: true
        explanation: A wide gap between training and held-out results marks overfitting.
      - text: Validation rows have leaked into its training data
        explanation: That would raise the validation score and narrow the gap.
        mistake: Confuses overfitting with leakage
      - text: It is sound, and the validation rows were unlucky
        explanation: Chance does not open a 25-point gap in a large random split.
        mistake: Trusts the training score
      - text: It is too simple to capture the real pattern
        explanation: A model that underfits does badly on its training rows too.
        mistake: Swaps overfitting and underfitting
    tags: [overfitting]
    lesson: leakage

  - id: overfitting-remedies
    question: >-
      A deep tree is nearly perfect on training rows and poor on validation rows. Which steps are likely to narrow the
      gap?
    choices:
      - text: Score the same tree with more folds
        explanation: That measures the gap again without changing the model.
        mistake: Treats cross-validation as a cure
      - text: Gather more rows from the same source
        correct: true
        explanation: Accidents of the sample matter less as it grows.
      - text: Limit the depth of the tree
        correct: true
        explanation: A simpler tree has less room to memorise.
      - text: Let the tree grow smaller leaves
        explanation: That lets it follow the noise more closely.
        mistake: Thinks more complexity is better
    tags: [overfitting]
    lesson: leakage

  - id: overfitting-versus-leakage
    question: >-
      Model P scores 99% in training, 70% on test rows and 70% in use. Model Q scores 98% in training, 98% on test rows
      and 60% in use, on the same kind of cases. What do you suspect?
    choices:
      - text: P overfits, and Q overfits more
        explanation: Ordinary overfitting would have lowered Q's test score.
        mistake: Confuses overfitting with leakage
      - text: P has leakage, and Q overfits
        explanation: P's test score matched real use. Q's is the one that misled.
        mistake: Confuses overfitting with leakage
      - text: P overfits, and Q has leakage
        correct: true
        explanation: A clean test exposes overfitting. A leak can fool the test as well.
      - text: P underfits, and Q has leakage
        explanation: At 99% in training, P is not underfitting.
        mistake: Swaps overfitting and underfitting
    tags: [overfitting]
    lesson: leakage

  - id: safe-workflow
    question: Put the steps of a leak-free evaluation in order.
    steps:
      - Split the rows into training, validation and test sets
      - Fit the imputer and scaler to the training rows
      - Transform training and validation rows with the fitted steps
      - Fit candidate models to the transformed training rows
      - Choose the model and threshold by validation results
      - Transform the test rows the same way and score them once
    explanation: >-
      Whatever learns from data comes after the split, and the test rows wait until nothing is left to choose.
    tags: [leakage]
    lesson: leakage

  - id: soundest-workflow
    question: Four teams describe how they built a loan model. Whose test score is best protected from leakage?
    choices:
      - text: Split, fit the scaler on training rows, tune on validation, test once
        correct: true
        explanation: The test rows taught nothing and chose nothing.
      - text: Fit the scaler on all rows, split, tune on validation, test once
        explanation: The scaler has already seen the test rows.
        mistake: Learns preprocessing from held-out rows
      - text: Pick features by all the labels, cross-validate, then test once
        explanation: The test labels helped to choose the features.
        mistake: Learns preprocessing from held-out rows
      - text: Split, fit the scaler on training rows, tune on test, report the best
        explanation: The test set has become part of model selection.
        mistake: Tunes on the test set
    tags: [leakage]
    lesson: leakage

  - id: scale-the-test-rows
    question: >-
      Income averages 41,000 in the training rows, 44,000 in the test rows and 41,600 overall. What should the scaler
      subtract from each test income?
    choices:
      - text: 0, to keep test rows raw
        explanation: “Untouched” means not learned from. They still need transforming.
        mistake: Sees leakage where there is none
      - text: 41,000, the training mean
        correct: true
        explanation: The model learned on that scale, and new cases will get the same one.
      - text: 44,000, the test mean
        explanation: The same income would then mean different things in training and test.
        mistake: Refits preprocessing on new data
      - text: 41,600, the overall mean
        explanation: That figure contains information from the test rows.
        mistake: Learns preprocessing from held-out rows
    tags: [leakage]
    lesson: leakage

  - id: missing-in-production
    question: >-
      A deployed model receives a batch in which some ages are missing. It was trained with median imputation. Which
      value should fill the gaps?
    choices:
      - text: The median saved from the held-out test rows
        explanation: Test rows judge the model. They supply none of its values.
        mistake: Learns preprocessing from held-out rows
      - text: The median saved from the training rows
        correct: true
        explanation: The fitted imputer is part of the model that was evaluated.
      - text: The median of all the batches so far
        explanation: That keeps changing the model from the one that you evaluated.
        mistake: Refits preprocessing on new data
      - text: The median of the ages in the new batch
        explanation: A prediction would then depend on who else was in the batch.
        mistake: Refits preprocessing on new data
    tags: [leakage]
    lesson: leakage

  - id: select-then-cross-validate
    question: >-
      With 80 patients and 10,000 genes, a student keeps the 20 genes most correlated with the outcome, then
      cross-validates on those and gets 95%. What should change?
    choices:
      - text: Stratify the folds, so that each has the same outcome ratio
        explanation: That steadies the folds but leaves the leak in place.
        mistake: Misreads what stratifying does
      - text: Choose the genes afresh from each round's training folds
        correct: true
        explanation: The held-out labels helped to pick the genes, so even noise could score well.
      - text: Use leave-one-out, so that each round trains on more rows
        explanation: The held-out patient would still have helped to choose the genes.
        mistake: Treats cross-validation as a cure
      - text: Keep five genes, chosen in the same way, to simplify the model
        explanation: Five genes chosen with all the labels leak as twenty do.
        mistake: Learns preprocessing from held-out rows
    tags: [leakage]
    lesson: leakage

  - id: column-from-the-future
    question: >-
      A model is to predict, on the day of admission, whether a patient will stay for over a week. Which column would
      leak?
    choices:
      - text: The severity grade given on arrival
        explanation: A strong predictor is fine if it is known in time.
        mistake: Sees leakage where there is none
      - text: The number of meals served during the stay
        correct: true
        explanation: It is known afterwards, and all but states the length of the stay.
      - text: The number of stays in the previous year
        explanation: That is history, known on the day of admission.
        mistake: Sees leakage where there is none
      - text: The length of the patient's last stay
        explanation: It resembles the target, but belongs to an earlier event.
        mistake: Sees leakage where there is none
    tags: [leakage]
    lesson: leakage

  - id: too-good-to-be-true
    question: >-
      A model that predicts next month's cancellations reaches a test AUC of 0.999, nearly all of it due to the column
      `exit_survey_sent`. What do you do first?
    choices:
      - text: Add regularisation to curb the overfitting
        explanation: The pattern holds on test rows. The trouble is when it is known.
        mistake: Confuses overfitting with leakage
      - text: Confirm the score with ten-fold cross-validation
        explanation: Every fold has the same column, so each would repeat the result.
        mistake: Treats cross-validation as a cure
      - text: Find out when that column gets its value
        correct: true
        explanation: If it is set after a customer cancels, it is the target in disguise.
      - text: Check the score on a fresh set of past customers
        explanation: The column has already been filled in for past customers, so it would leak there too.
        mistake: Uses information from after the prediction
    tags: [leakage]
    lesson: leakage

  - id: centred-average
    question: >-
      To predict Wednesday's demand on Tuesday night, a model uses the mean demand from Monday to Friday of that week.
      The split is by date. Is the evaluation sound?
    choices:
      - text: "No: the rows should have been shuffled before the split"
        explanation: Shuffling would add a second leak and leave this one.
        mistake: Ignores time order
      - text: "No: the feature includes days that have not happened yet"
        correct: true
        explanation: It contains Wednesday itself. The window must end by Tuesday.
      - text: "Yes: averaging five days hides the value of any one"
        explanation: A diluted target is still information that you would not have.
        mistake: Uses information from after the prediction
      - text: "Yes: a split by date keeps the future out of the model"
        explanation: The split orders the rows, but each row holds its own future.
        mistake: Uses information from after the prediction
    tags: [leakage]
    lesson: leakage

  - id: why-a-pipeline
    question: Why put the scaler and the classifier in one pipeline before cross-validating?
    choices:
      - text: The scaler is fitted once, without the leaky columns
        explanation: A pipeline knows nothing of what a column means.
        mistake: Trusts a pipeline to stop every leak
      - text: The scaler is fitted once and shared by all the rounds
        explanation: That is the leak that a pipeline is there to prevent.
        mistake: Learns preprocessing from held-out rows
      - text: The scaler is refitted on each round's held-out fold
        explanation: Held-out rows are transformed, not learned from.
        mistake: Refits preprocessing on new data
      - text: The scaler is refitted on each round's training folds
        correct: true
        explanation: The held-out fold then has no part in the transformation.
    tags: [leakage]
    lesson: leakage

  - id: what-a-pipeline-misses
    question: >-
      All your preprocessing is inside a pipeline, which you cross-validate on shuffled rows. Which leaks could remain?
    choices:
      - text: One customer's rows falling in several folds
        correct: true
        explanation: That needs a grouped split.
      - text: A column that is filled in after the outcome
        correct: true
        explanation: The pipeline cannot know when a value became available.
      - text: The imputer seeing the held-out fold
        explanation: It is inside the pipeline, so it is refitted in each round.
        mistake: Sees leakage where there is none
      - text: The scaler seeing the held-out fold
        explanation: The pipeline fits it to the training folds of each round.
        mistake: Sees leakage where there is none
    tags: [leakage]
    lesson: leakage

  - id: safe-before-splitting
    question: Which of these steps can be done on the whole table, before splitting, with no risk of leakage?
    choices:
      - text: Rescaling heights by their minimum and maximum
        explanation: Those extremes are learned, and may come from held-out rows.
        mistake: Learns preprocessing from held-out rows
      - text: Filling missing heights with the column's mean
        explanation: The mean would include held-out rows.
        mistake: Learns preprocessing from held-out rows
      - text: Replacing each town with its average outcome
        explanation: That writes held-out labels into a feature.
        mistake: Learns preprocessing from held-out rows
      - text: Converting heights from inches to centimetres
        correct: true
        explanation: A fixed rule learns nothing from other rows.
    tags: [leakage]
    lesson: leakage

  - id: oversample-then-split
    question: >-
      To balance the classes, a team copies each fraud case ten times, then splits the rows at random. Test recall is
      99%. What is the flaw?
    choices:
      - text: Ten copies are too few to teach the model about fraud
        explanation: Copies add no new cases, and more would deepen the leak.
        mistake: Counts repeats as new information
      - text: Copies of one case are in both training and test sets
        correct: true
        explanation: The model is tested on rows it has seen. Split first, then resample training.
      - text: Recall was reported where accuracy was called for
        explanation: Recall suits the task. Any metric would be inflated here.
        mistake: Trusts accuracy on imbalanced data
      - text: The split was not stratified after the copies were made
        explanation: Stratifying would spread the copies over both sides just the same.
        mistake: Misreads what stratifying does
    tags: [leakage]
    lesson: leakage

  - id: always-negative
    question: >-
      Of 2,000 turbine blades, 40 are cracked. A classifier calls every blade sound. With cracked as positive, which
      summary is right?
    choices:
      - text: Accuracy 98%, recall 0%, precision 0%
        explanation: With no blade flagged, precision has nothing to divide by.
        mistake: Reads undefined as zero
      - text: Accuracy 98%, recall 100%, precision 98%
        explanation: Those are the figures with “sound” as the positive class.
        mistake: Uses the wrong positive class
      - text: Accuracy 98%, recall 0%, precision undefined
        correct: true
        explanation: Accuracy is 1,960/2,000, recall is 0/40, and precision is 0/0.
      - text: Accuracy 98%, recall undefined, precision 0%
        explanation: "Swapped: recall is 0 out of 40, and it is precision that has no denominator."
        mistake: Reads zero as undefined
    tags: [class-imbalance]
    lesson: imbalance

  - id: report-undefined
    question: >-
      Your model flagged nothing, and the software prints a precision of 0.0 with a warning. How should your report give
      it?
    choices:
      - text: As undefined, noting that the software shows 0
        correct: true
        explanation: The ratio is 0/0. Readers need to know which convention you used.
      - text: As equal to accuracy, noting that all calls were negative
        explanation: Accuracy answers another question, and would hide the failure.
        mistake: Takes accuracy for another metric
      - text: As 0%, noting that each of its alerts was wrong
        explanation: There were no alerts to be wrong.
        mistake: Reads undefined as zero
      - text: As 100%, noting that it raised no false alarms
        explanation: It raised no true alarms either, so there is no share to give.
        mistake: Reads undefined as perfect
    tags: [class-imbalance]
    lesson: imbalance

  - id: f1-with-no-alerts
    question: >-
      A test set has 25 positives, and a model predicts none at all. Using 2TP / (2TP + FP + FN), what is its F1 score?
    choices:
      - text: 0, because the top is 0 and the bottom is 25
        correct: true
        explanation: The 25 misses keep the denominator above zero.
      - text: 0.5, because precision is 1 and recall is 0
        explanation: Precision is undefined here, and F1 is no plain mean.
        mistake: Uses the plain mean for F1
      - text: 1, because there is not a single false alarm
        explanation: F1 counts misses too, and every positive was missed.
        mistake: Misreads what F1 combines
      - text: Undefined, because the top and bottom are both 0
        explanation: That is true of precision. This denominator includes FN = 25.
        mistake: Reads zero as undefined
    tags: [class-imbalance]
    lesson: imbalance

  - id: beat-the-baseline
    question: >-
      A vendor's fraud model is “97% accurate” on payments of which 2% are fraudulent. What can you conclude from that
      alone?
    choices:
      - text: Approving every payment would be more accurate
        correct: true
        explanation: That scores 98%. Ask for recall and precision to see if the model helps.
      - text: It is good enough to use, whatever a miss costs
        explanation: It could reach 97% without catching a single fraud.
        mistake: Trusts accuracy on imbalanced data
      - text: It catches about 97 of every 100 frauds
        explanation: That is recall, which could be anything from 0% to 100% here.
        mistake: Takes accuracy for another metric
      - text: About 97 of every 100 alerts are real frauds
        explanation: That is precision, which cannot exceed 40% with these figures.
        mistake: Takes accuracy for another metric
    tags: [class-imbalance]
    lesson: imbalance

  - id: always-positive
    question: >-
      A disease affects 5% of those screened. A broken test reports everyone as ill. With ill as positive, which figures
      does it get?
    choices:
      - text: Recall 5%, precision 100%
        explanation: "Swapped: it misses no one, and most of its alerts are false."
        mistake: Swaps precision and recall
      - text: Recall 100%, precision 5%
        correct: true
        explanation: It finds every patient, but just 5% of its alerts are real.
      - text: Recall 0%, precision undefined
        explanation: Those are the figures with “healthy” as the positive class.
        mistake: Uses the wrong positive class
      - text: Recall 100%, precision 50%
        explanation: Flagging everyone makes precision equal the prevalence.
        mistake: Ignores the base rate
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
        explanation: That is the share of ill people flagged. Most alerts come from the well.
        mistake: Ignores the base rate
      - text: 8%
        correct: true
        explanation: "In 1,000 people it flags 9 of the 10 ill and 99 of the 990 well: 9/108."
      - text: 50%
        explanation: True and false alerts would match if 1 in 10 had the condition.
        mistake: Ignores the base rate
    tags: [class-imbalance]
    lesson: imbalance

  - id: prevalence-drops
    question: >-
      A test moves from a clinic where 30% are ill to a campaign where 1% are. Its recall and specificity both stay at
      90%. What happens to its precision?
    choices:
      - text: It holds, as the accuracy is still 90%
        explanation: Accuracy does stay at 90%, but precision counts just the alerts.
        mistake: Takes accuracy for another metric
      - text: It falls, as false alarms come to outnumber true ones
        correct: true
        explanation: It goes from about 79% to about 8%.
      - text: It rises, as there are fewer ill people to miss
        explanation: Fewer misses improve the negative predictive value.
        mistake: Misjudges what prevalence changes
      - text: It holds, as it is a fixed property of the test
        explanation: Precision depends on the mix of people as well as on the test.
        mistake: Ignores the base rate
    tags: [class-imbalance]
    lesson: imbalance

  - id: balanced-accuracy
    question: >-
      On 900 negatives and 100 positives, a model has specificity 100% and recall 20%. What is its balanced accuracy?
    choices:
      - text: 33%
        explanation: That is F1, which combines recall with precision.
        mistake: Confuses F1 with balanced accuracy
      - text: 20%
        explanation: That is the recall of the positive class alone.
        mistake: Leaves one class out of an average
      - text: 92%
        explanation: That is ordinary accuracy, dominated by the negatives.
        mistake: Confuses accuracy with balanced accuracy
      - text: 60%
        correct: true
        explanation: It is the plain mean of 100% and 20%, so each class counts equally.
    tags: [class-imbalance]
    lesson: imbalance

  - id: mcc-near-zero
    question: >-
      On data that is 95% positive, a model has accuracy 91%, F1 95% and a Matthews correlation coefficient of 0.00.
      What do you make of it?
    choices:
      - text: It is strong, as two scores out of three agree
        explanation: Both are inflated by the huge positive class.
        mistake: Trusts accuracy on imbalanced data
      - text: It is close to perfect, as 0 means no error
        explanation: "MCC is a correlation: 1 is perfect and 0 is chance."
        mistake: Reads a measure in the wrong direction
      - text: Its calls are the reverse of the true labels
        explanation: That would give an MCC of −1.
        mistake: Mistakes the chance level of a score
      - text: Its calls are unrelated to the true labels
        correct: true
        explanation: Saying “positive” at random 95% of the time scores about this well.
    tags: [class-imbalance]
    lesson: imbalance

  - id: balanced-test-set
    question: >-
      Defects are 1% of production. A team throws away good parts from its test set until the classes are even, and
      measures 94% precision. What should it expect on the line?
    choices:
      - text: Lower precision, with about the same recall
        correct: true
        explanation: With 99 times as many good parts per defect, false alarms multiply.
      - text: Higher precision, with about the same recall
        explanation: More good parts bring more false alarms, not fewer.
        mistake: Misjudges what prevalence changes
      - text: About the same precision and the same recall
        explanation: Precision depends on the class mix, which the team changed.
        mistake: Ignores the base rate
      - text: Lower recall, with about the same precision
        explanation: Recall is measured within the defects, so the mix leaves it alone.
        mistake: Misjudges what prevalence changes
    tags: [class-imbalance]
    lesson: imbalance

  - id: evidence-on-rare-class
    question: >-
      One transaction in 500 is laundered money. Which of these would show whether a model finds those transactions?
    choices:
      - text: The confusion matrix
        correct: true
        explanation: It gives the hits and misses as counts.
      - text: The precision-recall curve
        correct: true
        explanation: It sets cases found against alerts wasted, at every threshold.
      - text: Overall accuracy
        explanation: A model that finds none scores 99.8%.
        mistake: Trusts accuracy on imbalanced data
      - text: Recall averaged with weights by class size
        explanation: That equals accuracy, and hides the same failure.
        mistake: Lets an average hide a failure
      - text: Recall and precision for the rare class
        correct: true
        explanation: They leave out the mass of true negatives.
    tags: [class-imbalance]
    lesson: imbalance

  - id: lower-the-threshold
    question: You lower a classifier's threshold from 0.5 to 0.3, and score the same cases again. What is certain?
    choices:
      - text: Recall rises or stays the same
        correct: true
        explanation: Everything flagged before is still flagged, so no hit is lost.
      - text: ROC AUC rises by a small amount
        explanation: AUC depends on the order of the scores, which has not changed.
        mistake: Thinks the threshold changes the ranking
      - text: Specificity rises or stays the same
        explanation: More negatives can be flagged, so it falls or stays the same.
        mistake: Moves the threshold the wrong way
      - text: Precision rises or stays the same
        explanation: It usually falls, though it can move either way.
        mistake: Moves the threshold the wrong way
    tags: [thresholds]
    lesson: thresholds

  - id: too-many-alerts
    question: >-
      Reviewers are swamped by false alerts, and the business accepts missing a few more real cases. Without retraining,
      what should you try?
    choices:
      - text: Raise the threshold, giving up some precision
        explanation: Raising it usually improves precision. Recall is what you lose.
        mistake: Swaps precision and recall
      - text: Lower the threshold, giving up some precision
        explanation: That would send the reviewers still more false alerts.
        mistake: Moves the threshold the wrong way
      - text: Raise the threshold, giving up some recall
        correct: true
        explanation: Fewer cases are flagged, and those that remain have the highest scores.
      - text: Lower the threshold, giving up some recall
        explanation: A lower threshold flags more cases and does not reduce recall.
        mistake: Moves the threshold the wrong way
    tags: [thresholds]
    lesson: thresholds

  - id: where-to-pick-threshold
    question: >-
      A missed crack in a gas main costs far more than a needless inspection. How should the alert threshold be set?
    choices:
      - text: For the lowest total cost on the test set
        explanation: The aim is right, but the test score would then be optimistic.
        mistake: Tunes on the test set
      - text: At 0.5, where the two classes are equally likely
        explanation: That suits equal costs. Here a small chance of a crack merits a visit.
        mistake: Ignores the costs of errors
      - text: For the lowest total cost on validation data
        correct: true
        explanation: It is a development choice, and the costs say what is best.
      - text: For the best F1 score across the folds
        explanation: F1 counts a miss and a false alarm alike.
        mistake: Thinks F1 weighs error costs
    tags: [thresholds]
    lesson: thresholds

  - id: cheaper-model
    question: >-
      A miss costs $500 and a false alarm $20. On the same cases, model P makes 4 misses and 60 false alarms; model Q
      makes 10 misses and 10 false alarms. Which is cheaper, and by how much?
    choices:
      - text: Q, by $24,880
        explanation: That charges $500 for a false alarm and $20 for a miss.
        mistake: Swaps false positives and false negatives
      - text: P, by $2,000
        correct: true
        explanation: P costs $2,000 + $1,200 = $3,200. Q costs $5,000 + $200 = $5,200.
      - text: Q, by $1,000
        explanation: That counts the false alarms and forgets Q's 6 extra misses.
        mistake: Optimises one error alone
      - text: P, by $3,000
        explanation: That counts the misses and forgets P's 50 extra false alarms.
        mistake: Optimises one error alone
    tags: [thresholds]
    lesson: thresholds

  - id: f1-and-costs
    question: >-
      A miss costs ten times a false alarm. Site P reports TP = 80, FP = 5 and FN = 20. Site Q reports TP = 80, FP = 20
      and FN = 5. How do their F1 scores compare?
    choices:
      - text: They are equal, as F1 adds the two errors together
        correct: true
        explanation: Both are 160/185. To reflect costs, weight the errors yourself.
      - text: P's is higher, as F1 leans towards precision
        explanation: F1 treats precision and recall alike.
        mistake: Misreads what F1 combines
      - text: Q's is higher, as F1 charges more for costly errors
        explanation: Costs appear nowhere in 2TP / (2TP + FP + FN).
        mistake: Thinks F1 weighs error costs
      - text: It depends on how many true negatives each one has
        explanation: F1 does not use true negatives.
        mistake: Misreads what F1 combines
    tags: [thresholds]
    lesson: thresholds

  - id: metric-for-unequal-costs
    question: >-
      A hospital reckons that a missed sepsis case does 30 times the harm of a false alert. Which measure can take that
      figure into account?
    choices:
      - text: The F1 score
        explanation: It treats a miss and a false alert as equally bad.
        mistake: Thinks F1 weighs error costs
      - text: Balanced accuracy
        explanation: It weights errors by class size, not by the harm that they do.
        mistake: Ignores the costs of errors
      - text: The area under the ROC curve
        explanation: It measures ranking, and has no place for costs.
        mistake: Reads too much into AUC
      - text: Cost-sensitive accuracy
        correct: true
        explanation: It weights each kind of error by the cost that you give it.
    tags: [thresholds]
    lesson: thresholds

  - id: roc-versus-pr
    question: What do the ROC curve and the precision-recall curve each set against recall?
    choices:
      - text: "ROC: false positive rate. PR: the share of all calls that are right"
        explanation: The share of all calls that are right is accuracy.
        mistake: Takes accuracy for another metric
      - text: "ROC: false negative rate. PR: the share of alerts that are real"
        explanation: The false negative rate is 1 − recall, so it would add nothing.
        mistake: Swaps false positives and false negatives
      - text: "ROC: the share of alerts that are real. PR: false positive rate"
        explanation: "Swapped: the share of alerts that are real is precision."
        mistake: Confuses the ROC and PR curves
      - text: "ROC: false positive rate. PR: the share of alerts that are real"
        correct: true
        explanation: They share recall, and differ in how they count false alarms.
    tags: [thresholds]
    lesson: thresholds

  - id: meaning-of-auc
    question: >-
      A model rates the risk that a borrower will default. With default as positive, its ROC AUC is 0.85. What does that
      mean?
    choices:
      - text: It catches 85% of defaulters at its best threshold
        explanation: That is a recall. AUC fixes no single point on the curve.
        mistake: Reads too much into AUC
      - text: It classifies 85% of the borrowers rightly at a threshold of 0.5
        explanation: That is accuracy at one threshold. AUC covers them all.
        mistake: Takes accuracy for another metric
      - text: It rates the defaulter riskier in 85% of defaulter-payer pairs
        correct: true
        explanation: AUC is the chance of ranking such a pair in the right order.
      - text: A borrower whom it flags has an 85% chance of defaulting
        explanation: That is precision, which depends on threshold and prevalence.
        mistake: Reads too much into AUC
    tags: [thresholds]
    lesson: thresholds

  - id: auc-below-half
    question: On a large test set, a model's ROC AUC is 0.08. What is the likeliest explanation?
    choices:
      - text: Its threshold has been set much too high
        explanation: AUC does not depend on the threshold.
        mistake: Thinks the threshold changes the ranking
      - text: Its scores are no better than random guesses
        explanation: Random scores give about 0.5, not 0.
        mistake: Mistakes the chance level of a score
      - text: Its positive class makes up 8% of the cases
        explanation: Prevalence sets the chance level of a PR curve, not of ROC AUC.
        mistake: Confuses the ROC and PR curves
      - text: The classes have been coded the wrong way round
        correct: true
        explanation: Reversing the scores would give 0.92, so they carry plenty of signal.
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
        explanation: About 10,000 false alarms bury the 90 true ones.
      - text: The PR curve, where its precision is about 99%
        explanation: 99% is the specificity. Precision is 90 out of about 10,090.
        mistake: Confuses specificity with a predictive value
      - text: The ROC curve, where it lies near the top left
        explanation: It looks excellent there, as 1% hides how many negatives there are.
        mistake: Confuses the ROC and PR curves
    tags: [thresholds]
    lesson: thresholds

  - id: auc-does-not-decide
    question: >-
      Model P has a ROC AUC of 0.91 and model Q of 0.89, and their curves cross. You must keep the false positive rate
      below 2%. How do you choose?
    choices:
      - text: Compare their recall where that rate is below 2%
        correct: true
        explanation: Either model could be ahead in the one region that you can use.
      - text: Compare their AUCs again on a larger test set
        explanation: A more precise AUC still averages over false positive rates that you cannot use.
        mistake: Reads too much into AUC
      - text: Compare their accuracy at a threshold of 0.5
        explanation: That point may break the 2% limit altogether.
        mistake: Ignores the costs of errors
      - text: Take P, and raise its threshold until that rate is 2%
        explanation: The curves cross, so Q may have the higher recall at 2% despite its smaller area.
        mistake: Reads too much into AUC
    tags: [thresholds]
    lesson: thresholds

  - id: chance-on-pr-curve
    question: Positives are 4% of a large test set. What would a model that gives random scores achieve?
    choices:
      - text: ROC AUC near 0.04, and precision near 4%
        explanation: Chance on a ROC curve is 0.5, whatever the prevalence.
        mistake: Confuses the ROC and PR curves
      - text: ROC AUC near 0.5, and precision near 50%
        explanation: Chance on a PR curve is the prevalence.
        mistake: Confuses the ROC and PR curves
      - text: ROC AUC near 0.5, and precision near 4%
        correct: true
        explanation: A random pick of cases holds positives at the usual rate.
      - text: ROC AUC near 0, and precision near 50%
        explanation: An AUC of 0 needs every pair ranked backwards, which is not random.
        mistake: Mistakes the chance level of a score
    tags: [thresholds]
    lesson: thresholds

  - id: halve-the-scores
    question: >-
      A model's probabilities were well calibrated. A bug now halves every one of them. What happens on a large test
      set?
    choices:
      - text: ROC AUC is unchanged, and log loss gets worse
        correct: true
        explanation: The order survives, but the probabilities are now too low.
      - text: ROC AUC gets worse, and log loss gets worse
        explanation: AUC depends on order alone, and halving keeps the order.
        mistake: Confuses ranking with calibration
      - text: ROC AUC is unchanged, and log loss is unchanged
        explanation: Log loss uses the probabilities themselves.
        mistake: Confuses ranking with calibration
      - text: ROC AUC gets worse, and log loss is unchanged
        explanation: "It is the other way round: AUC uses order, and log loss uses values."
        mistake: Confuses ranking with calibration
    tags: [thresholds]
    lesson: thresholds

  - id: population-and-sample
    question: >-
      A bank wants to know what share of next year's loans will default. It studies 3,000 of the loans that it made last
      spring. What is the population?
    choices:
      - text: The 3,000 loans studied
        explanation: Those are the sample.
        mistake: Confuses sample and population
      - text: All the loans still to be made next year
        correct: true
        explanation: The population is whatever the claim is about, observed or not.
      - text: The loans that go on to default next year
        explanation: Defaulting is the outcome that is counted. The population also holds the loans that are repaid.
        mistake: Names the wrong population
      - text: All the loans made last spring
        explanation: The sample came from them, but the claim is about next year's loans.
        mistake: Names the wrong population
    tags: [statistics]
    lesson: evidence

  - id: sound-statement
    question: >-
      A study of two million app users finds that those who log their meals weigh 2.3714 kg less. Which comment is
      sound?
    choices:
      - text: With so many users, it probably holds for non-users too
        explanation: Size does not make app users typical of other people.
        mistake: Expects more data to fix bias
      - text: With four decimals, another sample would give the same
        explanation: Extra digits do not remove sampling variation.
        mistake: Ignores sampling uncertainty
      - text: Getting people to log meals would take about 2 kg off
        explanation: The study saw an association. It did not intervene.
        mistake: Reads correlation as causation
      - text: Concern for health could drive both logging and weight
        correct: true
        explanation: A common cause can create the link without any effect of logging.
    tags: [statistics]
    lesson: evidence

  - id: name-selection-bias
    question: >-
      A hotel estimates satisfaction from the thousands of guests who chose to post a review. They report their feelings
      honestly. What is the main threat?
    choices:
      - text: Information bias
        explanation: The reviews are accurate. The trouble is who wrote one.
        mistake: Mixes up the three biases
      - text: Selection bias
        correct: true
        explanation: Strong feelings make a review more likely, so reviewers are not typical.
      - text: Sampling uncertainty
        explanation: More reviews would shrink that, and leave this distortion as it is.
        mistake: Confuses bias with sampling noise
      - text: Confounding bias
        explanation: No cause and effect is being estimated, just a level.
        mistake: Mixes up the three biases
    tags: [statistics]
    lesson: evidence

  - id: name-information-bias
    question: >-
      In a large random sample of adults, all of whom respond, people consistently understate how much they drink. What
      distorts the estimate?
    choices:
      - text: Sampling uncertainty
        explanation: That varies in direction. This error points one way.
        mistake: Confuses bias with sampling noise
      - text: Confounding bias
        explanation: "No third factor is needed: the measurement itself is off."
        mistake: Mixes up the three biases
      - text: Information bias
        correct: true
        explanation: The right people were asked, but the values recorded are too low.
      - text: Selection bias
        explanation: The sample is random and complete.
        mistake: Mixes up the three biases
    tags: [statistics]
    lesson: evidence

  - id: name-confounding
    question: >-
      Complete, accurate records show that fires attended by more engines end in more damage. A councillor proposes
      sending fewer engines. What has misled him?
    choices:
      - text: "Confounding: big fires bring both engines and damage"
        correct: true
        explanation: The size of the fire drives both. Compare fires of like size.
      - text: "Selection bias: the small fires are left out of the data"
        explanation: The records are complete.
        mistake: Mixes up the three biases
      - text: "Nothing: so steady a link shows that engines add damage"
        explanation: A common cause can produce a perfectly steady link.
        mistake: Reads correlation as causation
      - text: "Information bias: damage is overstated at large fires"
        explanation: The records are accurate.
        mistake: Mixes up the three biases
    tags: [statistics]
    lesson: evidence

  - id: bigger-biased-sample
    question: >-
      An online poll about internet use misses people who are rarely online. The pollster raises the sample from 1,000
      to 100,000 in the same way. What changes?
    choices:
      - text: The random error shrinks, and so does the bias
        explanation: The missing people are still missing.
        mistake: Expects more data to fix bias
      - text: The random error shrinks, and the bias remains
        correct: true
        explanation: You get a more precise estimate of the wrong group.
      - text: The random error vanishes, and the bias remains
        explanation: It falls to about a tenth, not to nothing.
        mistake: Ignores sampling uncertainty
      - text: The bias shrinks, and the random error remains
        explanation: "It is the other way round: size acts on random error."
        mistake: Confuses bias with sampling noise
    tags: [statistics]
    lesson: evidence

  - id: small-test-set
    question: On the same 50 test cases, model P scores 88.000% and model Q 86.000%. What can you say?
    choices:
      - text: They are equally good, as the gap is not significant
        explanation: So few cases cannot show equality either.
        mistake: Takes no evidence as no effect
      - text: The gap is one case, too little to rank them
        correct: true
        explanation: Another 50 cases could easily reverse the order.
      - text: P is better, as both faced the very same cases
        explanation: That makes the comparison fair, but it is still tiny.
        mistake: Ignores sampling uncertainty
      - text: P is better, as the gap shows at three decimals
        explanation: The digits come from division, not from extra evidence.
        mistake: Ignores sampling uncertainty
    tags: [statistics]
    lesson: evidence

  - id: halve-the-uncertainty
    question: >-
      Accuracy measured on 400 independent cases has a margin of about ±4 points. Roughly how many cases would give ±2?
    choices:
      - text: 200
        explanation: Fewer cases widen the margin, to about ±5.7.
        mistake: Misjudges how uncertainty shrinks
      - text: 1,600
        correct: true
        explanation: The margin shrinks with the square root of the count, so you need four times as many.
      - text: 800
        explanation: Doubling gives about ±2.8.
        mistake: Misjudges how uncertainty shrinks
      - text: 160,000
        explanation: "Squaring the count overshoots: that gives about ±0.2."
        mistake: Misjudges how uncertainty shrinks
    tags: [statistics]
    lesson: evidence

  - id: predict-or-intervene
    question: >-
      Customers who phone support often are more likely to leave, and a model predicts well from this. A manager
      proposes hiding the phone number. What does the model show?
    choices:
      - text: That calls should be dropped as a feature, not being a cause
        explanation: A feature need not be a cause to be a useful warning.
        mistake: Thinks prediction needs causation
      - text: That calls signal risk, not what cutting them would do
        correct: true
        explanation: Problems may cause both calling and leaving. An experiment could tell.
      - text: That fewer calls would lead to fewer customers leaving
        explanation: Predicting from a feature does not show the effect of changing it.
        mistake: Reads correlation as causation
      - text: That calls cause leaving, if the test accuracy is high
        explanation: A mere association can predict very well.
        mistake: Reads correlation as causation
    tags: [statistics]
    lesson: evidence

  - id: establish-a-cause
    question: You want to know whether a reminder email makes people renew. Which study gives the strongest evidence?
    choices:
      - text: Send it to a random half, and compare renewals
        correct: true
        explanation: Chance decides who gets it, so the groups differ in no systematic way.
      - text: Fit a renewal model, and check the email's importance
        explanation: Importance shows what predicts, not what causes.
        mistake: Takes importance at face value
      - text: Compare those who opened it with those who did not
        explanation: Keen customers are more likely both to open and to renew.
        mistake: Reads correlation as causation
      - text: Send it to everyone, and compare with last year
        explanation: Anything else that changed in the year is mixed in.
        mistake: Reads correlation as causation
    tags: [statistics]
    lesson: evidence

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
        explanation: The patients, equipment and prevalence all differ from those sampled.
      - text: It should roughly carry over if the test set was large
        explanation: More adults tell you no more about children.
        mistake: Expects more data to fix bias
    tags: [statistics]
    lesson: evidence

  - id: approved-loans
    question: >-
      A lender knows who repaid only among the applicants whom it approved. It tests a model on those, and plans to
      score all applicants. What is the main concern?
    choices:
      - text: "Sampling uncertainty: too few of the loans were approved"
        explanation: Any number of approved loans would still omit the rejected.
        mistake: Confuses bias with sampling noise
      - text: "Overfitting: the model has memorised the approved loans"
        explanation: Even a model that generalises among them is untested on the rest.
        mistake: Sees overfitting without evidence
      - text: "Information bias: the repayments were recorded wrongly"
        explanation: Nothing suggests wrong records. Some people have none.
        mistake: Mixes up the three biases
      - text: "Selection bias: approval was tied to the chance of repaying"
        correct: true
        explanation: Rejected applicants are absent, and they differ in just what matters.
    tags: [statistics]
    lesson: evidence

  - id: noisy-ground-truth
    question: >-
      A model agrees with its test labels 99% of the time. Those labels came from an old rule that is known to miss mild
      cases. What does the 99% show?
    choices:
      - text: That it copies the rule well, blind spots and all
        correct: true
        explanation: A score measures agreement with the labels, right or wrong.
      - text: That it finds nearly all cases, mild ones included
        explanation: Mild cases are labelled negative, so finding them would count as error.
        mistake: Treats labels as infallible
      - text: That the label errors average out over many rows
        explanation: They all point one way, so they do not cancel.
        mistake: Expects more data to fix bias
      - text: That the old rule was sounder than people thought
        explanation: A model can learn a rule's errors faithfully.
        mistake: Treats labels as infallible
    tags: [statistics]
    lesson: evidence

  - id: dropped-rows
    question: >-
      A sensor tends to drop out when a machine runs hot. An analyst deletes the rows with missing readings, then
      estimates the mean temperature. What is the likely result?
    choices:
      - text: Too low, since the hot periods were removed
        correct: true
        explanation: Being missing depends on the value, so the rest are not typical.
      - text: About right, provided that plenty of rows remain
        explanation: However many remain, they are the cooler ones.
        mistake: Expects more data to fix bias
      - text: Noisier, but centred on the true mean
        explanation: That holds when the gaps have nothing to do with the temperature.
        mistake: Confuses bias with sampling noise
      - text: Right, since the readings kept are accurate
        explanation: Accurate values can still be an unrepresentative set.
        mistake: Generalises beyond the data
    tags: [statistics]
    lesson: evidence

  - id: rows-per-round
    question: You run 5-fold cross-validation on 1,000 development rows. How does each round use them?
    choices:
      - text: 995 to fit and 5 to score
        explanation: 5 is the number of folds, not their size.
        mistake: Misreads how folds are used
      - text: 200 to fit and 800 to score
        explanation: The single fold is the one held out.
        mistake: Swaps training and validation folds
      - text: 1,000 to fit and 200 to score
        explanation: The scored fold must be left out of the fit.
        mistake: Trains on held-out rows
      - text: 800 to fit and 200 to score
        correct: true
        explanation: One fold of 200 is held out, and the other four train.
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
        explanation: Each setting needs a new fit for every fold.
        mistake: Misreads how folds are used
      - text: 31
        correct: true
        explanation: Each of 6 settings is fitted 5 times, and the refit adds one.
      - text: 35
        explanation: That refits the winner once for each fold. The refit uses all the rows, so it is a single fit.
        mistake: Misreads how folds are used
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
    explanation: Cross-validation is part of development. The test rows stay outside it.
    tags: [cross-validation]
    lesson: cross-validation

  - id: test-set-outside-folds
    question: >-
      You tune 100 settings by cross-validation, and need a fair final figure too. Where do the test rows belong?
    choices:
      - text: Beside the folds, to break ties between settings
        explanation: Breaking a tie is choosing.
        mistake: Tunes on the test set
      - text: In the training data, with the best CV score reported
        explanation: The best of 100 scores is likely to be a lucky one.
        mistake: Takes a tuned score as final
      - text: Outside the folds, until a setting has been chosen
        correct: true
        explanation: They then judge a choice that they had no part in.
      - text: Among the folds, so that each row is scored once
        explanation: They would help both to fit and to choose.
        mistake: Trains on held-out rows
    tags: [cross-validation]
    lesson: cross-validation

  - id: cv-score-of-a-loss
    question: >-
      Cross-validated RMSE is 4.1 for model P and 5.3 for model Q, with little spread between folds. Training RMSE is
      3.8 for P and 2.0 for Q. Which do you prefer?
    choices:
      - text: Q, for its higher cross-validation score
        explanation: Higher is better for accuracy, but worse for an error.
        mistake: Reads a measure in the wrong direction
      - text: Q, for its lower mean of the two errors
        explanation: Training error should not count at all. Only the held-out error estimates the error on new data.
        mistake: Trusts the training score
      - text: Q, for its lower error in training
        explanation: "That gain disappears on held-out rows: Q overfits."
        mistake: Trusts the training score
      - text: P, for its lower cross-validated error
        correct: true
        explanation: RMSE is a loss, so a lower CV score is the better one.
    tags: [cross-validation]
    lesson: cross-validation

  - id: summarise-the-folds
    question: Five equal folds give accuracies of 78%, 80%, 81%, 82% and 94%. How should you summarise them?
    choices:
      - text: 94%, as the last round has learned most
        explanation: Each round starts afresh. Nothing carries over.
        mistake: Misreads how folds are used
      - text: 83%, as an exact figure for new data
        explanation: Folds that differ by 16 points show how uncertain it is.
        mistake: Ignores sampling uncertainty
      - text: 94%, as the model's real potential
        explanation: That fold may just have had easier rows.
        mistake: Picks the luckiest result
      - text: 83%, with a note of the wide spread
        correct: true
        explanation: The CV score is the mean. The odd fold deserves a look.
    tags: [cross-validation]
    lesson: cross-validation

  - id: why-stratify
    question: >-
      Just 15 of 600 independent rows are positive, and some of your five random folds hold almost none. What is the
      direct remedy?
    choices:
      - text: Divide the rows into twenty folds
        explanation: "Smaller folds make it worse: at least five would have no positives."
        mistake: Misreads how folds are used
      - text: Score the folds by accuracy instead
        explanation: That hides the rare class and does nothing to spread it.
        mistake: Trusts accuracy on imbalanced data
      - text: Stratify the folds by class
        correct: true
        explanation: Each fold then gets 3 positives and 117 negatives.
      - text: Copy the positives into every fold
        explanation: The same cases would be both trained on and scored.
        mistake: Trains on held-out rows
    tags: [cross-validation]
    lesson: cross-validation

  - id: stratified-counts
    question: >-
      A data set has 900 negatives and 100 positives. What does each fold hold in stratified 10-fold cross-validation?
    choices:
      - text: 100 rows, all of a single class
        explanation: Classes are dealt across the folds, not kept apart.
        mistake: Misreads what stratifying does
      - text: 810 negatives and 90 positives
        explanation: Those are the nine training folds together.
        mistake: Swaps training and validation folds
      - text: 90 negatives and 10 positives
        correct: true
        explanation: Each fold mirrors the whole.
      - text: 50 negatives and 50 positives
        explanation: Stratifying keeps the imbalance. It does not even out the classes.
        mistake: Misreads what stratifying does
    tags: [cross-validation]
    lesson: cross-validation

  - id: leave-one-out-trade
    question: A colleague proposes leave-one-out cross-validation for 60 independent rows. What should she expect?
    choices:
      - text: 60 fits, and a nearly unbiased but possibly noisy estimate
        correct: true
        explanation: Each model has 59 rows, so it is almost the one she would deploy.
      - text: 60 fits on one training row each, and probably a very low score
        explanation: One row is scored. The other 59 train.
        mistake: Swaps training and validation folds
      - text: 60 fits, and an exactly unbiased estimate with no noise
        explanation: Each model lacks a row, and the result still depends on these 60.
        mistake: Misjudges leave-one-out
      - text: One fit, and an estimate that rests on one held-out row
        explanation: Every row takes its turn, with a new fit each time.
        mistake: Misreads how folds are used
    tags: [cross-validation]
    lesson: cross-validation

  - id: leave-one-out-cost
    question: >-
      You have 200,000 independent rows, and one fit takes ten minutes. Which check of the model is both sound and
      practical?
    choices:
      - text: Leave-one-out cross-validation
        explanation: 200,000 fits would take nearly four years.
        mistake: Misjudges leave-one-out
      - text: Holding out twenty random rows
        explanation: One case would move the accuracy by five points.
        mistake: Ignores sampling uncertainty
      - text: Five-fold cross-validation
        correct: true
        explanation: It takes under an hour, and each fold has 40,000 rows to score.
      - text: Scoring the rows used in the fit
        explanation: It is quick, but does not measure results on new data.
        mistake: Trusts the training score
    tags: [cross-validation]
    lesson: cross-validation

  - id: unstable-holdout
    question: >-
      With 150 rows, your holdout accuracy swings between 70% and 90% as you change the random seed of the split. What
      gives a more trustworthy estimate for new cases?
    choices:
      - text: Fitting to all 150 rows and scoring those same rows
        explanation: It is steady, but it measures memory of the training rows.
        mistake: Trusts the training score
      - text: Fixing the seed at the value that gave 90%
        explanation: That is repeatable, but it is the luckiest split.
        mistake: Picks the luckiest result
      - text: Averaging over repeated k-fold cross-validation
        correct: true
        explanation: Every row gets scored, so no single split decides the result.
      - text: Shrinking the held-out part so as to train on more
        explanation: Fewer scored rows make the figure jump about more.
        mistake: Ignores sampling uncertainty
    tags: [cross-validation]
    lesson: cross-validation

  - id: cv-detects
    question: >-
      A network scores 100% on its training folds and 71% in cross-validation. What has cross-validation done about the
      overfitting?
    choices:
      - text: Reduced it, by training on each row several times
        explanation: Each round is a separate model, fitted from scratch.
        mistake: Treats cross-validation as a cure
      - text: Caused it, by holding back some training rows
        explanation: Holding out one fold costs little. A network fitted to all the rows would overfit too.
        mistake: Misreads how folds are used
      - text: Revealed it, leaving you to change the model
        correct: true
        explanation: It is a measurement. Use it to compare remedies.
      - text: Removed it, by averaging over the folds
        explanation: It averages scores. The network is as flexible as before.
        mistake: Treats cross-validation as a cure
    tags: [cross-validation]
    lesson: cross-validation

  - id: public-leaderboard
    question: >-
      After 150 submissions, each guided by the last, your public leaderboard score has climbed while your CV score has
      not moved. Compared with your public score, what do you expect on the private leaderboard?
    choices:
      - text: A higher score, as the trend is upward
        explanation: The trend came from keeping what was lucky on the public rows.
        mistake: Picks the luckiest result
      - text: The same score, as the labels were hidden
        explanation: Each score that came back told you something about those labels.
        mistake: Tunes on the test set
      - text: The same score, as the metric is the same
        explanation: The rows differ, and you tuned to one set of them.
        mistake: Takes a tuned score as final
      - text: A lower score, as the gains fit the public rows
        correct: true
        explanation: Keeping whatever scored well there has tuned you to their quirks.
    tags: [cross-validation]
    lesson: cross-validation

  - id: spot-underfitting
    question: >-
      People label a task with about 2% error. Your model has 24% error on training rows and 25% on validation rows.
      What is the most promising step?
    choices:
      - text: Use a more flexible model or better features
        correct: true
        explanation: It fails even on rows that it has seen, so it underfits.
      - text: Strengthen the penalty on large weights
        explanation: That treats overfitting, and the gap is just one point.
        mistake: Swaps overfitting and underfitting
      - text: Stop the training a good deal earlier
        explanation: That would leave it fitting still less.
        mistake: Swaps overfitting and underfitting
      - text: Collect more rows with the same features
        explanation: It cannot fit the rows that it already has.
        mistake: Expects more data to fix underfitting
    tags: [overfitting]
    lesson: bias-variance

  - id: loss-curves
    question: >-
      Training loss falls for all 50 epochs. Validation loss falls until epoch 18, then climbs steadily. Which weights
      should you keep?
    choices:
      - text: Those from epoch 1, where the two losses are closest
        explanation: A small gap is no use while both losses are high.
        mistake: Aims for the smallest gap
      - text: Those from epoch 18, where validation loss is lowest
        correct: true
        explanation: After that, the model gains on its training rows at the cost of new ones.
      - text: Those from whichever epoch has the lowest test loss
        explanation: When to stop is a choice, so the test set must stay out of it.
        mistake: Tunes on the test set
      - text: Those from epoch 50, where training loss is lowest
        explanation: The last 32 epochs made it worse on held-out rows.
        mistake: Trusts the training score
    tags: [overfitting]
    lesson: bias-variance

  - id: unstable-predictions
    question: >-
      You refit a model on several samples from one source. Its predictions for the same house differ widely, but their
      average is near the true value. What does it have?
    choices:
      - text: Low bias and low variance
        explanation: A good average does not help the one model that you deploy.
        mistake: Lets an average hide a failure
      - text: High bias and high variance
        explanation: Bias is the error of the average, which is small here.
        mistake: Misreads the bias-variance trade-off
      - text: High bias and low variance
        explanation: That would give much the same wrong answer each time.
        mistake: Swaps bias and variance
      - text: Low bias and high variance
        correct: true
        explanation: It is right on average, but depends heavily on the sample.
    tags: [overfitting]
    lesson: bias-variance

  - id: line-through-a-curve
    question: A straight line is fitted to a clearly U-shaped relationship. What happens as you add many more rows?
    choices:
      - text: The line starts to overfit the added rows
        explanation: Two parameters cannot memorise a large sample.
        mistake: Swaps overfitting and underfitting
      - text: The line steadies, and still misses the curve
        correct: true
        explanation: More rows reduce variance. The bias comes from the shape assumed.
      - text: The line steadies, and its error nears zero
        explanation: No straight line can follow a U.
        mistake: Expects more data to fix underfitting
      - text: The line varies more, and its bias shrinks
        explanation: More rows make a fit steadier, and leave this bias in place.
        mistake: Swaps bias and variance
    tags: [overfitting]
    lesson: bias-variance

  - id: raise-the-degree
    question: With the training rows fixed, you raise a polynomial's degree from 1 to 15. What is the usual effect?
    choices:
      - text: Bias rises and variance falls
        explanation: That is what simplifying does.
        mistake: Swaps bias and variance
      - text: Bias falls and variance falls
        explanation: "Flexibility has a price: the fit depends more on the sample."
        mistake: Misreads the bias-variance trade-off
      - text: Bias rises and variance rises
        explanation: A richer model can get closer to the truth on average.
        mistake: Misreads the bias-variance trade-off
      - text: Bias falls and variance rises
        correct: true
        explanation: It can follow the true curve, and the noise as well.
    tags: [overfitting]
    lesson: bias-variance

  - id: pick-the-complexity
    question: Four models have these training and validation errors. Which do you take forward?
    choices:
      - text: Training 0%, validation 19%
        explanation: It is perfect on rows that it has seen, and poor on others.
        mistake: Trusts the training score
      - text: Training 3%, validation 14%
        explanation: It fits more closely, but generalises less well than the best.
        mistake: Thinks more complexity is better
      - text: Training 8%, validation 11%
        correct: true
        explanation: It has the lowest error on held-out rows, which is the aim.
      - text: Training 21%, validation 21%
        explanation: It has no gap because it underfits both.
        mistake: Aims for the smallest gap
    tags: [overfitting]
    lesson: bias-variance

  - id: too-much-penalty
    question: >-
      After you multiply a model's weight penalty by 1,000, both training and validation errors rise sharply. What has
      happened?
    choices:
      - text: It underfits, because its variance has grown
        explanation: A stronger penalty makes a fit steadier, not less steady.
        mistake: Swaps bias and variance
      - text: It overfits, because its bias has grown
        explanation: High bias shows as underfitting.
        mistake: Swaps bias and variance
      - text: It underfits, because its bias has grown
        correct: true
        explanation: The penalty now stops it from following the real pattern.
      - text: It overfits, because its variance has grown
        explanation: Overfitting would leave the training error low.
        mistake: Swaps overfitting and underfitting
    tags: [overfitting]
    lesson: bias-variance

  - id: why-ensembles-help
    question: >-
      A forest of 300 deep trees, each fitted to a different resample, beats any one of them on new data. What is the
      main reason?
    choices:
      - text: More trees fit the training rows more tightly
        explanation: One deep tree already fits its rows. Closer fit is not the gain.
        mistake: Thinks more complexity is better
      - text: Averaging cancels part of the trees' variance
        correct: true
        explanation: The trees make different chance errors, which partly offset.
      - text: Averaging cancels part of the trees' bias
        explanation: Deep trees have little bias, and a shared bias survives averaging.
        mistake: Swaps bias and variance
      - text: Resampling adds new information to the data
        explanation: Each resample reuses the same rows.
        mistake: Counts repeats as new information
    tags: [overfitting]
    lesson: bias-variance

  - id: compare-the-losses
    question: You want to see overfitting begin as a network trains. What should you plot beside the training loss?
    choices:
      - text: The same loss, on rows kept out of the weight updates
        correct: true
        explanation: That is validation loss. Watch for it rising as training loss falls.
      - text: The size of the gradient, on the rows used for the updates
        explanation: That shows whether training has settled, not how new rows fare.
        mistake: Trusts the training score
      - text: The accuracy, on a random tenth of the training rows
        explanation: The network has seen those rows, so they cannot show overfitting.
        mistake: Trusts the training score
      - text: The same loss, on the rows reserved for the final test
        explanation: You would act on what you saw, and so spend the test set.
        mistake: Tunes on the test set
    tags: [overfitting]
    lesson: bias-variance

  - id: meaning-of-support
    question: >-
      A classification report has the row “owl: precision 0.50, recall 0.80, support 20”. What does the 20 count?
    choices:
      - text: The owl images that the model was trained on
        explanation: A report describes the rows being scored.
        mistake: Misreads support
      - text: The owl images that the model got right
        explanation: "There are 16 of those: 80% of 20."
        mistake: Misreads support
      - text: The test images that the model called an owl
        explanation: "There are 32 of those: 16 right and 16 wrong."
        mistake: Misreads support
      - text: The test images that really show an owl
        correct: true
        explanation: Support is TP + FN. It does not depend on the model.
    tags: [classification-metrics]
    lesson: reports

  - id: macro-recall
    question: >-
      Three classes have recalls of 90%, 80% and 10%, and supports of 80, 10 and 10. What is the macro-averaged recall?
    choices:
      - text: 27%
        explanation: That weights by support and then divides by three as well.
        mistake: Swaps macro and weighted averages
      - text: 90%
        explanation: That is the largest class alone.
        mistake: Takes one class for the average
      - text: 60%
        correct: true
        explanation: It is the plain mean of the three recalls.
      - text: 81%
        explanation: That weights each class by its support.
        mistake: Swaps macro and weighted averages
    tags: [classification-metrics]
    lesson: reports

  - id: macro-versus-weighted
    question: A report shows a weighted F1 of 0.93 and a macro F1 of 0.55. What does the gap suggest?
    choices:
      - text: The model does well on each of the classes
        explanation: If it did, both averages would be high.
        mistake: Lets an average hide a failure
      - text: The model does well on its training rows alone
        explanation: Both figures come from the same rows, so they cannot show that.
        mistake: Sees overfitting without evidence
      - text: The model does badly on the small classes
        correct: true
        explanation: They count fully in the macro average, and little in the weighted one.
      - text: The model does badly on the large classes
        explanation: That would pull the weighted average down most.
        mistake: Swaps macro and weighted averages
    tags: [classification-metrics]
    lesson: reports

  - id: average-for-rare-classes
    question: A plant identifier must work as well for rare species as for common ones. Which summary suits that aim?
    choices:
      - text: Overall accuracy
        explanation: Failing on every rare species would barely move it.
        mistake: Trusts accuracy on imbalanced data
      - text: Micro-averaged F1
        explanation: It pools all the cases, and here it equals accuracy.
        mistake: Lets an average hide a failure
      - text: Macro-averaged F1
        correct: true
        explanation: Each species counts equally, however few its photographs.
      - text: Support-weighted F1
        explanation: Common species would dominate it.
        mistake: Swaps macro and weighted averages
    tags: [classification-metrics]
    lesson: reports

  - id: tiny-support
    question: One class in a report has recall 1.00 and support 3. How should you read it?
    choices:
      - text: All three were found, which is thin evidence
        correct: true
        explanation: A model that finds 70% would manage that about one time in three.
      - text: Three were found, out of an unknown number
        explanation: Support is the total in the class, so it is three out of three.
        mistake: Misreads support
      - text: All three were found, so the class is solved
        explanation: Three cases cannot pin down a rate.
        mistake: Ignores sampling uncertainty
      - text: All three alerts were right, so it can be trusted
        explanation: That describes precision. There may be many false alerts.
        mistake: Swaps precision and recall
    tags: [classification-metrics]
    lesson: reports

  - id: multiclass-precision
    question: >-
      Of 50 cats, a model calls 40 cat and 10 dog. Of 30 dogs, it calls 18 cat and 12 dog. Of 20 foxes, it calls 6 cat
      and 14 fox. What is its precision for cat?
    choices:
      - text: 40.00%
        explanation: 40/100 divides by every animal.
        mistake: Divides by the total
      - text: 62.50%
        correct: true
        explanation: It said “cat” 40 + 18 + 6 = 64 times, and 40 were right.
      - text: 66.00%
        explanation: 66/100 is the accuracy over all three classes.
        mistake: Takes accuracy for another metric
      - text: 80.00%
        explanation: 40/50 is the recall for cat.
        mistake: Swaps precision and recall
    tags: [classification-metrics]
    lesson: reports

  - id: metrics-for-classes
    question: >-
      A model sorts support tickets into “billing”, “fault” and “other”, and gives a probability for each. Which
      measures suit it?
    choices:
      - text: R² of the class numbers
        explanation: That treats the categories as a quantity.
        mistake: Uses a metric for the wrong kind of task
      - text: Cross-entropy
        correct: true
        explanation: It scores the probability given to the right class.
      - text: RMSE of the class numbers
        explanation: The numbers are arbitrary names, so their gaps mean nothing.
        mistake: Uses a metric for the wrong kind of task
      - text: Recall for each class
        correct: true
        explanation: It shows which kinds of ticket get missed.
      - text: Matthews correlation coefficient
        correct: true
        explanation: It extends to any number of classes.
    tags: [classification-metrics]
    lesson: reports

  - id: residual-sign
    question: A model predicts that a flat will sell for $310,000. It sells for $290,000. What is the residual?
    choices:
      - text: "+$20,000: the prediction was too high"
        explanation: That is predicted minus observed.
        mistake: Gets the residual's sign wrong
      - text: "−$20,000: the prediction was too low"
        explanation: A negative residual means that the truth lay below the prediction.
        mistake: Gets the residual's sign wrong
      - text: "−$20,000: the prediction was too high"
        correct: true
        explanation: A residual is observed minus predicted.
      - text: "+$20,000: the prediction was too low"
        explanation: The flat sold for less than was predicted.
        mistake: Gets the residual's sign wrong
    tags: [regression-metrics]
    lesson: regression

  - id: mae-from-residuals
    question: A model's residuals on five cases are −1, 1, −2, 3 and 13. What is its mean absolute error?
    choices:
      - text: 2
        explanation: That is the median absolute error.
        mistake: Confuses mean and median error
      - text: 36.8
        explanation: That is the mean of the squares.
        mistake: Confuses absolute and squared error
      - text: 4
        correct: true
        explanation: The absolute values add up to 20, and 20/5 = 4.
      - text: 2.8
        explanation: That lets negative residuals offset positive ones.
        mistake: Lets errors cancel out
    tags: [regression-metrics]
    lesson: regression

  - id: rmse-from-residuals
    question: A model's residuals on four cases are 1, −1, 7 and −7. What is its RMSE?
    choices:
      - text: 0
        explanation: The signs cancel in a plain mean, but not after squaring.
        mistake: Lets errors cancel out
      - text: 25
        explanation: That is the MSE. Take its square root.
        mistake: Confuses MSE with RMSE
      - text: 5
        correct: true
        explanation: The squares average 25, whose root is 5.
      - text: 4
        explanation: That is the MAE.
        mistake: Confuses absolute and squared error
    tags: [regression-metrics]
    lesson: regression

  - id: units-of-error
    question: A model predicts journey times in minutes. Which of its metrics are in minutes too?
    choices:
      - text: MSE
        explanation: It is in minutes squared.
        mistake: Confuses MSE with RMSE
      - text: RMSE
        correct: true
        explanation: The root undoes the squaring.
      - text: R²
        explanation: It is a ratio, with no units.
        mistake: Misreads what R² compares
      - text: MAE
        correct: true
        explanation: It averages absolute errors, which are in minutes.
      - text: Max error
        correct: true
        explanation: It is the largest absolute error, so it is in minutes.
    tags: [regression-metrics]
    lesson: regression

  - id: one-wild-error
    question: A typing slip turns the largest of 101 errors from 12 into 1,200. Which metric does not move?
    choices:
      - text: Mean absolute error
        explanation: It rises by nearly 12. It resists outliers better than RMSE, but not fully.
        mistake: Confuses mean and median error
      - text: Median absolute error
        correct: true
        explanation: The middle error is the same one as before.
      - text: The R² score
        explanation: It is built on squared errors, so it falls.
        mistake: Misreads what R² compares
      - text: Root mean squared error
        explanation: Squaring makes it react more than MAE does.
        mistake: Confuses absolute and squared error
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
    tags: [regression-metrics]
    lesson: regression

  - id: rmse-far-above-mae
    question: On one test set, a model has an MAE of 3 and an RMSE of 11. What does that suggest?
    choices:
      - text: Its predictions are too high on average
        explanation: Neither metric keeps the sign of an error.
        mistake: Reads a direction into squared errors
      - text: A minority of its errors are very large
        correct: true
        explanation: Squaring lets those dominate RMSE. Equal errors would make the two equal.
      - text: The two are in different units of measure
        explanation: Both are in the target's units. MSE is the one that is squared.
        mistake: Confuses MSE with RMSE
      - text: Its errors are all of much the same size
        explanation: Then RMSE would be close to 3.
        mistake: Confuses absolute and squared error
    tags: [regression-metrics]
    lesson: regression

  - id: worst-case
    question: >-
      A dosing model is acceptable only if none of its test predictions is off by more than 5 mg. Which result shows
      that it passed?
    choices:
      - text: An RMSE of 2 mg
        explanation: Among many cases, one could still be off by 20 mg.
        mistake: Confuses typical and worst error
      - text: A max error of 4 mg
        correct: true
        explanation: The worst case is within the limit, so every case is.
      - text: A mean absolute error of 1 mg
        explanation: A small mean can hide one large error.
        mistake: Confuses typical and worst error
      - text: An R² of 0.999 on the test set
        explanation: It is a relative measure, and sets no limit in milligrams.
        mistake: Misreads what R² compares
    tags: [regression-metrics]
    lesson: regression

  - id: negative-r-squared
    question: A model's R² on the test set is −0.3. What does that tell you?
    choices:
      - text: It does worse than predicting the test set's mean
        correct: true
        explanation: Its squared error is 1.3 times that of the constant prediction.
      - text: The code that computed the score must have a bug in it
        explanation: Despite its name, R² is 1 minus a ratio, and has no lower limit.
        mistake: Thinks R² cannot be negative
      - text: Its predictions are 30% too low on average
        explanation: R² gives neither the direction nor the percentage of an error.
        mistake: Reads a direction into squared errors
      - text: Its predictions fall as the true values rise
        explanation: "Not necessarily: a constant offset is enough to make R² negative."
        mistake: Misreads what R² compares
    tags: [regression-metrics]
    lesson: regression

  - id: compute-r-squared
    question: A model's MSE is 20. Always predicting the mean of the same cases gives an MSE of 80. What is R²?
    choices:
      - text: 0.50
        explanation: That compares the RMSEs. R² uses squared errors.
        mistake: Confuses MSE with RMSE
      - text: 0.75
        correct: true
        explanation: "1 − 20/80: it removes three quarters of the squared error."
      - text: −3.00
        explanation: That is 1 − 80/20, with the ratio upside down.
        mistake: Misreads what R² compares
      - text: 0.25
        explanation: That is the share of the squared error that remains.
        mistake: Gives the complement
    tags: [regression-metrics]
    lesson: regression

  - id: constant-offset
    question: >-
      The true values vary, and every prediction is exactly 10 too high. How do the explained variance score and R²
      compare?
    choices:
      - text: Both are 1, the same as the correlation
        explanation: R² is the squared correlation for a least-squares line on its own rows, not in general.
        mistake: Misreads what R² compares
      - text: R² is 1, and explained variance is lower
        explanation: R² is 1 just when every residual is zero.
        mistake: Confuses R² with its variants
      - text: Explained variance is 1, and R² is lower
        correct: true
        explanation: The residuals do not vary at all, but R² still charges for the offset.
      - text: Both are below 1, and equal to each other
        explanation: They agree when the residuals average zero. These average −10.
        mistake: Confuses R² with its variants
    tags: [regression-metrics]
    lesson: regression

  - id: useless-predictors
    question: >-
      You add ten columns of random numbers to a least-squares regression, and training R² edges up. Which training
      figure makes allowance for the extra columns?
    choices:
      - text: Explained variance score
        explanation: It ignores an offset. It has no term for the number of predictors.
        mistake: Confuses R² with its variants
      - text: Adjusted R²
        correct: true
        explanation: It applies a correction for the number of predictors.
      - text: Correlation of fitted and true values
        explanation: For this fit it is the root of R², so it rises too.
        mistake: Trusts the training score
      - text: Mean squared error
        explanation: On training rows it improves whenever R² does.
        mistake: Trusts the training score
    tags: [regression-metrics]
    lesson: regression

  - id: residual-pattern
    question: >-
      Plotted against a linear model's predictions, the residuals form a clear U, and they average zero. What does this
      indicate?
    choices:
      - text: The model has been fitted to random noise
        explanation: A smooth leftover pattern points to underfitting.
        mistake: Swaps overfitting and underfitting
      - text: The sample is too small to average out noise
        explanation: Noise scatters. It does not draw a clear U.
        mistake: Confuses bias with sampling noise
      - text: The model has missed a curve in the data
        correct: true
        explanation: Residuals should show no pattern. Try a squared term or a richer model.
      - text: The model fits well and its errors balance out
        explanation: Least squares with an intercept makes them balance even for a bad fit.
        mistake: Lets errors cancel out
    tags: [regression-metrics]
    lesson: regression

  - id: loss-and-metric
    question: You care about accuracy, yet your network is trained on cross-entropy. Why is that usual?
    choices:
      - text: Cross-entropy changes smoothly, so it gives a gradient
        correct: true
        explanation: Accuracy moves in jumps, and is flat under most small changes of weight.
      - text: Cross-entropy is just accuracy on a logarithmic scale
        explanation: Two models with equal accuracy can have very different losses.
        mistake: Confuses the loss with the metric
      - text: Each fall in cross-entropy brings a rise in accuracy
        explanation: They often move together, but either can improve without the other.
        mistake: Confuses the loss with the metric
      - text: Cross-entropy on training rows is immune to overfitting
        explanation: A network can drive it near zero by memorising.
        mistake: Trusts the training score
    tags: [loss-functions]
    lesson: losses

  - id: match-the-loss
    question: >-
      One model predicts tomorrow's rainfall in millimetres. Another predicts the chance that it rains at all. Which
      cost functions are the usual choice?
    choices:
      - text: MSE for the amount, log loss for the chance
        correct: true
        explanation: One is a quantity, and the other the probability of a yes-or-no event.
      - text: Log loss for the amount, MSE for the chance
        explanation: Log loss needs a probability, which an amount is not.
        mistake: Uses a metric for the wrong kind of task
      - text: F1 for the amount, log loss for the chance
        explanation: F1 counts classes. It cannot score millimetres.
        mistake: Uses a metric for the wrong kind of task
      - text: MSE for the amount, accuracy for the chance
        explanation: Accuracy gives no gradient, and ignores how sure the forecast was.
        mistake: Confuses the loss with the metric
    tags: [loss-functions]
    lesson: losses

  - id: confident-and-wrong
    question: >-
      Each line gives a predicted probability of “positive” and the true label. Which adds most to binary cross-entropy?
    choices:
      - text: 0.01, and the case is negative
        explanation: The truth was given 0.99, which costs 0.01.
        mistake: Scores the wrong class's probability
      - text: 0.99, and the case is negative
        correct: true
        explanation: The truth was given 0.01, which costs 4.61.
      - text: 0.10, and the case is positive
        explanation: It costs 2.30, half as much as giving the truth 0.01.
        mistake: Overlooks confidence in log loss
      - text: 0.40, and the case is positive
        explanation: "It is on the wrong side of 0.5, but mildly: it costs 0.92."
        mistake: Overlooks confidence in log loss
    tags: [loss-functions]
    lesson: losses

  - id: same-accuracy-different-loss
    question: >-
      Two yes-or-no models get the same 90 of 100 cases right. P gives its chosen class 0.9 every time, and Q gives it
      0.999. Which has the better log loss?
    choices:
      - text: Q, because it is surer on its ninety successes
        explanation: It saves 0.10 on each of those, but loses 4.61 on each error.
        mistake: Overlooks confidence in log loss
      - text: Q, because its log loss is the higher one
        explanation: It is higher, but a lower loss is better.
        mistake: Reads a measure in the wrong direction
      - text: Neither, because their accuracy is the same
        explanation: Log loss scores the probabilities, not just the calls.
        mistake: Confuses the loss with the metric
      - text: P, because Q pays heavily for its ten errors
        correct: true
        explanation: P averages 0.33 and Q 0.69. P's confidence matches its record.
    tags: [loss-functions]
    lesson: losses

  - id: cross-entropy-of-one-case
    question: >-
      A model gives cat 0.7, dog 0.2 and fox 0.1. The picture shows a dog. What is the cross-entropy for this case?
    choices:
      - text: −ln 0.7, about 0.36
        explanation: That uses the model's favourite, not the truth.
        mistake: Scores the wrong class's probability
      - text: 1 − 0.2, which is 0.80
        explanation: The loss takes a logarithm, so it grows without limit near zero.
        mistake: Leaves out the logarithm
      - text: −ln 0.8, about 0.22
        explanation: That uses the probability given to the wrong classes.
        mistake: Scores the wrong class's probability
      - text: −ln 0.2, about 1.61
        correct: true
        explanation: It uses the probability given to the true class.
    tags: [loss-functions]
    lesson: losses

  - id: highest-entropy
    question: Four nodes of a decision tree hold these mixes of two classes. Which has the highest entropy?
    choices:
      - text: 5 and 5
        correct: true
        explanation: "An even mix is the hardest to guess: 1 bit."
      - text: 90 and 10
        explanation: Entropy depends on shares, not on size. This has 0.47 bits.
        mistake: Misreads entropy
      - text: 30 and 20
        explanation: It is larger but less even, with 0.97 bits.
        mistake: Misreads entropy
      - text: 40 and 0
        explanation: "A pure node has no uncertainty: 0 bits."
        mistake: Reads a measure in the wrong direction
    tags: [loss-functions]
    lesson: losses

  - id: best-split
    question: >-
      A node holds 8 positives and 8 negatives. Which split, written as positives:negatives, gains the most information?
    choices:
      - text: 6:2 and 2:6
        explanation: It helps, but leaves more of a mix. The gain is 0.19 bits.
        mistake: Misreads entropy
      - text: 1:0 and 7:8
        explanation: One child is pure, but it holds one row in 16. The gain is 0.07 bits.
        mistake: Misreads entropy
      - text: 4:4 and 4:4
        explanation: The children are as mixed as the parent, so nothing is gained.
        mistake: Reads a measure in the wrong direction
      - text: 7:1 and 1:7
        correct: true
        explanation: Both children are nearly pure. The gain is 0.46 bits.
    tags: [loss-functions]
    lesson: losses

  - id: likelihood-and-loss
    question: >-
      One library fits logistic regression by maximising likelihood, and another by minimising log loss. Neither adds a
      penalty, and both converge. How do their models compare?
    choices:
      - text: They match, as the two aims have the same optimum
        correct: true
        explanation: Log loss is minus the log of the likelihood, divided by the row count.
      - text: They differ, as likelihood does not involve the labels
        explanation: Likelihood is the probability given to the observed labels.
        mistake: Misreads likelihood
      - text: They differ, as log loss aims at the highest accuracy
        explanation: Log loss scores probabilities, just as likelihood does.
        mistake: Confuses the loss with the metric
      - text: They have opposite signs, as one aim is a maximum
        explanation: The minus sign in the loss already turns the maximum into a minimum.
        mistake: Misreads likelihood
    tags: [loss-functions]
    lesson: losses

  - id: likelihood-of-a-coin
    question: A drawing pin lands point up in 7 of 10 throws. Why is 0.7 the maximum likelihood estimate of that chance?
    choices:
      - text: Further throws will land point up at just that rate
        explanation: Ten throws leave the true chance quite uncertain.
        mistake: Ignores sampling uncertainty
      - text: It has a 70% probability of being the pin's true chance
        explanation: Likelihood does not assign probabilities to the values themselves.
        mistake: Misreads likelihood
      - text: It makes the outcome of the next throw least certain
        explanation: That would be 0.5, and it describes entropy.
        mistake: Misreads likelihood
      - text: No other value makes the observed throws more probable
        correct: true
        explanation: Likelihood is the probability of the data, given a value.
    tags: [loss-functions]
    lesson: losses

  - id: how-permutation-works
    question: How do you measure the permutation importance of “age” for a fitted model?
    choices:
      - text: Shuffle whole rows, and see how far the score drops
        explanation: Each row would stay intact, so nothing would change.
        mistake: Misreads permutation importance
      - text: Remove the age column, and see how far a refit's score drops
        explanation: That is drop-column importance, which tests a different model.
        mistake: Misreads permutation importance
      - text: Shuffle the age column, and see how far the score drops
        correct: true
        explanation: That cuts its link to the target while keeping its range of values.
      - text: Remove the other columns, and see how well a refit scores
        explanation: That asks what age can do alone, not what this model does with it.
        mistake: Misreads permutation importance
    tags: [features]
    lesson: importance

  - id: read-permutation
    question: >-
      A model's validation accuracy is 90%. It is 70% with income shuffled, and 89% with region shuffled. What follows?
    choices:
      - text: Raising someone's income would change their outcome
        explanation: The result describes the model, not what causes the outcome.
        mistake: Reads correlation as causation
      - text: The model leans on income much more than on region
        correct: true
        explanation: The drops are 20 points and 1 point.
      - text: The model leans on region much more than on income
        explanation: Importance is the drop, not the score that remains.
        mistake: Reads a measure in the wrong direction
      - text: Region would be of little use to any other model
        explanation: Another model might use it, above all with income absent.
        mistake: Takes importance at face value
    tags: [features]
    lesson: importance

  - id: twin-features
    question: >-
      A forest uses two nearly identical temperature sensors. Shuffling either one barely hurts its score. Is it safe to
      drop both?
    choices:
      - text: "Yes: the joint loss is about the sum of the two"
        explanation: Importances do not add up when columns overlap.
        mistake: Misreads permutation importance
      - text: "No: two copies give twice the information"
        explanation: A near copy adds little. The risk is in losing both.
        mistake: Counts repeats as new information
      - text: "No: each may be covering for the other"
        correct: true
        explanation: Shuffle them together, or drop one and measure again.
      - text: "Yes: each has been shown to carry no signal"
        explanation: Each was tested while its twin still supplied the signal.
        mistake: Takes importance at face value
    tags: [features]
    lesson: importance

  - id: raw-coefficients
    question: >-
      A linear model of house prices has a coefficient of 2,000 for floor area in square metres, and 15,000 for number
      of bathrooms. Which feature moves its predictions more?
    choices:
      - text: Bathrooms, as its coefficient is the larger
        explanation: Measure area in hundreds of square metres, and its coefficient is 200,000.
        mistake: Takes importance at face value
      - text: Neither, as a coefficient cannot prove a cause
        explanation: True of causes, but a model can still rely on one feature more.
        mistake: Thinks prediction needs causation
      - text: Floor area, as its coefficient is the smaller
        explanation: A small coefficient may just reflect a small unit.
        mistake: Reads a measure in the wrong direction
      - text: It could be either, depending on their spreads
        correct: true
        explanation: A coefficient is per unit. Put the features on a common scale first.
    tags: [features]
    lesson: importance

  - id: random-id-ranks-high
    question: >-
      A column of random customer numbers ranks high in a forest's impurity-based importance. What is the best
      explanation?
    choices:
      - text: It holds a real signal that people have overlooked
        explanation: Random numbers have none that will carry over to new rows.
        mistake: Takes importance at face value
      - text: The trees are too shallow to use the real features
        explanation: It is deep trees that split on noise.
        mistake: Swaps overfitting and underfitting
      - text: Its values are larger than the other columns' values
        explanation: Trees use the order of values, so their scale does not matter.
        mistake: Takes importance at face value
      - text: Its many distinct values let the trees fit noise
        correct: true
        explanation: The measure uses training rows. Check by permutation on held-out rows.
    tags: [features]
    lesson: importance

  - id: explain-one-prediction
    question: >-
      A customer asks which of her details pushed the model's score for her loan down, and by how much. Which tool is
      made for that?
    choices:
      - text: Each feature's correlation with default
        explanation: That describes the data, not how the model scored her.
        mistake: Explains one case by an overall ranking
      - text: The forest's mean decrease in impurity
        explanation: That is one ranking for the whole model, with no direction.
        mistake: Explains one case by an overall ranking
      - text: Permutation importance on the test set
        explanation: That ranks features over many cases, not for hers.
        mistake: Explains one case by an overall ranking
      - text: SHAP values for her application
        correct: true
        explanation: They share out the gap between her score and the average one.
    tags: [features]
    lesson: importance

  - id: redundant-column
    question: >-
      A table has weight in kilograms. Someone adds the same weight in pounds. What is the likely effect on a linear
      model?
    choices:
      - text: Leakage, as one column can be worked out from the other
        explanation: Leakage needs information that is unavailable when predicting.
        mistake: Sees leakage where there is none
      - text: Less noise, as the errors of the two columns average out
        explanation: They share the same errors. A second weighing would be different.
        mistake: Counts repeats as new information
      - text: No new information, and coefficients that are harder to read
        correct: true
        explanation: The credit can be divided between the two columns in any way.
      - text: Better predictions, as the signal has been confirmed twice
        explanation: A conversion is the same measurement again.
        mistake: Counts repeats as new information
    tags: [features]
    lesson: importance

  - id: cosine-of-one
    question: Two documents have the word counts (1, 2, 0) and (3, 6, 0). What is their cosine similarity?
    choices:
      - text: 0, as the angle between them is zero
        explanation: The angle is 0, and its cosine is 1.
        mistake: Reads a measure in the wrong direction
      - text: 1, as they point in the same direction
        correct: true
        explanation: One is a multiple of the other. Vectors need not be equal to score 1.
      - text: 1/3, as one is three times as long
        explanation: Dividing by the lengths removes size.
        mistake: Thinks cosine measures size
      - text: 15, as that is their dot product
        explanation: You must still divide by the lengths, whose product is 15.
        mistake: Thinks cosine measures size
    tags: [features]
    lesson: similarity

  - id: cosine-of-zero
    question: Two non-empty documents have word-count vectors with a cosine similarity of 0. What does that mean?
    choices:
      - text: They contain the same number of words
        explanation: Cosine similarity ignores length.
        mistake: Thinks cosine measures size
      - text: They have no counted word in common
        correct: true
        explanation: Counts are never negative, so a zero dot product means no overlap.
      - text: They use the same words equally often
        explanation: That gives 1. It is a distance that would be 0.
        mistake: Reads a measure in the wrong direction
      - text: Their vectors point in opposite directions
        explanation: That gives −1, which counts cannot reach.
        mistake: Mixes up similarity measures
    tags: [features]
    lesson: similarity

  - id: topic-not-length
    question: >-
      You want a short note and a long report to match when they use words in the same proportions. How should you
      compare their raw word counts?
    choices:
      - text: By Euclidean distance
        explanation: The report's larger counts would put it far from the note.
        mistake: Mixes up similarity measures
      - text: By cosine similarity
        correct: true
        explanation: It compares direction and ignores length.
      - text: By Manhattan distance
        explanation: It adds the gaps between counts, which grow with length.
        mistake: Mixes up similarity measures
      - text: By the dot product
        explanation: It rewards long documents, whatever their proportions.
        mistake: Mixes up similarity measures
    tags: [features]
    lesson: similarity

  - id: nearest-neighbour
    question: >-
      A recommender measures Euclidean distance from you to three users: P is at 0.2, Q at 1.0 and R at 7.5. Who is most
      like you?
    choices:
      - text: P or Q, whose values are in the valid range
        explanation: Euclidean distance has no upper limit.
        mistake: Mixes up similarity measures
      - text: P, whose value is the smallest
        correct: true
        explanation: A distance falls as items grow alike.
      - text: R, whose value is the largest
        explanation: That would be right for a similarity score.
        mistake: Reads a measure in the wrong direction
      - text: Q, whose value is exactly 1
        explanation: 1 is a perfect cosine similarity, but a perfect distance is 0.
        mistake: Mixes up similarity measures
    tags: [features]
    lesson: similarity

  - id: jaccard-baskets
    question: >-
      One basket holds tea, milk and bread. Another holds milk, bread, jam and eggs. What is their Jaccard similarity?
    choices:
      - text: 2/7
        explanation: That counts the shared items twice in the total.
        mistake: Miscounts the union of two sets
      - text: 2/5
        correct: true
        explanation: They share two items, out of five different ones.
      - text: 3/5
        explanation: That is the Jaccard distance.
        mistake: Gives the complement
      - text: 2/3
        explanation: That divides by the smaller basket, not by the union.
        mistake: Miscounts the union of two sets
    tags: [features]
    lesson: similarity

  - id: match-misspellings
    question: >-
      You need to match mistyped surnames, such as “Jonhson”, with the right ones. Which measure takes the order of the
      letters into account?
    choices:
      - text: Jaccard similarity of the letter sets
        explanation: A set has no order, so anagrams look identical.
        mistake: Mixes up similarity measures
      - text: Manhattan distance of the letter counts
        explanation: It is 0 for any two anagrams.
        mistake: Mixes up similarity measures
      - text: Cosine similarity of the letter counts
        explanation: Counts have no order, so anagrams score 1.
        mistake: Mixes up similarity measures
      - text: Edit distance between the names
        correct: true
        explanation: It counts the insertions, deletions and substitutions needed.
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
    explanation: The rule is fixed before the data is seen, so that the result cannot shape it.
    tags: [statistics]
    lesson: hypothesis-tests

  - id: meaning-of-p
    question: A test of whether two page designs differ in sales gives p = 0.03. What does 0.03 measure?
    choices:
      - text: The chance of a gap at least this large if the designs are alike
        correct: true
        explanation: It is computed by assuming that the null hypothesis is true.
      - text: The rate of false alarms that was agreed before the test began
        explanation: That is alpha. The p-value comes from the data.
        mistake: Confuses the p-value with alpha
      - text: The chance that the designs are alike, given a gap this large
        explanation: That reverses the condition. The p-value assumes that they are alike.
        mistake: Reads p as the chance of a hypothesis
      - text: The share by which one design's sales exceed the other's
        explanation: A p-value is not the size of an effect.
        mistake: Reads significance as effect size
    tags: [statistics]
    lesson: hypothesis-tests

  - id: p-against-alpha
    question: You fixed alpha at 0.01, and the test gives p = 0.03. What do you conclude?
    choices:
      - text: Accept the null; the effect has been shown to be zero
        explanation: Falling short of the level does not show that there is no effect.
        mistake: Takes no evidence as no effect
      - text: Do not reject the null; the evidence falls short
        correct: true
        explanation: 0.03 is above the level that you set.
      - text: Reject the null; the result is within the usual 0.05
        explanation: Moving alpha after seeing the result defeats its purpose.
        mistake: Changes the test after seeing the data
      - text: Reject the null; the p-value is greater than alpha
        explanation: Rejection needs a p-value at or below alpha.
        mistake: Reverses the rejection rule
    tags: [statistics]
    lesson: hypothesis-tests

  - id: not-significant
    question: >-
      A trial with 12 users finds no significant difference between two keyboards (p = 0.40). What is a fair summary?
    choices:
      - text: There is a 60% chance that one is better
        explanation: 1 − p is not the probability of an effect.
        mistake: Reads p as the chance of a hypothesis
      - text: The trial did not settle whether they differ
        correct: true
        explanation: So small a trial could easily miss a real difference.
      - text: There is a 40% chance that they perform alike
        explanation: A p-value is not the probability of the null.
        mistake: Reads p as the chance of a hypothesis
      - text: The trial showed that they perform alike
        explanation: That needs an interval narrow enough to rule out a useful gap.
        mistake: Takes no evidence as no effect
    tags: [statistics]
    lesson: hypothesis-tests

  - id: significant-but-tiny
    question: >-
      In a randomised trial on 80 million visits, a new ranking lifts the click rate from 10.00% to 10.03%, with p <
      0.001. What have you learned?
    choices:
      - text: The chance of no real gain is below 0.1%
        explanation: That treats p as the probability of the null.
        mistake: Reads p as the chance of a hypothesis
      - text: The gain is large, as the p-value is so small
        explanation: The gain is 0.03 points, whatever the p-value.
        mistake: Reads significance as effect size
      - text: The gain is small, and the evidence is strong
        correct: true
        explanation: A huge sample can detect a tiny effect. Its worth is a separate question.
      - text: The gain is noise, as it is such a small one
        explanation: With this many visits, noise would rarely produce it.
        mistake: Reads significance as effect size
    tags: [statistics]
    lesson: hypothesis-tests

  - id: name-the-error
    question: A drug really works, but its trial fails to reject the null hypothesis of no effect. What has occurred?
    choices:
      - text: A Type I error, like a false positive
        explanation: That is finding an effect that is not there.
        mistake: Swaps Type I and Type II errors
      - text: A Type I error, like a false negative
        explanation: It is like a false negative, but that is Type II.
        mistake: Swaps Type I and Type II errors
      - text: A Type II error, like a false negative
        correct: true
        explanation: A real effect was missed.
      - text: A Type II error, like a false positive
        explanation: It is Type II, but nothing was wrongly announced.
        mistake: Swaps false positives and false negatives
    tags: [statistics]
    lesson: hypothesis-tests

  - id: stricter-alpha
    question: You lower alpha from 0.05 to 0.01 and keep the same sample size. What is the effect on the two risks?
    choices:
      - text: Type II errors get rarer, and Type I commoner
        explanation: Alpha is the Type I risk, and you lowered it.
        mistake: Swaps Type I and Type II errors
      - text: Type I errors get rarer, and so do Type II
        explanation: To reduce both, you need more data.
        mistake: Optimises one error alone
      - text: Type I errors get rarer, and Type II are unaffected
        explanation: A real effect now has a higher bar to clear.
        mistake: Optimises one error alone
      - text: Type I errors get rarer, and Type II commoner
        correct: true
        explanation: Asking for stronger evidence misses more real effects.
    tags: [statistics]
    lesson: hypothesis-tests

  - id: many-tests
    question: >-
      You test 100 columns of random numbers against the target, each at alpha = 0.05. About how many will come out
      significant?
    choices:
      - text: 0
        explanation: Chance alone takes about 1 test in 20 over the line.
        mistake: Ignores sampling uncertainty
      - text: 20
        explanation: 0.05 is 1 test in 20, not 20 in 100.
        mistake: Misreads alpha
      - text: 5
        correct: true
        explanation: Alpha is the rate of rejections when the null is true. All are false alarms.
      - text: 95
        explanation: 95 is how many should fall short, and none has a real effect.
        mistake: Gives the complement
    tags: [statistics]
    lesson: hypothesis-tests

  - id: choose-chi-squared
    question: Which question calls for a chi-squared test of independence?
    choices:
      - text: Is the mean bill higher in the north than in the south?
        explanation: That compares means of a quantity, as a t-test does.
        mistake: Picks the wrong statistical test
      - text: Does the monthly bill rise with a customer's age?
        explanation: Two quantities call for correlation or regression.
        mistake: Picks the wrong statistical test
      - text: Did the same customers spend more after a redesign?
        explanation: Those are paired amounts, which need a paired test.
        mistake: Misreads repeated measures
      - text: Is the plan that customers choose related to their region?
        correct: true
        explanation: Both are categories, and each customer is counted in one cell.
    tags: [statistics]
    lesson: hypothesis-tests

  - id: expected-count
    question: >-
      Of 200 users, 80 are on mobile and 50 buy something. If device and buying are independent, how many mobile buyers
      do you expect?
    choices:
      - text: 20
        correct: true
        explanation: A quarter of all users buy, and a quarter of 80 is 20.
      - text: 50
        explanation: That spreads 200 evenly over four cells, ignoring the totals.
        mistake: Miscomputes expected counts
      - text: 25
        explanation: That gives mobile half of the buyers, but it has 40% of the users.
        mistake: Miscomputes expected counts
      - text: 40
        explanation: That has half of mobile users buying, where the rate is a quarter.
        mistake: Miscomputes expected counts
    tags: [statistics]
    lesson: hypothesis-tests

  - id: read-chi-squared
    question: >-
      In observational data, a chi-squared test of subscription plan against cancelling gives p = 0.001. What does it
      support?
    choices:
      - text: Changing plan would change cancelling
        explanation: Different kinds of customer may choose different plans.
        mistake: Reads correlation as causation
      - text: Plan is a strong predictor of cancelling
        explanation: In a large sample, a weak link can give a tiny p-value.
        mistake: Reads significance as effect size
      - text: Plan and cancelling are associated
        correct: true
        explanation: Counts this far from the expected ones would be rare under independence.
      - text: Plan and cancelling are independent
        explanation: Independence is the null, and a small p is evidence against it.
        mistake: Reverses the rejection rule
    tags: [statistics]
    lesson: hypothesis-tests

  - id: why-repeated-measures
    question: Each of 20 typists tries both of two keyboards. What is the main gain over using two separate groups?
    choices:
      - text: Practice and tiredness stop affecting the results
        explanation: Those are this design's weakness. Vary the order to balance them.
        mistake: Misreads repeated measures
      - text: Differences in skill between typists cancel out
        correct: true
        explanation: Each person is compared with themselves.
      - text: The 40 results count as 40 independent people
        explanation: Two results from one typist are linked, and must be analysed as a pair.
        mistake: Counts repeats as new information
      - text: The findings apply to a wider range of typists
        explanation: The design does not change who was sampled, so it cannot widen the population.
        mistake: Generalises beyond the data
    tags: [statistics]
    lesson: hypothesis-tests

  - id: order-effects
    question: >-
      Everyone in a study solves puzzles first in silence, then with music, and is faster the second time. What would
      best separate music from practice?
    choices:
      - text: Recruiting ten times as many participants
        explanation: All of them would still have had practice before the music.
        mistake: Expects more data to fix bias
      - text: Giving a random half of them the music first
        correct: true
        explanation: Practice then helps both conditions equally.
      - text: Analysing the two times as a pair for each person
        explanation: Pairing removes differences between people, not the effect of order.
        mistake: Misreads repeated measures
      - text: Requiring a stricter level of significance
        explanation: A practice effect is real, and can pass any level.
        mistake: Confuses bias with sampling noise
    tags: [statistics]
    lesson: hypothesis-tests

  - id: five-distinctions
    question: Which of these contrasts are stated the right way round?
    choices:
      - text: ROC plots use true negatives; precision-recall plots do not
        correct: true
        explanation: TN is in the denominator of the false positive rate.
      - text: Validation data makes choices; test data judges the result
        correct: true
        explanation: The test set has no say in development.
      - text: A sample is what you observed; a population is what you claim about
        correct: true
        explanation: Inference runs from the first to the second.
      - text: Precision divides by actual positives; recall by predicted ones
        explanation: "Reversed: precision divides by the predicted positives."
        mistake: Swaps precision and recall
      - text: Leakage is learning noise; overfitting is using forbidden data
        explanation: "Reversed: overfitting is learning noise."
        mistake: Confuses overfitting with leakage
    tags: [data-splits]
    lesson: distinctions
