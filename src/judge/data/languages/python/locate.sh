# shellcheck shell=sh
# A search path may name the user's projects too, so only its folders of packages are kept.
facts=$("$1" -c '
import os, site, sys
print("version %d.%d.%d" % sys.version_info[:3])
print("program " + sys.executable)
print("prefix " + sys.prefix)
print("prefix " + getattr(sys, "base_prefix", sys.prefix))
print("reads " + os.path.join(sys.prefix, "pyvenv.cfg"))
print("set PYTHONUSERBASE=" + site.getuserbase())
for folder in sys.path:
    if folder.endswith("-packages"):
        print("reads " + folder)
given = os.environ.get("PYTHONPATH", "").split(":")
print("set PYTHONPATH=" + ":".join(folder for folder in given if folder.endswith("-packages")))
') || exit 1
printf '%s\n' "$facts" | while read -r kind value; do
  case $kind in
    program) tool POUNCE_RUNNER "$value" ;;
    prefix) reads_prefix "$value" ;;
    *) say "$kind" "$value" ;;
  esac
done
if [ -n "${PYTHONHOME-}" ]; then say set "PYTHONHOME=$PYTHONHOME"; fi
