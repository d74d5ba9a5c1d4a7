@echo off
rem Builds what is stale and runs an example: play [NAME] [FLAGS], or play --list.
setlocal

set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"

rem This fails if javac is missing, and if it is older than 17.
"%BIN%javac" --release 17 -version >nul 2>&1
if errorlevel 1 (
  >&2 echo There is no JDK 17 or newer; install one, or point JAVA_HOME at one
  exit /b 2
)

"%BIN%java" "%~dp0examples\Play.java" start "%~dp0." %*
exit /b %errorlevel%
