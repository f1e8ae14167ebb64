@echo off
rem Finds GCC 16, or offers to install it, and sets "make" to the command that runs misc\Makefile.
rem Wine's cmd gets "and" and "or" wrong, so each command is followed by a test of errorlevel.

rem Not under the user's profile: ld cannot open a path that has non-ASCII letters.
set "winlibs=%SystemDrive%\WinLibs"
set "install=winget install -e --id BrechtSanders.WinLibs.POSIX.UCRT --source winget --location %winlibs%"
set "may_install=yes"

:find_gcc
if exist "%winlibs%\mingw64\bin\gcc.exe" set "PATH=%winlibs%\mingw64\bin;%PATH%"
set "problem=gcc was not found."
set "gcc_path="
for %%p in (gcc.exe) do set "gcc_path=%%~$PATH:p"
if not defined gcc_path goto offer_install

set "gcc_version="
for /f "delims=.-" %%v in ('gcc -dumpversion') do set "gcc_version=%%v"
if not defined gcc_version goto cannot_start
set "problem=This needs GCC 16 or later, and gcc is version %gcc_version%."
if %gcc_version% LSS 16 goto offer_install

for /f "delims=-" %%m in ('gcc -dumpmachine') do set "gcc_machine=%%m"
set "problem=This needs a 64-bit MinGW-w64 gcc, and gcc is for %gcc_machine%."
if not "%gcc_machine%"=="x86_64" goto offer_install

set "problem=mingw32-make was not found."
set "make_path="
for %%p in (mingw32-make.exe) do set "make_path=%%~$PATH:p"
if not defined make_path goto offer_install

rem gcc's temporary files need an ASCII path too, and TEMP is under the user's profile.
if not exist "%ProgramData%\MinGW-temp\" mkdir "%ProgramData%\MinGW-temp" 2>nul
if exist "%ProgramData%\MinGW-temp\" set "TEMP=%ProgramData%\MinGW-temp"
set "TMP=%TEMP%"
set "TMPDIR="
set "make=mingw32-make -f misc/Makefile -j%NUMBER_OF_PROCESSORS%"
exit /b 0

:cannot_start
echo Windows could not start "%gcc_path%":
gcc -dumpversion
echo If Smart App Control has blocked it, see Windows Security, App and browser control.
exit /b 2

:offer_install
echo %problem% Install WinLibs with: %install%
if not defined may_install exit /b 2
set answer=n
set /p "answer=Run that now? [y/n] "
if /i not "%answer%"=="y" exit /b 2
set "may_install="
call %install%
rem The error codes of winget are negative, which "if errorlevel 1" would miss.
if "%errorlevel%"=="0" goto find_gcc
echo winget failed with status %errorlevel%. If it has already installed WinLibs elsewhere, run
echo     winget uninstall -e --id BrechtSanders.WinLibs.POSIX.UCRT
echo and try again. Otherwise get the Win64 UCRT zip from https://winlibs.com, and unpack it
echo so that gcc is %winlibs%\mingw64\bin\gcc.exe.
exit /b 2
