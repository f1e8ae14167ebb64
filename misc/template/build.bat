@echo off
rem Builds the game with MinGW-w64, compiling only what has changed. On Linux, use build.sh.
rem The commands are in misc\tools\commands.bat, and the compiler flags in misc\Makefile.
setlocal
set "EXE_NAME=@EXE@"
set "extra_commands=upgrade CHECKOUT"
set "caller_directory=%CD%"
set "path_argument=%~f2"
set arguments=%*
rem Unlike cd, pushd also accepts a UNC path, such as \\wsl.localhost\...
pushd "%~dp0"
if errorlevel 1 exit /b 2
set "root=%CD%"
set "status="
if /i "%~1"=="upgrade" goto upgrade
call misc\tools\commands.bat %1 %2 %3
goto exit

rem Not in commands.bat, which an upgrade may replace: cmd reads a script while it runs it.
:upgrade
if "%~2"=="" goto upgrade_usage
if not "%~3"=="" goto upgrade_usage
if not exist "%path_argument%\misc\tools\project\main.c" goto upgrade_usage
call "%path_argument%\build.bat" upgrade-project "%root%"
goto exit
:upgrade_usage
echo usage: .\build.bat upgrade CHECKOUT, a directory that has misc\tools\project
set status=2

:exit
if not defined status set "status=%errorlevel%"
popd
exit /b %status%
