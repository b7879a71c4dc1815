"""Bytes to values and back: the record, the backup, the link and the result."""
