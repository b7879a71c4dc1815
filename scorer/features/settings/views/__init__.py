"""How these screens are drawn."""
