"""The formulas and claims that the interview answers add to those of the lessons."""

import numpy as np
import pytest
from scipy.special import expit, logit
from scipy.stats import lognorm, norm
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, ComplementNB, GaussianNB, MultinomialNB

from nbhelpers import CategoricalNaiveBayes

RANDOM = np.random.default_rng(0)
y = (np.arange(200) < 60).astype(int)
COUNTS = RANDOM.poisson(np.where(y[:, None], [1.0, 0.3, 2], [0.5, 0.6, 2]))
MEASUREMENTS = RANDOM.normal(y[:, None], 1 + y[:, None], size=(200, 2))


def log_odds(model, X):
    return np.diff(model.predict_joint_log_proba(X))[:, 0]


def test_the_gaussian_log_odds_have_the_stated_coefficients():
    model = GaussianNB(var_smoothing=0).fit(MEASUREMENTS[:, :1], y)
    (mu0, mu1), (v0, v1), x = model.theta_[:, 0], model.var_[:, 0], np.arange(3.0)
    square, linear, _ = np.polyfit(x, log_odds(model, x[:, None]), 2)
    assert [square, linear] == pytest.approx([1 / (2 * v0) - 1 / (2 * v1), mu1 / v1 - mu0 / v0])


def test_the_bernoulli_model_has_the_stated_weights_and_bias():
    model = BernoulliNB().fit(COUNTS, y)
    t0, t1 = np.exp(model.feature_log_prob_)
    weights = np.log(t1 * (1 - t0) / (t0 * (1 - t1)))
    bias = logit(y.mean()) + np.log((1 - t1) / (1 - t0)).sum()
    assert log_odds(model, COUNTS) == pytest.approx(bias + (COUNTS > 0) @ weights)


def test_a_product_of_marginals_as_the_normaliser_can_give_more_than_one():
    prior, rate = np.array([0.5, 0.5]), np.array([0.9, 0.1])
    assert (prior * rate**2 / (prior @ rate) ** 2).max() > 1


def test_units_matter_only_through_the_variance_floor():
    rescaled = MEASUREMENTS * [-1e6, 1] + 7

    def gap(floor):
        a, b = (GaussianNB(var_smoothing=floor).fit(X, y) for X in (MEASUREMENTS, rescaled))
        return abs(a.predict_proba(MEASUREMENTS) - b.predict_proba(rescaled)).max()

    assert gap(0) < 1e-9 and gap(1e-9) > 0.1


def test_a_huge_alpha_leaves_the_prior():
    posterior = MultinomialNB(alpha=1e12).fit(COUNTS, y).predict_proba(COUNTS)[:, 1]
    assert posterior == pytest.approx(y.mean())


def test_with_two_classes_complement_is_multinomial_with_equal_priors():
    ours, theirs = ComplementNB().fit(COUNTS, y), MultinomialNB(fit_prior=False).fit(COUNTS, y)
    assert ours.predict_proba(COUNTS) == pytest.approx(theirs.predict_proba(COUNTS))


def test_one_hot_coding_doubles_the_evidence_of_a_column_with_two_values():
    one = COUNTS[:, :1] > 0
    two = np.hstack([one, ~one])
    single, double = (log_odds(BernoulliNB().fit(X, y), X) - logit(y.mean()) for X in (one, two))
    assert double == pytest.approx(2 * single)


def test_two_models_combine_when_the_prior_is_divided_out_once():
    a, b = (
        GaussianNB(var_smoothing=0).fit(x, y).predict_proba(x) for x in MEASUREMENTS.T[..., None]
    )
    combined = a * b / [1 - y.mean(), y.mean()]
    whole = GaussianNB(var_smoothing=0).fit(MEASUREMENTS, y).predict_proba(MEASUREMENTS)
    assert combined / combined.sum(axis=1, keepdims=True) == pytest.approx(whole)


def test_unpenalised_logistic_regression_ignores_copies_and_scaling():
    def fitted(X):
        return LogisticRegression(C=np.inf, tol=1e-10).fit(X, y).predict_proba(X)

    for changed in COUNTS[:, [0, 0, 0, 1, 2]], COUNTS * [2, -0.5, 3]:
        assert fitted(changed) == pytest.approx(fitted(COUNTS), abs=1e-4)


def test_xor_gives_the_prior_until_the_pair_is_one_feature():
    bits, differ = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert CategoricalNaiveBayes().fit(bits, differ).predict_proba(bits) == pytest.approx(0.5)
    pairs = [[str(row)] for row in bits]
    assert CategoricalNaiveBayes().fit(pairs, differ).score(pairs, differ) == 1


def test_the_change_of_variable_cancels_from_the_posterior():
    x, means, spreads = 7.0, np.array([1.0, 2.5]), np.array([0.5, 1.2])
    raw, logged = lognorm(spreads, scale=np.exp(means)).pdf(x), norm(means, spreads).pdf(np.log(x))
    assert raw[1] / raw.sum() == pytest.approx(expit(np.diff(np.log(logged))[0]))
