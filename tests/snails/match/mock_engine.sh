#!/bin/bash
# A UCI engine that misbehaves in the way that its argument names.
while read -r command _; do
  case "$1:$command" in
    mute:*) ;;
    chess:uci) printf 'option name UCI_Variant type combo default chess var chess\nuciok\n' ;;
    abort:uci) echo "info string ERROR: no network" && exit 1 ;;
    *:uci) printf 'id name Mock\r\nuciok\r\n' ;;
    *:isready) echo readyok ;;
    *:quit) exit ;;
    crash:go) echo "out of cheese" >&2 && exit 7 ;;
    cheat:go) echo "bestmove a1g7" ;;
    decline:go) printf 'info string error: no proof\nbestmove (none)\n' ;;
    blank:go) echo bestmove ;;
    late:stop) echo "bestmove a1a2" ;;
    hang:go) sleep 600 ;;
    chatter:go) while sleep 0.01; do echo "info string busy"; done ;;
    flood:go) cat /dev/zero ;;
    # It loses two games, counted in the file "$2", and presses Ctrl-C in the third.
    interrupt:go)
      echo >>"$2"
      # Its parent is the process that keeps it for the match.
      match=$(awk '$1 == "PPid:" { print $2 }' "/proc/$PPID/status")
      if (($(wc -l <"$2") < 3)); then echo bestmove; else kill -INT "$match"; fi
      ;;
  esac
done
