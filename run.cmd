@echo off
rem `run` for Windows. uv sets up everything else, Python too, and is fetched if missing.
setlocal
set "PATH=%PATH%;%~dp0.uv\Scripts;%~dp0.uv\bin"
set "VIRTUAL_ENV="
if not defined UV_PYTHON set "UV_PYTHON=>=3.11,<3.14"
if not exist "%~dp0.venv" echo Setting up. This downloads about 200 MB of Python and its libraries, just this once. 1>&2
uv --version >nul 2>&1
if not errorlevel 1 goto ready
set "UV_UNMANAGED_INSTALL=%~dp0.uv\bin"
rem PowerShell 7's modules, which a terminal may have passed on, do not load in Windows PowerShell.
set "PSModulePath="
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex" 1>&2
uv --version >nul 2>&1
if not errorlevel 1 goto ready
echo Tablevoice could not fetch uv, which sets it up. Connect to the internet, and start it again. 1>&2
set "code=2"
goto ended

:ready
if "%~1"=="test" goto test
uv run --project "%~dp0." --frozen --no-dev tablevoice %*
set "code=%errorlevel%"
goto ended

:test
uv run --directory "%~dp0." --frozen pytest %2 %3 %4 %5 %6 %7 %8 %9
set "code=%errorlevel%"

:ended
rem After a double-click, the window would close before a message could be read.
if not "%code%"=="0" if "%~1"=="" pause
exit /b %code%
