"""What a definition raises where it has no answer."""


class InvalidInput(ValueError):
    """The inputs or attributes are outside the op's meaning, so a backend must refuse them."""


class Undefined(Exception):
    """Mathematics leaves the whole result open, its shape included."""
