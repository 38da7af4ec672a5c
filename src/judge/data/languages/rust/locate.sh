# shellcheck shell=sh
# rustup's rustc only passes the call on to one of its toolchains.
root=$("$1" --print sysroot) || exit 1
compiler=$root/bin/rustc
[ -x "$compiler" ] || compiler=$1
say version "$("$compiler" --version | cut -d ' ' -f 2)"
reads_prefix "$root"
tool POUNCE_TOOL "$compiler"
linker=$(programs "${2##*/}" | head -n 1)
tool POUNCE_LINKER "$linker"
on_path ld
