"""The public `.alsos` format, which docs/records.md describes."""
