#!/usr/bin/env bash
# Draws data/pong.ico: a 16 by 16 picture, and whole multiples of it for scaled displays.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

require_commands import icotool
convert -size 16x16 xc:'#141C36' +antialias \
    -fill '#4CC9F0' -draw 'rectangle 1,2 3,9' \
    -fill '#FFA15C' -draw 'rectangle 12,6 14,13' \
    -fill white -draw 'rectangle 7,6 8,7' \
    -strip PNG24:build/icon16.png
for size in 32 48; do
    convert build/icon16.png -scale "${size}x$size" -strip "PNG24:build/icon$size.png"
done
# The largest stays a PNG inside the icon. Windows reads that, if it has an alpha channel.
convert build/icon16.png -scale 256x256 -strip PNG32:build/icon256.png
icotool --create build/icon{16,32,48}.png --raw build/icon256.png -o data/pong.ico
