name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds and tries the installers, and publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  tag:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import alsos_qt; print(alsos_qt.__version__)')"

  linux:
    needs: tag
    runs-on: ubuntu-24.04
    # A Linux program runs only on systems as new as the one that built it.
    container: debian:12
    timeout-minutes: 45
    env:
      DEBIAN_FRONTEND: noninteractive
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v5
      # Debian's own Python: that of setup-python needs the runner's newer C library.
      - name: Build
        run: |
          apt-get update
          xargs apt-get install --yes --no-install-recommends python3-dev python3-venv < packaging/linux/build-packages.txt
          python3 packaging/build.py deb portable
      - name: Install and play
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb xvfb xauth
          xvfb-run alsos --self-test
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: dist/alsos[-_]*
          if-no-files-found: error

  windows-and-macos:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, target: windows }
          # PySide6's binaries run on nothing older.
          - { os: macos-15, target: macos }
          - { os: macos-15-intel, target: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          python: "3.12"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/build.py ${{ matrix.target }}

      - name: Install and play on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Alsos\alsos-cli.exe" --self-test
      - name: Mount and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Alsós.app/Contents/MacOS/alsos" --self-test

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/alsos[-_]*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [test, linux, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum alsos[-_]* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes alsos[-_]* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
