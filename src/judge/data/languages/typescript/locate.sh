# shellcheck shell=sh
compiler=$(unshimmed "$2")
# pnpm links a script of its own, which names the real one.
case $compiler in
  */bin/tsc) ;;
  *) compiler=${compiler%/*}/$(sed -n 's|.*basedir/\([^"]*/bin/tsc\)".*|\1|p' "$compiler" | head -n 1) ;;
esac
compiler=$(readlink -f "$compiler")
# The native compiler is a package beside it.
reads "${compiler%/bin/tsc}" "${compiler%/*/bin/tsc}/@typescript"
tool POUNCE_TOOL "$compiler"
