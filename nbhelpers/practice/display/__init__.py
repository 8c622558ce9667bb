"""Showing things in a notebook: the one part of practice that knows IPython and widgets."""
