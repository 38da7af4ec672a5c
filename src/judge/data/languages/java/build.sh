#!/bin/sh
mkdir -p classes
exec "$JAVA_HOME/bin/javac" -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
  --limit-modules java.se -encoding UTF-8 -proc:none -nowarn -XDstringConcat=inline \
  -sourcepath '' -cp classes -d classes "$@" Harness.java Pair.java
