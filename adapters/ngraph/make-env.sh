#!/bin/sh
# Build the Python 3.6 environment of the ngraph backend: make-env.sh FOLDER. Its interpreter is FOLDER/bin/python.
set -eu

folder=${1:?usage: make-env.sh FOLDER}
requirements=$(dirname "$0")/requirements.txt

if cmp -s "$requirements" "$folder/requirements.txt"; then
    exit 0
fi
if [ "$(uname -sm)" != "Linux x86_64" ]; then
    echo "ngraph: this environment needs Linux on x86-64" >&2
    exit 1
fi

# Each is tried, since pyenv puts a python3.6 on PATH that fails unless that version is selected.
find_python() {
    for python in python3.6 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.6*/bin/python; do
        if "$python" -c 'import ensurepip, venv' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

if [ -x "$folder/bin/python" ]; then
    : # an earlier build left it
elif python=$(find_python); then
    "$python" -m venv "$folder"
elif command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge python=3.6 pip
else
    echo "ngraph: needs Python 3.6; install it with 'pyenv install 3.6', or install micromamba" >&2
    exit 1
fi

# The pip that comes with 3.6 cannot read newer wheel tags.
"$folder/bin/python" -m pip install --quiet pip==21.3.1
"$folder/bin/python" -m pip install --quiet --requirement "$requirements"
cp "$requirements" "$folder/requirements.txt" # marks the build as complete
