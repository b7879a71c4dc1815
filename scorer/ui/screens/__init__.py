"""One function a screen, from the window’s state to controls."""
