#!/bin/sh
# Kotlin runs under Java's harness.
set -e
entry=$1

build() {
  "$POUNCE_TOOL" -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx1g \
    "-J-Djava.io.tmpdir=$TMPDIR" "-J-Duser.home=$TMPDIR" -nowarn -no-reflect -include-runtime \
    -d solution.jar "$@"
}

mkdir -p classes
"$JAVA_HOME/bin/javac" -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
  -d classes Harness.java

# The site's imports join the package's line, or else the first, so every line keeps its number.
cp "$entry" typed.kt
imports='import java.util.*; import kotlin.math.*;'
if grep -q '^package ' typed.kt; then
  sed "s/^\(package  *[^ ;/]*\);*/\1; $imports/" typed.kt >"$entry"
else
  sed "1s/^/$imports /" typed.kt >"$entry"
fi
build "$@" 2>errors && exit 0
# Those imports hide Kotlin's own ArrayDeque, and may not come before a file's annotations.
if grep -qE 'ArrayDeque|@file' typed.kt; then
  cp typed.kt "$entry"
  build "$@" 2>/dev/null && exit 0
fi
cat errors >&2
exit 1
