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
      - name: Take the signing key from the secrets
        env:
          KEY_STORE: ${{ secrets.FLET_ANDROID_SIGNING_KEY_STORE }}
        run: |
          if [ -n "$KEY_STORE" ]; then
            base64 --decode <<< "$KEY_STORE" > "$RUNNER_TEMP/key.jks"
            echo "FLET_ANDROID_SIGNING_KEY_STORE=$RUNNER_TEMP/key.jks" >> "$GITHUB_ENV"
          else
            echo "::warning::No signing key is set, so this APK cannot update an earlier one, and uninstalling that one erases its games. See docs/phone.md."
          fi
      # Flet fetches Flutter, Java and the Android SDK itself; --yes agrees to that.
      - run: uv run flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
        env:
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_PASSWORD: ${{ secrets.FLET_ANDROID_SIGNING_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: ${{ secrets.FLET_ANDROID_SIGNING_KEY_ALIAS }}
      - uses: actions/upload-artifact@v4
        with:
          name: barnabasky-apk
          path: build/apk/*.apk
          if-no-files-found: error
