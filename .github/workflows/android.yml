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
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v7
      - name: Take the signing key from the secrets
        env:
          KEY_STORE: ${{ secrets.FLET_ANDROID_SIGNING_KEY_STORE }}
        run: |
          if [ -z "$KEY_STORE" ]; then
            cat <<'HELP'
          ::error::No signing key is set. Without one, an update means uninstalling the app, which erases its games. This step's log has the commands that make a key.
          Run these in a clone of this repository. The last asks for the password that you gave the first.

            keytool -genkeypair -keystore ~/barnabasky.jks -alias upload -keyalg RSA -keysize 2048 -validity 10000 -dname CN=Barnabasky
            base64 < ~/barnabasky.jks | gh secret set FLET_ANDROID_SIGNING_KEY_STORE
            gh secret set FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD

          Keep the file and its password: every update must be signed with the same key. See docs/phone.md.
          HELP
            exit 1
          fi
          base64 --decode <<< "$KEY_STORE" > "$RUNNER_TEMP/key.jks"
          echo "FLET_ANDROID_SIGNING_KEY_STORE=$RUNNER_TEMP/key.jks" >> "$GITHUB_ENV"
      # Flet fetches Flutter, Java and the Android SDK itself; --yes agrees to that.
      - run: uv run flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
        env:
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_PASSWORD: ${{ secrets.FLET_ANDROID_SIGNING_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: ${{ secrets.FLET_ANDROID_SIGNING_KEY_ALIAS }}
      - uses: actions/upload-artifact@v7
        with:
          name: barnabasky-apk
          path: build/apk/*.apk
          if-no-files-found: error
