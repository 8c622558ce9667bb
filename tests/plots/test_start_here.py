import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from nbhelpers.plots import start_here as plots
from tests.plots import marks
from tests.plots.driving import moved, variables


@pytest.fixture(scope="module")
def spam_filter():
    return variables("00_start_here", "message_box")["spam_filter"]


@pytest.mark.parametrize(
    "message",
    [
        "",
        "qqqzzz <b>$x^$",
        "free free lunch",
        "I think you can tell me about the new list of things we need to do for free today",
    ],
)
def test_the_message_box_adds_up_to_the_filters_probability(spam_filter, message):
    box = plots.message_box(spam_filter)
    moved(box, message=message)
    (log_odds,) = box.picture.figure.axes[0].lines[-1].get_xdata()
    assert log_odds == pytest.approx(spam_filter.decision_function([message])[0])


def test_the_messages_suggested_on_the_first_page(spam_filter):
    spammy, hammy, innocent = spam_filter.decision_function(
        ["mortgage", "kernel", "Are you free today?"]
    )
    assert spammy > 4 and hammy < -4 and innocent > 2


def test_the_strongest_words_get_an_arrow_each_and_the_rest_share_one(monkeypatch):
    monkeypatch.setattr(plots, "WORDS_SHOWN", 2)
    mail = ["lunch lunch lunch today", "lunch the", "free free today the"]
    small = make_pipeline(CountVectorizer(), MultinomialNB()).fit(mail, ["ham", "ham", "spam"])
    axes = marks.panel(plots.message_box(small).draw(message="the lunch free today free unknown"))
    odds = {name: np.exp(head - tail) for name, (tail, head) in marks.arrows(axes).items()}
    assert odds == pytest.approx(
        {
            "(before reading)  -0.7": 1 / 2,
            "lunch  -1.4": (1 / 8) / (5 / 10),
            "free  +2.6": ((3 / 8) / (1 / 10)) ** 2,
            "(2 more)  +0.4": ((2 / 8) / (2 / 10)) ** 2,
        }
    )
