"""What runs inside the container, on its own Python. It imports only the standard library and its neighbours."""
