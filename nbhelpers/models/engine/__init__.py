"""The machinery under the classifiers: checks, labels, blocks, threads. It knows no likelihood."""
