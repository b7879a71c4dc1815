"""One folder for each feature. No feature imports another."""
