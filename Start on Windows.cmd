@echo off
rem For a double-click. After an error, the window waits so that the message can be read.
if exist "%~dp0run.cmd" goto unpacked
echo Unpack the ZIP file first: right-click it, and choose Extract All.
pause
exit /b 2

:unpacked
call "%~dp0run.cmd" --page
if errorlevel 1 pause
