from sklearn.metrics import mutual_info_score, precision_recall_fscore_support
from sklearn.naive_bayes import MultinomialNB

from tests.exercises import random_inputs as draw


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
