import textwrap

import pytest

from opconform.errors import InputError
from opconform.suite.load import load_file


@pytest.fixture
def write(tmp_path):
    def write(text, name="case.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def one_case(write):
    """The checks of a case named `a`. Its first given line is line 4."""

    def one_case(op, *lines, **options):
        body = "".join(f"    {line}\n" for line in lines)
        return load_file(write(f"op: {op}\ncases:\n  - name: a\n{body}"), **options)

    return one_case


@pytest.fixture
def refusal():
    def refusal(function, *arguments, **options):
        with pytest.raises(InputError) as caught:
            function(*arguments, **options)
        return caught.value

    return refusal
