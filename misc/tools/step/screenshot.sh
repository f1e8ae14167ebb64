#!/usr/bin/env bash
# screenshot.sh PICTURE EXE FLAG...: how the step tool starts a game where there is no display.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")/../../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

cd "$caller"
screenshot "$@"
