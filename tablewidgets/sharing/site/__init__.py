"""Builds a JupyterLite site: notebooks that run in the learner's browser, from any static host."""
