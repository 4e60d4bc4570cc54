"""The Python that runs in the reader's browser. `book/static/live/` holds the page's side."""
