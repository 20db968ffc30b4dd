#!/bin/sh
# Install a software Vulkan driver in FOLDER, for machines without a GPU. Then set VK_ICD_FILENAMES=FOLDER/icd.json.
# It comes from conda-forge, as the WebGPU plugin does not accept Debian 12's older one.
set -eu

fail() { echo "$1" >&2; exit 3; }

[ $# -eq 1 ] || { echo "usage: $0 FOLDER" >&2; exit 2; }
PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q 'libvulkan\.so\.1' ||
    fail "WebGPU needs the Vulkan loader: apt-get install libvulkan1"

mkdir -p "$1"
folder=$(cd "$1" && pwd)  # the driver's manifest records this path, and workers run elsewhere
if [ ! -f "$folder/icd.json" ]; then
    command -v micromamba >/dev/null || fail "WebGPU's software driver comes from conda-forge: install micromamba"
    micromamba create --yes --quiet --prefix "$folder/mesa" \
        --override-channels --channel conda-forge mesa-lavapipe=26.2.3
    cp "$folder"/mesa/share/vulkan/icd.d/lvp_icd.*.json "$folder/icd.json"
fi
