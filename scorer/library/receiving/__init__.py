"""What a copy from elsewhere does to the stored games."""
