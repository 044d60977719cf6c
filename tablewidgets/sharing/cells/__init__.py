"""A notebook's cells as HTML that shows what JupyterLab shows. It needs the `export` extra."""
