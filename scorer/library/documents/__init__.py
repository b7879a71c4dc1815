"""The small files beside the games: settings, people, marks, drafts and forms."""
