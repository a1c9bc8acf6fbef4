"""The built-in seed pack. worldsim loads it as a folder, the way it loads any other pack."""
