@echo off
rem Starts Wary from its unpacked zip. It needs only Java 17 or later.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto missing
"%JAVA%" %WARY_JAVA_OPTS% -Xlog:disable -Xlog:all=warning:stderr -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "%~dp0..\lib\wary.jar" %*
exit /b %errorlevel%

:missing
echo wary: cannot run "%JAVA%"; Wary needs Java 17 or later 1>&2
exit /b 2
