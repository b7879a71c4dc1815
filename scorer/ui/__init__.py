"""The Flet app: it draws a `scorer.window.Window`, and is the only importer of Flet."""
