"""`opconform model`: cut a real model into windows, judge each, and find the node that goes wrong."""
