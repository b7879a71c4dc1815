"""Whatever leaves the app or comes into it: exports, links, backups and invitations."""
