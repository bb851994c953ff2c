title: Machine-learning glossary
description: >-
  The vocabulary of model evaluation, from data splits to statistical tests, asked in both directions.
  Model-written: check anything that matters against your syllabus.

lessons:
  - id: splits
    title: Words for dividing data
    text: |
      Each row has **features** to predict from and a **ground truth** to score
      against. **Validation** guides your choices, and testing judges the result,
      so each portion of the rows has one job.

      | Portion | Job | Used |
      |---|---|---|
      | Training set | Fits the parameters | Freely |
      | Validation set | Chooses hyperparameters and thresholds | Repeatedly |
      | Test set | Estimates the finished model's quality | Once |

      The methods differ in how rows are assigned.

      | Method | Rule |
      |---|---|
      | Holdout | One split, made once |
      | Cross-validation | Each of k folds is held out in turn |
      | Stratified | Every fold keeps the class proportions |
      | Leave-one-out | Every row is a fold |
      | Grouped split | One person's rows stay together |
      | Time-aware split | Earlier rows train, later rows score |

      Your **CV score** is the mean over your own folds. A competition's **LB
      score** comes from rows whose labels you cannot see.

  - id: fit
    title: Words for what goes wrong
    text: |
      The aim is **generalisation**: doing well on new cases. To see what stands in
      its way, compare the results on three kinds of data.

      | Training | Held out | In use | Suspect |
      |---|---|---|---|
      | Poor | Poor | Poor | Underfitting (high bias) |
      | Good | Poor | Poor | Overfitting (high variance) |
      | Good | Good | Poor | Leakage, or distribution shift |

      A more flexible model usually has less bias and more variance, which is the
      **bias-variance trade-off**. **Regularisation**, **early stopping** and
      averaging an **ensemble** work against overfitting. Watch the **validation
      loss** to see whether they do.

      **Preprocessing**, such as **imputation** and **standardisation**, learns
      from data too. A **pipeline** fits it with the model, on training rows only,
      which closes one route for leakage.

  - id: cells
    title: Four cells and their ratios
    text: |
      Name the **positive class**, then count the cases in a **confusion matrix**.

      | | Predicted positive | Predicted negative |
      |---|---|---|
      | **Actually positive** | True positive (TP) | False negative (FN) |
      | **Actually negative** | False positive (FP) | True negative (TN) |

      Tell the **classification metrics** apart by what they divide by.

      | Out of | Share right | Share wrong |
      |---|---|---|
      | Actual positives | Recall | False negative rate |
      | Actual negatives | Specificity | False positive rate |
      | Predicted positives | Precision | |
      | Predicted negatives | Negative predictive value | |
      | All cases | Accuracy | |

      **F1** blends precision with recall, and is high only when both are.

  - id: classes
    title: Words for uneven classes
    text: |
      Under **class imbalance**, one label is rare. If the **prevalence** of positives
      is 1%, the **baseline** of always saying “negative” is 99% accurate. Its
      **balanced accuracy** is only 50%, and its **Matthews correlation
      coefficient** is reported as 0.

      A **classification report** scores each class in turn, beside its **support**:
      the number of cases that belong to it. Three averages summarise it.

      | Summary | What counts equally |
      |---|---|
      | Macro average | Each class |
      | Weighted average | Each case, through its class's score |
      | Micro average | Each case, through counts pooled first |

  - id: scores
    title: Words for scores and cut-offs
    text: |
      A **decision threshold** turns a score into a yes or a no. Two plots show
      every threshold at once.

      | Plot | Sets recall against | Chance level |
      |---|---|---|
      | ROC curve | False positive rate | The diagonal |
      | Precision-recall curve | Precision | The prevalence |

      The **area under the ROC curve** judges the order of the scores.
      **Calibration** judges whether they can be believed as probabilities.

      When one error is worse than the other, **cost-sensitive accuracy** weights
      each by its harm, and the **F-beta score** leans towards recall or precision.

  - id: errors
    title: Words for the size of an error
    text: |
      A **residual** is observed minus predicted. **Regression metrics** summarise
      the residuals.

      | Metric | What it does with the residuals |
      |---|---|
      | MAE | Averages their sizes |
      | MSE | Averages their squares |
      | RMSE | Takes the square root of MSE |
      | Median absolute error | Takes the middle size |
      | Max error | Takes the largest size |
      | R² | Compares MSE with that of predicting the mean |
      | Explained variance | As R², but forgives a constant offset |
      | Adjusted R² | As R², but charges for each predictor |

      A **cost function** is whichever measure training minimises. For
      probabilities that is usually **cross-entropy**, or **binary cross-entropy**
      with two classes. Minimising it is fitting by **maximum likelihood**.

      Cross-entropy compares two distributions, while plain **entropy** describes
      one. The fall in entropy at a tree's split is its **information gain**.

  - id: features
    title: Words for importance and likeness
    text: |
      **Feature importance** says how much a model relies on each input.

      | Method | Asks |
      |---|---|
      | Permutation | How far does the score drop if I shuffle it? |
      | Mean decrease in impurity | How much did the splits on it achieve? |
      | SHAP | How far did it move this prediction? |

      **Redundancy** muddles these, since twin columns share the credit. **Feature
      selection** decides which columns stay.

      A **similarity score** rises as two items grow alike, and a **distance**
      falls. **Cosine similarity** compares the directions of two vectors;
      **Jaccard similarity** compares the members of two sets.

  - id: evidence
    title: Words for weighing evidence
    text: |
      You observe a **sample** and make a claim about a **population**.

      | Trouble | Lies in | More data helps? |
      |---|---|---|
      | Sampling uncertainty | The luck of the draw | Yes |
      | Selection bias | Who got into the data | No |
      | Information bias | How values were recorded | No |
      | Confounding | A common cause | No |
      | Distribution shift | A change since the data was gathered | No |

      Confounding is one reason why **correlation** does not show **causation**.

      A test rejects the **null hypothesis** when the **p-value**, which comes from
      the data, is no greater than **alpha**, which you fixed beforehand.

      | | Null is true | Null is false |
      |---|---|---|
      | **Rejected** | Type I error | Right |
      | **Not rejected** | Right | Type II error |

      **Power** is the chance of avoiding a Type II error. A **repeated measures
      design** raises it by comparing people with themselves. The **chi-squared
      test** is the usual one for counts in categories.

cards:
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
    definition: The answers accepted as correct for a set of cases, against which predictions are scored.
    explanation: >-
      It comes from measurement, records or people's judgement, so it can itself be wrong. A score shows agreement with
      these answers, and is no more trustworthy than they are.
    confused_with: [Feature, Population, Baseline]
    tags: [data-splits]
    lesson: splits

  - id: training-set
    term: Training set
    aliases: [training data, train set, train, training, training split, train data, training dataset]
    definition: The portion of the data from which a model learns its weights or rules.
    explanation: A score on these rows is usually optimistic, because the model was fitted to them.
    confused_with: [Validation set, Test set, Ground truth]
    tags: [data-splits]
    lesson: splits

  - id: validation-set
    term: Validation set
    aliases: [validation data, development set, dev set, val set, validation split, validation dataset, validation]
    definition: >-
      The portion of the data that is kept out of fitting and consulted again and again to choose between models,
      settings and thresholds.
    explanation: Each choice adapts the model a little to these rows, so the winner's score here tends to flatter it.
    confused_with: [Test set, Training set, Ground truth]
    tags: [data-splits]
    lesson: splits

  - id: test-set
    term: Test set
    aliases: [test data, testing set, testing data, test, test split, test dataset, testing dataset]
    definition: The portion of the data that stays sealed until every choice has been made, and is then scored once.
    explanation: >-
      If its score leads you to change the model, it has become validation data, and an honest final figure needs fresh
      rows.
    confused_with: [Validation set, Training set, Ground truth]
    tags: [data-splits]
    lesson: splits

  - id: positive-class
    term: Positive class
    aliases: [positive label, class of interest]
    definition: >-
      The outcome that a yes-or-no model is meant to detect, such as fraud or disease, whether or not it is good news.
    explanation: >-
      Name it before you count anything. Choosing the other outcome swaps recall with specificity and precision with
      negative predictive value; accuracy stays the same.
    confused_with: [True positive, Ground truth, Support]
    tags: [classification-metrics]
    lesson: cells

  - id: true-positive
    term: True positive
    aliases: [TP, true positives, hit]
    definition: A case that has the condition and that the model flags.
    explanation: The second word is what the model said; the first is whether it was right.
    confused_with: [False positive, True negative, False negative]
    tags: [classification-metrics]
    lesson: cells

  - id: false-positive
    term: False positive
    aliases: [FP, false positives, false alarm]
    definition: A case that lacks the condition but that the model flags anyway.
    explanation: >-
      A genuine email sent to the spam folder is one. Its counterpart in hypothesis testing is the Type I error.
    confused_with: [False negative, True positive, True negative]
    tags: [classification-metrics]
    lesson: cells

  - id: false-negative
    term: False negative
    aliases: [FN, false negatives, miss]
    definition: A case that has the condition but that the model clears.
    explanation: >-
      A cracked part that passes inspection is one. Its counterpart in hypothesis testing is the Type II error.
    confused_with: [False positive, True negative, True positive]
    tags: [classification-metrics]
    lesson: cells

  - id: true-negative
    term: True negative
    aliases: [TN, true negatives, correct rejection]
    definition: A case that lacks the condition and that the model clears.
    explanation: Precision, recall and F1 ignore this count. Accuracy and specificity use it.
    confused_with: [False negative, True positive, False positive]
    tags: [classification-metrics]
    lesson: cells

  - id: confusion-matrix
    term: Confusion matrix
    aliases: [error matrix, confusion table]
    definition: A table that counts cases for every pairing of actual class and predicted class.
    explanation: >-
      Read the labels, since layouts differ. scikit-learn puts actual classes in rows and sorts the labels, so for 0 and
      1 the top left cell is TN.
    confused_with: [Classification report, ROC curve, Support]
    tags: [classification-metrics]
    lesson: cells

  - id: accuracy
    term: Accuracy
    aliases: [classification accuracy, accuracy score, overall accuracy]
    definition: The share of all predictions that are right, with every case counting equally.
    explanation: >-
      (TP + TN) / total. It suits classes of similar size. When one is rare, a model can score highly without ever
      finding it.
    confused_with: [Precision, Balanced accuracy, Recall]
    tags: [classification-metrics]
    lesson: cells

  - id: precision
    term: Precision
    aliases: [positive predictive value, PPV, precision score]
    definition: Of the cases that the model calls positive, the share that really are.
    explanation: "TP / (TP + FP): how far you can trust an alert. It is undefined when nothing is predicted positive."
    confused_with: [Recall, Specificity, Accuracy]
    tags: [classification-metrics]
    lesson: cells

  - id: recall
    term: Recall
    aliases: [sensitivity, true positive rate, TPR, hit rate, recall score, detection rate]
    definition: Of the cases that really are positive, the share that the model finds.
    explanation: >-
      TP / (TP + FN). Medicine calls it sensitivity, and a ROC curve calls it the true positive rate: all three are one
      quantity.
    confused_with: [Precision, Specificity, Accuracy]
    tags: [classification-metrics]
    lesson: cells

  - id: specificity
    term: Specificity
    aliases: [true negative rate, TNR, selectivity]
    definition: Of the cases that really are negative, the share that the model correctly clears.
    explanation: >-
      TN / (TN + FP). It is recall for the negative class, not the opposite of sensitivity: the two describe different
      cases, and both can be high at once.
    confused_with: [Recall, Negative predictive value, False positive rate]
    tags: [classification-metrics]
    lesson: cells

  - id: f1
    term: F1 score
    aliases: [F1, F-1, F-1 score, F-score, F-measure, F1 measure]
    definition: The harmonic mean of precision and recall, with the two weighted equally.
    explanation: >-
      2TP / (2TP + FP + FN), which lies nearer the lower of the two. A miss and a false alarm count the same, so it does
      not reflect unequal costs.
    confused_with: [Balanced accuracy, F-beta score, Accuracy]
    tags: [classification-metrics]
    lesson: cells

  - id: generalisation
    term: Generalisation
    aliases:
      - generalization
      - generalisation performance
      - generalization performance
      - generalisation ability
      - generalization ability
    definition: A model's ability to do well on new cases from the same source as those it learned from.
    explanation: It can be estimated only on rows that played no part in fitting or in choosing the model.
    confused_with: [Regularisation, Overfitting, Validation]
    tags: [overfitting]
    lesson: fit

  - id: overfitting
    term: Overfitting
    aliases: [overfit, overtraining, high variance]
    definition: >-
      Learning the accidents of the training rows along with the real pattern, so that results are strong on those rows
      and clearly weaker on new ones.
    explanation: >-
      Remedies include a simpler model, regularisation, early stopping and more representative data. Cross-validation
      reveals the problem and helps you choose among remedies.
    confused_with: [Underfitting, Data leakage, Bias (of a model)]
    tags: [overfitting]
    lesson: fit

  - id: underfitting
    term: Underfitting
    aliases: [underfit, high bias]
    definition: Failing to learn the real pattern, so that results are poor even on the training rows.
    explanation: >-
      The usual causes are a model that is too rigid, features that say too little, and too strong a penalty. More rows
      of the same kind rarely help.
    confused_with: [Overfitting, Variance (of a model), Data leakage]
    tags: [overfitting]
    lesson: fit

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
    definition: One measured property of a case, such as age or price, that a model is given to predict from.
    explanation: It is legitimate only if its value will be known at the moment of prediction.
    confused_with: [Model parameter, Hyperparameter, Ground truth]
    tags: [data-splits]
    lesson: splits

  - id: parameter
    term: Model parameter
    aliases: [parameter, parameters, model parameters, learned parameter]
    definition: A value that fitting learns from the data, such as a regression coefficient or a tree's split point.
    explanation: Training data sets these. Validation data chooses the hyperparameters that govern how they are learned.
    confused_with: [Hyperparameter, Feature, Decision threshold]
    tags: [data-splits]
    lesson: splits

  - id: hyperparameter
    term: Hyperparameter
    aliases: [hyperparameters, tuning parameter]
    definition: >-
      A setting that governs how a model learns and is fixed before fitting, such as the greatest depth allowed for a
      tree.
    explanation: >-
      Compare candidates on validation data or by cross-validation. Training error would simply favour the most flexible
      one.
    confused_with: [Model parameter, Feature, Cost function]
    tags: [data-splits]
    lesson: splits

  - id: validation
    term: Validation
    aliases: [model validation, validating]
    definition: >-
      The general practice of checking a model, during development, on rows it was not fitted to, so as to guide the
      next change.
    explanation: >-
      It can use one split, k folds or one row at a time. Because it steers development, it does not replace the final
      test.
    confused_with: [Generalisation, Regularisation, Calibration]
    tags: [data-splits]
    lesson: splits

  - id: holdout
    term: Holdout validation
    aliases:
      - holdout
      - holdout method
      - train-validation split
      - training-validation split
      - train-test split
      - holdout split
    definition: Dividing the data a single time, fitting on one part and scoring on the other, with no rotation.
    explanation: >-
      Some authors use “holdout set” for validation data and others for test data. Go by its use: if it guides choices
      it is a validation set; if it is scored once at the end it is a test set.
    confused_with: [Cross-validation, Leave-one-out cross-validation, Stratified cross-validation]
    tags: [data-splits]
    lesson: splits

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
    explanation: >-
      Use it when the model must work for people or devices it has never met. Otherwise it can score well just by
      recognising them.
    confused_with: [Stratified cross-validation, Time-aware split, Holdout validation]
    tags: [data-splits]
    lesson: splits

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
    explanation: >-
      A forecaster in use knows only the past. Shuffling would let it learn from the days after those it is scored on.
    confused_with: [Grouped split, Stratified cross-validation, Leave-one-out cross-validation]
    tags: [data-splits]
    lesson: splits

  - id: cross-validation
    term: Cross-validation
    aliases: [CV, k-fold cross-validation, k-fold, k-fold CV, cross-validation (CV)]
    definition: >-
      Dividing the data into k parts, scoring on each in turn after fitting on the rest, and averaging the results.
    explanation: >-
      It depends less on one lucky split than a holdout does, at the price of k fits. The test set stays outside the
      loop.
    confused_with: [Holdout validation, Repeated measures design, Ensemble]
    tags: [cross-validation]
    lesson: splits

  - id: fold
    term: Fold
    aliases: [folds, CV fold, cross-validation fold]
    definition: One of the k roughly equal parts of the data that take turns at being held out.
    explanation: Each is scored once and helps to train the other k − 1 models. Five and ten are common values of k.
    confused_with: [Test set, Sample, Support]
    tags: [cross-validation]
    lesson: splits

  - id: cv-score
    term: CV score
    aliases: [cross-validation score, cross-validated score, mean CV score, cross val score]
    definition: The average of a metric over all the held-out folds.
    explanation: >-
      The metric decides which way is better: higher for accuracy or F1, lower for a loss such as RMSE. Look at the
      spread between folds too.
    confused_with: [LB score, Validation loss, Macro average]
    tags: [cross-validation]
    lesson: splits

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
      Rotating through folds that are each built to have about the same class proportions as the whole data set.
    explanation: >-
      Sort the rows by class, shuffle each class, and deal it out evenly. A rare class stays rare, but it is spread over
      the folds.
    confused_with: [Grouped split, Leave-one-out cross-validation, Time-aware split]
    tags: [cross-validation]
    lesson: splits

  - id: leave-one-out
    term: Leave-one-out cross-validation
    aliases: [LOOCV, LOO, leave-one-out, leave-one-out CV, LOO cross-validation, LOO CV]
    definition: Fitting as many models as there are rows, each scored on the single row that it did not see.
    explanation: >-
      It suits small data sets. The estimate is nearly unbiased, not exactly so, since each model lacks a row; it can
      also be noisy and slow to compute.
    confused_with: [Holdout validation, Stratified cross-validation, Permutation importance]
    tags: [cross-validation]
    lesson: splits

  - id: lb-score
    term: LB score
    aliases: [leaderboard score, LB, leaderboard, public leaderboard score]
    definition: >-
      The figure by which a competition ranks your predictions, computed on rows whose labels the organisers keep
      hidden.
    explanation: >-
      The public board usually uses part of those rows and the final, private one the rest. Tuning to the public board
      overfits it.
    confused_with: [CV score, Validation loss, Baseline]
    tags: [cross-validation]
    lesson: splits

  - id: leakage
    term: Data leakage
    aliases: [leakage, leak, data leak, information leakage]
    definition: >-
      Building a model with information that it would not have when predicting for real, so that its evaluation looks
      too good.
    explanation: >-
      Typical routes are an input derived from the target, records from the future, and scaling or selecting features
      before splitting.
    confused_with: [Overfitting, Information bias, Distribution shift]
    tags: [leakage]
    lesson: fit

  - id: preprocessing
    term: Preprocessing
    aliases: [data preprocessing, data preparation]
    definition: >-
      The work of turning raw columns into model inputs, such as filling gaps, scaling numbers and encoding categories.
    explanation: >-
      Any step that learns from data is fitted on training rows alone, then applied unchanged to the other rows.
    confused_with: [Pipeline, Regularisation, Calibration]
    tags: [leakage]
    lesson: fit

  - id: imputation
    term: Imputation
    aliases: [imputing, impute, missing value imputation, data imputation]
    definition: Filling in missing values with estimates, such as the column's median.
    explanation: The median is learned from data, so take it from the training rows and reuse it everywhere else.
    confused_with: [Standardisation, Feature selection, Regularisation]
    tags: [leakage]
    lesson: fit

  - id: standardisation
    term: Standardisation
    aliases:
      - standardization
      - standard scaling
      - z-score scaling
      - z-score normalisation
      - z-score normalization
      - z-scoring
    definition: Shifting and rescaling a column so that its mean is 0 and its variance is 1.
    explanation: >-
      Learn the mean and spread from training rows. Test rows will then not have a mean of exactly 0, and that is as it
      should be.
    confused_with: [Imputation, Regularisation, Calibration]
    tags: [leakage]
    lesson: fit

  - id: pipeline
    term: Pipeline
    aliases: [pipelines, ML pipeline, machine-learning pipeline, model pipeline]
    definition: >-
      A single object that chains the preparation steps and the model, so that they are always fitted together on the
      same rows.
    explanation: >-
      Cross-validating it refits every step on each round's training folds. It cannot save you from a leaky column or a
      badly chosen split.
    confused_with: [Ensemble, Cross-validation, Fold]
    tags: [leakage]
    lesson: fit

  - id: bias
    term: Bias (of a model)
    aliases: [model bias, bias of the model, bias of a model, bias (of the model), bias (model)]
    definition: The systematic gap between the truth and a model's average prediction over many possible training sets.
    explanation: >-
      It is large when the model's assumptions are too rigid, as with a straight line through a curve, and shows as
      underfitting.
    confused_with: [Variance (of a model), Selection bias, Residual]
    tags: [overfitting]
    lesson: fit

  - id: variance
    term: Variance (of a model)
    aliases: [model variance, variance of the model, variance of a model, variance (of the model), variance (model)]
    definition: >-
      How much a model's predictions would change if it were fitted to a different sample from the same source.
    explanation: >-
      Flexible models with little data have a lot of it, which shows as overfitting. More data, regularisation and
      averaging several models reduce it.
    confused_with: [Bias (of a model), Explained variance score, Residual]
    tags: [overfitting]
    lesson: fit

  - id: bias-variance
    term: Bias-variance trade-off
    aliases: [bias/variance trade-off, bias-variance, bias-variance dilemma]
    definition: >-
      The tension whereby a more flexible model tends to make less systematic error but to depend more on the particular
      rows it was given.
    explanation: >-
      Expected squared error is bias² + variance + irreducible noise. Aim for the lowest total, not the lowest of either
      part.
    confused_with: [Regularisation, Generalisation, Early stopping]
    tags: [overfitting]
    lesson: fit

  - id: regularisation
    term: Regularisation
    aliases: [regularization, regularising, regularizing]
    definition: >-
      Penalising a model's complexity during fitting, for instance by adding a charge for large weights to the loss.
    explanation: >-
      It accepts some bias in return for less variance. Too much causes underfitting, so choose its strength on
      validation data.
    confused_with: [Standardisation, Generalisation, Ensemble]
    tags: [overfitting]
    lesson: fit

  - id: validation-loss
    term: Validation loss
    aliases: [val loss, val_loss, validation error, dev loss]
    definition: The quantity that training minimises, measured instead on held-out rows as training goes on.
    explanation: >-
      If it keeps rising while training loss falls, the model has begun to overfit. The two seldom reach their lowest
      points together.
    confused_with: [CV score, Residual, LB score]
    tags: [overfitting]
    lesson: fit

  - id: early-stopping
    term: Early stopping
    aliases: [early stop, stopping early]
    definition: Ending training once results on held-out rows no longer improve, and keeping the best version so far.
    explanation: The moment to stop is a choice, so it is made on validation data and not on the test set.
    confused_with: [Holdout validation, Ensemble, Feature selection]
    tags: [overfitting]
    lesson: fit

  - id: ensemble
    term: Ensemble
    aliases: [ensembles, ensembling, ensemble method, ensemble methods, ensemble learning, ensemble model]
    definition: Several models whose predictions are combined into one, for instance by averaging or voting.
    explanation: >-
      Averaging lowers variance most when the members make different errors, as the trees of a random forest do.
    confused_with: [Pipeline, Cross-validation, Macro average]
    tags: [overfitting]
    lesson: fit

  - id: classification-metrics
    term: Classification metrics
    aliases: [classification metric, classifier metrics]
    definition: The family of measures that judge predictions of a category, rather than of a quantity.
    explanation: >-
      Accuracy, precision, recall, specificity, F1 and MCC come from the confusion matrix. ROC AUC needs scores, and
      cross-entropy needs probabilities.
    confused_with: [Regression metrics, Similarity score, Feature importance]
    tags: [classification-metrics]
    lesson: cells

  - id: fpr
    term: False positive rate
    aliases: [FPR, fall-out, false alarm rate]
    definition: Of the cases that really lack the condition, the share that the model flags.
    explanation: FP / (FP + TN), which is 1 − specificity. It is not 1 − precision, which divides by the flagged cases.
    confused_with: [False negative rate, Specificity, Precision]
    tags: [classification-metrics]
    lesson: cells

  - id: fnr
    term: False negative rate
    aliases: [FNR, miss rate]
    definition: Of the cases that really have the condition, the share that the model fails to flag.
    explanation: >-
      FN / (TP + FN), which is 1 − recall. It is the share of real cases missed, not the share of all-clears that are
      wrong.
    confused_with: [False positive rate, Recall, Negative predictive value]
    tags: [classification-metrics]
    lesson: cells

  - id: npv
    term: Negative predictive value
    aliases: [NPV]
    definition: Of the cases that the model clears, the share that really lack the condition.
    explanation: "TN / (TN + FN): how far you can trust an all-clear. Like precision, it changes with prevalence."
    confused_with: [Specificity, Precision, False negative rate]
    tags: [classification-metrics]
    lesson: cells

  - id: classification-report
    term: Classification report
    aliases: [classification_report]
    definition: >-
      A table with a row for each label, giving its precision, recall, F1 and number of cases, followed by averages.
    explanation: Read the rows before the averages, which can hide a class that the model never finds.
    confused_with: [Confusion matrix, Precision-recall curve, Macro average]
    tags: [classification-metrics]
    lesson: classes

  - id: support
    term: Support
    aliases: [class support, support count, support (in classification report)]
    definition: The number of evaluated cases that really belong to a given class, as listed beside that class's scores.
    explanation: >-
      TP + FN for the class. It describes the data, not the model, and warns you when a score rests on few cases.
    confused_with: [Prevalence, Recall, True positive]
    tags: [classification-metrics]
    lesson: classes

  - id: macro-average
    term: Macro average
    aliases: [macro, macro avg, macro averaging, macro mean]
    definition: A summary of any per-class score in which each class counts equally, however few cases it has.
    explanation: A rare class that does badly pulls it down as much as a common one would.
    confused_with: [Weighted average, Micro average, CV score]
    tags: [classification-metrics]
    lesson: classes

  - id: weighted-average
    term: Weighted average
    aliases: [weighted, weighted avg, weighted averaging, support-weighted average, weighted mean]
    definition: A summary of per-class scores in which each class's score counts in proportion to its number of cases.
    explanation: Large classes dominate it. For recall, it equals accuracy.
    confused_with: [Macro average, Micro average, Balanced accuracy]
    tags: [classification-metrics]
    lesson: classes

  - id: micro-average
    term: Micro average
    aliases: [micro, micro avg, micro averaging]
    definition: A summary that first pools the TP, FP and FN counts of all classes and then computes the score once.
    explanation: >-
      When each case has one label and all classes are included, micro precision, recall and F1 all equal accuracy.
    confused_with: [Macro average, Weighted average, CV score]
    tags: [classification-metrics]
    lesson: classes

  - id: threshold
    term: Decision threshold
    aliases: [threshold, classification threshold, cut-off, probability threshold, decision cut-off]
    definition: The score at or above which a classifier calls a case positive.
    explanation: >-
      Lowering it flags more cases: recall cannot fall, and false positives usually rise. Choose it on validation data,
      from the costs of the two errors.
    confused_with: [Significance level (alpha), Area under the ROC curve, Prevalence]
    tags: [thresholds]
    lesson: scores

  - id: roc-curve
    term: ROC curve
    aliases: [ROC, receiver operating characteristic, receiver operating characteristic curve, ROC plot]
    definition: >-
      A plot with a point for every threshold, showing recall on one axis and the false positive rate on the other.
    explanation: >-
      The top left corner is perfect and the diagonal is chance. Each rate is taken within one actual class, so the plot
      does not show how rare positives are.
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
      The probability that a randomly chosen positive case is scored above a randomly chosen negative one, with ties
      counting half.
    explanation: >-
      1 is a perfect ranking and 0.5 is chance. It sums up all thresholds, so it picks none of them and knows nothing of
      costs.
    confused_with: [Accuracy, Precision-recall curve, P-value]
    tags: [thresholds]
    lesson: scores

  - id: pr-curve
    term: Precision-recall curve
    aliases: [PR curve, PR, precision-recall, precision/recall curve, PRC, P-R curve]
    definition: >-
      A plot of the share of alerts that are right against the share of positives that are found, as the threshold
      moves.
    explanation: >-
      True negatives play no part, so it exposes false alarms when positives are rare. Chance level is the prevalence,
      not 0.5.
    confused_with: [ROC curve, Area under the ROC curve, F1 score]
    tags: [thresholds]
    lesson: scores

  - id: cost-sensitive-accuracy
    term: Cost-sensitive accuracy
    aliases: [cost-weighted accuracy]
    definition: >-
      A version of the share of right predictions in which each kind of error is weighted by the harm that it does.
    explanation: >-
      If a miss costs 20 times as much as a false alarm, it counts 20 times as much. Formulas vary, so state the
      weights, or just compare total costs.
    confused_with: [Balanced accuracy, F1 score, Matthews correlation coefficient]
    tags: [thresholds]
    lesson: scores

  - id: f-beta
    term: F-beta score
    aliases: [F-beta, Fβ, Fβ score, F-beta measure]
    definition: A harmonic mean of precision and recall with an adjustable weight that favours one over the other.
    explanation: β above 1, as in F2, favours recall; β below 1 favours precision; β = 1 gives F1.
    confused_with: [F1 score, Weighted average, Balanced accuracy]
    tags: [thresholds]
    lesson: scores

  - id: calibration
    term: Calibration
    aliases: [probability calibration, calibrated, model calibration]
    definition: >-
      How well predicted probabilities match observed frequencies, so that about 70% of the cases given 0.7 turn out
      positive.
    explanation: A model can rank perfectly and still give probabilities that are far too high or too low.
    confused_with: [Area under the ROC curve, Accuracy, Standardisation]
    tags: [thresholds]
    lesson: scores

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
    explanation: >-
      It lets accuracy hide total failure on the rare label. Inspect the counts, the confusion matrix, per-class scores
      and the PR curve.
    confused_with: [Selection bias, Distribution shift, Support]
    tags: [class-imbalance]
    lesson: classes

  - id: prevalence
    term: Prevalence
    aliases: [base rate, class prior]
    definition: The share of all cases that really are positive.
    explanation: >-
      (TP + FN) / total. With recall and specificity fixed, rarer positives mean lower precision, unless there are no
      false alarms at all.
    confused_with: [Precision, Support, Recall]
    tags: [class-imbalance]
    lesson: classes

  - id: baseline
    term: Baseline
    aliases: [baseline model, dummy model, dummy classifier, naive baseline, baseline classifier, null model]
    definition: >-
      A deliberately simple predictor, such as always giving the commonest label, that a real model ought to beat.
    explanation: An accuracy of 96% is no achievement if the commonest label covers 97% of cases.
    confused_with: [Ground truth, Null hypothesis, Ensemble]
    tags: [class-imbalance]
    lesson: classes

  - id: balanced-accuracy
    term: Balanced accuracy
    aliases: [balanced accuracy score, macro recall]
    definition: For two classes, the plain mean of recall and specificity.
    explanation: >-
      Always giving the same answer scores 50%, however rare the positives. With more classes it is the mean of their
      recalls.
    confused_with: [F1 score, Accuracy, Cost-sensitive accuracy]
    tags: [class-imbalance]
    lesson: classes

  - id: mcc
    term: Matthews correlation coefficient
    aliases: [MCC, Matthews correlation, Matthews, phi coefficient, Matthew's correlation coefficient]
    definition: >-
      A score from −1 to 1 that is built from all four cells of the confusion matrix, and is 0 when predictions are
      unrelated to the labels.
    explanation: >-
      It is the Pearson correlation of predicted with actual labels. If either is constant its denominator is zero, and
      software usually reports 0.
    confused_with: [F1 score, Balanced accuracy, Area under the ROC curve]
    tags: [class-imbalance]
    lesson: classes

  - id: regression-metrics
    term: Regression metrics
    aliases: [regression metric]
    definition: The family of measures that judge predictions of a quantity, rather than of a category.
    explanation: >-
      MAE, MSE, RMSE, median absolute error and max error are better when lower. R² and explained variance are better
      when higher.
    confused_with: [Classification metrics, Similarity score, Feature importance]
    tags: [regression-metrics]
    lesson: errors

  - id: residual
    term: Residual
    aliases: [residuals, prediction error, residual error]
    definition: For one case, the observed value minus the predicted value.
    explanation: >-
      A positive one means that the prediction was too low. Plot them to find outliers, missed curves and uneven spread.
    confused_with: [Mean absolute error, Bias (of a model), Variance (of a model)]
    tags: [regression-metrics]
    lesson: errors

  - id: mae
    term: Mean absolute error
    aliases: [MAE, L1 loss, MAE (mean absolute error)]
    definition: >-
      The sum of the gaps between predictions and true values, ignoring their signs, divided by the number of cases.
    explanation: >-
      It has the target's units. An outlier moves it less than it moves RMSE, but still moves it: this is a mean, not
      the median error.
    confused_with: [Median absolute error, Root mean squared error, Mean squared error]
    tags: [regression-metrics]
    lesson: errors

  - id: mse
    term: Mean squared error
    aliases: [MSE, mean square error, L2 loss, MSE (mean square error)]
    definition: The average of (observed − predicted)² over all cases.
    explanation: One miss of 10 counts as much as a hundred misses of 1. Its units are the target's units squared.
    confused_with: [Root mean squared error, Mean absolute error, Coefficient of determination (R²)]
    tags: [regression-metrics]
    lesson: errors

  - id: rmse
    term: Root mean squared error
    aliases: [RMSE, root mean square error, RMS error, RMSD]
    definition: >-
      √(average of (observed − predicted)²): a size of miss that stresses the large ones and is in the target's own
      units.
    explanation: >-
      It is √MSE, so the two rank models alike. It is never below MAE, and a wide gap between them points to a few large
      misses.
    confused_with: [Mean squared error, Mean absolute error, Max error]
    tags: [regression-metrics]
    lesson: errors

  - id: median-absolute-error
    term: Median absolute error
    aliases: [MedAE, MdAE]
    definition: >-
      The middle value when the gaps between predictions and true values are sorted by size, ignoring their signs.
    explanation: >-
      It barely reacts to a few huge misses, which helps when they are bad records and misleads when they are real.
    confused_with: [Mean absolute error, Max error, Root mean squared error]
    tags: [regression-metrics]
    lesson: errors

  - id: max-error
    term: Max error
    aliases: [maximum error, maximum absolute error, max absolute error, worst-case error]
    definition: The size of the single largest gap between a prediction and its true value.
    explanation: >-
      It matters where one bad miss is dangerous. It covers only the cases measured: a future miss can be larger.
    confused_with: [Root mean squared error, Median absolute error, Mean absolute error]
    tags: [regression-metrics]
    lesson: errors

  - id: r-squared
    term: Coefficient of determination (R²)
    aliases: [R², R-squared, R-square, R2 score, R-squared score]
    definition: One minus the ratio of a model's squared error to the squared error of always predicting the mean.
    explanation: >-
      1 is perfect, 0 matches predicting the mean, and anything worse is negative. A least-squares fit with an intercept
      stays between 0 and 1 on its own training rows.
    confused_with: [Explained variance score, Adjusted R², Correlation]
    tags: [regression-metrics]
    lesson: errors

  - id: explained-variance
    term: Explained variance score
    aliases: [explained variance, EVS]
    definition: >-
      A measure of fit that compares how much the residuals vary with how much the target does, and so overlooks a
      constant offset in the predictions.
    explanation: >-
      1 − Var(residuals) / Var(target). It equals R² when the residuals average zero and is higher otherwise. It makes
      no allowance for the number of features.
    confused_with: [Coefficient of determination (R²), Adjusted R², Variance (of a model)]
    tags: [regression-metrics]
    lesson: errors

  - id: adjusted-r-squared
    term: Adjusted R²
    aliases: [adjusted R-squared, adj R2, adjusted coefficient of determination]
    definition: >-
      A measure of a regression's fit that is marked down for each extra predictor, so that a useless one can lower it.
    explanation: >-
      1 − (1 − R²)(n − 1) / (n − p − 1), for n rows and p predictors. Plain R² on the training rows never falls when a
      least-squares fit gains a predictor.
    confused_with: [Explained variance score, Coefficient of determination (R²), Regularisation]
    tags: [regression-metrics]
    lesson: errors

  - id: cost-function
    term: Cost function
    aliases: [loss function, loss, cost, objective function, objective, error function]
    definition: >-
      The general name for whatever formula turns a model's errors into the one number that training tries to make
      small.
    explanation: >-
      MSE is usual for regression and cross-entropy for classification. It need not be the metric by which you judge the
      finished model.
    confused_with: [Residual, Hyperparameter, Cost-sensitive accuracy]
    tags: [loss-functions]
    lesson: errors

  - id: entropy
    term: Entropy
    aliases: [Shannon entropy, information entropy]
    definition: >-
      The uncertainty in a single distribution of labels: zero when all are alike, and greatest when all classes are
      equally common.
    explanation: >-
      −Σ p log₂ p, in bits, so an even two-way mix has 1 bit. Decision trees can use it to measure how impure a node is.
    confused_with: [Cross-entropy, Information gain, Variance (of a model)]
    tags: [loss-functions]
    lesson: errors

  - id: information-gain
    term: Information gain
    aliases: [info gain, IG, entropy reduction]
    definition: The fall in entropy from a tree's node to its children, with each child weighted by its size.
    explanation: ID3 picks splits by it and C4.5 by a normalised form. CART usually uses Gini impurity instead.
    confused_with: [Entropy, Cross-entropy, Permutation importance]
    tags: [loss-functions]
    lesson: errors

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
      Information theory's name for a loss that compares predicted probabilities with the true distribution, over any
      number of classes. With known labels, it averages minus the log of the probability given to the right class.
    explanation: >-
      Making it as small as possible is the same as maximising the likelihood of the labels. Libraries often call it log
      loss, however many classes there are.
    confused_with: [Entropy, Maximum likelihood, Information gain]
    tags: [loss-functions]
    lesson: errors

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
      The usual training penalty for yes-or-no predictions. Where p is the predicted chance of yes, it charges −ln p for
      each yes and −ln(1 − p) for each no, and averages the charges.
    explanation: >-
      Also called log loss. Confident errors cost most: giving the true outcome 0.5 costs 0.69, and giving it 0.01 costs
      4.61.
    confused_with: [Entropy, Mean squared error, Maximum likelihood]
    tags: [loss-functions]
    lesson: errors

  - id: maximum-likelihood
    term: Maximum likelihood
    aliases: [maximum likelihood estimation, MLE, max likelihood, maximum likelihood estimate]
    definition: The principle of choosing the parameter values under which the observed data would be most probable.
    explanation: >-
      It is no rival to minimising a loss. For logistic regression it means minimising log loss; with Gaussian noise of
      constant variance it means minimising MSE.
    confused_with: [P-value, Regularisation, Calibration]
    tags: [loss-functions]
    lesson: errors

  - id: feature-importance
    term: Feature importance
    aliases: [variable importance, feature importances]
    definition: The general name for any score of how much a model relies on each of its inputs.
    explanation: >-
      Methods include shuffling a column, impurity decrease, SHAP values and coefficients of comparably scaled inputs.
      All describe the model, not cause and effect.
    confused_with: [Feature selection, Correlation, Information gain]
    tags: [features]
    lesson: features

  - id: permutation-importance
    term: Permutation importance
    aliases: [permutation feature importance, permutation, mean decrease in accuracy]
    definition: >-
      The drop in a fitted model's score when the values in one column are shuffled and the rest are left alone.
    explanation: >-
      It works for any kind of model and needs no refitting. Columns that stand in for each other can each look less
      useful than their shared information is.
    confused_with: [Mean decrease in impurity, SHAP values, Leave-one-out cross-validation]
    tags: [features]
    lesson: features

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
      A ranking of a forest's inputs by how well the splits on each one separated the training labels, averaged over the
      trees.
    explanation: >-
      scikit-learn gives it as `feature_importances_`. It comes from training rows and favours columns with many
      distinct values.
    confused_with: [Permutation importance, SHAP values, Entropy]
    tags: [features]
    lesson: features

  - id: shap
    term: SHAP values
    aliases: [SHAP, SHAP value, Shapley values, Shapley value, Shapley additive explanations]
    definition: >-
      Amounts, derived from game theory, that share out among the inputs the gap between one prediction and the average
      prediction.
    explanation: They explain single predictions. Averaging their sizes over many rows ranks the features.
    confused_with: [Permutation importance, Mean decrease in impurity, Residual]
    tags: [features]
    lesson: features

  - id: feature-selection
    term: Feature selection
    aliases: [variable selection, selecting features]
    definition: Deciding which input columns to keep and which to drop.
    explanation: It learns from data, often from the labels, so it belongs inside each round of cross-validation.
    confused_with: [Feature importance, Selection bias, Imputation]
    tags: [features]
    lesson: features

  - id: redundancy
    term: Redundancy
    aliases: [redundant features, redundant, feature redundancy, data redundancy, redundant data]
    definition: The presence of columns or rows that only repeat information already held elsewhere in the data.
    explanation: >-
      It costs time and muddles importance scores, though a second source can cover for a noisy or failed one. Exact
      copies add no evidence.
    confused_with: [Data leakage, Confounding bias, Overfitting]
    tags: [features]
    lesson: features

  - id: similarity-score
    term: Similarity score
    aliases: [similarity, similarity measure, similarity metric]
    definition: The general name for any number that grows as two items become more alike.
    explanation: >-
      Cosine, Jaccard and Pearson correlation are examples, used in search, clustering and recommendation. A distance
      runs the other way.
    confused_with: [Distance measure, Feature importance, CV score]
    tags: [features]
    lesson: features

  - id: distance
    term: Distance measure
    aliases: [distance, distance metric, distance function, dissimilarity]
    definition: The general name for any number that is zero for identical items and grows as they become less alike.
    explanation: >-
      Euclidean is the straight line, Manhattan adds the gaps along each axis, and edit distance counts the changes
      between two strings.
    confused_with: [Similarity score, Residual, Cosine similarity]
    tags: [features]
    lesson: features

  - id: cosine-similarity
    term: Cosine similarity
    aliases: [cosine, cos similarity, cos sim]
    definition: >-
      The dot product of two vectors once each is scaled to length 1, so that only the angle between them matters.
    explanation: >-
      1 means the same direction, not equality: (1, 2) and (10, 20) score 1. At right angles it is 0, and for opposite
      directions −1.
    confused_with: [Jaccard similarity, Distance measure, Correlation]
    tags: [features]
    lesson: features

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
    definition: The number of members that two sets share, divided by the number that are in at least one of them.
    explanation: It runs from 0, with nothing in common, to 1, for equal sets.
    confused_with: [Cosine similarity, Distance measure, Correlation]
    tags: [features]
    lesson: features

  - id: population
    term: Population
    aliases: [target population, statistical population]
    definition: The whole group that a conclusion is meant to apply to.
    explanation: >-
      The claim defines it, not the data to hand. For a deployed model it includes cases that have not happened yet.
    confused_with: [Sample, Ground truth, Test set]
    tags: [statistics]
    lesson: evidence

  - id: sample
    term: Sample
    aliases: [statistical sample, data sample]
    definition: The cases that were actually observed, out of the wider group that a claim is about.
    explanation: It speaks for the wider group only as far as the way it was gathered allows.
    confused_with: [Population, Fold, Support]
    tags: [statistics]
    lesson: evidence

  - id: sampling-uncertainty
    term: Sampling uncertainty
    aliases:
      - sampling error
      - sampling variability
      - sampling variation
      - sampling noise
      - random error
      - random sampling error
    definition: The chance variation in an estimate that comes from having observed some cases rather than others.
    explanation: Four times as many independent cases roughly halve it. Printing more decimal places does nothing.
    confused_with: [Selection bias, Information bias, Distribution shift]
    tags: [statistics]
    lesson: evidence

  - id: selection-bias
    term: Selection bias
    aliases: [sampling bias, sample selection bias, selection]
    definition: >-
      Systematic distortion that arises when a case's chance of getting into the data is tied to the outcome being
      studied.
    explanation: >-
      A survey answered mainly by delighted customers has it. Gathering more cases in the same way does not cure it.
    confused_with: [Information bias, Confounding bias, Sampling uncertainty]
    tags: [statistics]
    lesson: evidence

  - id: information-bias
    term: Information bias
    aliases: [measurement bias, misclassification bias, observation bias, information, measurement error]
    definition: Systematic distortion that arises when values or labels are recorded wrongly for the cases in the data.
    explanation: A scale that always reads 2 kg low causes it. Random noise tends to average out; this does not.
    confused_with: [Selection bias, Confounding bias, Data leakage]
    tags: [statistics]
    lesson: evidence

  - id: confounding
    term: Confounding bias
    aliases: [confounding, confounder, confounding variable, confounding factor, confound]
    definition: >-
      Systematic distortion that arises when a third factor influences both the supposed cause and the outcome.
    explanation: >-
      Cold weather raises both soup sales and falls on ice. Random assignment guards against it; adjusting helps only
      for factors that you have measured.
    confused_with: [Selection bias, Information bias, Data leakage]
    tags: [statistics]
    lesson: evidence

  - id: correlation
    term: Correlation
    aliases: [association, statistical association, correlated]
    definition: A tendency of two variables to move together, whatever the reason.
    explanation: >-
      Pearson's coefficient measures the straight-line kind, from −1 to 1. It can be enough for prediction without
      showing what an intervention would do.
    confused_with: [Causation, Confounding bias, Redundancy]
    tags: [statistics]
    lesson: evidence

  - id: causation
    term: Causation
    aliases: [causality, causal effect, cause and effect, causal relationship]
    definition: The relation in which intervening on one variable would change another.
    explanation: >-
      A randomised experiment is the most direct evidence for it. An accurate predictive model does not establish it.
    confused_with: [Correlation, Confounding bias, Feature importance]
    tags: [statistics]
    lesson: evidence

  - id: distribution-shift
    term: Distribution shift
    aliases: [dataset shift, data shift, domain shift, data drift, drift, distributional shift, distribution drift]
    definition: >-
      A difference between the conditions that a model meets in use and those under which its data was gathered.
    explanation: >-
      New customers, sensors, seasons or rules can all bring it. A test score speaks only for conditions like those of
      the test set.
    confused_with: [Overfitting, Data leakage, Sampling uncertainty]
    tags: [statistics]
    lesson: evidence

  - id: null-hypothesis
    term: Null hypothesis
    aliases: [null, H0, the null]
    definition: >-
      The default claim, usually of no effect or no association, that a statistical test assumes and looks for evidence
      against.
    explanation: A test either rejects it or fails to. Failing to reject it does not show that it is true.
    confused_with: [Baseline, Significance level (alpha), P-value]
    tags: [statistics]
    lesson: evidence

  - id: p-value
    term: P-value
    aliases: [p, p val, probability value, P]
    definition: The probability, if the null hypothesis is true, of a result at least as extreme as the one observed.
    explanation: >-
      A small one is evidence against the null. It is not the probability that the null is true, and it does not measure
      the size of an effect.
    confused_with: [Significance level (alpha), Statistical power, Type I error]
    tags: [statistics]
    lesson: evidence

  - id: alpha
    term: Significance level (alpha)
    aliases: [alpha, α, alpha level, predefined significance level, level of significance, significance threshold]
    definition: The accepted risk, fixed before seeing the data, of rejecting the null hypothesis if it is true.
    explanation: >-
      Reject the null when the p-value is at or below it; 0.05 and 0.01 are common. Lowering it, with the same data,
      makes real effects easier to miss.
    confused_with: [P-value, Statistical power, Decision threshold]
    tags: [statistics]
    lesson: evidence

  - id: type-1-error
    term: Type I error
    aliases: [type 1 error, type I, type 1, type one error, error of the first kind]
    definition: Concluding that there is an effect when the null hypothesis is in fact true.
    explanation: >-
      You announce an effect that is not there: a hypothesis test's false alarm. Alpha limits how often this happens
      when the null is true.
    confused_with: [Type II error, Confounding bias, Selection bias]
    tags: [statistics]
    lesson: evidence

  - id: type-2-error
    term: Type II error
    aliases: [type 2 error, type II, type 2, type two error, error of the second kind]
    definition: Finding no evidence of an effect when the null hypothesis is in fact false.
    explanation: >-
      You overlook an effect that is there: a hypothesis test's miss. Small samples and a strict alpha make it more
      likely.
    confused_with: [Type I error, Statistical power, Information bias]
    tags: [statistics]
    lesson: evidence

  - id: power
    term: Statistical power
    aliases: [power, power of a test, test power]
    definition: >-
      The probability that a study will reject the null hypothesis when an effect of a given size really exists.
    explanation: It is 1 minus the probability of a Type II error, and grows with the sample and with the effect.
    confused_with: [Significance level (alpha), P-value, Type II error]
    tags: [statistics]
    lesson: evidence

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
      Shows whether two categorical variables are associated, by setting the counts in their table against those
      expected under independence.
    explanation: >-
      It adds (observed − expected)² / expected over the cells, and needs independent cases and expected counts that are
      not tiny. A variant checks fit to stated proportions.
    confused_with: [Correlation, Confusion matrix, Information gain]
    tags: [statistics]
    lesson: evidence

  - id: repeated-measures
    term: Repeated measures design
    aliases: [repeated measures, within-subjects design, within-subject design, within-subjects]
    definition: >-
      Using the same participants under several conditions or at several times, so that each is compared with
      themselves.
    explanation: >-
      Comparing people with themselves removes stable differences between them. Vary the order to balance practice and
      fatigue, and analyse the results as paired.
    confused_with: [Cross-validation, Grouped split, Time-aware split]
    tags: [statistics]
    lesson: evidence
