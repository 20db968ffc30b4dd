"""What `torch.export.save` writes, read without torch."""
