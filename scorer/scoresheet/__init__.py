"""The rows and facts that screens and exports both show."""
