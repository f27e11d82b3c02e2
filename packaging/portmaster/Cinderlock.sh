#!/bin/bash
# shellcheck source=/dev/null

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
  [[ -d $controlfolder ]] && break
done
source "$controlfolder/control.txt"
[[ -f $controlfolder/mod_${CFW_NAME-}.txt ]] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls
source "/${directory:?}/ports/cinderlock/launch.sh"

launch
pm_finish
