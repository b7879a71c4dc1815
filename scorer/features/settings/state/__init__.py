"""What these screens hold and do."""
