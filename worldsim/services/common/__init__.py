"""What several services share, and what is no service itself."""
