@echo off
rem Starts the reader's tool, misc\tools\step\, after building whatever of it is out of date.
setlocal
set "project=%~dp0..\.."
pushd "%project%"
if errorlevel 1 exit /b 2
set status=2
call misc\tools\toolchain.bat
if not errorlevel 1 call :build
popd
if not "%status%"=="0" exit /b %status%
"%project%\build\step-tool.exe" "%project%" %*
exit /b %errorlevel%

:build
set status=1
%make% CFLAGS= PROGRAM=build OUTPUT=build/builder.exe
if errorlevel 1 exit /b 1
%make% CFLAGS= PROGRAM=step OUTPUT=build/step-tool.exe
if not errorlevel 1 set status=0
exit /b
