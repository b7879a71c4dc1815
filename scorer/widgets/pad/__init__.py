"""The keys of the play screen. The editor of a table's own rules shows them too."""
