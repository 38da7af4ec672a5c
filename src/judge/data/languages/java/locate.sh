# shellcheck shell=sh
jdk=$(readlink -f "$1")
jdk=${jdk%/bin/*}
if [ ! -f "$jdk/release" ]; then
  jdk=$("$1" -J-XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
  jdk=${jdk%/jre}
fi
say version "$(sed -n 's/^JAVA_VERSION="\(.*\)"/\1/p' "$jdk/release")"
say set "JAVA_HOME=$jdk"
reads "$jdk/conf" "$jdk/release"
tool POUNCE_RUNNER "$jdk/bin/java"
