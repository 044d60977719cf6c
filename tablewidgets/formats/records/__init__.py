"""Games as text that people can read, diff and type. docs/records.md gives the format."""
