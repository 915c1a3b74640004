#!/usr/bin/env bash
# Installs the command from a git URL and from the package archive, into a temporary folder, and runs
# each outside the checkout.
source "$(dirname "$0")/common.sh"
need git "Debian: git"

mkdir "$scratch/repository"
tar -c --exclude target --exclude .git . | tar -x -C "$scratch/repository"
git -C "$scratch/repository" init --quiet
git -C "$scratch/repository" add --all
git -C "$scratch/repository" -c user.name=tempter -c user.email= commit --quiet --message Snapshot

(cd "$scratch/repository" && cargo package --quiet --workspace --no-verify --target-dir "$scratch")
for archive in "$scratch"/package/*.crate; do
    echo "$(basename "$archive") has $(wc -c <"$archive") bytes"
    tar -x -f "$archive" -C "$scratch"
done

# Installs, and fails at any warning but that the folder is not on the PATH.
install() {
    cargo install "$@" 2>log || { cat log; exit 1; }
    if grep '^warning' log | grep -v PATH; then
        exit 1
    fi
}

cp examples/sample.in "$scratch"
cd "$scratch"
install --locked --root from-git --git "file://$scratch/repository" tempter-cli
install --root from-archive --path tempter-cli-*/ --config "patch.crates-io.tempter.path='$(echo "$PWD"/tempter-[0-9]*/)'"
for root in from-git from-archive; do
    [ "$("$root/bin/tempter" sample.in | xargs)" = "NO YES" ]
    echo "$root solves the sample"
done
