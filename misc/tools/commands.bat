@echo off
rem The commands of build.bat that every project has. commands.sh is the same for Linux.
rem build.bat has set EXE_NAME, root, caller_directory and arguments, and entered the root directory.
rem An exit status other than 0 or 1 is also left in "status", because Wine's "call" loses it.
call misc\tools\toolchain.bat
if errorlevel 1 goto refuse

if "%~1"=="" goto run_make
if /i "%~1"=="make" goto make
if /i "%~1"=="run" goto run
if /i "%~1"=="live" goto live
if /i "%~1"=="debug" goto debug
if /i "%~1"=="test" goto test
if /i "%~1"=="unit" goto unit
if /i "%~1"=="headless" goto headless
if /i "%~1"=="package" goto package
echo build.bat: no command '%~1'. The commands: run [flags], live [flags], debug [flags], test, unit [WORD], headless, package, %extra_commands%
goto refuse

rem For other scripts: make "VARIABLE=VALUE VARIABLE=VALUE".
:make
call :run_make %~2
exit /b %errorlevel%

:run
call :run_make
if errorlevel 1 exit /b 1
rem In the caller's directory, so that relative paths in flags are unchanged.
pushd "%caller_directory%"
"%root%\build\%EXE_NAME%.exe" %arguments:~3%
goto leave_caller_directory

:debug
call :run_make CONFIG=debug
if errorlevel 1 exit /b 1
echo Type run to start the game, and bt after a crash.
pushd "%caller_directory%"
gdb --quiet --args "%root%\build\debug\%EXE_NAME%.exe" %arguments:~5%

:leave_caller_directory
set "status=%errorlevel%"
popd
exit /b %status%

:live
call :run_make PROGRAM=hot_reload_exe
if errorlevel 1 exit /b 1
set "BUILD_COMMAND=%make% PROGRAM=hot_reload_dll"
build\tools\watch.exe "build\live\%EXE_NAME%.exe" %arguments:~4%
set "status=%errorlevel%"
exit /b %status%

:test
call :run_make
if errorlevel 1 exit /b 1
:unit
call :run_make PROGRAM=tests
if errorlevel 1 exit /b 1
build\tests.exe %2
exit /b %errorlevel%

:headless
call :run_make PROGRAM=headless
exit /b %errorlevel%

:package
call :run_make
if errorlevel 1 exit /b 1
rem The tar of Windows writes zip files. Git's, which may be earlier on the PATH, does not.
"%SystemRoot%\System32\tar.exe" --format zip -cf build/package.tmp --exclude "*.rc" --exclude "*.ico" --exclude "*.manifest" data -C build "%EXE_NAME%.exe"
if not "%errorlevel%"=="0" exit /b 1
move /y build\package.tmp "build\%EXE_NAME%.zip" >nul
if errorlevel 1 exit /b 1
echo Created "%root%\build\%EXE_NAME%.zip"
exit /b 0

:refuse
set status=2
exit /b 2

:run_make
%make% %*
if "%errorlevel%"=="0" exit /b 0
rem Tells a broken toolchain from an error in the game's code.
echo int main(void) {}>build\probe.c
gcc -Bbuild/objects/ build/probe.c -o build/probe.exe >nul 2>&1
if not "%errorlevel%"=="0" goto cannot_link
build\probe.exe
if "%errorlevel%"=="0" exit /b 1
echo Windows does not start the programs that gcc builds. If Smart App Control blocks them, see
echo Windows Security, App and browser control.
exit /b 1
:cannot_link
echo "%gcc_path%" cannot build even an empty program. The usual cause is a
echo non-ASCII letter in that path. Uninstall it, and run this again to install it in %winlibs%.
exit /b 1
