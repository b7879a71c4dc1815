"""Which names are one person, and how two lists of people become one. Pure."""
