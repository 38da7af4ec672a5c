# shellcheck shell=sh
tool POUNCE_TOOL "$(programs "${1##*/}" | head -n 1)"
on_path ld
