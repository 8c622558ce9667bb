import numpy as np
from sklearn.metrics import mutual_info_score, precision_recall_fscore_support
from sklearn.naive_bayes import MultinomialNB

from nbhelpers import MultinomialNaiveBayes
from nbhelpers.lessons.evaluation import exercises
from tests.exercises import random_inputs as draw
from tests.notebooks.latex import along


def precision_and_recall(truth, predicted, label):
    precision, recall, *_ = precision_recall_fscore_support(truth, predicted, labels=[label])
    return [precision[0], recall[0]]


def cheapest_action(posterior, cost):
    cost *= posterior
    totals = [sum(row) for row in cost]
    return totals.index(min(totals))


OTHER_MESSAGES = [[1, 1], [0, 2], [0, 2], [3, 1], [1, 1]]
REFITTED = MultinomialNB().fit(OTHER_MESSAGES, ["ham", "ham", "ham", "spam", "spam"])

ALTERNATIVES = {
    "precision-and-recall": precision_and_recall,
    "leave-one-out-by-hand": REFITTED.predict_proba([[2, 0]])[0, 1],
    "mutual-information-by-hand": mutual_info_score(40 * [1] + 60 * [0], 20 * [1] + 80 * [0]),
    "cheapest-action": cheapest_action,
}


RANDOM_INPUTS = {
    "precision-and-recall": lambda r, n, d: (*(draw.labels(r, n, [[7, 3, 0]]) for _ in "ab"), 3),
    "cheapest-action": lambda r, n, d: (draw.shares(r, d + 1), r.random((n, d + 1))),
}


def symbols():
    X, y = (
        np.array([[2, 1, 0], [1, 3, 1], [4, 0, 2], [0, 1, 5], [1, 1, 1]]),
        np.array([0, 0, 0, 1, 1]),
    )
    whole, rest = (MultinomialNaiveBayes(0.5).fit(X[i:], y[i:]) for i in (0, 1))
    given = {"N_{cw}": whole.feature_count_[0], "N_c": whole.feature_count_[0].sum(), "x_w": X[0]}
    given |= {"L": 3, r"\alpha": 0.5, "V": 3, "n_c": 3, "n": 5}
    after = {"N_{cw}": rest.feature_count_[0], "N_c": rest.feature_count_[0].sum()}
    after |= {r"\theta_{cw}": np.exp(rest.feature_log_prob_[0]), "P(c)": rest.class_prior_[0]}
    given |= {f"new {name}": value for name, value in after.items()}
    table = np.array([[50, 10], [15, 25]])
    given |= {
        "I": mutual_info_score(None, None, contingency=table),
        "P(b, c)": along("bc", table / 100),
    }
    given |= {
        "P(b)": along("b", table.sum(axis=1) / 100),
        "P(c)": along("c", table.sum(axis=0) / 100),
    }
    given[r"P(c \mid b)"] = along("bc", table / table.sum(axis=1, keepdims=True))
    p, cost = np.linspace(0.005, 0.995, 100), np.array([[0, 2], [7, 0]])
    given |= {"p": p, r"C_\text{missed}": 2, r"C_\text{lost}": 7}
    given |= {r"s_\text{spam}": np.log(p) - 9, r"s_\text{ham}": np.log(1 - p) - 9}
    given[""] = [exercises.cheapest_action(np.array([1 - x, x]), cost) == 1 for x in p]
    return {"": given} | {"choosing-words inline 1": {"I": mutual_info_score([0, 1], [0, 1])}}
