name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: .ci/run }
          - { os: windows-latest, command: scripts/test, install: choco install ffmpeg --yes --no-progress }
          - { os: macos-latest, command: scripts/test, install: brew install ffmpeg }
    name: Test on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 150
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy --no-self-update
      - uses: Swatinem/rust-cache@v2
      - if: matrix.install
        run: ${{ matrix.install }}
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # On Debian 12, because a program needs a glibc as new as the one that it was built with.
          - { system: linux, os: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { system: windows, os: ubuntu-24.04, container: "rust:1.95.0-bookworm" }
          - { system: macos, os: macos-latest }
    name: Package for ${{ matrix.system }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$PWD"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    needs: [test, package]
    name: Attach the packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
