"""What this feature's screens hold and do. It has no Flet."""
