"""What every feature stands on. It imports none of them."""
