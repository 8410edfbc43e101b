@echo off
rem `run` for Windows: double-click it, or give it arguments. uv sets up everything else, and is fetched if missing.
setlocal
set "PATH=%PATH%;%~dp0.uv\Scripts;%~dp0.uv\bin"
set "VIRTUAL_ENV="
set "python=python"
where /q py && set "python=py -3"
where /q uv || %python% "%~dp0tools\fetch_uv.py" "%~dp0.uv" 1>&2
where /q uv || (
  echo Tablevoice needs the internet once, and Python 3.11 or later: see https://www.python.org/downloads/ 1>&2
  pause
  exit /b 2
)
if "%~1"=="test" (
  uv run --directory "%~dp0." --frozen pytest %2 %3 %4 %5 %6 %7 %8 %9
  exit /b
)
uv run --project "%~dp0." --frozen --no-dev tablevoice %*
set "code=%errorlevel%"
rem After a double-click, the window would close before a message could be read.
if not "%code%"=="0" if "%~1"=="" pause
exit /b %code%
