name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  ACCORDION_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
  ACCORDION_SCREENSHOT: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/docs/table.png
  DEBEMAIL: ${{ vars.MAINTAINER_EMAIL }}
  DEBFULLNAME: ${{ vars.MAINTAINER_NAME }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      # A bundle runs only on systems as new as the one that built it, and runners are soon retired.
      image: debian:12
      options: --init
    env:
      LANG: C.UTF-8
    steps:
      - name: Install Python, and Git for the checkout
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that a release has its version and its maintainer
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c 'import accordion_qt; print(accordion_qt.__version__)')
          test "$GITHUB_REF_NAME" = "v$version" || { echo "::error::The tag is not v$version"; exit 1; }
          test -n "$DEBEMAIL" || { echo "::error::Set the variable MAINTAINER_EMAIL"; exit 1; }
      - run: .ci/run
      - run: python3 packaging/dev.py wheel
      - uses: actions/upload-artifact@v7
        with:
          name: accordion-Linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install NSIS, which the image lacks
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/dev.py test -m "slow or not slow"
      - run: python packaging/dev.py bundle
      - run: python packaging/dev.py wheel
      - uses: actions/upload-artifact@v7
        with:
          name: accordion-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-setup.exe
            dist/*.whl
            dist/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" --clobber packages/*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes packages/*
          fi
