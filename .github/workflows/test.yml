name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-2025
    timeout-minutes: 30
    # The paths of a user whose name has a space and a non-ASCII letter.
    defaults:
      run:
        shell: pwsh
        working-directory: Zoë Lee/handmade pong
    steps:
      - uses: actions/checkout@v7
        with:
          path: Zoë Lee/handmade pong
      - name: Put TEMP under that name too
        run: |
          $temp = (New-Item -ItemType Directory ..\Temp).FullName
          "TEMP=$temp", "TMP=$temp" >> $env:GITHUB_ENV
      - name: Install WinLibs where build.bat does, so that it precedes the runner's own gcc
        run: >
          winget install -e --id BrechtSanders.WinLibs.POSIX.UCRT --source winget --location C:\WinLibs
          --accept-source-agreements --accept-package-agreements --disable-interactivity
      - run: C:\WinLibs\mingw64\bin\gcc.exe -v
      - run: .\build.bat test
      - run: .\build.bat new "..\my game"
      - run: .\build.bat test && .\build.bat package && .\build.bat upgrade "..\handmade pong"
        shell: cmd
        working-directory: Zoë Lee/my game

  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        release: ['12', '13', unstable] # Unstable has MinGW-w64 GCC 16; the others use clang.
    container: debian:${{ matrix.release }}
    steps:
      - uses: actions/checkout@v7
      - if: matrix.release == 'unstable'
        run: apt-get update && apt-get install -y gcc gcc-mingw-w64-ucrt64
      - run: ./build.sh test
