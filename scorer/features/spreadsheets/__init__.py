"""The preview of a spreadsheet of old results, and the report of its import."""
