name: Android app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
      # Flet fetches Flutter, Java and the Android SDK itself; --yes agrees to that.
      - run: uv run flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v4
        with:
          name: barnabasky-apk
          path: build/apk/*.apk
          if-no-files-found: error
