"""How worlds, tasks and datasets are shown to people."""
