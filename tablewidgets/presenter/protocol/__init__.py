"""All that passes between a presenter and its page. It is private, and changes with the package.

`python -m scripts.typescript` writes the page's types from these files.
"""
