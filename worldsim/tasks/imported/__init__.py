"""Tasks from Claw-Anything, claw-eval and ClawEnvKit: their tools on our episodes, scored by their own rules."""

from worldsim.tasks.imported.spec import Imported, Offer

__all__ = ["Imported", "Offer"]
