"""Real Android over adb, behind the same tools as the simulated phone."""

from worldsim.devices.android.source import Android

__all__ = ["Android"]
