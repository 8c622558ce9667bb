"""Exercises of this lesson."""

from nbhelpers.lessons.bug_hunts import categories, counts, measurements, pipelines

HUNTS = [
    counts.TICKET_ROUTER,
    measurements.ENGINE_MONITOR,
    pipelines.REVIEW_RATER,
    categories.MATCH_FORECAST,
    counts.NEWS_DESK,
    pipelines.INBOX_GUARD,
    counts.NIGHTLY_JOB,
    categories.SYMPTOM_FORM,
    measurements.FRUIT_GRADER,
    pipelines.OFFLINE_TRIAL,
]
EXERCISES = [task for hunt in HUNTS for task in hunt.exercises]
