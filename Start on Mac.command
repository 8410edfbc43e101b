#!/bin/sh
# For a double-click. After an error, the window waits so that the message can be read.
sh "$(dirname -- "$0")/run" --page && exit
code=$?
[ "$code" -gt 128 ] || { printf 'Press Return to close this window. ' && read -r _; }
exit "$code"
