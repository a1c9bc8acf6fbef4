"""The persona's devices, as services over the same events."""
