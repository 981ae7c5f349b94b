@echo off
rem Runs Hotwork on the JVM backends. Reads JAVA_HOME and JAVA_OPTS.
setlocal
set "HOTWORK_JAVA=java.exe"
if defined JAVA_HOME set "HOTWORK_JAVA=%JAVA_HOME:"=%\bin\java.exe"
"%HOTWORK_JAVA%" -version >nul 2>&1
if %ERRORLEVEL% equ 0 goto run
>&2 echo hotwork: Java was not found; install a JDK, 17 or newer, or set JAVA_HOME
exit /b 1

:run
set HOTWORK_JIT=
if "%~1"=="run" set HOTWORK_JIT="@%~dp0hotwork-run.args"
"%HOTWORK_JAVA%" --add-modules jdk.incubator.vector %HOTWORK_JIT% %JAVA_OPTS% -cp "%~dp0hotwork.jar" dev.hotwork.cli.Main %*
exit /b %ERRORLEVEL%
