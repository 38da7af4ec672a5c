#!/bin/sh
# The compiler is called by itself: "dotnet build" takes far longer, and wants a network.

# What the site supplies.
usings='using System; using System.Collections; using System.Collections.Generic;'
usings="$usings using System.IO; using System.Linq; using System.Numerics; using System.Text;"
for file; do
  # Other usings may not come before global ones.
  grep -q '^global using' "$file" && continue
  { printf '%s\n#line 1 "%s"\n' "$usings" "$PWD/$file" && cat "$file"; } >whole
  cat whole >"$file"
done
set -- -nologo -warn:0 -optimize+ -unsafe -main:Pounce.Harness -out:program.dll "$@" Harness.cs

[ -n "${POUNCE_COMPILER-}" ] || exec "$POUNCE_TOOL" -r:System.Numerics "$@"
for library in "$POUNCE_RUNTIME"/System*.dll; do set -- "$@" "-r:$library"; done
exec "$POUNCE_RUNNER" "$POUNCE_COMPILER" -debug:portable "$@"
