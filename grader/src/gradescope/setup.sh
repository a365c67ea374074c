#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Written by `grader package`.
set -euo pipefail
cd "$(dirname "$0")"
# These lie outside source/, which students' programs cannot read.
newer_tools=$(dirname "$PWD")/tools
libraries=$(dirname "$PWD")/libraries

tools=()
packages=()
recent=()
requirements=()
# need TOOL PACKAGE...
need() {
  command -v "$1" >/dev/null && return
  tools+=("$1")
  packages+=("${@:2}")
}
# need_recent TOOL OLDEST_VERSION CONDA_PACKAGE
need_recent() {
  local version
  version=$("$1" --version 2>/dev/null | tr -cd '0-9.') || true
  printf '%s\n' "$2" "$version" | sort --version-sort --check=quiet || recent+=("$3")
}

@NEEDS@

if ((${#recent[@]} + ${#requirements[@]})) && ! python3 -c 'import ensurepip' 2>/dev/null; then
  packages+=(python3-venv)
fi
if ((${#packages[@]})); then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install --yes --no-install-recommends "${packages[@]}"
fi
for tool in "${tools[@]}"; do
  if ! command -v "$tool" >/dev/null; then
    echo "$tool is not installed. List its packages under \`packages\` in the rubric's table for the language." >&2
    exit 1
  fi
done

# Ubuntu has one version of each language, and conda-forge has them all.
if ((${#recent[@]})); then
  installer=$(mktemp -d)
  python3 -m venv "$installer"
  "$installer/bin/pip" install --quiet py-rattler==0.30.0
  "$installer/bin/python" install_recent.py "$newer_tools" "${recent[@]}"
  rm -r "$installer"
fi
export PATH=$libraries/bin:$newer_tools/bin:$PATH
if ((${#requirements[@]})); then
  [[ -d $libraries ]] || python3 -m venv --system-site-packages "$libraries"
  "$libraries/bin/python3" -m pip install --quiet "${requirements[@]}"
fi
hash -r

chmod +x grader
if ! ./grader --version; then
  echo "This grader does not run on this image. Choose a newer one, or package with --binary." >&2
  exit 1
fi
./grader doctor assignment.grader
