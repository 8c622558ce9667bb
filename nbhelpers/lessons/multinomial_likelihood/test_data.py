import numpy as np
from scipy.stats import multinomial

from nbhelpers import MultinomialNaiveBayes
from tests.exercises import random_inputs as draw


def bag_of_words(message, vocabulary):
    counts = dict.fromkeys(vocabulary, 0)
    for word in message.split(" "):
        if word.lower() in counts:
            counts[word.lower()] += 1
    return counts.values()


def spammiest(theta, vocabulary, k):
    ranked = sorted(zip(theta[1] / theta[0], vocabulary, strict=True), reverse=True)
    return (word for _, word in ranked[:k])


inbox = [[0, 1, 1], [1, 1, 1], [0, 3, 0], [2, 0, 1], [2, 1, 0]]
model = MultinomialNaiveBayes(alpha=0).fit(inbox, [0, 0, 0, 1, 1])

ALTERNATIVES = {
    "bag-probability": multinomial.pmf([2, 1, 1], 4, [0.5, 0.3, 0.2]),
    "multinomial-by-hand": model.predict_proba([[2, 1, 1]])[0, 1],
    "bag-of-words": bag_of_words,
    "spammiest-words": spammiest,
}


RANDOM_INPUTS = {
    "bag-of-words": lambda r, n, d: (
        draw.text(r, [*draw.WORDS, "Free"], 12),
        r.permutation(draw.WORDS).tolist(),
    ),
    "spammiest-words": lambda r, n, d: (draw.shares(r, 2, 7), np.array(draw.WORDS), d),
}
