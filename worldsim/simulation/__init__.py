"""Algorithm 1: plan storylines and noise in simulated time, play them into events, and extract tasks."""
