@echo off
rem Builds the game and runs it, with any arguments.
setlocal
set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"
set "BORESIGHT_DATA=%~dp0..\data"
call cargo --version >nul 2>nul
if errorlevel 1 (
  echo Rust is missing. Install it from https://rustup.rs and run this again. 1>&2
  exit /b 1
)
cargo run --manifest-path "%~dp0..\Cargo.toml" --locked -- %*
exit /b %errorlevel%
