"""The inputs that several features' forms share."""
