#!/bin/bash
# shellcheck source=/dev/null

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
  [[ -d $controlfolder ]] && break
done
source "$controlfolder/control.txt"
[[ -f $controlfolder/mod_${CFW_NAME-}.txt ]] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls
source "/${directory:?}/ports/cinderlock/launch.sh"

report=bench-$(date +%Y%m%d-%H%M%S)
{
  echo "${DEVICE_NAME-} with ${CFW_NAME-} ${CFW_VERSION-}"
  grep . /sys/devices/system/cpu/cpu0/cpufreq/scaling_{governor,max_freq}
} >"$report.txt"
# A file named bench-options beside the game replaces these.
read -ra options < <(cat bench-options 2>/dev/null || echo --frames 300 --units 190 --overlay)
launch bench all --out "$report.html" "${options[@]}"
pm_finish
