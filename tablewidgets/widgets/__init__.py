"""The anywidget layer and the built front end. Importing it loads the widget libraries."""
