title: Machine-learning glossary
description: >-
  Start here. Short lessons teach model evaluation from the beginning, and each term is then asked in both directions.
  Model-written: check anything that matters against your syllabus.

lessons:
  - id: predictions
    title: What is a prediction?
    text: |
      ## Cases and features

      A **prediction** is an estimate of something that you do not know yet, made
      from things that you do know. An estate agent who sees a flat and names its
      likely price is making one.

      Each thing that we predict for is a **case**, also called an instance or an
      example. A **data set** is a table with one row for each case.

      | Flat | Floor area | Bedrooms | Sale price |
      |---|---|---|---|
      | A | 40 m² | 1 | $150,000 |
      | B | 70 m² | 2 | $240,000 |

      A **feature** is a column that we predict from, such as floor area. The
      **target** is the column that we want to predict, here the sale price.

      ## Models and the ground truth

      A **model** is a rule that turns a case's features into a prediction. One
      model might say, “Allow $3,500 for each square metre.” For flat A it
      predicts 40 × 3,500 = 140,000 dollars.

      In **machine learning**, a computer works out the rule from past cases.

      Flat A really sold for $150,000. The answers that we accept as correct are
      the **ground truth**, and one such answer is often called a **label**.

      To **evaluate** a model is to compare its predictions with the ground truth.
      This course teaches you to do that without fooling yourself.

  - id: metrics
    title: Predicting categories and numbers
    text: |
      ## Two kinds of prediction

      In **regression**, a model predicts a number, such as a price.

      In **classification**, it predicts a category, such as “spam” or “genuine”.
      Each category is a **class**, and the model is a **classifier**. With only
      two classes, the task is called binary classification.

      A **metric** is a number that sums up how good the predictions are.
      **Regression metrics** measure how far the predicted numbers are from the
      true ones. **Classification metrics** measure how well cases are put into
      their classes.

      ## Your first metric

      **Accuracy** is the proportion of predictions that are correct.

      > accuracy = correct predictions / all predictions

      Suppose that a spam filter sorts 50 emails and gets 45 of them right. Its
      accuracy is 45/50 = 90%. The other 10% is its **error rate**.

      Accuracy is easy to understand, but it does not say which emails the filter
      got wrong. Later lessons add metrics that do.

      ## Positive and negative

      With two classes, the one that we want to detect is the **positive class**,
      and the other is the negative class. “Positive” does not mean good. For a
      spam filter, spam is positive.

      Most classifiers first give each case a **score**. Often it is a
      probability, from 0 for “certainly negative” to 1 for “certainly positive”.

      The **decision threshold** turns a score into a class. With a threshold of
      0.5, an email that scores 0.8 is predicted positive, and one that scores 0.3
      is predicted negative. We also say that the first email is **flagged**, or
      that it raises an alert.

  - id: learning
    title: How a model learns
    text: |
      ## Training sets the parameters

      A **linear model** multiplies each feature by a number and adds up the
      results, as in “price = 3,000 × area + 30,000”. The multiplier is called a
      **coefficient** or weight, and the added constant is the **intercept**.

      Numbers like these, which are learned from data, are **model parameters**.
      Finding them is called **training** or **fitting** the model, and the rows
      used for it are the **training set**.

      Training needs a way to tell better from worse. The **cost function**, also
      called the loss function, turns all the model's errors into one number, the
      **loss**. Training adjusts the parameters to make the loss small.

      ## Other kinds of model

      You need only a rough picture of these.

      - **Logistic regression** is a linear model whose result is turned into a
        probability. Despite its name, it is a classifier.
      - A **decision tree** asks questions such as “Is the area over 50 m²?”. Each
        question splits a group of cases, called a **node**, into two child nodes.
        The final nodes, or **leaves**, give the predictions.
      - A **random forest** averages the predictions of many trees.
      - A **neural network** has many layers of weights, which are adjusted a
        little at a time. One pass through the training set is an **epoch**.

      ## Hyperparameters are chosen by you

      Some settings must be fixed before training starts. One is a tree's maximum
      **depth**, which is how many questions it may ask in a row. Another is the
      number of trees in a forest.

      These settings are **hyperparameters**. Training does not learn them, so you
      try several values and compare the results. That is called **tuning**.

      To tell the two apart, ask who set the value. Training sets a parameter, and
      you set a hyperparameter.

      ## The aim is to do well on new cases

      The **population** is the whole group that you want to draw conclusions
      about, such as all the flats that will be sold in a city next year. The
      **sample** is the cases that you actually observed, such as 500 past sales.

      A model is trained on a sample, but it is used on the population. Its
      ability to do well on cases that it has never seen is **generalisation**.

      A good score on the training set does not show generalisation. A student who
      has memorised last year's answers can get full marks on last year's paper
      and still fail this year's.

  - id: splits
    title: Training, validation and test sets
    text: |
      ## Three sets with three jobs

      To measure generalisation, we **hold out** some rows, which means that we
      keep them out of training. A common split is 60%, 20% and 20%.

      | Set | Its job | How often it is used |
      |---|---|---|
      | Training set | To fit the parameters | As often as you like |
      | **Validation set** | To choose between options | Many times |
      | **Test set** | To estimate final performance | Once, at the end |

      The options include the kind of model, its features, its hyperparameters and
      its threshold. Checking a model on held-out rows to guide such choices is
      called **validation**. The test set takes no part in it.

      ## Holdout validation

      The simplest method is **holdout validation**. You divide the data once,
      train on one part, and score the model on the other part.

      It is quick. With few rows, however, the score depends a good deal on which
      rows happened to be held out.

      **Where sources differ.** Some books use “holdout set” for the validation
      set, and others use it for the test set. Ask what the rows were used for. If
      they guided a choice, they were a validation set.

      ## When a random split is not safe

      Rows are usually dealt into the sets at random. There are two exceptions.

      Several rows may come from the same person, device or organisation. A model
      could then score well just by recognising a patient whom it met in training.
      A **grouped split** keeps all of each patient's rows in one set.

      The task may be to forecast the future. After a random split, the model
      could learn from Friday's sales in order to predict Thursday's. A
      **time-aware split** trains on earlier rows and scores on later ones.

  - id: fit
    title: Overfitting and underfitting
    text: |
      ## Pattern and noise

      Data holds a real pattern and also **noise**, which is chance variation that
      will not be repeated in new cases.

      **Overfitting** means that a model has learned the noise in its training
      set. **Underfitting** means that it has not even learned the pattern. To
      tell them apart, compare two error rates.

      | Training error | Validation error | Diagnosis |
      |---|---|---|
      | 30% | 31% | Underfitting, as both are high |
      | 1% | 25% | Overfitting, as the gap is wide |
      | 6% | 8% | A good fit |

      ## Remedies

      A **flexible** or complex model, such as a deep tree, can follow almost any
      pattern, and so it can follow noise too. A simple model, such as a straight
      line, may be unable to follow the pattern at all.

      If a model underfits, make it more flexible or give it better features. If
      it overfits, make it simpler or give it more training rows.

      **Regularisation** is one way to make a model simpler. It adds a penalty for
      large weights to the cost function. The strength of the penalty is a
      hyperparameter, and too strong a penalty causes underfitting.

      ## Watch the validation loss

      The **validation loss** is the cost function measured on the validation set
      while training goes on.

      | Epoch | 5 | 10 | 20 | 40 |
      |---|---|---|---|---|
      | Training loss | 0.60 | 0.38 | 0.20 | 0.05 |
      | Validation loss | 0.62 | 0.45 | 0.53 | 0.78 |

      After epoch 10 the validation loss rises while the training loss falls, so
      the model is overfitting. **Early stopping** ends the training and keeps the
      model from epoch 10.

      **A common error.** Some notes say to stop where both losses are lowest.
      There is seldom such a point, so go by the validation loss alone.

  - id: flexibility
    title: Bias, variance and learning curves
    text: |
      ## Two sources of error

      Imagine training the same kind of model on three different samples, and
      asking each version to predict a value that is really 100.

      | Kind of model | Three predictions | Their mean (average) |
      |---|---|---|
      | Simple | 79, 80, 81 | 80 |
      | Flexible | 70, 100, 130 | 100 |

      The **bias** of a model is how far its average prediction is from the truth.
      The simple model is always about 20 too low, so it has high bias.

      The **variance** of a model is how much its predictions change from one
      training set to another. The flexible model has high variance.

      ## The trade-off

      High bias shows up as underfitting, and high variance as overfitting.

      Making a model more flexible usually lowers its bias and raises its
      variance. This is the **bias-variance trade-off**. The best model is the one
      with the lowest total error on new cases.

      > expected squared error = bias² + variance + noise

      An **ensemble** combines the predictions of several models, as a random
      forest does with trees. Their chance errors partly cancel, so averaging
      lowers the variance. It does not remove a bias that they all share.

      ## Learning curves

      A **learning curve** plots the training error and the validation error
      against the number of training rows. It shows whether more data would help.

      | Training rows | 100 | 1,000 | 10,000 |
      |---|---|---|---|
      | Model P, training error | 1% | 3% | 5% |
      | Model P, validation error | 30% | 18% | 10% |
      | Model Q, training error | 20% | 24% | 25% |
      | Model Q, validation error | 29% | 26% | 25% |

      P has high variance. Its gap is still closing, so more rows should help. Q
      has high bias. Its curves have met at a high error, so more rows will not.

  - id: rounds
    title: Cross-validation
    text: |
      ## Every row takes a turn

      With few rows, a single split can be lucky or unlucky. In k-fold
      **cross-validation**, you set the test set aside and cut the remaining rows
      into k equal parts. Each part is a **fold**, and k is often 5 or 10.

      Each round trains a new model on all the folds but one, and scores it on the
      fold that was held out. Here k is 3.

      | Round | Fold 1 | Fold 2 | Fold 3 | Accuracy |
      |---|---|---|---|---|
      | 1 | Score | Train | Train | 82% |
      | 2 | Train | Score | Train | 76% |
      | 3 | Train | Train | Score | 85% |

      ## The CV score

      The **CV score** is the mean of the scores from all the rounds. Ours scored
      82%, 76% and 85%, so the CV score is (82 + 76 + 85)/3 = 81 per cent.

      It is more reliable than the score from a single split, because every row
      has been scored once.

      **A common error.** Some notes say that a higher CV score is always better.
      That is true for accuracy, but for a loss or an error rate, lower is better.

      ## Two variants

      **Stratified cross-validation** gives every fold the same class proportions
      as the whole data set. It shuffles each class and deals it out evenly. With
      20 positives and 5 folds, each fold gets 20/5 = 4 positives.

      **Leave-one-out cross-validation** (LOOCV) makes every row a fold of its
      own, so 60 rows need 60 models. It suits small data sets, and it is too slow
      for large ones.

      **A common error.** Some notes call the leave-one-out estimate unbiased,
      meaning right on average. It is only nearly so, because each model is
      trained on one row fewer than the final model. It can also be noisy.

      ## Leaderboards

      In a machine-learning competition, you send in predictions for rows whose
      labels are hidden from you. The organisers score them and rank the entries
      on a leaderboard. Your result is your **LB score**.

      Usually a public leaderboard scores some of the hidden rows during the
      contest, and a private one scores the rest to decide the winners.

  - id: preparing
    title: Preprocessing and data leakage
    text: |
      ## Preparing the features

      Raw data is seldom ready for a model. **Preprocessing** is the work of
      getting it ready, and it has four common steps.

      - **Imputation** fills in missing values, often with the column's mean or
        its **median**, which is the middle value when they are sorted.
      - Scaling puts columns on a similar scale.
      - Encoding turns categories, such as towns, into numbers.
      - **Feature selection** decides which columns to keep.

      The tools for the first two steps are called an imputer and a scaler.

      ## Standardisation

      **Standardisation** is the usual kind of scaling. It subtracts the column's
      mean and divides by its **standard deviation**, which measures how far the
      values typically lie from their mean.

      If ages have a mean of 40 and a standard deviation of 10, then an age of 55
      becomes (55 − 40)/10 = 1.5. The whole column ends up with a mean of 0 and a
      standard deviation of 1.

      Notice that the 40 and the 10 were learned from data. Like a model, a
      preprocessing step is **fitted** to some rows. Applying it to rows
      afterwards is called **transforming** them.

      ## Data leakage

      **Data leakage** happens when a model is built with information that it will
      not have when it makes real predictions. It then looks better in evaluation
      than it is in use.

      If you fit a scaler before splitting the data, the test rows help to set its
      mean, and so they leak into training. Split first. Fit each step on the
      training set only, and use it unchanged on the other sets.

      A **pipeline** joins the preprocessing steps and the model into one object.
      In cross-validation, every step is then fitted afresh on each round's
      training folds.

  - id: cells
    title: The confusion matrix
    text: |
      ## Four possible outcomes

      A scanner checks parcels, and “damaged” is the positive class.

      - A **true positive** (TP) is a damaged parcel that is flagged.
      - A **false positive** (FP) is an intact parcel that is flagged. It is also
        called a false alarm.
      - A **false negative** (FN) is a damaged parcel that is not flagged. It is
        also called a miss.
      - A **true negative** (TN) is an intact parcel that is not flagged.

      The second word is what the model predicted. The first word says whether
      that prediction was right.

      ## Count them in a table

      A **confusion matrix** counts the cases for each combination of actual class
      and predicted class. Here is one for 200 parcels.

      | | Predicted damaged | Predicted intact | Total |
      |---|---|---|---|
      | **Actually damaged** | TP = 36 | FN = 12 | 48 |
      | **Actually intact** | FP = 24 | TN = 128 | 152 |
      | **Total** | 60 | 140 | 200 |

      The correct predictions are TP and TN, so the accuracy is (36 + 128)/200 =
      82.00%.

      Some books put the actual classes in the columns, so read the headings.

  - id: ratios
    title: Precision, recall, specificity and F1
    text: |
      ## Precision

      Our parcel scanner has TP = 36, FN = 12, FP = 24 and TN = 128.

      **Precision** asks, “Of the parcels that were flagged, how many were really
      damaged?” Its denominator, the number that we divide by, is the predicted
      positives.

      > precision = TP / (TP + FP) = 36/60 = 60.00%

      ## Recall

      **Recall** asks, “Of the parcels that were really damaged, how many were
      flagged?” Its denominator is the actual positives. Recall is also called
      **sensitivity** or the **true positive rate**.

      > recall = TP / (TP + FN) = 36/48 = 75.00%

      ## Specificity

      **Specificity**, or the true negative rate, asks, “Of the parcels that were
      really intact, how many were let through?” Its denominator is the actual
      negatives.

      > specificity = TN / (TN + FP) = 128/152 = 84.21%

      **A common error.** Some notes call specificity the opposite of sensitivity.
      It is the same idea applied to the other class. The two are measured on
      different cases, so they need not add up to 100%, and both can be high.

      ## The F1 score

      The **F1 score** combines precision and recall in one number. It is their
      **harmonic mean**, a kind of average that stays near the lower of the two.
      So F1 is high only when both are high.

      > F1 = 2 × precision × recall / (precision + recall)

      For our scanner, that is 2 × 0.60 × 0.75/(0.60 + 0.75) = 66.67%. You can get
      the same result straight from the counts.

      > F1 = 2TP / (2TP + FP + FN) = 72/108 = 66.67%

      The true negatives play no part in precision, recall or F1.

  - id: rates
    title: Error rates and predictive values
    text: |
      ## The two error rates

      Our parcel scanner has TP = 36, FN = 12, FP = 24 and TN = 128.

      The **false positive rate** (FPR) is the proportion of actual negatives that
      are wrongly flagged. It equals 1 − specificity.

      > FPR = FP / (FP + TN) = 24/152 = 15.79%

      The **false negative rate** (FNR) is the proportion of actual positives that
      are missed. It equals 1 − recall.

      > FNR = FN / (FN + TP) = 12/48 = 25.00%

      ## How far can you trust a prediction?

      Precision says how often a positive prediction is right, so it is also
      called the **positive predictive value**. The **negative predictive value**
      (NPV) says how often a negative prediction is right.

      > NPV = TN / (TN + FN) = 128/140 = 91.43%

      To keep all these metrics apart, remember what each one divides by.

      | Denominator | Proportion right | Proportion wrong |
      |---|---|---|
      | Actual positives | Recall | False negative rate |
      | Actual negatives | Specificity | False positive rate |
      | Predicted positives | Precision | 1 − precision |
      | Predicted negatives | NPV | 1 − NPV |

  - id: classes
    title: Class imbalance
    text: |
      ## When accuracy misleads

      **Class imbalance** means that one class is much more common than another.
      Suppose that 50 of 5,000 payments are fraudulent. The **prevalence**, or
      base rate, is the proportion of cases that are positive, here 50/5,000 = 1%.

      A model that predicts “negative” for every payment has an accuracy of
      4,950/5,000 = 99%, and yet its recall is 0.

      Such a deliberately simple model is a **baseline**. A real model's score
      means little until you have compared it with the baseline's score.

      ## Balanced accuracy

      **Balanced accuracy** is the mean of recall and specificity, so each class
      counts equally, however few cases it has.

      The baseline that always predicts “negative” has a recall of 0 and a
      specificity of 1. Its balanced accuracy is (0 + 1)/2 = 50%, which is no
      better than tossing a coin.

      A model with a recall of 0.70 and a specificity of 0.96 does far better, at
      (0.70 + 0.96)/2 = 83%, although its plain accuracy is lower.

      ## The Matthews correlation coefficient

      The **Matthews correlation coefficient** (MCC) uses all four cells of the
      confusion matrix. It is 1 when every prediction is right, 0 when the
      predictions are no better than chance, and −1 when every one is wrong.

      > MCC = (TP × TN − FP × FN) / √(the product of the four totals)

      The four totals are those of the two rows and the two columns. With TP = 36,
      FN = 12, FP = 24 and TN = 128, they are 48, 152, 60 and 140.

      The MCC is then (36 × 128 − 24 × 12)/√(48 × 152 × 60 × 140) = 0.55.

      If a model always gives the same answer, one total is zero, and its MCC is
      reported as 0 by convention.

  - id: scores
    title: ROC and precision-recall curves
    text: |
      ## Moving the threshold

      Two positive cases score 0.9 and 0.6, and three negative cases score 0.7,
      0.3 and 0.1. See what happens as the decision threshold comes down.

      | Threshold | Recall | False positive rate | Precision |
      |---|---|---|---|
      | 0.9 | 1/2 | 0/3 | 1/1 |
      | 0.7 | 1/2 | 1/3 | 1/2 |
      | 0.6 | 2/2 | 1/3 | 2/3 |
      | 0.1 | 2/2 | 3/3 | 2/5 |

      A lower threshold flags more cases. It finds more of the positives, but it
      also raises more false alarms, so precision usually falls.

      ## Two curves

      Each threshold gives one point on a graph, and the points form a curve.

      The **ROC curve** has the true positive rate (recall) on the vertical axis
      and the false positive rate on the horizontal axis. A perfect model reaches
      the top left corner, and random guessing follows the diagonal. ROC stands
      for receiver operating characteristic.

      The **precision-recall curve**, or PR curve, has precision on the vertical
      axis and recall on the horizontal axis. A perfect model reaches the top
      right corner, and random guessing gives a flat line at the prevalence. It is
      the more revealing curve when positives are rare.

      ## The area under the curve

      The **area under the ROC curve** (AUC) sums up the curve in one number. It
      is 1 for a perfect model and 0.5 for random guessing.

      It equals the probability that a random positive case scores higher than a
      random negative one. In our example there are 2 × 3 = 6 such pairs. The
      score 0.9 beats all three negatives and 0.6 beats two, so the AUC is (3 +
      2)/6 = 0.83.

      AUC depends only on the order of the scores. **Calibration** is the separate
      question of whether they are believable as probabilities. In a well
      calibrated model, about 70% of the cases that score 0.7 are positive.

  - id: costs
    title: When errors have different costs
    text: |
      ## Cost-sensitive accuracy

      Missing a disease is usually worse than ordering a needless check, but
      accuracy counts the two errors alike. **Cost-sensitive accuracy** multiplies
      each error count by its cost before working out accuracy.

      > (TP + TN) / (TP + TN + cost of FP × FP + cost of FN × FN)

      Take TP = 36, FN = 12, FP = 24 and TN = 128, which make 164 correct
      predictions. If a false positive costs 1 and a false negative costs 5, the
      result is 164/(164 + 1 × 24 + 5 × 12) = 66.13%. Plain accuracy is 82%.

      Books give several versions of this formula, so say which one you use.

      ## The F-beta score

      **A common error.** Some notes recommend F1 when the two errors have
      different costs. But F1 adds FP and FN together, so it treats them alike.

      The **F-beta score** lets you favour one side, with a weight called β
      (beta). A β above 1 favours recall, a β below 1 favours precision, and β = 1
      gives F1.

      > F-beta = (1 + β²) × precision × recall / (β² × precision + recall)

      With a precision of 0.60, a recall of 0.75 and β = 2, the F2 score is 5 ×
      0.60 × 0.75/(4 × 0.60 + 0.75) = 0.714. That is closer to the recall than the
      F1 score of 0.667 is.

  - id: evidence
    title: How a sample can mislead
    text: |
      ## Chance error

      A test set is a sample, so a score on it is only an estimate for the
      population. A model might score 82% on one sample of 100 cases, and 77% on
      another. This chance variation is **sampling uncertainty**.

      A larger sample reduces it. Writing the score with more decimal places does
      not.

      ## Systematic error

      A systematic error pushes the result the same way every time, so a larger
      sample does not cure it. In statistics, such an error is called a bias.

      **Selection bias** is about which cases got into the data. It arises when
      being included is related to the outcome. If mostly happy customers answer a
      survey, the sample does not represent the population.

      **Information bias** is about how values were recorded. It arises when
      measurements or labels are consistently wrong. If a scale always reads 2 kg
      low, every weight is too low, no matter who is weighed.

      ## The world changes

      Even a fair sample describes only the time and place that it came from.

      **Distribution shift** means that the cases a model meets in use differ from
      those it was trained and tested on. A model of shopping habits that was
      built in summer may do badly in December.

      A test score therefore holds only for conditions like those of the test set.
      Putting a model to real use is called **deployment**, and its performance
      needs checking afterwards too.

  - id: causes
    title: Correlation and causation
    text: |
      ## Moving together is not causing

      A **variable** is anything that can differ from case to case, such as age.

      Two variables show **correlation**, or association, when they tend to move
      together. On days when more soup is sold, more people slip on the pavement.

      **Causation** means that changing one variable would change the other.
      Banning soup would not prevent any falls, so this correlation is not
      causation.

      ## Confounding

      Icy weather makes people buy soup, and it also makes them slip. A third
      factor that affects both the supposed cause and the outcome is a
      **confounder**. The distortion that it produces is **confounding bias**.

      Data that merely records what happened is called observational, and it is
      always open to confounding.

      In a **randomised experiment**, chance decides who gets a treatment. No
      third factor can then affect who gets it, so a clear difference in the
      outcome is evidence of causation.

  - id: reports
    title: The classification report
    text: |
      ## One row for each class

      With several classes, treat each in turn as the positive class. A
      **classification report** lists the results, here for 100 vehicles.

      | Class | Precision | Recall | F1 | Support |
      |---|---|---|---|---|
      | Car | 0.90 | 0.96 | 0.93 | 75 |
      | Van | 0.75 | 0.60 | 0.67 | 20 |
      | Bus | 0.50 | 0.40 | 0.44 | 5 |

      **Support** is the number of cases that really belong to the class, which is
      TP + FN. It describes the data, and does not depend on the model.

      ## Three ways to average

      The recalls are 0.96, 0.60 and 0.40, and the supports are 75, 20 and 5.

      - The **macro average** is the plain mean, so every class counts equally. It
        is (0.96 + 0.60 + 0.40)/3 = 0.65.
      - The **weighted average** counts each class in proportion to its support.
        It is (0.96 × 75 + 0.60 × 20 + 0.40 × 5)/100 = 0.86.
      - The **micro average** adds up the counts of all the classes first, and
        then works out the metric once. The model found 72 cars, 12 vans and 2
        buses, so it is (72 + 12 + 2)/100 = 0.86.

      For recall, the last two both equal accuracy.

  - id: errors
    title: Regression errors
    text: |
      ## Residuals

      In regression, the error on one case is its **residual**.

      > residual = actual value − predicted value

      A positive residual means that the prediction was too low. The actual value
      is also called the observed value. Here are five journeys, in minutes.

      | Actual | 10 | 20 | 30 | 40 | 50 |
      |---|---|---|---|---|---|
      | Predicted | 11 | 19 | 32 | 37 | 40 |
      | Residual | −1 | 1 | −2 | 3 | 10 |

      ## Metrics from absolute values

      Positive and negative residuals would cancel out in a plain mean. One way to
      prevent that is to take their **absolute values**, dropping the signs.

      The absolute values of our residuals are 1, 1, 2, 3 and 10.

      - The **mean absolute error** (MAE) is their mean, which is (1 + 1 + 2 + 3 +
        10)/5 = 3.4 minutes.
      - The **median absolute error** is the middle one, which is 2 minutes.
      - The **max error** is the largest one, which is 10 minutes.

      ## Outliers

      An **outlier** is a value far from the others, like our 10. If it grew to
      100, the MAE would rise to 21.4, but the median would still be 2.

      **A common error.** Some notes call MAE robust to outliers. It is less
      affected than the metrics that come next, but it is still affected.

      ## Metrics from squares

      Squaring also removes the signs. Our residuals' squares are 1, 1, 4, 9 and
      100.

      The **mean squared error** (MSE) is their mean, which is (1 + 1 + 4 + 9 +
      100)/5 = 23. Squaring gives large errors much more weight, so the one
      outlier makes up most of this total.

      MSE is in squared units, here minutes squared. The **root mean squared
      error** (RMSE) is its square root, √23 = 4.80, which is in minutes again.

      For all five metrics, lower is better and 0 is perfect.

  - id: explained
    title: R² and the variance explained
    text: |
      ## How much do the values vary?

      Five journeys took 10, 20, 30, 40 and 50 minutes, so their mean is 30. A
      value's **deviation** is its difference from the mean. The squared
      deviations add up to the **total sum of squares** (TSS).

      > TSS = 400 + 100 + 0 + 100 + 400 = 1,000

      The variance of a set of values is their mean squared deviation, here
      1,000/5 = 200. Its square root is the standard deviation.

      A model's residuals on these journeys are −1, 1, −2, 3 and 10. Their squares
      add up to the **residual sum of squares** (RSS), which is 115.

      ## The coefficient of determination

      The **coefficient of determination**, R² (“R-squared”), is the proportion of
      the variance in the target that the model explains.

      > R² = 1 − RSS/TSS = 1 − 115/1,000 = 0.885

      So our model explains 88.5% of the variance. An R² of 1 is perfect, and 0 is
      no better than always predicting the mean.

      Exams often call the target the **dependent variable**, and the features the
      **independent variables** or predictors.

      ## The other formula for R²

      A **least-squares** fit is the linear model with the smallest possible RSS.
      Its **explained sum of squares** (ESS) adds up the squared deviations of its
      predictions from the mean.

      For such a fit, with an intercept and on its own training rows, TSS = ESS +
      RSS. So there R² = ESS/TSS, and it lies between 0 and 1. With an ESS of 80
      and a TSS of 100, R² is 80/100 = 0.8.

      **A common error.** Many notes say that R² always lies between 0 and 1. On
      new rows, or for other models, it is negative whenever the model does worse
      than predicting the mean. If an exam offers only “0 to 1”, it has the
      least-squares case in mind.

      ## Two relatives of R²

      The **explained variance score** is 1 − (variance of the residuals) /
      (variance of the target). Our residuals have a variance of 18.16, so it is 1
      − 18.16/200 = 0.909. Unlike R², it ignores an **offset**, which is an error
      that is the same for every case.

      **Adjusted R²** lowers R² for each feature used. For n rows and p features,
      it is 1 − (1 − R²)(n − 1)/(n − p − 1). With 5 rows and 2 features, ours is 1
      − 0.115 × 4/2 = 0.77.

      **A common error.** Some notes say that the explained variance score is
      adjusted for the number of features. That describes adjusted R².

  - id: impurity
    title: Entropy and information gain
    text: |
      ## A reminder about logarithms

      The **logarithm** to base 2 of a number, written log₂, is the power to which
      2 must be raised to give that number. So log₂ 8 is 3, log₂ 1 is 0, and log₂
      0.5 is −1.

      The **natural logarithm**, written ln, is the same idea with the base e,
      which is about 2.718.

      The logarithm of a probability is never above 0, and it falls steeply as the
      probability nears 0. The formulas that follow put a minus sign in front, to
      get a positive result.

      ## Entropy

      **Entropy** measures how mixed, or **impure**, a set of labels is. For each
      class, take its proportion p and work out −p × log₂ p. Then add the results.
      The unit is the **bit**. An even mix has the most entropy, and a pure set,
      with one class, has none.

      For a 75:25 mix, the logarithms are −0.415 and −2, so the entropy is 0.75 ×
      0.415 + 0.25 × 2 = 0.81 bits.

      | Mix | 50:50 | 75:25 | 90:10 | 100:0 |
      |---|---|---|---|---|
      | Bits | 1.00 | 0.81 | 0.47 | 0.00 |

      ## Information gain

      A decision tree looks for the question that best separates the classes. A
      split's **information gain** is the entropy of the parent node minus the
      mean entropy of its children, weighted by their numbers of cases.

      A node with 4 positives and 4 negatives has 1 bit. Suppose that it splits
      into children of 3:1 and 1:3. Each has half of the cases and 0.81 bits, so
      the gain is 1 − (0.5 × 0.81 + 0.5 × 0.81) = 0.19 bits.

      **Where sources differ.** Some notes say that the tree algorithms C4.5 and
      CART both use entropy. C4.5 does, but CART normally uses a similar measure
      called **Gini impurity**.

  - id: losses
    title: Cross-entropy and likelihood
    text: |
      ## Cross-entropy

      **Cross-entropy**, or log loss, is the usual cost function for a classifier.
      For each case, find the probability that the model gave to the true class,
      and take −ln of it. Then average over the cases.

      | Probability of the true class | 0.99 | 0.9 | 0.5 | 0.1 | 0.01 |
      |---|---|---|---|---|---|
      | Loss | 0.01 | 0.11 | 0.69 | 2.30 | 4.61 |

      A prediction that is confident and wrong is punished very heavily.

      ## How it differs from entropy

      A list of probabilities, one for each class, is a **probability
      distribution**. A model might predict cat 0.7, dog 0.2 and fox 0.1. If the
      picture shows a cat, the true distribution is cat 1, dog 0 and fox 0.

      Entropy describes one distribution by itself. Cross-entropy compares two,
      the predicted distribution and the true one.

      ## Binary cross-entropy

      With two classes, the model gives just one number, the probability p that
      the case is positive. The loss is then called **binary cross-entropy**. It
      is −ln p for a positive case, and −ln(1 − p) for a negative case.

      Suppose that a model gives p = 0.9 to each of two cases.

      1. The first case is positive, so its loss is −ln 0.9, or 0.11.
      2. The second is negative, so its loss is −ln 0.1, or 2.30.
      3. The binary cross-entropy is their mean, (0.11 + 2.30)/2 = 1.2.

      ## Maximum likelihood

      The **likelihood** of a parameter value is the probability of the observed
      data if that value were true. Suppose that a bent coin lands heads, heads,
      tails.

      - If its chance of heads is 0.5, the likelihood is 0.5 × 0.5 × 0.5 = 0.125.
      - If its chance of heads is 2/3, it is 2/3 × 2/3 × 1/3 = 0.148.

      **Maximum likelihood** chooses the value with the highest likelihood, here
      2/3.

      ## Likelihood and loss

      Logistic regression is trained by maximum likelihood. Its likelihood is the
      product of the probabilities that it gives to the true classes. Take −ln of
      that and divide by the number of cases, and you have the cross-entropy.

      **A common error.** Some notes present this as an alternative to minimising
      a loss. Maximising the likelihood is the same as minimising cross-entropy.

  - id: importance
    title: Feature importance
    text: |
      ## Permutation importance

      **Feature importance** is any measure of how much a trained model relies on
      each of its features.

      To find a feature's **permutation importance**, shuffle the values in its
      column and score the model again. Shuffling breaks the link between that
      feature and the target, so the score drops if the model relied on it.

      If accuracy falls from 0.90 to 0.75 when age is shuffled, the importance of
      age is 0.90 − 0.75 = 0.15. The method works for any kind of model, and the
      model is not trained again.

      ## Two other methods

      **Mean decrease in impurity** is for decision trees and forests. It adds up
      how much the splits on a feature reduced impurity during training, and
      averages that over the trees.

      **SHAP values** explain a single prediction. They divide the difference
      between that prediction and the average prediction among the features.

      Suppose that the average predicted price is 200 thousand dollars. A flat's
      SHAP values might be +50 for its area and −20 for its age, which together
      explain its prediction of 200 + 50 − 20 = 230 thousand.

      ## Redundancy

      **Redundancy** means that some of the data only repeats information that is
      already there. A column of weights in pounds is redundant beside the same
      weights in kilograms.

      It wastes time and memory. It also blurs feature importance, because the two
      columns share the credit.

      Redundancy can be useful, as when a second sensor covers for one that fails.
      **A common error** is to think that an exact copy strengthens the evidence.
      Only a separate measurement can do that.

  - id: likeness
    title: Similarity and distance
    text: |
      ## How alike are two things?

      Search engines, recommendation systems and clustering (putting similar cases
      into groups) all need a number for how alike two things are.

      A **similarity score** is higher when they are more alike. A **distance
      measure** is lower when they are more alike, and is 0 when they are
      identical.

      **A common error.** Some notes list distances among the similarity scores,
      and then say that higher means more alike. For a distance, it is the
      reverse.

      ## Distances between points

      A **vector** is a list of numbers, such as a case's features or the counts
      of each word in a document. You can picture it as a point, or as an arrow
      from zero to that point.

      The points (1, 2) and (4, 6) differ by 3 and by 4.

      - The **Euclidean distance** is the straight line between them. Square the
        differences, add, and take the square root: √(3² + 4²) = 5.
      - The **Manhattan distance** is the route along a grid of streets. Add the
        absolute differences: 3 + 4 = 7.

      ## The distance between two words

      The **edit distance** compares two pieces of text. It is the smallest number
      of insertions, deletions and substitutions of one character that turn one
      into the other. From “cart” to “cats” it is 2, since you can delete the “r”
      and add an “s”.

      ## Cosine similarity

      **Cosine similarity** compares the directions of two vectors. It is 1 for
      the same direction, 0 at right angles, and −1 for opposite directions. To
      find it for (3, 4) and (4, 3):

      1. Multiply matching entries and add, to get the **dot product**. It is 3 ×
         4 + 4 × 3 = 24.
      2. Find each vector's length, or **magnitude**. Both are √(3² + 4²) = 5.
      3. Divide the dot product by both lengths, to get 24/(5 × 5) = 0.96.

      **A common error.** Some notes say that a score of 1 means identical
      vectors. Length is ignored, so (3, 4) and (30, 40) score 1 too.

      ## Two more similarities

      The **Pearson correlation coefficient**, r, measures how closely pairs of
      values follow a straight line. It runs from −1 (a falling line) to 1 (a
      rising line). To find it, subtract each list's mean from its values, and
      take the cosine similarity of the results.

      The lists (1, 2, 3) and (1, 3, 2) become (−1, 0, 1) and (−1, 1, 0). Their
      dot product is 1 and each has length √2, so r is 1/(√2 × √2) = 0.5.

      **Jaccard similarity** compares two sets. Divide the number of items in both
      (the intersection) by the number in either (the union). The sets {a, b, c}
      and {b, c, d} share 2 of their 4 items, so it is 2/4 = 0.5.

  - id: tests
    title: Hypothesis tests
    text: |
      ## Could it be chance?

      A coin lands heads 9 times in 10 throws. Is it unfair, or was that luck? A
      **hypothesis test** answers questions of this kind.

      It starts from the **null hypothesis**, which says that there is no real
      effect. Here it says that the coin is fair. The opposite claim is the
      **alternative hypothesis**.

      The **p-value** is the probability of a result at least as extreme as ours,
      if the null hypothesis is true. Of the 1,024 equally likely ways for 10 fair
      throws to land, 22 have at least 9 heads or at least 9 tails. So the p-value
      is 22/1,024 = 0.021.

      ## Making the decision

      Before collecting the data, you choose a **significance level**, called
      alpha (α). It is usually 0.05 or 0.01.

      If the p-value is at or below alpha, you **reject** the null hypothesis, and
      the result is **statistically significant**. Otherwise you fail to reject
      it, which does not prove it true. (Some books say “below alpha”.)

      Our 0.021 is significant at 0.05, but not at 0.01.

      **A common error.** Some notes read the p-value as the probability that the
      result is due to chance. It is worked out by assuming the null hypothesis,
      so it cannot tell you how probable that hypothesis is.

      ## Two ways to be wrong

      | | The null is true | The null is false |
      |---|---|---|
      | **You reject it** | Type I error | Correct |
      | **You do not reject it** | Correct | Type II error |

      A **Type I error** is a false positive, in which you report an effect that
      is not there. When the null hypothesis is true, its probability is alpha.

      A **Type II error** is a false negative, in which you miss a real effect.
      **Statistical power** is the probability of detecting a real effect. If a
      Type II error has a probability of 0.2, the power is 1 − 0.2 = 0.8.

      ## Getting more power

      A larger sample gives more power, and so does a better design.

      A **repeated measures design** observes each participant under every
      condition, or at several times. To compare two keyboards, you would have
      each typist try both.

      Each person then serves as their own control. Differences between fast and
      slow typists cancel out, which makes the effect of the keyboard easier to
      see.

  - id: tables
    title: The chi-squared test
    text: |
      ## Are two categories related?

      A **categorical variable** holds a category, such as a customer's plan. A
      **contingency table** counts the cases for each combination of two of them.

      | | Renewed | Left | Total |
      |---|---|---|---|
      | **Monthly plan** | 20 | 30 | 50 |
      | **Yearly plan** | 40 | 10 | 50 |
      | **Total** | 60 | 40 | 100 |

      The **chi-squared test** (χ², said “kye squared”) asks whether the two are
      associated. Its null hypothesis is that they are **independent**, which
      means that knowing the plan tells you nothing about renewing.

      ## Compare observed and expected counts

      The counts in the table are the **observed** counts, or frequencies. A
      cell's **expected** count is what independence would give on average.

      > expected count = row total × column total / grand total

      On each plan we expect 50 × 60/100 = 30 to renew and 50 × 40/100 = 20 to
      leave. Every observed count is 10 away from its expected count.

      A **test statistic** is one number that says how far the data is from the
      null hypothesis. Here we add (observed − expected)² / expected over the
      cells.

      > χ² = 100/30 + 100/20 + 100/30 + 100/20 = 16.67

      ## Degrees of freedom

      A larger table has more cells to add up, so its statistic tends to be larger
      even by chance. The **degrees of freedom** allow for that. They are the
      number of cells that you could fill in freely once the totals are fixed.

      > degrees of freedom = (rows − 1) × (columns − 1)

      In our table, choosing one cell fixes the other three, and indeed (2 − 1) ×
      (2 − 1) = 1. A table with 3 rows and 4 columns has (3 − 1) × (4 − 1) = 6.

      ## Compare with the chi-squared distribution

      The **chi-squared distribution** says how large the statistic tends to be
      when the null hypothesis is true. Its **critical value** is the point that
      chance alone exceeds with probability alpha.

      | Degrees of freedom | 1 | 2 | 3 | 4 |
      |---|---|---|---|---|
      | Critical value at 0.05 | 3.84 | 5.99 | 7.81 | 9.49 |

      Our 16.67 is well above 3.84, so the p-value is below 0.05 and we reject
      independence. Plan and renewing are associated.

      The same statistic can compare one list of counts with stated proportions.
      That is a **goodness-of-fit** test, and k categories give it k − 1 degrees
      of freedom.

  - id: intervals
    title: Confidence intervals and the bootstrap
    text: |
      ## The standard error

      A score would come out a little differently on another test set. The
      **standard error** (SE) is the standard deviation of the score over all
      such samples. For a proportion p, such as accuracy, measured on n cases:

      > SE = √(p × (1 − p) / n)

      For an accuracy of 0.8 on 400 cases, it is √(0.8 × 0.2/400) = 0.02.

      For a mean, divide the sample's standard deviation by √n. Either way, four
      times as many cases give half the standard error.

      ## The confidence interval

      A **confidence interval** is a range of plausible values for the
      population. For a 95% interval from a large sample, go 1.96 standard
      errors either side of the estimate. That distance is the **margin of
      error**.

      Our margin is 1.96 × 0.02 = 0.039, so the interval runs from 0.8 − 0.039 =
      0.761 to 0.8 + 0.039 = 0.839.

      The 95% is the **confidence level**, and it describes the method. If you
      drew many samples, about 95% of their intervals would contain the true
      value. A higher level needs a wider interval.

      ## The bootstrap

      Many metrics, such as the F1 score, have no simple formula for the
      standard error. The **bootstrap** imitates drawing new samples instead.

      1. From your n test cases, draw n at random **with replacement**, so that
         a case can be drawn again. This is one **resample**.
      2. Work out the metric on the resample.
      3. Repeat this many times, say 1,000.

      The standard deviation of the 1,000 scores estimates the standard error.
      Cut off the lowest 25 and the highest 25, and the rest span a 95%
      **percentile interval**.

  - id: comparisons
    title: Comparing models, and making many tests
    text: |
      ## The paired t-test

      When two models are scored on the same data sets, their scores come in
      pairs. The **paired t-test** asks whether the mean of the differences is
      further from zero than chance would explain.

      > t = mean difference / (standard deviation of the differences / √n)

      On four data sets, model B beats model A by 1, 1, 1 and 5 points. The mean
      is 2 and the sample standard deviation is 2, so t is 2/(2/√4) = 2.

      With n − 1, or 3, degrees of freedom, the two-sided critical value at 0.05
      is 3.18. Our t is smaller, so the difference is not significant.

      ## McNemar's test

      When two classifiers label the same test cases, each is simply right or
      wrong on each case. **McNemar's test** uses only the cases on which just
      one of them is right. Call those two counts b and c.

      > χ² = (b − c)² / (b + c), with 1 degree of freedom

      If only A is right on 10 cases and only B on 25, the statistic is (10 −
      25)²/(10 + 25) = 6.43. That is above 3.84, so B is significantly more
      accurate at the 5% level.

      Some books subtract 1 from the size of b − c before squaring. That is a
      **continuity correction**, which this course does not use.

      ## Many tests

      Each test of a true null hypothesis may give a false positive, and the
      risks add up. This is the **multiple comparisons problem**. The
      probability of at least one is the **family-wise error rate**.

      Ten independent tests at 0.05 all avoid a false positive with probability
      0.95 to the power 10, or 0.60. So that rate is 1 − 0.60 = 0.40.

      The **Bonferroni correction** divides alpha by the number of tests.
      Judging each of the ten at 0.05/10 = 0.005 keeps the family-wise error
      rate at or below 0.05. The price is lower power.

  - id: tuning
    title: Searching for hyperparameters
    text: |
      ## Two ways to search

      **Grid search** takes a list of values for each hyperparameter, and scores
      every combination by cross-validation. With 4 depths and 3 penalties there
      are 4 × 3 = 12 combinations, and 5 folds make that 12 × 5 = 60 fits.

      **Random search** draws a fixed number of combinations by chance. Twelve
      draws can try twelve different depths, where the grid tried only four.
      That helps when few of the hyperparameters matter.

      Either way, the winner was partly lucky on those folds, so its CV score is
      too high.

      ## Nested cross-validation

      **Nested cross-validation** gives a fair score for the search and the
      model together. It has two loops.

      1. The **outer loop** holds out one fold.
      2. The **inner loop** runs the whole search, by cross-validation, on the
         remaining rows. The winner is refitted on those rows.
      3. That model is scored on the outer fold, which the search never saw.

      Report the mean of the outer scores. With 12 combinations, 5 inner folds
      and 3 outer folds, this takes 3 × (12 × 5 + 1) = 183 fits.

  - id: remedies
    title: Remedies for class imbalance
    text: |
      ## Change the weights

      A model trained on 900 negatives and 100 positives can keep its loss low
      while neglecting the positives. **Class weights** multiply each case's
      loss by a number that depends on its class. The usual “balanced” choice
      is:

      > weight = all cases / (number of classes × cases in this class)

      A positive gets 1,000/(2 × 100) = 5, and a negative gets 1,000/(2 × 900) =
      0.56. Each class now carries the same total weight.

      ## Change the rows

      The rare class is the **minority class**, and the common one is the
      **majority class**. **Resampling** changes how many rows each has.

      **Random oversampling** repeats minority rows. To match 900 negatives, our
      100 positives need 900 − 100 = 800 copies. Copies hold no new information,
      and a flexible model may memorise them.

      **Random undersampling** discards majority rows, here 800 of the 900.
      Training is quicker, but what those rows could teach is lost.

      ## Make new rows

      **SMOTE**, the synthetic minority oversampling technique, invents rows. It
      picks a minority case and one of its nearest minority neighbours, and
      makes a point a random part of the way from one to the other.

      A quarter of the way from (2, 10) to (6, 18), the first feature is 2 +
      0.25 × (6 − 2) = 3, and the second is 10 + 0.25 × (18 − 10) = 12.

      Resample only the training rows, after splitting. The validation and test
      sets must keep the prevalence that the model will meet in use.

  - id: ranks
    title: More on distance and correlation
    text: |
      ## Correlation of ranks

      A value's **rank** is its place in order, with 1 for the smallest.
      **Spearman's rank correlation** is the Pearson correlation of the ranks.
      It is 1 whenever y always rises with x, even along a curve. Such a
      relationship is called **monotonic**.

      With no ties, take the difference d between the ranks of each of the n
      pairs.

      > Spearman's correlation = 1 − 6 × (sum of d²) / (n × (n² − 1))

      The ranks (1, 2, 3, 4) and (1, 3, 2, 4) differ by 0, −1, 1 and 0. The
      squares add up to 2, which gives 1 − 6 × 2/(4 × (4² − 1)) = 0.8.

      ## Counting differences

      The **Hamming distance** between two sequences of the same length is the
      number of positions at which they differ. It suits features that are
      categories, or answers of yes and no.

      Compare 10110 with 11100. They differ in the second and fourth positions,
      so the distance is 2. Some software gives the proportion instead, which is
      2/5 = 0.4.

      Unlike the edit distance, it allows no insertions or deletions, so nothing
      can slide along into a better match.

  - id: plots
    title: Plots that check a model
    text: |
      ## Average precision

      **Average precision** (AP) sums up a precision-recall curve in one number.
      Go down the cases from the highest score. At each positive case, note the
      precision so far, and then take the mean of those precisions.

      Suppose that the order is positive, negative, positive, negative,
      negative. The precisions at the positives are 1/1 and 2/3, so AP is (1 +
      2/3)/2 = 0.83.

      A perfect ranking scores 1. Random guessing scores about the prevalence,
      which may be far below 0.5.

      ## Checking probabilities

      A **calibration curve**, or reliability diagram, groups cases by predicted
      probability. That goes on the horizontal axis, and the proportion that
      really were positive goes on the vertical axis. A well calibrated model
      follows the diagonal. Below it, the predictions are too high.

      The **Brier score** is the mean squared error of the probabilities, with
      each outcome written as 1 or 0. Lower is better.

      If a positive case gets 0.9 and a negative case gets 0.3, the errors are
      0.1 and 0.3, and the score is (0.1² + 0.3²)/2 = 0.05.

      ## Checking a regression

      A **residual plot** has the predictions on the horizontal axis and the
      residuals on the vertical axis. A case with an actual value of 47 and a
      prediction of 50 appears at a height of 47 − 50 = −3.

      - An even band around zero is what a good model leaves.
      - A curve means that the model has missed a non-linear relationship.
      - A band above or below zero means a systematic error.
      - A funnel means that the spread of the errors changes with the
        prediction. This is called **heteroscedasticity**.

cards:
  - id: feature
    term: Feature
    aliases:
      - features
      - predictor
      - input variable
      - independent variable
      - attribute
      - input feature
      - explanatory variable
      - covariate
      - predictor variable
    definition: >-
      A measured property of a case, such as age or floor area, that a model uses as an input to make its prediction.
    points:
      - It is a property of a case, or a column of the data
      - The model uses it as an input
    hint: It is one of the columns that you predict from.
    explanation: >-
      In a table of flats, floor area is a feature and the sale price is the target. A feature is only usable if its
      value is known at the moment of predicting.
    confused_with: [Model parameter, Hyperparameter, Ground truth]
    tags: [data-splits]
    lesson: predictions

  - id: ground-truth
    term: Ground truth
    aliases:
      - gold standard
      - true labels
      - gold labels
      - reference labels
      - actual labels
      - labels
      - true values
      - ground truth labels
      - actual values
    definition: >-
      The answers that are accepted as correct for a set of cases, and that a model's predictions are compared with.
    points:
      - It is the correct labels or values
      - Predictions are compared with it
    hint: Think of the answer sheet that predictions are marked against.
    explanation: >-
      It comes from measurements, records or people's judgement, so it can itself be wrong. An evaluation is only as
      trustworthy as these answers are.
    confused_with: [Feature, Population, Baseline]
    tags: [data-splits]
    lesson: predictions
    needs: [feature]

  - id: classification-metrics
    term: Classification metrics
    aliases: [classification metric, classifier metrics]
    definition: The family of measures that judge how well a model predicts categories, as opposed to numbers.
    points:
      - They measure a model's performance
      - They apply when the prediction is a category
    hint: Think of marking a spam filter.
    explanation: >-
      Accuracy is the simplest of them. Later lessons add others, which show what kind of errors a classifier makes.
    confused_with: [Regression metrics, Similarity score, Feature importance]
    tags: [classification-metrics]
    lesson: metrics

  - id: regression-metrics
    term: Regression metrics
    aliases: [regression metric]
    definition: The family of measures that judge how well a model predicts numbers, as opposed to categories.
    points:
      - They measure a model's performance
      - They apply when the prediction is a number
    hint: Think of marking a model of house prices.
    explanation: >-
      A predicted price is hardly ever exactly right, so these measure how far the predictions are from the true values.
      Later lessons teach them one by one.
    confused_with: [Classification metrics, Similarity score, Feature importance]
    tags: [regression-metrics]
    lesson: metrics

  - id: accuracy
    term: Accuracy
    aliases: [classification accuracy, accuracy score, overall accuracy]
    definition: The proportion of all predictions that are correct.
    points:
      - It counts the correct predictions
      - It divides by all predictions
    hint: It and the error rate add up to 100%.
    explanation: >-
      A model that gets 45 of 50 cases right scores 45/50 = 90%. This works well when the classes are about equally
      common. When one class is rare, a model can score highly without ever finding it.
    confused_with: [Precision, Balanced accuracy, Recall]
    tags: [classification-metrics]
    lesson: metrics

  - id: positive-class
    term: Positive class
    aliases: [positive label, class of interest]
    definition: The outcome that a yes-or-no model is meant to detect, such as fraud or disease.
    points:
      - It is the outcome that the model is meant to detect
      - It need not be the good outcome
    hint: For a spam filter, it is spam.
    explanation: >-
      The name does not mean that the outcome is good news. Always say which outcome it is before you count anything,
      because most metrics change if you choose the other one.
    confused_with: [True positive, Ground truth, Support]
    tags: [classification-metrics]
    lesson: metrics

  - id: threshold
    term: Decision threshold
    aliases: [threshold, classification threshold, cut-off, probability threshold, decision cut-off]
    definition: The score at or above which a classifier predicts that a case is positive.
    points:
      - It is a cut-off on the model's score
      - Cases at or above it are predicted positive
    hint: It is often set at 0.5.
    explanation: >-
      If it is 0.5, a case that scores 0.8 is flagged and one that scores 0.3 is not. Lowering it flags more cases, both
      rightly and wrongly.
    confused_with: [Significance level (alpha), Area under the ROC curve, Prevalence]
    tags: [thresholds]
    lesson: metrics
    needs: [positive-class]

  - id: training-set
    term: Training set
    aliases: [training data, train set, train, training, training split, train data, training dataset]
    definition: The part of the data from which a model learns its weights or rules.
    points:
      - It is a part of the data
      - The model's parameters are fitted to it
    hint: These are the rows that the model is fitted to.
    explanation: A score on these rows is usually too optimistic, because the model has already seen their answers.
    confused_with: [Validation set, Test set, Ground truth]
    tags: [data-splits]
    lesson: learning

  - id: parameter
    term: Model parameter
    aliases: [parameter, parameters, model parameters, learned parameter]
    definition: A value that is learned from the data during training, such as a coefficient of a linear model.
    points:
      - It is a value inside the model
      - Training learns it from the data
    hint: The weights of a neural network are examples.
    explanation: >-
      In “price = 3,000 × area + 30,000”, both numbers are parameters. A hyperparameter is different, because you set it
      before training starts.
    confused_with: [Hyperparameter, Feature, Decision threshold]
    tags: [data-splits]
    lesson: learning

  - id: hyperparameter
    term: Hyperparameter
    aliases: [hyperparameters, tuning parameter]
    definition: >-
      A setting that controls how a model learns and is chosen before training, such as the maximum depth of a tree.
    points:
      - It is a setting that controls how the model learns
      - It is chosen before training, not learned by it
    hint: You tune it, because training does not learn it.
    explanation: >-
      You choose one by trying several values and comparing them on rows that were kept out of training. That is called
      tuning.
    confused_with: [Model parameter, Feature, Cost function]
    tags: [data-splits]
    lesson: learning
    needs: [parameter]

  - id: cost-function
    term: Cost function
    aliases: [loss function, loss, cost, objective function, objective, error function]
    definition: >-
      The general name for a formula that turns a model's errors into one number, which training tries to minimise.
    points:
      - It measures the model's errors as one number
      - Training adjusts the parameters to minimise it
    hint: It tells training how badly the model is doing.
    explanation: >-
      It is also called the loss function. Training often minimises it by gradient descent, which changes the parameters
      in small steps, each in the direction that lowers the loss.
    confused_with: [Residual, Hyperparameter, Cost-sensitive accuracy]
    tags: [loss-functions]
    lesson: learning
    needs: [parameter]

  - id: population
    term: Population
    aliases: [target population, statistical population]
    definition: The whole group of cases that a conclusion is meant to apply to.
    points:
      - It is the whole group, observed or not
      - It is what the conclusion is about
    hint: An opinion poll asks a thousand voters in order to learn about this.
    explanation: >-
      It is set by the claim that you want to make, and not by the data that you have. For a model in use, it includes
      cases that have not happened yet.
    confused_with: [Sample, Ground truth, Test set]
    tags: [statistics]
    lesson: learning

  - id: sample
    term: Sample
    aliases: [statistical sample, data sample]
    definition: The cases that were actually observed, out of the wider group that a conclusion is about.
    points:
      - It is the cases that were observed
      - It is used to learn about a wider population
    hint: In an opinion poll, it is the thousand voters who were asked.
    explanation: >-
      It represents the population only if it was gathered fairly. Machine-learning texts also use this word for a
      single row.
    confused_with: [Population, Fold, Support]
    tags: [statistics]
    lesson: learning
    needs: [population]

  - id: generalisation
    term: Generalisation
    aliases:
      - generalization
      - generalisation performance
      - generalization performance
      - generalisation ability
      - generalization ability
    definition: A model's ability to do well on new cases that it did not see during training.
    points:
      - It is how well the model performs
      - The cases are new ones, not seen in training
    hint: It is the difference between understanding and memorising.
    explanation: You can estimate it only on rows that played no part in training the model or in choosing it.
    confused_with: [Regularisation, Overfitting, Validation]
    tags: [overfitting]
    lesson: learning
    needs: [training-set]

  - id: validation-set
    term: Validation set
    aliases: [validation data, development set, dev set, val set, validation split, validation dataset, validation]
    definition: >-
      The part of the data that is kept out of training and used repeatedly to choose between models, hyperparameters
      and thresholds.
    points:
      - It is not used to fit the parameters
      - It is used to choose models and settings
    hint: It is the second of the three parts.
    explanation: >-
      The option that wins on these rows has usually had some luck on them, so its score here is a little too
      optimistic.
    confused_with: [Test set, Training set, Ground truth]
    tags: [data-splits]
    lesson: splits
    needs: [training-set]

  - id: test-set
    term: Test set
    aliases: [test data, testing set, testing data, test, test split, test dataset, testing dataset]
    definition: >-
      The part of the data that is left untouched until every choice has been made, and is then used once to estimate
      final performance.
    points:
      - It is used neither for training nor for choosing
      - It is used once, at the end
      - It estimates performance on new cases
    hint: Think of the final exam, as opposed to the practice papers.
    explanation: >-
      If its score leads you to change the model, it has become a validation set. You would then need fresh rows for an
      honest final estimate.
    confused_with: [Validation set, Training set, Ground truth]
    tags: [data-splits]
    lesson: splits
    needs: [validation-set]

  - id: validation
    term: Validation
    aliases: [model validation, validating]
    definition: >-
      The general practice of checking a model during development, on rows that it was not trained on, in order to guide
      the next change.
    points:
      - The model is checked on rows that it was not trained on
      - It happens during development, to guide choices
    hint: The answer is an activity, not a set of rows.
    explanation: Because its results steer your choices, it does not replace the final evaluation on the test set.
    confused_with: [Generalisation, Regularisation, Calibration]
    tags: [data-splits]
    lesson: splits
    needs: [validation-set]

  - id: holdout
    term: Holdout validation
    aliases:
      - holdout
      - holdout method
      - train-validation split
      - training-validation split
      - train-test split
      - holdout split
    definition: A method that divides the data just once, trains the model on one part, and scores it on the other part.
    points:
      - The data is split only once
      - The model is trained on one part and scored on the other
    hint: It is the simplest way to keep some rows back.
    explanation: >-
      Some authors use “holdout set” for the validation set, and others for the test set. If the rows guide choices,
      they are a validation set. If they are scored once at the end, they are a test set.
    confused_with: [Cross-validation, Leave-one-out cross-validation, Stratified cross-validation]
    tags: [data-splits]
    lesson: splits
    needs: [training-set]

  - id: grouped-split
    term: Grouped split
    aliases:
      - group split
      - grouped splitting
      - group-wise split
      - group k-fold
      - grouped cross-validation
      - group-aware split
      - split by group
      - group-based split
    definition: A division of the data that keeps all the rows from one person, device or organisation on the same side.
    points:
      - Related rows, such as one patient's, stay together
      - It stops the model from scoring well by recognising them
    hint: You need it when each patient has several scans.
    explanation: >-
      Use it when the model must work for people or devices that it has never met. Otherwise it can score well just by
      recognising them.
    confused_with: [Stratified cross-validation, Time-aware split, Holdout validation]
    tags: [data-splits]
    lesson: splits
    needs: [holdout]

  - id: time-split
    term: Time-aware split
    aliases:
      - time-based split
      - temporal split
      - time split
      - time-series split
      - chronological split
      - out-of-time split
      - split by time
    definition: A division of the data in which every training row is earlier than every row used for scoring.
    points:
      - Earlier rows are used for training, and later rows for scoring
      - It stops the model from learning from the future
    hint: You need it for forecasting.
    explanation: >-
      A forecasting model knows only the past when it is in use. Shuffling the rows would let it learn from days that
      come after those it is scored on.
    confused_with: [Grouped split, Stratified cross-validation, Leave-one-out cross-validation]
    tags: [data-splits]
    lesson: splits
    needs: [holdout]

  - id: overfitting
    term: Overfitting
    aliases: [overfit, overtraining, high variance]
    definition: >-
      The problem in which a model learns the noise in its training data, so that it does well on that data and clearly
      worse on new data.
    points:
      - The model learns noise in the training data
      - It does well on the training data
      - It does worse on new data
    hint: Think of a student who memorises last year's answers.
    explanation: The remedies include a simpler model, regularisation, early stopping and more training data.
    confused_with: [Underfitting, Data leakage, Bias (of a model)]
    tags: [overfitting]
    lesson: fit
    needs: [generalisation]

  - id: underfitting
    term: Underfitting
    aliases: [underfit, high bias]
    definition: >-
      The problem in which a model fails to learn the real pattern, so that it does badly even on its training data.
    points:
      - The model is too simple to capture the pattern
      - It does badly on both training data and new data
    hint: Think of a straight line drawn through a curve.
    explanation: >-
      The usual causes are a model that is too simple, features that say too little, and too much regularisation. More
      rows of the same kind rarely help.
    confused_with: [Overfitting, Variance (of a model), Data leakage]
    tags: [overfitting]
    lesson: fit
    needs: [generalisation]

  - id: regularisation
    term: Regularisation
    aliases: [regularization, regularising, regularizing]
    definition: >-
      A technique that penalises a model's complexity during training, for instance by adding a penalty for large
      weights to the loss.
    points:
      - It penalises complexity, such as large weights
      - It reduces overfitting
    hint: It makes the model pay for being complicated.
    explanation: >-
      It reduces overfitting, but too much of it causes underfitting. Choose its strength on the validation set.
    confused_with: [Standardisation, Generalisation, Ensemble]
    tags: [overfitting]
    lesson: fit
    needs: [overfitting, cost-function]

  - id: validation-loss
    term: Validation loss
    aliases: [val loss, val_loss, validation error, dev loss]
    definition: The value of the cost function on held-out rows, which is tracked as training goes on.
    points:
      - It is the same loss that training minimises
      - It is measured on rows that are not trained on
      - A rise in it is a sign of overfitting
    hint: Its name says which rows are used and what is measured.
    explanation: >-
      If it keeps rising while the training loss falls, the model has begun to overfit. The two losses seldom reach
      their lowest points together.
    confused_with: [CV score, Residual, LB score]
    tags: [overfitting]
    lesson: fit
    needs: [validation-set]

  - id: early-stopping
    term: Early stopping
    aliases: [early stop, stopping early]
    definition: >-
      The technique of ending training once results on held-out rows no longer improve, and keeping the best model so
      far.
    points:
      - Training ends when the validation loss no longer improves
      - It prevents overfitting
    hint: Quit while you are ahead.
    explanation: When to stop is a choice, so it is made on the validation set and not on the test set.
    confused_with: [Holdout validation, Ensemble, Feature selection]
    tags: [overfitting]
    lesson: fit
    needs: [validation-loss]

  - id: bias
    term: Bias (of a model)
    aliases: [model bias, bias of the model, bias of a model, bias (of the model), bias (model)]
    definition: >-
      The systematic error that comes from a model's assumptions being too simple. It is the difference between the
      model's average prediction and the true value.
    points:
      - It is the error of the average prediction
      - It comes from assumptions that are too simple
      - When it is high, the model underfits
    hint: Think of arrows that land close together, but to one side of the bullseye.
    explanation: >-
      A straight line fitted to a curve is wrong in the same way whichever sample it is trained on. A more flexible
      model reduces this kind of error.
    confused_with: [Variance (of a model), Selection bias, Residual]
    tags: [overfitting]
    lesson: flexibility
    needs: [underfitting]

  - id: variance
    term: Variance (of a model)
    aliases: [model variance, variance of the model, variance of a model, variance (of the model), variance (model)]
    definition: >-
      The amount by which a model's predictions would change if it were trained on a different sample from the same
      population.
    points:
      - It is how much the predictions depend on the particular training set
      - When it is high, the model overfits
    hint: Think of arrows that are scattered widely around the bullseye.
    explanation: >-
      It is high for a flexible model with little data, and it shows up as overfitting. More data, regularisation and
      averaging several models all reduce it.
    confused_with: [Bias (of a model), Explained variance score, Residual]
    tags: [overfitting]
    lesson: flexibility
    needs: [overfitting]

  - id: bias-variance
    term: Bias-variance trade-off
    aliases: [bias/variance trade-off, bias-variance, bias-variance dilemma]
    definition: >-
      The principle that making a model more flexible tends to reduce its systematic error but to increase its
      sensitivity to the particular training set.
    points:
      - A more complex model has lower bias
      - A more complex model has higher variance
      - The aim is the lowest total error on new cases
    hint: One source of error goes down as the other goes up.
    explanation: >-
      The expected squared error is bias² + variance + noise. Aim for the lowest total, and not for the lowest value of
      either part.
    confused_with: [Regularisation, Generalisation, Early stopping]
    tags: [overfitting]
    lesson: flexibility
    needs: [bias, variance]

  - id: ensemble
    term: Ensemble
    aliases: [ensembles, ensembling, ensemble method, ensemble methods, ensemble learning, ensemble model]
    definition: A group of models whose predictions are combined into one, for instance by averaging or voting.
    points:
      - It is made of several models
      - Their predictions are combined
    hint: A random forest is an example.
    explanation: >-
      Averaging reduces variance most when the models make different errors, as the trees of a random forest do.
    confused_with: [Pipeline, Cross-validation, Macro average]
    tags: [overfitting]
    lesson: flexibility
    needs: [variance]

  - id: learning-curve
    term: Learning curve
    aliases: [learning curves, learning plot]
    definition: A plot of a model's training error and held-out error against the number of rows that it was trained on.
    points:
      - It shows training error and validation error
      - They are plotted against the amount of training data
      - It shows whether more data would help
    hint: You would draw one to decide whether to collect more data.
    explanation: >-
      A wide gap that is still closing means high variance, and more rows should help. Two curves that have met at a
      high error mean high bias. Some authors use the same name for a plot of loss against epochs.
    confused_with: [Validation loss, Early stopping, Bias-variance trade-off]
    tags: [overfitting]
    lesson: flexibility
    needs: [bias, variance]

  - id: cross-validation
    term: Cross-validation
    aliases: [CV, k-fold cross-validation, k-fold, k-fold CV, cross-validation (CV)]
    definition: >-
      A method that divides the data into k parts, scores the model on each part in turn after training on the others,
      and averages the results.
    points:
      - The data is divided into k folds
      - Each fold is held out in turn while the others train the model
      - The k scores are averaged
    hint: Every row takes a turn at being held out.
    explanation: >-
      It depends less on one lucky split than holdout validation does, but it must train k models. The test set stays
      outside the process.
    confused_with: [Holdout validation, Repeated measures design, Ensemble]
    tags: [cross-validation]
    lesson: rounds
    needs: [holdout]

  - id: fold
    term: Fold
    aliases: [folds, CV fold, cross-validation fold]
    definition: One of the k roughly equal parts of the data that take turns at being held out.
    points:
      - It is one of the k parts in cross-validation
      - It is held out once, and used for training in the other rounds
    hint: There are usually five or ten of them.
    explanation: >-
      With 1,000 rows and k = 5, each one has 200 rows. It is scored in one round and helps to train the model in the
      other four.
    confused_with: [Test set, Sample, Support]
    tags: [cross-validation]
    lesson: rounds
    needs: [cross-validation]

  - id: cv-score
    term: CV score
    aliases: [cross-validation score, cross-validated score, mean CV score, cross val score]
    definition: The average of a metric over all the held-out folds.
    points:
      - It is the mean of a metric over the folds
      - It estimates performance on new cases
    hint: It sums up all k rounds in one number.
    explanation: >-
      Higher is better if the metric is accuracy, but lower is better if it is a loss. Look at how much the folds differ
      from each other too.
    confused_with: [LB score, Validation loss, Macro average]
    tags: [cross-validation]
    lesson: rounds
    needs: [cross-validation]

  - id: stratified
    term: Stratified cross-validation
    aliases:
      - stratified
      - stratified CV
      - stratified k-fold
      - stratified k-fold cross-validation
      - stratification
      - stratified k-fold CV
    definition: >-
      A method that holds out each fold in turn, with the folds built so that each has the same class proportions as the
      whole data set.
    points:
      - Each fold has the same class proportions as the whole data set
      - It matters most when a class is rare
    hint: Its name comes from a word for layers.
    explanation: >-
      You group the rows by class, shuffle each class, and deal it out evenly among the folds. A rare class stays rare,
      but every fold gets its share.
    confused_with: [Grouped split, Leave-one-out cross-validation, Time-aware split]
    tags: [cross-validation]
    lesson: rounds
    needs: [cross-validation]

  - id: leave-one-out
    term: Leave-one-out cross-validation
    aliases: [LOOCV, LOO, leave-one-out, leave-one-out CV, LOO cross-validation, LOO CV]
    definition: >-
      A method that trains as many models as there are rows, and scores each model on the single row that it did not
      see.
    points:
      - Each row is held out by itself, in turn
      - It needs one model for each row, so it suits small data sets
    hint: It is what you get when k equals the number of rows.
    explanation: >-
      Its estimate is nearly unbiased, because each model is trained on almost all the data. It can be noisy, and it is
      slow on a large data set.
    confused_with: [Holdout validation, Stratified cross-validation, Permutation importance]
    tags: [cross-validation]
    lesson: rounds
    needs: [cross-validation]

  - id: lb-score
    term: LB score
    aliases: [leaderboard score, LB, leaderboard, public leaderboard score]
    definition: >-
      The result by which a competition ranks your predictions, computed on rows whose labels the organisers keep
      hidden.
    points:
      - It ranks the entries on a competition's leaderboard
      - It is computed on hidden test data
    hint: Think of the table of rankings in a contest.
    explanation: >-
      The public leaderboard usually uses some of the hidden rows, and the final, private one uses the rest. If you tune
      your model to the public one, you overfit to its rows.
    confused_with: [CV score, Validation loss, Baseline]
    tags: [cross-validation]
    lesson: rounds

  - id: preprocessing
    term: Preprocessing
    aliases: [data preprocessing, data preparation]
    definition: >-
      The work of turning raw data into inputs for a model, such as filling in missing values, scaling numbers and
      encoding categories.
    points:
      - It turns raw data into inputs for a model
      - Examples are imputation, scaling and encoding
    hint: It is the general name for what happens before the model sees the data.
    explanation: >-
      Fit any step that learns from data on the training set only. Then apply it unchanged to the validation and test
      sets.
    confused_with: [Pipeline, Regularisation, Calibration]
    tags: [leakage]
    lesson: preparing

  - id: imputation
    term: Imputation
    aliases: [imputing, impute, missing value imputation, data imputation]
    definition: The step of filling in missing values with estimates, such as the column's median.
    points:
      - It fills in missing values
      - It uses an estimate, such as the mean or median
    hint: You need it when some cells of the table are blank.
    explanation: >-
      The median is learned from data, so take it from the training set and use that same value everywhere else.
    confused_with: [Standardisation, Feature selection, Regularisation]
    tags: [leakage]
    lesson: preparing
    needs: [preprocessing]

  - id: standardisation
    term: Standardisation
    aliases:
      - standardization
      - standard scaling
      - z-score scaling
      - z-score normalisation
      - z-score normalization
      - z-scoring
    definition: >-
      The step of rescaling a column so that its values have a mean of 0 and a spread of 1, measured by their typical
      deviation from the mean.
    points:
      - It subtracts the mean
      - It divides by the standard deviation
    hint: The results are also called z-scores.
    explanation: >-
      Subtract the mean and divide by the standard deviation, both taken from the training set. The test rows will then
      not have a mean of exactly 0, and that is correct.
    confused_with: [Imputation, Regularisation, Calibration]
    tags: [leakage]
    lesson: preparing
    needs: [preprocessing]

  - id: feature-selection
    term: Feature selection
    aliases: [variable selection, selecting features]
    definition: The step of deciding which input columns to keep and which to drop.
    points:
      - It chooses which features the model will use
      - It must be done on training data only
    hint: It leaves the table with fewer columns.
    explanation: >-
      It learns from the data, and often from the labels. It must therefore be repeated inside each round of
      cross-validation.
    confused_with: [Feature importance, Selection bias, Imputation]
    tags: [features]
    lesson: preparing
    needs: [feature]

  - id: leakage
    term: Data leakage
    aliases: [leakage, leak, data leak, information leakage]
    definition: >-
      The problem in which a model is built with information that it will not have when it makes real predictions, so
      that its evaluation looks too good.
    points:
      - The model gets information that is unavailable at prediction time
      - Its evaluation is then too optimistic
    hint: Think of a student who has glimpsed the exam paper.
    explanation: >-
      Typical causes are a feature that is derived from the target, records from the future, and scaling or selecting
      features before the data is split.
    confused_with: [Overfitting, Information bias, Distribution shift]
    tags: [leakage]
    lesson: preparing
    needs: [test-set]

  - id: pipeline
    term: Pipeline
    aliases: [pipelines, ML pipeline, machine-learning pipeline, model pipeline]
    definition: >-
      A single object that chains the preprocessing steps and the model, so that they are always fitted together on the
      same rows.
    points:
      - It joins the preprocessing steps and the model
      - Each step is fitted on training rows only, which prevents leakage
    hint: The data flows through it from one step to the next.
    explanation: >-
      In cross-validation, every step is fitted afresh on each round's training folds. It cannot protect you from a
      leaky feature or a badly chosen split.
    confused_with: [Ensemble, Cross-validation, Fold]
    tags: [leakage]
    lesson: preparing
    needs: [leakage]

  - id: true-positive
    term: True positive
    aliases: [TP, true positives, hit]
    definition: A case that has the condition being looked for, and that the model correctly flags.
    points:
      - The case is actually positive
      - The model predicts positive
    hint: Ask what the model predicted, and then whether it was right.
    explanation: >-
      A spam email that is sent to the spam folder is one. The second word is what the model predicted, and the first
      says that it was right.
    confused_with: [False positive, True negative, False negative]
    tags: [classification-metrics]
    lesson: cells
    needs: [positive-class]

  - id: false-positive
    term: False positive
    aliases: [FP, false positives, false alarm]
    definition: A case that does not have the condition being looked for, but that the model wrongly flags.
    points:
      - The case is actually negative
      - The model predicts positive
    hint: Ask what the model predicted, and then whether it was right.
    explanation: A genuine email that is sent to the spam folder is one. It is also called a false alarm.
    confused_with: [False negative, True positive, True negative]
    tags: [classification-metrics]
    lesson: cells
    needs: [positive-class]

  - id: false-negative
    term: False negative
    aliases: [FN, false negatives, miss]
    definition: A case that has the condition being looked for, but that the model fails to flag.
    points:
      - The case is actually positive
      - The model predicts negative
    hint: Ask what the model predicted, and then whether it was right.
    explanation: A spam email that reaches the inbox is one. It is also called a miss.
    confused_with: [False positive, True negative, True positive]
    tags: [classification-metrics]
    lesson: cells
    needs: [positive-class]

  - id: true-negative
    term: True negative
    aliases: [TN, true negatives, correct rejection]
    definition: A case that does not have the condition being looked for, and that the model correctly leaves unflagged.
    points:
      - The case is actually negative
      - The model predicts negative
    hint: Ask what the model predicted, and then whether it was right.
    explanation: A genuine email that reaches the inbox is one. The model predicted negative, and it was right.
    confused_with: [False negative, True positive, False positive]
    tags: [classification-metrics]
    lesson: cells
    needs: [positive-class]

  - id: confusion-matrix
    term: Confusion matrix
    aliases: [error matrix, confusion table]
    definition: A table that counts the cases for every combination of actual class and predicted class.
    points:
      - It is a table of actual classes against predicted classes
      - With two classes, it holds TP, FP, FN and TN
    hint: It shows which classes the model mixes up.
    explanation: >-
      Read the headings, because layouts differ. The Python library scikit-learn puts the actual classes in rows, with 0
      before 1, so its top left cell is TN.
    confused_with: [Classification report, ROC curve, Support]
    tags: [classification-metrics]
    lesson: cells
    needs: [true-positive, false-positive, false-negative, true-negative]

  - id: precision
    term: Precision
    aliases: [positive predictive value, PPV, precision score]
    definition: The proportion of the cases predicted positive that are actually positive.
    points:
      - It counts the true positives
      - It divides by all predicted positives, TP + FP
    hint: It is about how far you can trust an alert.
    explanation: >-
      The formula is TP / (TP + FP). It tells you how far you can trust an alert. It is undefined when the model
      predicts no positives at all.
    confused_with: [Recall, Specificity, Accuracy]
    tags: [classification-metrics]
    lesson: ratios
    needs: [true-positive, false-positive]

  - id: recall
    term: Recall
    aliases: [sensitivity, true positive rate, TPR, hit rate, recall score, detection rate]
    definition: The proportion of the actual positive cases that the model correctly predicts as positive.
    points:
      - It counts the true positives
      - It divides by all actual positives, TP + FN
    hint: It is high when few real cases are missed.
    explanation: >-
      The formula is TP / (TP + FN). It tells you how many of the real cases the model finds. Sensitivity and true
      positive rate are other names for the same thing.
    confused_with: [Precision, Specificity, Accuracy]
    tags: [classification-metrics]
    lesson: ratios
    needs: [true-positive, false-negative]

  - id: specificity
    term: Specificity
    aliases: [true negative rate, TNR, selectivity]
    definition: The proportion of the actual negative cases that the model correctly predicts as negative.
    points:
      - It counts the true negatives
      - It divides by all actual negatives, TN + FP
    hint: It is high when healthy people seldom get a false alarm.
    explanation: >-
      The formula is TN / (TN + FP). It is the recall of the negative class. It is not the opposite of sensitivity,
      because the two are measured on different cases and both can be high.
    confused_with: [Recall, Negative predictive value, False positive rate]
    tags: [classification-metrics]
    lesson: ratios
    needs: [true-negative, false-positive]

  - id: f1
    term: F1 score
    aliases: [F1, F-1, F-1 score, F-score, F-measure, F1 measure]
    definition: The harmonic mean of precision and recall, with the two weighted equally.
    points:
      - It combines precision and recall
      - It is their harmonic mean, so it is high only when both are
    hint: Its name is a letter and a digit.
    explanation: >-
      The formula is 2 × precision × recall / (precision + recall), or 2TP / (2TP + FP + FN). It counts a false negative
      and a false positive alike, so it does not reflect unequal costs.
    confused_with: [Balanced accuracy, F-beta score, Accuracy]
    tags: [classification-metrics]
    lesson: ratios

  - id: fpr
    term: False positive rate
    aliases: [FPR, fall-out, false alarm rate]
    definition: The proportion of the cases without the condition that the model wrongly flags.
    points:
      - It counts the false positives
      - It divides by all actual negatives, FP + TN
    hint: Which cell holds the cases that are wrongly flagged?
    explanation: >-
      The formula is FP / (FP + TN), which equals 1 − specificity. Do not confuse it with 1 − precision, which divides
      by the predicted positives.
    confused_with: [False negative rate, Specificity, Precision]
    tags: [classification-metrics]
    lesson: rates
    needs: [false-positive, specificity]

  - id: fnr
    term: False negative rate
    aliases: [FNR, miss rate]
    definition: The proportion of the cases with the condition that the model fails to flag.
    points:
      - It counts the false negatives
      - It divides by all actual positives, FN + TP
    hint: Which cell holds the cases that are missed?
    explanation: >-
      The formula is FN / (FN + TP), which equals 1 − recall. It divides by the actual positives, and not by the
      predicted negatives.
    confused_with: [False positive rate, Recall, Negative predictive value]
    tags: [classification-metrics]
    lesson: rates
    needs: [false-negative, recall]

  - id: npv
    term: Negative predictive value
    aliases: [NPV]
    definition: The proportion of the cases predicted negative that are actually negative.
    points:
      - It counts the true negatives
      - It divides by all predicted negatives, TN + FN
    hint: It is the counterpart of precision for the other class.
    explanation: >-
      The formula is TN / (TN + FN). It tells you how far you can trust a negative result, just as precision does for a
      positive result.
    confused_with: [Specificity, Precision, False negative rate]
    tags: [classification-metrics]
    lesson: rates
    needs: [true-negative, false-negative]

  - id: class-imbalance
    term: Class imbalance
    aliases:
      - imbalance
      - imbalanced data
      - imbalanced classes
      - unbalanced classes
      - unbalanced data
      - imbalanced dataset
      - skewed classes
      - data imbalance
    definition: The situation in which one label is far more common in the data than another.
    points:
      - One class is much rarer than another
      - It makes accuracy misleading
    hint: Think of 10 frauds among 1,000 payments.
    explanation: >-
      Accuracy can then hide total failure on the rare class. Look at the class counts, the confusion matrix, and the
      recall and precision of each class.
    confused_with: [Selection bias, Distribution shift, Support]
    tags: [class-imbalance]
    lesson: classes
    needs: [accuracy]

  - id: prevalence
    term: Prevalence
    aliases: [base rate, class prior]
    definition: The proportion of all cases that are actually positive.
    points:
      - It counts the actual positives, TP + FN
      - It divides by all cases
    hint: Doctors use this word for how common a disease is.
    explanation: >-
      The formula is (TP + FN) / all cases, and it is also called the base rate. It describes the data, and does not
      depend on the model.
    confused_with: [Precision, Support, Recall]
    tags: [class-imbalance]
    lesson: classes
    needs: [positive-class]

  - id: baseline
    term: Baseline
    aliases: [baseline model, dummy model, dummy classifier, naive baseline, baseline classifier, null model]
    definition: >-
      A deliberately simple model, such as one that always predicts the most common class, that a real model ought to
      beat.
    points:
      - It is a deliberately simple model
      - A real model's score is compared with its score
    hint: It is the starting point for a comparison.
    explanation: An accuracy of 96% is no achievement if always predicting the most common class would score 97%.
    confused_with: [Ground truth, Null hypothesis, Ensemble]
    tags: [class-imbalance]
    lesson: classes

  - id: balanced-accuracy
    term: Balanced accuracy
    aliases: [balanced accuracy score, macro recall]
    definition: The arithmetic mean of recall and specificity.
    points:
      - It is the mean of recall and specificity
      - Each class counts equally, however rare it is
    hint: It gives each class an equal say.
    explanation: >-
      A model that always gives the same answer scores 50%, however rare the positives are. With more than two classes,
      it is the mean of their recalls.
    confused_with: [F1 score, Accuracy, Cost-sensitive accuracy]
    tags: [class-imbalance]
    lesson: classes

  - id: mcc
    term: Matthews correlation coefficient
    aliases: [MCC, Matthews correlation, Matthews, phi coefficient, Matthew's correlation coefficient]
    definition: >-
      A score from −1 to 1 that is built from all four cells of the confusion matrix, and is 0 when the predictions are
      unrelated to the labels.
    points:
      - It uses all four cells of the confusion matrix
      - It is 1 for perfect predictions, 0 for chance and −1 for always wrong
    hint: It is named after a person, and usually shortened to three letters.
    explanation: >-
      It is high only if the model does well on both classes, so it suits imbalanced data. If the model always gives the
      same answer, the denominator is zero and the score is reported as 0.
    confused_with: [F1 score, Balanced accuracy, Area under the ROC curve]
    tags: [class-imbalance]
    lesson: classes

  - id: roc-curve
    term: ROC curve
    aliases: [ROC, receiver operating characteristic, receiver operating characteristic curve, ROC plot]
    definition: >-
      A plot with one point for each decision threshold, which shows the true positive rate on the vertical axis and the
      false positive rate on the horizontal axis.
    points:
      - It plots recall (TPR) against the false positive rate
      - Each point comes from a different threshold
    hint: Its name comes from the operators of radar receivers.
    explanation: >-
      The top left corner is perfect, and the diagonal is random guessing. Each rate is measured within one actual
      class, so the plot does not show how rare the positives are.
    confused_with: [Precision-recall curve, Area under the ROC curve, Confusion matrix]
    tags: [thresholds]
    lesson: scores

  - id: auc
    term: Area under the ROC curve
    aliases:
      - AUC
      - ROC AUC
      - AUC-ROC
      - AUROC
      - area under ROC curve
      - area under the curve
      - area under curve
      - c-statistic
      - area under the receiver operating characteristic curve
      - AUC score
      - ROC AUC score
      - area under ROC
      - AUC-ROC curve
      - ROC AUC curve
    definition: >-
      A summary of a classifier over all thresholds. It equals the probability that a random positive case gets a higher
      score than a random negative case.
    points:
      - It sums up performance over all thresholds
      - It is the chance that a positive scores higher than a negative
      - It is 1 for a perfect model and 0.5 for random guessing
    hint: It is one number, measured from a graph.
    explanation: >-
      A perfect ranking scores 1, and random guessing scores 0.5. A tie counts as half. It does not choose a threshold
      for you, and it takes no account of the costs of errors.
    confused_with: [Accuracy, Precision-recall curve, P-value]
    tags: [thresholds]
    lesson: scores
    needs: [roc-curve]

  - id: pr-curve
    term: Precision-recall curve
    aliases: [PR curve, PR, precision-recall, precision/recall curve, PRC, P-R curve]
    definition: >-
      A plot of the proportion of alerts that are correct against the proportion of actual positives that are found,
      with one point for each decision threshold.
    points:
      - It plots precision against recall
      - Each point comes from a different threshold
      - It is most useful when positives are rare
    hint: Name the two proportions.
    explanation: >-
      True negatives play no part in it, so it exposes false alarms when positives are rare. Random guessing gives a
      precision equal to the prevalence.
    confused_with: [ROC curve, Area under the ROC curve, F1 score]
    tags: [thresholds]
    lesson: scores
    needs: [precision, recall]

  - id: calibration
    term: Calibration
    aliases: [probability calibration, calibrated, model calibration]
    definition: >-
      The degree to which predicted probabilities match how often things really happen, so that about 70% of the cases
      given 0.7 turn out positive.
    points:
      - It is about predicted probabilities
      - They should match the observed frequencies
    hint: The same word is used for checking a measuring instrument.
    explanation: >-
      A model can put the cases in perfect order, and so have an AUC of 1, while its probabilities are far too high or
      too low.
    confused_with: [Area under the ROC curve, Accuracy, Standardisation]
    tags: [thresholds]
    lesson: scores
    needs: [threshold]

  - id: cost-sensitive-accuracy
    term: Cost-sensitive accuracy
    aliases: [cost-weighted accuracy]
    definition: >-
      A version of the proportion of correct predictions in which each kind of error is weighted by the harm that it
      does.
    points:
      - It is accuracy with the errors weighted by their costs
      - It is used when false positives and false negatives cost different amounts
    hint: It puts a price on each error.
    explanation: >-
      One common formula multiplies FP and FN by their costs and then works out accuracy as usual. Books differ, so
      state your formula, or simply compare total costs.
    confused_with: [Balanced accuracy, F1 score, Matthews correlation coefficient]
    tags: [thresholds]
    lesson: costs
    needs: [accuracy]

  - id: f-beta
    term: F-beta score
    aliases: [F-beta, Fβ, Fβ score, F-beta measure]
    definition: A harmonic mean of precision and recall with an adjustable weight that favours one over the other.
    points:
      - It is a weighted harmonic mean of precision and recall
      - A β above 1 favours recall, and a β below 1 favours precision
    hint: The weight is written as a Greek letter.
    explanation: >-
      The formula is (1 + β²) × precision × recall / (β² × precision + recall). F2 favours recall, F0.5 favours
      precision, and β = 1 gives the F1 score.
    confused_with: [F1 score, Weighted average, Balanced accuracy]
    tags: [thresholds]
    lesson: costs
    needs: [f1]

  - id: sampling-uncertainty
    term: Sampling uncertainty
    aliases:
      - sampling error
      - sampling variability
      - sampling variation
      - sampling noise
      - random error
      - random sampling error
    definition: The chance variation in an estimate that comes from having observed some cases and not others.
    points:
      - Another sample would give a different estimate
      - It is due to chance, and shrinks as the sample grows
    hint: It is the luck of the draw.
    explanation: >-
      Four times as many independent cases roughly halve it. Printing more decimal places does nothing to reduce it.
    confused_with: [Selection bias, Information bias, Distribution shift]
    tags: [statistics]
    lesson: evidence
    needs: [sample]

  - id: selection-bias
    term: Selection bias
    aliases: [sampling bias, sample selection bias, selection]
    definition: >-
      The systematic distortion that arises when a case's chance of being included depends on the outcome being studied.
    points:
      - Whether a case is included depends on the outcome
      - The sample does not represent the population
    hint: The trouble is who got into the data.
    explanation: >-
      A survey that is answered mainly by delighted customers has it. Gathering more cases in the same way does not cure
      it.
    confused_with: [Information bias, Confounding bias, Sampling uncertainty]
    tags: [statistics]
    lesson: evidence
    needs: [sample, population]

  - id: information-bias
    term: Information bias
    aliases: [measurement bias, misclassification bias, observation bias, information, measurement error]
    definition: The systematic distortion that arises when measurements, labels or records are consistently inaccurate.
    points:
      - Measurements or labels are recorded wrongly
      - The error is systematic, not random
    hint: The right people were studied, but the wrong values were written down.
    explanation: >-
      A scale that always reads 2 kg low causes it. Random errors tend to average out over many cases, but this error
      does not.
    confused_with: [Selection bias, Confounding bias, Data leakage]
    tags: [statistics]
    lesson: evidence
    needs: [ground-truth]

  - id: distribution-shift
    term: Distribution shift
    aliases: [dataset shift, data shift, domain shift, data drift, drift, distributional shift, distribution drift]
    definition: >-
      A difference between the cases that a model meets in use and the cases that it was trained and tested on.
    points:
      - The data in use differs from the data used to build the model
      - The test score may no longer hold
    hint: The world has moved on since the data was gathered.
    explanation: >-
      New customers, sensors, seasons or rules can all cause it. A test score holds only for conditions like those of
      the test set.
    confused_with: [Overfitting, Data leakage, Sampling uncertainty]
    tags: [statistics]
    lesson: evidence
    needs: [generalisation]

  - id: correlation
    term: Correlation
    aliases: [association, statistical association, correlated]
    definition: A tendency of two variables to move together, whatever the reason.
    points:
      - Two variables tend to move together
      - It does not show that one causes the other
    hint: Soup sales and falls on ice have this relationship.
    explanation: >-
      It can be enough to make good predictions. It does not show what would happen if you changed one of the variables.
    confused_with: [Causation, Confounding bias, Redundancy]
    tags: [statistics]
    lesson: causes

  - id: causation
    term: Causation
    aliases: [causality, causal effect, cause and effect, causal relationship]
    definition: The relationship in which changing one variable would produce a change in another.
    points:
      - Changing one variable would change the other
      - A correlation alone does not establish it
    hint: A switch and its lamp have this relationship.
    explanation: >-
      A randomised experiment is the most direct evidence for it. A model that predicts well does not establish it.
    confused_with: [Correlation, Confounding bias, Feature importance]
    tags: [statistics]
    lesson: causes
    needs: [correlation]

  - id: confounding
    term: Confounding bias
    aliases: [confounding, confounder, confounding variable, confounding factor, confound]
    definition: >-
      The systematic distortion that arises when a third factor influences both the supposed cause and the outcome.
    points:
      - A third factor affects both the supposed cause and the outcome
      - It distorts the association between them
    hint: Think of what icy weather does to soup sales and falls.
    explanation: >-
      Icy weather raises both soup sales and falls, so soup seems to cause falls. Assigning the treatment at random
      guards against this.
    confused_with: [Selection bias, Information bias, Data leakage]
    tags: [statistics]
    lesson: causes
    needs: [correlation, causation]

  - id: classification-report
    term: Classification report
    aliases: [classification_report]
    definition: A table with a row for each class, which gives its precision, recall, F1 score and number of cases.
    points:
      - It has a row for each class
      - It gives precision, recall, F1 and support
    hint: It is a summary of metrics, not a table of counts.
    explanation: >-
      It usually ends with averages over the classes. Read the rows first, because an average can hide a class that the
      model never finds.
    confused_with: [Confusion matrix, Precision-recall curve, Macro average]
    tags: [classification-metrics]
    lesson: reports

  - id: support
    term: Support
    aliases: [class support, support count, support (in classification report)]
    definition: The number of evaluated cases that actually belong to a given class.
    points:
      - It is the number of actual cases of a class
      - It describes the data, not the model's performance
    hint: It is the last column of a classification report.
    explanation: >-
      It equals TP + FN for that class. A small value warns you that the class's scores rest on very few cases.
    confused_with: [Prevalence, Recall, True positive]
    tags: [classification-metrics]
    lesson: reports
    needs: [classification-report]

  - id: macro-average
    term: Macro average
    aliases: [macro, macro avg, macro averaging, macro mean]
    definition: A summary of the scores of several classes in which each class counts equally, however few cases it has.
    points:
      - It is the plain mean of the classes' scores
      - Every class counts equally
    hint: It ignores the support of each class.
    explanation: A rare class with a poor score pulls it down just as much as a common class would.
    confused_with: [Weighted average, Micro average, CV score]
    tags: [classification-metrics]
    lesson: reports
    needs: [classification-report]

  - id: weighted-average
    term: Weighted average
    aliases: [weighted, weighted avg, weighted averaging, support-weighted average, weighted mean]
    definition: >-
      A summary of the scores of several classes in which each class counts in proportion to its number of cases.
    points:
      - It is a mean of the classes' scores
      - Each class counts in proportion to its support
    hint: Each score is multiplied by its support.
    explanation: The large classes dominate it, so it can hide failure on a small class. For recall, it equals accuracy.
    confused_with: [Macro average, Micro average, Balanced accuracy]
    tags: [classification-metrics]
    lesson: reports
    needs: [support]

  - id: micro-average
    term: Micro average
    aliases: [micro, micro avg, micro averaging]
    definition: >-
      A summary that first adds up the TP, FP and FN counts of all the classes, and then computes the metric once from
      those totals.
    points:
      - The counts of all the classes are added up first
      - The metric is computed once, from the totals
    hint: It works at the small scale of single cases, not of classes.
    explanation: When each case has exactly one label, micro-averaged precision, recall and F1 all equal accuracy.
    confused_with: [Macro average, Weighted average, CV score]
    tags: [classification-metrics]
    lesson: reports
    needs: [confusion-matrix]

  - id: residual
    term: Residual
    aliases: [residuals, prediction error, residual error]
    definition: The actual value of one case minus the value that the model predicted for it.
    points:
      - It is the error on a single case
      - It is the actual value minus the predicted value
    hint: It is what is left over after the prediction.
    explanation: >-
      If a journey takes 50 minutes and the model predicted 40, it is 50 − 40 = 10. A positive value means that the
      prediction was too low.
    confused_with: [Mean absolute error, Bias (of a model), Variance (of a model)]
    tags: [regression-metrics]
    lesson: errors

  - id: mae
    term: Mean absolute error
    aliases: [MAE, L1 loss, MAE (mean absolute error)]
    definition: The average of the absolute differences between the predicted and the actual values.
    points:
      - It takes the absolute value of each residual
      - It averages them
      - It is in the same units as the target
    hint: The signs are dropped, and nothing is squared.
    explanation: >-
      It is in the same units as the target, and lower is better. An outlier affects it less than it affects MSE, but
      more than it affects the median absolute error.
    confused_with: [Median absolute error, Root mean squared error, Mean squared error]
    tags: [regression-metrics]
    lesson: errors
    needs: [residual]

  - id: median-absolute-error
    term: Median absolute error
    aliases: [MedAE, MdAE]
    definition: The middle value when the absolute differences between the predicted and the actual values are sorted.
    points:
      - It takes the absolute value of each residual
      - It takes the middle one, so outliers barely affect it
    hint: Which kind of average is the middle value?
    explanation: >-
      It barely reacts to a few huge errors. That helps when they come from bad records, and it misleads when they are
      real.
    confused_with: [Mean absolute error, Max error, Root mean squared error]
    tags: [regression-metrics]
    lesson: errors
    needs: [residual]

  - id: max-error
    term: Max error
    aliases: [maximum error, maximum absolute error, max absolute error, worst-case error]
    definition: The largest absolute difference between any prediction and its actual value.
    points:
      - It is the largest absolute residual
      - It matters when a single bad error is dangerous
    hint: It reports the worst case.
    explanation: >-
      It reports the worst case, which matters where safety is at stake. It covers only the cases that were measured, so
      a future error can be larger.
    confused_with: [Root mean squared error, Median absolute error, Mean absolute error]
    tags: [regression-metrics]
    lesson: errors
    needs: [residual]

  - id: mse
    term: Mean squared error
    aliases: [MSE, mean square error, L2 loss, MSE (mean square error)]
    definition: The average of the squared differences between the predicted and the actual values.
    points:
      - It squares each residual
      - It averages the squares
      - It is sensitive to outliers
    hint: Its name lists the steps in reverse order.
    explanation: >-
      One error of 10 counts as much as a hundred errors of 1, so it is sensitive to outliers. Its units are the
      target's units squared.
    confused_with: [Root mean squared error, Mean absolute error, Coefficient of determination (R²)]
    tags: [regression-metrics]
    lesson: errors
    needs: [residual]

  - id: rmse
    term: Root mean squared error
    aliases: [RMSE, root mean square error, RMS error, RMSD]
    definition: >-
      The result of squaring the residuals, averaging them, and then undoing the squaring, so that it is in the same
      units as the target.
    points:
      - It is the square root of the MSE
      - It is in the same units as the target
    hint: Its name lists the three steps in reverse order.
    explanation: >-
      It is the square root of the MSE. It is never below the MAE, and a wide gap between the two points to a few large
      errors.
    confused_with: [Mean squared error, Mean absolute error, Max error]
    tags: [regression-metrics]
    lesson: errors
    needs: [mse]

  - id: r-squared
    term: Coefficient of determination (R²)
    aliases: [R², R-squared, R-square, R2 score, R-squared score]
    definition: >-
      The proportion of the variance in the target that a regression model explains. It is 1 minus the residual sum of
      squares divided by the total sum of squares.
    points:
      - It is the proportion of the target's variance that the model explains
      - It is 1 for a perfect fit, and 0 for predicting the mean
    hint: It is usually written as one letter with a power.
    explanation: >-
      RSS is the residual sum of squares, and TSS is the total sum of squares. For a least-squares fit with an
      intercept, on its training rows, it also equals ESS/TSS and lies between 0 and 1. Otherwise it can be negative.
    confused_with: [Explained variance score, Adjusted R², Correlation]
    tags: [regression-metrics]
    lesson: explained
    needs: [mse]

  - id: explained-variance
    term: Explained variance score
    aliases: [explained variance, EVS]
    definition: >-
      A measure of fit that compares the spread of the residuals with the spread of the target, and so ignores a
      constant offset in the predictions.
    points:
      - It is 1 − (variance of the residuals) / (variance of the target)
      - Unlike R², it ignores a constant offset
    hint: It is the relative of R² that forgives predictions that are all 10 too high.
    explanation: >-
      It equals R² when the residuals have a mean of zero, and it is higher otherwise. Despite what some notes say, it
      is not adjusted for the number of features.
    confused_with: [Coefficient of determination (R²), Adjusted R², Variance (of a model)]
    tags: [regression-metrics]
    lesson: explained
    needs: [r-squared]

  - id: adjusted-r-squared
    term: Adjusted R²
    aliases: [adjusted R-squared, adj R2, adjusted coefficient of determination]
    definition: >-
      A measure of a regression's fit that includes a penalty for each extra feature, so that adding a useless one can
      lower it.
    points:
      - It is R² with a penalty for the number of features
      - Adding a useless feature can lower it
    hint: It is a corrected version of a better-known metric.
    explanation: >-
      For n rows and p features, it is 1 − (1 − R²)(n − 1) / (n − p − 1). It is needed because plain R² on the training
      rows never falls when a least-squares fit gains a feature.
    confused_with: [Explained variance score, Coefficient of determination (R²), Regularisation]
    tags: [regression-metrics]
    lesson: explained
    needs: [r-squared]

  - id: entropy
    term: Entropy
    aliases: [Shannon entropy, information entropy]
    definition: >-
      A measure of the uncertainty or impurity in a set of labels. It is zero when they all belong to one class, and
      greatest when the classes are equally common.
    points:
      - It measures uncertainty or impurity
      - It is 0 for a pure set, and highest for an even mix
    hint: Physics uses the same word for disorder.
    explanation: >-
      Add up −p × log₂ p over the classes, where p is each class's proportion. An even mix of two classes has 1 bit.
      Decision trees use it to choose their splits.
    confused_with: [Cross-entropy, Information gain, Variance (of a model)]
    tags: [loss-functions]
    lesson: impurity

  - id: information-gain
    term: Information gain
    aliases: [info gain, IG, entropy reduction]
    definition: >-
      The reduction in entropy from a tree's node to its children, with each child weighted by its number of cases.
    points:
      - It is the fall in entropy that a split achieves
      - The children are weighted by their numbers of cases
    hint: It is what you learn by asking the question at a node.
    explanation: >-
      A tree prefers the split for which it is highest. A split whose children are as mixed as their parent has a gain
      of 0.
    confused_with: [Entropy, Cross-entropy, Permutation importance]
    tags: [loss-functions]
    lesson: impurity

  - id: cross-entropy
    term: Cross-entropy
    aliases:
      - cross-entropy loss
      - categorical cross-entropy
      - CE
      - multiclass log loss
      - log loss
      - negative log-likelihood
      - NLL
    definition: >-
      A loss, for any number of classes, that measures how far the predicted probability distribution is from the true
      one. It is the average of −ln of the probability given to the correct class.
    points:
      - It compares the predicted probabilities with the true labels
      - It is −ln of the probability given to the correct class, averaged
      - It is the usual loss for classification
    hint: It compares two distributions, where a related term describes only one.
    explanation: >-
      Minimising it is the same as maximising the likelihood of the labels. Libraries often call it log loss, however
      many classes there are.
    confused_with: [Entropy, Maximum likelihood, Information gain]
    tags: [loss-functions]
    lesson: losses
    needs: [cost-function, entropy]

  - id: binary-cross-entropy
    term: Binary cross-entropy
    aliases:
      - log loss
      - logistic loss
      - BCE
      - binary log loss
      - binary cross-entropy loss
      - logarithmic loss
      - negative log-likelihood
      - NLL
    definition: >-
      The usual cost function for yes-or-no predictions. If p is the predicted probability of yes, it is the average of
      −ln p for each yes and −ln(1 − p) for each no.
    points:
      - It is the loss for classification with two classes
      - It compares predicted probabilities with the actual labels
      - It punishes confident wrong predictions most
    hint: Its name starts with a word for “two”.
    explanation: >-
      It is also called log loss. Giving the true outcome a probability of 0.5 costs 0.69, but giving it 0.01 costs
      4.61.
    confused_with: [Entropy, Mean squared error, Maximum likelihood]
    tags: [loss-functions]
    lesson: losses
    needs: [cross-entropy]

  - id: maximum-likelihood
    term: Maximum likelihood
    aliases: [maximum likelihood estimation, MLE, max likelihood, maximum likelihood estimate]
    definition: The principle of choosing the parameter values under which the observed data would be most probable.
    points:
      - It is a way of choosing parameter values
      - It picks those that make the observed data most probable
    hint: After 7 heads in 10 throws, it estimates the chance of heads as 0.7.
    explanation: >-
      Logistic regression is trained in this way. It is not an alternative to minimising a loss, because for a
      classifier it gives the same model as minimising cross-entropy.
    confused_with: [P-value, Regularisation, Calibration]
    tags: [loss-functions]
    lesson: losses
    needs: [parameter]

  - id: feature-importance
    term: Feature importance
    aliases: [variable importance, feature importances]
    definition: The general name for any score of how much a model relies on each of its inputs.
    points:
      - It is a score for each feature
      - It says how much the model's predictions rely on that feature
    hint: The answer is the whole family, not one method.
    explanation: >-
      The methods include permutation importance, mean decrease in impurity, SHAP values, and the coefficients of a
      linear model on standardised features. They all describe the model, and none shows causation.
    confused_with: [Feature selection, Correlation, Information gain]
    tags: [features]
    lesson: importance

  - id: permutation-importance
    term: Permutation importance
    aliases: [permutation feature importance, permutation, mean decrease in accuracy]
    definition: >-
      The drop in a trained model's score when the values in one column are shuffled and the other columns are left
      alone.
    points:
      - One feature's values are shuffled
      - The drop in the model's score is measured
      - It works for any kind of model
    hint: Its name uses a mathematician's word for a rearrangement.
    explanation: >-
      It works for any kind of model and needs no retraining. Two columns that hold the same information can both look
      unimportant, because each covers for the other.
    confused_with: [Mean decrease in impurity, SHAP values, Leave-one-out cross-validation]
    tags: [features]
    lesson: importance
    needs: [feature-importance]

  - id: impurity-decrease
    term: Mean decrease in impurity
    aliases:
      - MDI
      - mean decrease impurity
      - Gini importance
      - impurity-based importance
      - impurity importance
      - mean decrease in Gini
      - mean decrease Gini
    definition: >-
      A ranking of a forest's features by how well the splits on each one separated the training labels, averaged over
      the trees.
    points:
      - It is a feature importance for trees and forests
      - It adds up how much each feature's splits reduced impurity
    hint: A good split makes the nodes purer.
    explanation: >-
      The library scikit-learn gives it as `feature_importances_`. It is computed on the training rows, and it favours
      columns with many distinct values.
    confused_with: [Permutation importance, SHAP values, Entropy]
    tags: [features]
    lesson: importance
    needs: [feature-importance, entropy]

  - id: shap
    term: SHAP values
    aliases: [SHAP, SHAP value, Shapley values, Shapley value, Shapley additive explanations]
    definition: >-
      Amounts, one for each feature, that together account for the difference between one prediction and the average
      prediction.
    points:
      - They explain a single prediction
      - They divide its difference from the average prediction among the features
    hint: The name is a four-letter abbreviation.
    explanation: >-
      The idea comes from game theory, where it divides a prize fairly among the players. Averaging their absolute
      values over many rows gives an overall ranking of the features.
    confused_with: [Permutation importance, Mean decrease in impurity, Residual]
    tags: [features]
    lesson: importance
    needs: [feature-importance]

  - id: redundancy
    term: Redundancy
    aliases: [redundant features, redundant, feature redundancy, data redundancy, redundant data]
    definition: The presence of columns or rows that only repeat information that is already held elsewhere in the data.
    points:
      - Information is duplicated or unnecessary
      - It wastes resources, but it can protect against failure
    hint: Think of weight in pounds beside weight in kilograms.
    explanation: >-
      It wastes time and blurs feature importance. A second, separate sensor can cover for a noisy or failed one, but an
      exact copy adds no evidence.
    confused_with: [Data leakage, Confounding bias, Overfitting]
    tags: [features]
    lesson: importance

  - id: similarity-score
    term: Similarity score
    aliases: [similarity, similarity measure, similarity metric]
    definition: The general name for any number that grows as two items become more alike.
    points:
      - It measures how alike two items are
      - A higher value means more alike
    hint: The answer is the whole family, not one formula.
    explanation: >-
      Cosine similarity, Jaccard similarity and the Pearson correlation coefficient are examples. They are used in
      search, clustering and recommendation.
    confused_with: [Distance measure, Feature importance, CV score]
    tags: [features]
    lesson: likeness

  - id: distance
    term: Distance measure
    aliases: [distance, distance metric, distance function, dissimilarity]
    definition: The general name for any number that is zero for identical items and grows as they become less alike.
    points:
      - It measures how different two items are
      - It is 0 for identical items, and lower means more alike
    hint: The answer is the whole family, not one formula.
    explanation: >-
      Euclidean, Manhattan and edit distance are examples. They run in the opposite direction to a similarity score.
    confused_with: [Similarity score, Residual, Cosine similarity]
    tags: [features]
    lesson: likeness

  - id: euclidean-distance
    term: Euclidean distance
    aliases: [Euclidean, L2 distance, straight-line distance]
    definition: The square root of the sum of the squared differences between the coordinates of two points.
    points:
      - It is the straight line between two points
      - It is the square root of the sum of the squared differences
    hint: It is named after a Greek geometer.
    explanation: >-
      The points (1, 2) and (4, 6) differ by 3 and 4, so it is √(9 + 16) = 5. It is what a ruler would measure.
    confused_with: [Manhattan distance, Edit distance, Cosine similarity]
    tags: [features]
    lesson: likeness
    needs: [distance]

  - id: manhattan-distance
    term: Manhattan distance
    aliases: [Manhattan, L1 distance, city block distance, taxicab distance]
    definition: The sum of the absolute differences between the coordinates of two points.
    points:
      - It takes the absolute difference along each axis
      - It adds them up
    hint: Think of walking along a grid of streets.
    explanation: >-
      The points (1, 2) and (4, 6) differ by 3 and 4, so it is 3 + 4 = 7. It is never shorter than the Euclidean
      distance.
    confused_with: [Euclidean distance, Edit distance, Cosine similarity]
    tags: [features]
    lesson: likeness
    needs: [distance]

  - id: edit-distance
    term: Edit distance
    aliases: [Levenshtein distance, Levenshtein]
    definition: >-
      The smallest number of single-character insertions, deletions and substitutions that turn one piece of text into
      another.
    points:
      - It compares two pieces of text
      - It counts the fewest insertions, deletions and substitutions needed
    hint: A spelling checker uses it to suggest corrections.
    explanation: >-
      From “cart” to “cats” it is 2, because you can delete the “r” and add an “s”. Unlike a count of letters, it takes
      their order into account.
    confused_with: [Euclidean distance, Manhattan distance, Jaccard similarity]
    tags: [features]
    lesson: likeness
    needs: [distance]

  - id: cosine-similarity
    term: Cosine similarity
    aliases: [cosine, cos similarity, cos sim]
    definition: >-
      A measure of how alike two vectors are that depends only on the angle between them. It is their dot product
      divided by both of their magnitudes.
    points:
      - It compares the directions of two vectors, and ignores their lengths
      - It is the dot product divided by the product of the lengths
      - It runs from −1 to 1
    hint: It is named after a function in trigonometry.
    explanation: >-
      It is 1 for the same direction, 0 at right angles, and −1 for opposite directions. A score of 1 does not mean that
      the vectors are equal, since (1, 2) and (10, 20) score 1.
    confused_with: [Jaccard similarity, Distance measure, Correlation]
    tags: [features]
    lesson: likeness
    needs: [similarity-score]

  - id: pearson
    term: Pearson correlation coefficient
    aliases: [Pearson correlation, Pearson, Pearson's r, Pearson r, Pearson's correlation coefficient]
    definition: >-
      A number from −1 to 1 that measures how closely the paired values of two variables follow a straight line.
    points:
      - It measures a straight-line relationship between two variables
      - It runs from −1 to 1, and 0 means no such relationship
    hint: It is written r, and named after a statistician.
    explanation: >-
      Subtract each variable's mean from its values, and take the cosine similarity of the results. It can be 0 for
      variables that are strongly related along a curve.
    confused_with: [Cosine similarity, Matthews correlation coefficient, Jaccard similarity]
    tags: [features]
    lesson: likeness
    needs: [correlation, cosine-similarity]

  - id: jaccard
    term: Jaccard similarity
    aliases:
      - Jaccard
      - Jaccard index
      - Jaccard coefficient
      - intersection over union
      - IoU
      - Jaccard score
      - Jaccard similarity coefficient
    definition: >-
      The number of items that two sets share, divided by the number of items that are in at least one of them.
    points:
      - It compares two sets
      - It is the size of their intersection divided by the size of their union
    hint: It is named after a botanist who compared lists of species.
    explanation: >-
      It is 0 for sets with nothing in common, and 1 for equal sets. The sets {a, b, c} and {b, c, d} score 2/4 = 0.5.
    confused_with: [Cosine similarity, Distance measure, Correlation]
    tags: [features]
    lesson: likeness
    needs: [similarity-score]

  - id: null-hypothesis
    term: Null hypothesis
    aliases: [null, H0, the null]
    definition: >-
      The default claim, usually that there is no effect or no association, which a statistical test assumes and then
      looks for evidence against.
    points:
      - It says that there is no effect or association
      - A test assumes it, and looks for evidence against it
    hint: For a coin, it says that the coin is fair.
    explanation: A test either rejects it or fails to reject it. Failing to reject it does not show that it is true.
    confused_with: [Baseline, Significance level (alpha), P-value]
    tags: [statistics]
    lesson: tests

  - id: p-value
    term: P-value
    aliases: [p, p val, probability value, P]
    definition: The probability, if the null hypothesis is true, of a result at least as extreme as the one observed.
    points:
      - It assumes that the null hypothesis is true
      - It is the probability of a result at least as extreme as the observed one
      - A small one is evidence against the null hypothesis
    hint: It is computed from the data, and not chosen in advance.
    explanation: >-
      A small one is evidence against the null hypothesis. It is not the probability that the null hypothesis is true,
      and it does not measure the size of an effect.
    confused_with: [Significance level (alpha), Statistical power, Type I error]
    tags: [statistics]
    lesson: tests

  - id: alpha
    term: Significance level (alpha)
    aliases: [alpha, α, alpha level, predefined significance level, level of significance, significance threshold]
    definition: >-
      The accepted probability of wrongly rejecting a true null hypothesis, which is chosen before the data is seen.
    points:
      - It is chosen before the test, and is often 0.05
      - The null hypothesis is rejected when the p-value is at or below it
      - It is the probability of a Type I error when the null is true
    hint: It is often 0.05.
    explanation: >-
      Reject the null hypothesis when the p-value is at or below it. The usual choices are 0.05 and 0.01. A lower value
      makes real effects easier to miss.
    confused_with: [P-value, Statistical power, Decision threshold]
    tags: [statistics]
    lesson: tests
    needs: [p-value]

  - id: type-1-error
    term: Type I error
    aliases: [type 1 error, type I, type 1, type one error, error of the first kind]
    definition: Concluding that there is an effect when the null hypothesis is in fact true.
    points:
      - The null hypothesis is rejected
      - It is actually true, so this is a false positive
    hint: It is like a false alarm.
    explanation: >-
      You report an effect that is not there, so it is the false positive of a hypothesis test. Alpha limits how often
      this happens when the null hypothesis is true.
    confused_with: [Type II error, Confounding bias, Selection bias]
    tags: [statistics]
    lesson: tests

  - id: type-2-error
    term: Type II error
    aliases: [type 2 error, type II, type 2, type two error, error of the second kind]
    definition: Finding no evidence of an effect when the null hypothesis is in fact false.
    points:
      - The null hypothesis is not rejected
      - It is actually false, so this is a false negative
    hint: It is like an alarm that fails to go off.
    explanation: >-
      You overlook an effect that is really there, so it is the false negative of a hypothesis test. A small sample and
      a low alpha both make it more likely.
    confused_with: [Type I error, Statistical power, Information bias]
    tags: [statistics]
    lesson: tests

  - id: power
    term: Statistical power
    aliases: [power, power of a test, test power]
    definition: >-
      The probability that a study will reject the null hypothesis when an effect of a given size really exists.
    points:
      - It is the probability of detecting a real effect
      - It is 1 minus the probability of a Type II error
    hint: It is to a study what recall is to a classifier.
    explanation: >-
      It is 1 minus the probability of a Type II error. It is higher when the sample is larger and when the effect is
      larger.
    confused_with: [Significance level (alpha), P-value, Type II error]
    tags: [statistics]
    lesson: tests
    needs: [type-2-error]

  - id: repeated-measures
    term: Repeated measures design
    aliases: [repeated measures, within-subjects design, within-subject design, within-subjects]
    definition: >-
      Using the same participants under several conditions or at several times, so that each is compared with
      themselves.
    points:
      - The same participants are measured more than once
      - Each is their own control, so individual differences cancel out
    hint: Think of a before-and-after study.
    explanation: >-
      Each person serves as their own control, which removes the differences between people. Vary the order of the
      conditions, so that practice and tiredness favour neither.
    confused_with: [Cross-validation, Grouped split, Time-aware split]
    tags: [statistics]
    lesson: tests

  - id: chi-squared
    term: Chi-squared test
    aliases:
      - chi-squared
      - chi-square
      - chi-square test
      - χ² test
      - χ²
      - chi2
      - chi2 test
      - Pearson's chi-squared test
      - chi-squared test of independence
      - chi-square test of independence
      - Pearson chi-square test
      - Pearson chi-squared test
      - Pearson's chi-square test
    definition: >-
      A procedure that judges whether two categorical variables are associated, by comparing the observed counts with
      those expected under independence.
    points:
      - It tests for an association between two categorical variables
      - It compares observed counts with the counts expected under independence
      - Its statistic is compared with the chi-squared distribution
    hint: It is named after a Greek letter.
    explanation: >-
      Add (observed − expected)² / expected over the cells, and compare the total with the chi-squared distribution. The
      cases must be independent, and the expected counts should be about 5 or more.
    confused_with: [Correlation, Confusion matrix, Information gain]
    tags: [statistics]
    lesson: tables
    needs: [p-value]

  - id: degrees-of-freedom
    term: Degrees of freedom
    aliases: [df, degree of freedom, dof]
    definition: >-
      The number of values that can still vary once the totals are fixed. For a contingency table, it is (rows − 1) ×
      (columns − 1).
    points:
      - It is the number of values that are free to vary
      - For a table, it is (rows − 1) × (columns − 1)
    hint: You need it to look up a critical value.
    explanation: >-
      It decides which chi-squared distribution the statistic is compared with. A table with 2 rows and 2 columns has 1,
      and its critical value at the 5% level is 3.84.
    confused_with: [Significance level (alpha), Statistical power, Support]
    tags: [statistics]
    lesson: tables
    needs: [chi-squared]

  - id: standard-error
    term: Standard error
    aliases: [SE, std error, standard error of the estimate]
    definition: >-
      The standard deviation that an estimate, such as a mean or a test accuracy, would show over many samples of the
      same size.
    points:
      - It measures how much an estimate varies from sample to sample
      - It shrinks with the square root of the sample size
    hint: It puts one number on sampling uncertainty.
    explanation: >-
      It describes the estimate, and not the spread of the individual cases. Four times as many cases halve it.
    confused_with: [Confidence interval, Root mean squared error, Residual]
    tags: [statistics]
    lesson: intervals
    needs: [sampling-uncertainty]

  - id: confidence-interval
    term: Confidence interval
    aliases: [CI, confidence intervals, 95% confidence interval, interval estimate]
    definition: >-
      A range around an estimate, made by a method that captures the population's true value in a stated proportion of
      samples.
    points:
      - It is a range of plausible values for the population
      - The level says how often the method captures the true value
      - A larger sample makes it narrower
    hint: It is often written with a ± sign.
    explanation: >-
      For a large sample, the 95% range reaches 1.96 standard errors either side of the estimate. It allows for chance,
      but not for a biased sample.
    confused_with: [Standard error, Significance level (alpha), P-value]
    tags: [statistics]
    lesson: intervals
    needs: [standard-error]

  - id: bootstrap
    term: Bootstrap
    aliases: [bootstrapping, bootstrap resampling, bootstrap method]
    definition: >-
      Estimating the uncertainty of a result by working it out again on many samples drawn, with replacement, from the
      data that you have.
    points:
      - It draws from the data with replacement
      - Each resample is as large as the original
      - The spread of the results shows the uncertainty
    hint: Its name comes from pulling yourself up without outside help.
    explanation: >-
      It works for almost any metric. It adds no new information, so it cannot repair a small or unrepresentative
      sample.
    confused_with: [Cross-validation, Holdout validation, Imputation]
    tags: [statistics]
    lesson: intervals
    needs: [confidence-interval]

  - id: paired-t-test
    term: Paired t-test
    aliases: [paired t, paired samples t-test, dependent t-test, matched pairs t-test]
    definition: >-
      A check of whether the mean difference between two numerical measurements of the same subjects is further from
      zero than chance would explain.
    points:
      - It works on the difference within each pair
      - It divides the mean difference by its standard error
      - It has n − 1 degrees of freedom
    hint: Its statistic is known by a single letter.
    explanation: >-
      Taking differences removes whatever the two measurements share. The pairs must be independent of one another,
      which the folds of one cross-validation are not.
    confused_with: [McNemar's test, Chi-squared test, Bonferroni correction]
    tags: [statistics]
    lesson: comparisons
    needs: [standard-error, repeated-measures]

  - id: mcnemar
    term: McNemar's test
    aliases: [McNemar, McNemar test, McNemar's]
    definition: >-
      A check of whether two classifiers differ in accuracy on the same cases, which uses only the cases that just one
      of them gets right.
    points:
      - It compares two classifiers on the same cases
      - It uses only the cases on which one is right and the other is wrong
    hint: It bears the name of a psychologist, which starts with Mc.
    explanation: >-
      If those two counts are b and c, the statistic is (b − c)²/(b + c), with 1 degree of freedom. Cases that both get
      right, or both get wrong, favour neither.
    confused_with: [Paired t-test, Chi-squared test, Matthews correlation coefficient]
    tags: [statistics]
    lesson: comparisons
    needs: [chi-squared]

  - id: multiple-comparisons
    term: Multiple comparisons problem
    aliases: [multiple comparisons, multiple testing, multiple testing problem, multiplicity]
    definition: The growing risk of at least one false positive as more and more hypotheses are tested.
    points:
      - Each test has its own chance of a Type I error
      - The chance of at least one grows with the number of tests
    hint: The name says that you compared many things.
    explanation: >-
      With 20 independent tests of true null hypotheses at 0.05, the probability of at least one significant result is
      64%.
    confused_with: [Bonferroni correction, Type II error, Confounding bias]
    tags: [statistics]
    lesson: comparisons
    needs: [type-1-error]

  - id: bonferroni
    term: Bonferroni correction
    aliases: [Bonferroni, Bonferroni adjustment, Bonferroni method]
    definition: >-
      Dividing the significance level by the number of tests, so that the probability of any false positive among them
      stays within that level.
    points:
      - It divides alpha by the number of tests
      - It limits the chance of even one Type I error
      - It lowers the power of each test
    hint: It is named after an Italian mathematician.
    explanation: >-
      Multiplying each p-value by the number of tests gives the same decisions. It holds whether or not the tests are
      independent.
    confused_with: [Multiple comparisons problem, McNemar's test, Regularisation]
    tags: [statistics]
    lesson: comparisons
    needs: [multiple-comparisons, alpha]

  - id: grid-search
    term: Grid search
    aliases: [GridSearchCV, exhaustive search, exhaustive grid search]
    definition: Tuning by scoring every combination of the values that you list for each hyperparameter.
    points:
      - It tries every combination of the listed values
      - The cost multiplies with each added hyperparameter
    hint: Picture the combinations laid out in rows and columns.
    explanation: >-
      Three hyperparameters with five values each give 5 × 5 × 5 = 125 combinations, and each is fitted once for every
      fold.
    confused_with: [Random search, Nested cross-validation, Feature selection]
    tags: [cross-validation]
    lesson: tuning
    needs: [hyperparameter, cross-validation]

  - id: random-search
    term: Random search
    aliases: [randomised search, randomized search, RandomizedSearchCV]
    definition: Tuning by scoring a fixed number of hyperparameter combinations, each drawn by chance.
    points:
      - It draws the combinations by chance
      - You choose how many to try
    hint: It leaves the choice of settings to luck.
    explanation: >-
      For the same cost, it tries more distinct values of each hyperparameter than a grid does. That helps when only a
      few of them matter.
    confused_with: [Grid search, Bootstrap, Early stopping]
    tags: [cross-validation]
    lesson: tuning
    needs: [grid-search]

  - id: nested-cv
    term: Nested cross-validation
    aliases: [nested CV, double cross-validation, nested k-fold]
    definition: >-
      Tuning a model in an inner loop of folds, and scoring the result on the folds of an outer loop, which the tuning
      never sees.
    points:
      - The inner loop chooses the hyperparameters
      - The outer loop estimates performance
      - The outer fold takes no part in the tuning
    hint: One loop sits inside another.
    explanation: >-
      It scores the whole procedure, tuning included. Different outer folds may choose different settings, so the final
      model comes from one more search on all the rows.
    confused_with: [Stratified cross-validation, Leave-one-out cross-validation, Grid search]
    tags: [cross-validation]
    lesson: tuning
    needs: [grid-search]

  - id: class-weights
    term: Class weights
    aliases: [class weight, class weighting, class_weight, weighted loss]
    definition: >-
      Numbers that multiply each training case's loss according to its label, so that errors on the rare label count for
      more.
    points:
      - They make errors on the rare class cost more in training
      - They add and remove no rows
    hint: The rows stay as they are, but some count for more.
    explanation: >-
      They usually raise recall on the rare class and lower its precision. They also push its predicted probabilities
      up.
    confused_with: [Random oversampling, Weighted average, Decision threshold]
    tags: [class-imbalance]
    lesson: remedies
    needs: [class-imbalance, cost-function]

  - id: oversampling
    term: Random oversampling
    aliases: [oversampling, upsampling, oversample]
    definition: Balancing a training set by repeating rows of the minority class.
    points:
      - It adds copies of minority rows
      - It is applied only to the training rows
    hint: The training set grows, but nothing in it is new.
    explanation: Do it after splitting. Otherwise, copies of one case land in both the training set and the test set.
    confused_with: [Random undersampling, SMOTE, Class weights]
    tags: [class-imbalance]
    lesson: remedies
    needs: [class-imbalance]

  - id: undersampling
    term: Random undersampling
    aliases: [undersampling, downsampling, undersample]
    definition: Balancing a training set by discarding rows of the majority class.
    points:
      - It removes majority rows
      - It loses the information in those rows
    hint: The training set shrinks.
    explanation: It suits very large data sets, in which plenty of majority rows remain.
    confused_with: [Random oversampling, SMOTE, Feature selection]
    tags: [class-imbalance]
    lesson: remedies
    needs: [oversampling]

  - id: smote
    term: SMOTE
    aliases: [synthetic minority oversampling technique, synthetic minority oversampling]
    definition: >-
      Balancing a training set by inventing rows of the rare class, each on the line between a real one and a near
      neighbour of the same class.
    points:
      - It makes new minority rows instead of copies
      - Each lies between two neighbouring minority cases
      - It is applied only to the training rows
    hint: It is an abbreviation of five letters, and the first stands for synthetic.
    explanation: >-
      It relies on distances, so scale the features first. Where the classes overlap, it can put invented positives
      among real negatives.
    confused_with: [Random oversampling, Random undersampling, Imputation]
    tags: [class-imbalance]
    lesson: remedies
    needs: [oversampling, distance]

  - id: spearman
    term: Spearman's rank correlation
    aliases:
      - Spearman
      - Spearman correlation
      - Spearman's correlation
      - Spearman's rho
      - Spearman rank correlation
      - Spearman's rank correlation coefficient
    definition: >-
      A measure, from −1 to 1, of how consistently one variable rises or falls with another, worked out from only the
      order of their values.
    points:
      - It is the Pearson correlation of the ranks
      - It measures any monotonic relationship, straight or curved
      - One extreme value has little effect on it
    hint: It is named after a psychologist, and is often written as rho.
    explanation: >-
      It is 1 for any curve that always rises. An extreme value counts only as the highest or the lowest rank.
    confused_with: [Pearson correlation coefficient, Matthews correlation coefficient, Cosine similarity]
    tags: [features]
    lesson: ranks
    needs: [pearson]

  - id: hamming-distance
    term: Hamming distance
    aliases: [Hamming]
    definition: The number of positions at which two sequences of the same length differ.
    points:
      - It counts the positions that differ
      - The sequences must have the same length
    hint: It is named after a pioneer of error-correcting codes.
    explanation: >-
      For vectors of 0s and 1s, it equals the Manhattan distance. SciPy gives it as a proportion of the length.
    confused_with: [Edit distance, Manhattan distance, Jaccard similarity]
    tags: [features]
    lesson: ranks
    needs: [edit-distance]

  - id: average-precision
    term: Average precision
    aliases: [AP, average precision score, PR AUC, AUPRC, area under the precision-recall curve]
    definition: >-
      A one-number summary of a ranking. At each positive case, take the proportion of cases so far that are positive,
      and then take the mean.
    points:
      - It summarises the precision-recall curve
      - It is the mean of the precision at each positive case
      - Random guessing scores about the prevalence
    hint: It does for the PR curve what AUC does for the ROC curve.
    explanation: True negatives play no part in it, so it stays low when false alarms swamp a rare class.
    confused_with: [Area under the ROC curve, Macro average, Brier score]
    tags: [thresholds]
    lesson: plots
    needs: [pr-curve]

  - id: calibration-curve
    term: Calibration curve
    aliases: [reliability diagram, calibration plot, reliability curve]
    definition: >-
      A plot of the proportion of cases that turn out positive against the probability that the model predicted for
      them.
    points:
      - It compares predicted probabilities with observed proportions
      - A well calibrated model follows the diagonal
    hint: It shows whether a score of 0.7 really means 70%.
    explanation: >-
      Where it lies below the diagonal, the model's probabilities are too high. Where it lies above, they are too low.
    confused_with: [ROC curve, Learning curve, Residual plot]
    tags: [thresholds]
    lesson: plots
    needs: [calibration]

  - id: brier-score
    term: Brier score
    aliases: [Brier, Brier loss, Brier score loss]
    definition: The mean of the squared differences between predicted probabilities and the outcomes, written as 1 or 0.
    points:
      - It is the mean squared error of predicted probabilities
      - Lower is better, and 0 is perfect
    hint: It is named after a weather forecaster.
    explanation: Always predicting 0.5 scores 0.25. Unlike log loss, it never charges more than 1 for a single case.
    confused_with: [Binary cross-entropy, Average precision, Mean absolute error]
    tags: [loss-functions]
    lesson: plots
    needs: [calibration, mse]

  - id: residual-plot
    term: Residual plot
    aliases: [residuals plot, residuals versus fitted plot, residual vs fitted plot]
    definition: >-
      A scatter graph of a regression model's errors against its predictions, used to look for patterns that the model
      has missed.
    points:
      - It plots actual minus predicted against the prediction
      - A good model leaves an even band around zero
    hint: It draws what is left over.
    explanation: >-
      A curve shows a missed non-linear relationship, and a funnel shows errors whose spread changes. A single metric
      hides both.
    confused_with: [Calibration curve, Learning curve, Precision-recall curve]
    tags: [regression-metrics]
    lesson: plots
    needs: [residual]

  - id: heteroscedasticity
    term: Heteroscedasticity
    aliases: [heteroskedasticity, non-constant variance, unequal variance, heteroscedastic]
    definition: >-
      The condition in which a regression model's errors are more spread out for some predictions than for others.
    points:
      - The variance of the errors is not constant
      - It shows as a funnel in a residual plot
    hint: It is a long word that starts with the Greek for “different”.
    explanation: >-
      The predictions can still be right on average, but one RMSE then overstates the error for some cases and
      understates it for others.
    confused_with: [Underfitting, Distribution shift, Variance (of a model)]
    tags: [regression-metrics]
    lesson: plots
    needs: [residual-plot]
