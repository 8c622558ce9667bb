"""The website. `python -m web` builds it from the lessons and the manual, into site/."""
