#!/bin/sh
# TypeScript runs under JavaScript's harness. The site accepts loosely typed code and knows
# libraries that tsc does not, so only errors of syntax count. Their codes have the form TS1nnn.
entry=$1
for file; do
  shift
  case $file in *.ts) set -- "$@" "$file" ;; esac
done
rm -f "${entry%.ts}.js"
"$POUNCE_RUNNER" "$POUNCE_TOOL" --target es2022 --module commonjs --esModuleInterop --noLib \
  --noResolve --sourceMap --pretty false "$@" >errors
grep '^pounce-files/.* error TS1[0-9][0-9][0-9]:' errors >&2 && exit 1
if [ ! -f "${entry%.ts}.js" ]; then
  cat errors >&2
  exit 1
fi
# An import may name a helper by its source.
for file; do
  [ -f "${file%.ts}.js" ] || continue
  sed 's/\(require("\.[^"]*\)\.ts")/\1.js")/' "${file%.ts}.js" >edited && cat edited >"${file%.ts}.js"
done
