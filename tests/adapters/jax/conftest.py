import os

# A real second device, to prove placement with. JAX reads this when it is first imported.
os.environ.setdefault("JAX_NUM_CPU_DEVICES", "2")
