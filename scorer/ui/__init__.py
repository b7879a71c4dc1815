"""The Flet app: it draws a `scorer.app.window.Window`."""
