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

(cd "$scratch/repository" && cargo package --quiet --no-verify --target-dir "$scratch")
archive=$(echo "$scratch"/package/tempter-*.crate)
echo "the archive has $(wc -c <"$archive") bytes"
tar -x -f "$archive" -C "$scratch"

cp examples/sample.in "$scratch"
cd "$scratch"
cargo install --quiet --locked --root from-git --git "file://$scratch/repository" tempter
cargo install --quiet --locked --root from-archive --path "$(basename "$archive" .crate)"
for root in from-git from-archive; do
    [ "$("$root/bin/tempter" sample.in | xargs)" = "NO YES" ]
    echo "$root solves the sample"
done
