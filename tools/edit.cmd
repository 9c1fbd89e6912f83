@echo off
rem Builds the editor, and the game for its Play button, and opens the editor.
setlocal
set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"
set "BORESIGHT_DATA=%~dp0..\data"
call cargo --version >nul 2>nul
if errorlevel 1 (
  echo Rust is missing. Install it from https://rustup.rs and run this again. 1>&2
  exit /b 1
)
cargo build --manifest-path "%~dp0..\Cargo.toml" --locked --workspace
if errorlevel 1 exit /b 1
cargo run --manifest-path "%~dp0..\Cargo.toml" --locked --package boresight-editor -- %*
exit /b %errorlevel%
