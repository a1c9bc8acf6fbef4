"""What runs beside a trusted grader.py, in a process of its own. It imports nothing of worldsim."""
