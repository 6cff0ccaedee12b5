# A push to main publishes the page. A tag such as v0.2.0 publishes the downloads.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The desktop's links and the page's preview picture are built on this address. Set the repository's
  # variable of the same name if the page is published elsewhere.
  ARCADE_PAGE_URL: ${{ vars.ARCADE_PAGE_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  linux:
    runs-on: ubuntu-latest
    # Its glibc is 2.28, and the binary runs on that or any later one.
    container: almalinux:8
    steps:
      - run: dnf install -y alsa-lib gcc git gzip systemd-libs tar
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with: { toolchain: "1.100" }
      - run: cargo build --release --locked
      - uses: actions/upload-artifact@v7
        with: { name: built-linux, path: target/release/arcade }

  cli:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with: { toolchain: "1.100" }
      - run: cargo rustc --release --locked --no-default-features --bin arcade -- -C target-feature=+crt-static
      - uses: actions/upload-artifact@v7
        with: { name: built-cli, path: target/release/arcade }

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with: { toolchain: "1.100" }
      - run: cargo build --release --locked
      - uses: actions/upload-artifact@v7
        with: { name: built-windows, path: target/release/arcade.exe }

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with: { toolchain: "1.100" }
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: scripts/pack macos target/{aarch64,x86_64}-apple-darwin/release/arcade
      - uses: actions/upload-artifact@v7
        with: { name: built-macos, path: target/downloads }

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with: { toolchain: "1.100" }
      - uses: actions/setup-node@v6
        with: { node-version: 26 }
      - run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo test --locked
      - run: scripts/web build
      - uses: actions/upload-artifact@v7
        with: { name: built-page, path: dist }
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist }

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: page
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  downloads:
    needs: [linux, cli, windows, macos, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: { pattern: built-*, path: target }
      - run: |
          scripts/pack linux target/built-linux/arcade
          scripts/pack cli target/built-cli/arcade
          scripts/pack windows target/built-windows/arcade.exe
          scripts/pack page target/built-page
          cp target/built-macos/*.zip target/downloads
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" target/downloads/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
