@echo off
rem Builds the game and runs it: play [FLAGS]. play --help lists the flags.
setlocal

set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"

call "%~dp0mvnw.cmd" -q -B -f "%~dp0pom.xml" -Pplay process-classes 1>&2
if errorlevel 1 exit /b 1

"%BIN%java" "-Dmadang.resources=%~dp0src\main\resources" "@%~dp0target\play.args" %*
exit /b %errorlevel%
