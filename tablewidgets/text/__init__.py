"""Text for people: messages, languages, errors, and names as people type them."""
