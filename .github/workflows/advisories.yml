# An advisory may come without any change here, so this also runs every week.
name: Advisories

on:
  push:
    paths: ["**/Cargo.lock"]
  pull_request:
    paths: ["**/Cargo.lock"]
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  crates:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: scripts/check-advisories
