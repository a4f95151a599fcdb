name: Test and build the installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # The package runs on the system that built it and on later ones, so it is built on the oldest that we support.
    container: python:3.11-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: python3 packaging/bootstrap.py test
      - run: python3 packaging/bootstrap.py dist
      - run: python3 packaging/bootstrap.py prove
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz

  windows:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py test
      - name: Install Inno Setup if the runner lacks it
        shell: pwsh
        run: if (-not (Get-Command iscc -ErrorAction SilentlyContinue)) { choco install innosetup --yes --no-progress }
      - run: python packaging/bootstrap.py dist
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          function Invoke-Program($program, $arguments) {
            $code = (Start-Process $program $arguments -Wait -PassThru).ExitCode
            if ($code -ne 0) { throw "$program failed with exit code $code" }
          }
          $app = "$env:LOCALAPPDATA\Programs\Crowns Desktop"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName '/VERYSILENT /SUPPRESSMSGBOXES'
          Invoke-Program "$app\crowns-desktop.exe" '--self-test'
          Get-Item 'HKCU:\Software\Classes\.crowns'
          Invoke-Program "$app\unins000.exe" '/VERYSILENT /SUPPRESSMSGBOXES'
          if (Test-Path "$app\crowns-desktop.exe") { throw 'The uninstaller left the program behind' }
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: dist/*-setup.exe

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py test
      - run: python packaging/bootstrap.py dist
      - name: Self-test from the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Crowns Desktop.app/Contents/MacOS/crowns-desktop" --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          if-no-files-found: error
          path: dist/*.dmg
