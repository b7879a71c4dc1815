"""Games leaving and entering the app."""
