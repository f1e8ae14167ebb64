@echo off
rem Builds build\pong.exe with MinGW-w64, compiling only what has changed. On Linux, use build.sh.
rem The commands that every project has are in misc\tools\commands.bat, and the compiler flags
rem in misc\Makefile.
setlocal
set "EXE_NAME=pong"
set "extra_commands=tools, new DIRECTORY [EXAMPLE]"
set "caller_directory=%CD%"
set "path_argument=%~f2"
set arguments=%*
rem Unlike cd, pushd also accepts a UNC path, such as \\wsl.localhost\...
pushd "%~dp0"
if errorlevel 1 exit /b 2
set "root=%CD%"
set "status="
set "TEST_PATTERNS=tests/check.c tests/test_*.c"
call :run_command %1 %2 %3 %4
if not defined status set "status=%errorlevel%"
popd
exit /b %status%

:run_command
if /i "%~1"=="test" goto test
if /i "%~1"=="tools" goto tools
if /i "%~1"=="new" goto new
if /i "%~1"=="upgrade-project" goto upgrade_project
if /i "%~1"=="upgrade" goto upgrade
call misc\tools\commands.bat %1 %2 %3
exit /b %errorlevel%

:test
call misc\tools\commands.bat make "PROGRAM=starts SOURCES=tests/starts.c LIBRARY="
if errorlevel 1 exit /b %errorlevel%
call misc\tools\commands.bat
if errorlevel 1 exit /b %errorlevel%
build\starts.exe build\pong.exe
if not "%errorlevel%"=="0" exit /b 1
call misc\tools\commands.bat unit %2
exit /b %errorlevel%

:tools
call misc\tools\commands.bat make "PROGRAM=four_solve"
exit /b %errorlevel%

:new
if "%~2"=="" goto new_usage
if not "%~4"=="" goto new_usage
call misc\tools\commands.bat make "PROGRAM=project"
if errorlevel 1 exit /b %errorlevel%
rem The dot is there because a backslash before the quote would escape it.
build\project.exe new "%path_argument%\." %3
exit /b %errorlevel%
:new_usage
echo usage: .\build.bat new DIRECTORY [EXAMPLE], in quotes if it has a space
set status=2
exit /b 2

rem Called by a project's upgrade command.
:upgrade_project
call misc\tools\commands.bat make "PROGRAM=project"
if errorlevel 1 exit /b %errorlevel%
build\project.exe upgrade "%path_argument%\."
exit /b %errorlevel%
:upgrade
echo build.bat: run upgrade in a project that new has created, not in this checkout.
set status=2
exit /b 2
