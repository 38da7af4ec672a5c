# shellcheck shell=sh
compiler=$(unshimmed "$2")
reads "${compiler%/bin/*}/build.txt"
tool POUNCE_TOOL "$compiler"
on_path bash
