import numpy as np
from scipy.stats import multinomial

from nbhelpers import MultinomialNaiveBayes
from tests.exercises import random_inputs as draw
from tests.notebooks.latex import along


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


def symbols():
    N, x = np.array([[1, 5, 2], [4, 1, 3]]), np.array([3, 2, 1])
    model = MultinomialNaiveBayes(alpha=0, priors=[0.7, 0.3]).fit(N, [0, 1])
    theta = np.exp(model.feature_log_prob_)
    given = {"x_w": along("w", x), "L": 6, r"x_1! \, x_2! \cdots x_V!": 12, "M(x)": 60}
    given |= {"N_{cw}": along("cw", N), "N_c": along("c", N.sum(axis=1))}
    given |= {r"\lambda": given["N_c"], r"P(c \mid x)": along("c", model.predict_proba([x])[0])}
    given["s_c"] = along("c", model.predict_joint_log_proba([x])[0])
    given[r"P(x \mid c)"] = along("c", [multinomial.pmf(x, 6, die) for die in theta])
    given[r"\ell"] = along(
        "c", [die @ counts for die, counts in zip(np.log(theta), N, strict=True)]
    )
    given[r"P(\text{free, lunch, free} \mid c)"] = multinomial.pmf([2, 1, 0], 3, theta[0]) / 3
    for index in "ck":
        given[f"P({index})"] = along(index, model.class_prior_)
        given[rf"\theta_{{{index}w}}"] = along(f"{index}w", theta)
    for word, value in zip(["free", "lunch", "today"], theta[0], strict=True):
        given[rf"\theta_{{c,\text{{{word}}}}}"] = value
    given |= {r"\dots": 4 * 3 * 2}
    return {"": given, "loading-the-dice 3": {"": given[r"\ell"]}}  # the constraint is met
