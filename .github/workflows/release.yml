# Attaches the built files to a release, so that using hopslide needs no toolchain.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # Only puts micromamba on PATH. The scripts create the toolchain with it, in the folder cached below.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: ~/.cache/hopslide
          key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml') }}
      - run: npm run build
      - run: npm pack --ignore-scripts
      - run: zip -r ../hopslide-site.zip .
        working-directory: dist
      - run: gh release upload "$TAG" hopslide-site.zip dist/hopslide.js dist/licenses.txt hopslide-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
