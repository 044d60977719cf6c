"""Builds a JupyterLite site: notebooks that run in the learner's browser, from any static host."""

from .build import build_site

__all__ = ["build_site"]
