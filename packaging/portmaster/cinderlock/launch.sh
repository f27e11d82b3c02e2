# shellcheck shell=bash
# What both launchers do, once PortMaster's control.txt has been read.

cd "/${directory:?}/ports/cinderlock" || exit
exec > >(tee log.txt) 2>&1
export XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data SDL_GAMECONTROLLERCONFIG=${sdl_controllerconfig-}
# Knulli maps a port's buttons by their places, and the other firmwares by their letters.
[[ ${CFW_NAME,,} == knulli ]] && export SDL_GAMECONTROLLER_USE_BUTTON_LABELS=0

launch() {
  local game=cinderlock.${DEVICE_ARCH:-aarch64}
  # Some cards and unzippers lose the permission.
  [[ -x $game ]] || chmod +x "$game"
  # It gives only the chord that quits.
  ${GPTOKEYB:?} "$game" &
  pm_platform_helper "$PWD/$game"
  "./$game" "$@" --front-end sdl
}
