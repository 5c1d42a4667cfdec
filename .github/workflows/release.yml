# Attaches the built files to a release, so that using hopslide needs no toolchain.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  attach:
    needs: ci
    permissions:
      contents: write
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: npm run build
      - run: npm pack --ignore-scripts
      - run: zip -r ../hopslide-site.zip .
        working-directory: dist
      - run: gh release upload "$TAG" hopslide-site.zip dist/hopslide.js dist/hopslide-replay.js dist/licenses.txt hopslide-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
