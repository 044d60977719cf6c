"""Playable HTML files and the JupyterLite site."""
