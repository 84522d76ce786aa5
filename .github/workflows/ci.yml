# Runs the checks. For a tag, also makes a release and publishes the page. See docs/internals/releasing.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    # The scripts in .ci/ expect to be root on Debian.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  build:
    if: github.ref_type == 'tag'
    needs: checks
    strategy:
      matrix:
        include:
          # In an older system than the runner's, so that the programs run with an older glibc.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm", parts: firmware packs web programs }
          - { os: windows-latest, parts: programs }
          - { os: macos-latest, parts: programs }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      # So that the programs need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Check that the tag is the crates' version
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .ci/dist ${{ matrix.parts }}
      - name: Play a round
        run: |
          printf '%s\n' a a 'wait 500' a 'type shape' a 'text -' |
            target/release/pocketwords --seed 1 --script - --save target/round.save | grep 'SHAPE +2'
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/pocketwords-*
      - if: contains(matrix.parts, 'web')
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/web

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
      - run: |
          sha256sum -- pocketwords-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
