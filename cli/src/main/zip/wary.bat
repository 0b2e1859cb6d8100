@echo off
rem Starts Wary from its unpacked zip. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto missing
set ARCHIVE=
rem Windows does not replace a file that is in use, so `wary warm` runs without the archive.
if /i not "%~1"=="warm" if exist "%~dp0..\lib\wary.jsa" set ARCHIVE="-XX:SharedArchiveFile=%~dp0..\lib\wary.jsa"
rem Wary writes UTF-8. If it were not given nul, chcp would swallow the command's input.
set PAGE=
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "PAGE=%%p"
if defined PAGE chcp 65001 <nul >nul
"%JAVA%" %WARY_JAVA_OPTS% %ARCHIVE% "@%~dp0..\lib\jvm.options" -jar "%~dp0..\lib\wary.jar" %*
set STATUS=%errorlevel%
if defined PAGE chcp %PAGE% <nul >nul
exit /b %STATUS%

:missing
echo wary: cannot run "%JAVA%"; Wary needs Java 17 or later 1>&2
exit /b 2
