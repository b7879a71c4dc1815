"""What one window shows and what its taps do, with no Flet. `scorer.ui` draws this state."""
