"""Run agents on tasks, serve episodes to outside harnesses, and report."""
