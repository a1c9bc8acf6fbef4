"""The Linux container: a shell over the workspace, which reaches the episode's tools."""

from worldsim.devices.shell.container import Container, service

__all__ = ["Container", "service"]
