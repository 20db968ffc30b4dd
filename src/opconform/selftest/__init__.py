"""The suite on trial: correct kernels must pass it, and kernels with a planted fault must not."""
