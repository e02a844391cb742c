#!/usr/bin/env bash
# Builds the two archives into the given folder, or .build/release: one that needs a JDK, and one with its own runtime.
set -euo pipefail

home=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=scripts/jdk.sh
. "$home/scripts/jdk.sh"
# shellcheck source=scripts/launch.sh
. "$home/scripts/launch.sh"
use_jdk

if [ $# -gt 1 ] || [[ ${1:-} = -* ]]; then
  echo "usage: scripts/release.sh [DIR]" >&2
  exit 2
fi
out=${1:-$home/.build/release}
mkdir -p "$out"

# jdeps cannot find these, since JRuby and JUnit load several by name.
modules=java.base,java.compiler,java.desktop,java.logging,java.management,java.naming,java.scripting,java.sql,java.xml
modules+=,jdk.charsets,jdk.httpserver,jdk.management,jdk.unsupported,jdk.zipfs

# Unlike --version, conform builds again after an edit to a spec.
"$home/accord" conform --help >/dev/null
name=$("$home/accord" --version | tr ' ' -)

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/$name
mkdir -p "$root"/{bin,libexec,completion}
tar -C "$home" --exclude=target --exclude=build --exclude=spec/pom.xml --exclude=examples/pom.xml -c \
  README.md CONTRIBUTING.md docs editors examples spec scripts/{jdk.sh,launch.sh,loopback.sh,jvm.supp} | tar -C "$root" -x
cp -R "$home"/.build/current/lib "$root/libexec"
install "$home/scripts/archived-accord.sh" "$root/bin/accord"
"$home/accord" completion >"$root/completion/accord.bash"

pack() {
  chmod -R u+w,a+rX "$stage/$1"
  tar -C "$stage" --owner=0 --group=0 --numeric-owner --sort=name -czf "$stage/$1.tar.gz" "$1"
  mv "$stage/$1.tar.gz" "$out"
  echo "$out/$1.tar.gz"
}
pack "$name"

name+=-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
mv "$root" "$stage/$name"
root=$stage/$name
"$JAVA_HOME/bin/jlink" --add-modules "$modules" --no-header-files --no-man-pages --output "$root/runtime" ||
  missing "jlink could not make a runtime from $JAVA_HOME; it needs that JDK's modules (Debian: openjdk-25-jdk-headless)."
# A class cache suits one build of the JVM, so only this archive can have them.
JAVA_HOME=$root/runtime use_jars "$root" "$root/libexec"
make_class_caches >"$stage/log" 2>&1
if [ ! -f "$root/libexec/start.aot" ] || [ ! -f "$root/libexec/conform.aot" ]; then
  cat "$stage/log" >&2
  missing "the archive's runtime could not make its class caches."
fi
pack "$name"
