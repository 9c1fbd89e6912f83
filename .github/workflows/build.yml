name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component rustfmt --component clippy
          rustup default 1.95.0
      # The engine takes most of the time.
      - uses: Swatinem/rust-cache@v2

      - name: Lint and test, with windows and the console
        if: runner.os == 'Linux'
        # Ubuntu's Chromium is a snap. The runner has Chrome.
        run: CHROMIUM=$(command -v google-chrome) .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --workspace --locked

      - name: Build
        run: cargo build --workspace --locked
      - name: Package
        run: target/debug/boresight-editor --data data package export
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: boresight-${{ runner.os }}
          path: export/*.zip
          if-no-files-found: error
