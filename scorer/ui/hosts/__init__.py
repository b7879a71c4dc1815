"""The ways to run the app: a desktop window, a server, a browser on its own."""
