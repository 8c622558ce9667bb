ALTERNATIVES = {"first-check": 1 / 4}
