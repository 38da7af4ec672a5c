# What every language's locate.sh begins with; run/installation.hpp describes their lines. They run
# unconfined and in the user's environment, because a version manager's shim needs both.
# shellcheck shell=sh

# say KIND VALUE
say() { printf '@pounce %s %s\n' "$1" "$2"; }

reads() { for path; do say reads "$path"; done; }

# Only the folders of an installation, since the prefix may be a home folder or a project.
reads_prefix() {
  reads "$1/lib" "$1/lib64" "$1/libexec" "$1/include" "$1"/*-linux-*
  [ "$1" = "$HOME" ] || reads "$1/bin"
}

# installed PROGRAM: lets a solution run it.
installed() {
  real=$(readlink -f "$1")
  reads "$real"
  case ${real%/*} in */bin) reads_prefix "${real%/*/*}" ;; esac
  # Homebrew and conda keep a package's libraries in other packages.
  case $real in */Cellar/*) reads "${real%%/Cellar/*}/Cellar" ;; esac
  while [ "$real" != "${real%/*}" ]; do
    real=${real%/*}
    if [ -d "$real/conda-meta" ]; then reads_prefix "$real"; fi
  done
}

# tool VARIABLE PROGRAM
tool() {
  installed "$2"
  say set "$1=$2"
}

# on_path NAME: for a program that others start by its name.
on_path() {
  found=$(command -v "$1") || return 0
  installed "$found"
  say path "${found%/*}"
}

# Prints the file behind a shim, for programs that cannot be asked where they are.
unshimmed() {
  case $1 in
    */shims/*) mise which "${1##*/}" 2>/dev/null || asdf which "${1##*/}" ;;
    */.volta/bin/*) volta which "${1##*/}" ;;
    /snap/bin/*) readlink -f /snap/*/current/bin/"${1##*/}" ;;
    *) readlink -f "$1" ;;
  esac
}

# programs PATTERN...: each of those names on the PATH, but not the stand-ins of a compiler cache.
programs() (
  IFS=:
  for pattern; do
    for folder in $PATH; do
      for file in "$folder"/$pattern; do
        [ -x "$file" ] || continue
        case $(readlink -f "$file") in *ccache | */distcc | */icecc) ;; *) echo "$file" ;; esac
      done
    done
  done
)

# A toolchain that was unpacked by hand finds its libraries this way.
if [ -n "${LD_LIBRARY_PATH-}" ]; then
  say set "LD_LIBRARY_PATH=$LD_LIBRARY_PATH"
  (
    IFS=:
    for folder in $LD_LIBRARY_PATH; do
      case $folder in /*) reads "$folder"/*.so "$folder"/*.so.* ;; esac
    done
  )
fi
