# shellcheck shell=bash
# Sourced by ./accord and ./verify. use_jdk exports JAVA_HOME for a JDK 25, installing one if it must.

ACCORD_JDK_RELEASE=25

# Prints a message in the form that accord itself uses, and exits as the contract says for something missing.
missing() {
  echo "error[missing]: $*" >&2
  exit 3
}

is_usable_jdk() {
  local line
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while read -r line || [ -n "$line" ]; do
    [[ $line != JAVA_VERSION=\""$ACCORD_JDK_RELEASE"[.\"-]* ]] || return 0
  done <"$1/release"
  return 1
}

# Prints the first usable JDK. ACCORD_JDK_PATH, a list of folders that hold JDKs, replaces the usual places.
find_jdk() {
  local cache=$1 places place home javac
  IFS=: read -r -a places <<<"${ACCORD_JDK_PATH-/usr/lib/jvm:/usr/java:/opt:/opt/java:/Library/Java/JavaVirtualMachines:${HOME:-}/.sdkman/candidates/java:${HOME:-}/.jdks}"
  local homes=("${JAVA_HOME:-}")
  # Every command begins here, so it starts few processes.
  if ! is_usable_jdk "${JAVA_HOME:-}" && hash javac 2>/dev/null; then
    javac=$(readlink -f "${BASH_CMDS[javac]}")
    homes+=("${javac%/*/*}")
  fi
  for place in "${places[@]+"${places[@]}"}"; do
    homes+=("$place"/* "$place"/*/Contents/Home)
  done
  for home in "${homes[@]}" "$cache/lib/jvm" "$cache"; do
    if [ -n "$home" ] && is_usable_jdk "$home"; then
      echo "$home"
      return 0
    fi
  done
  return 1
}

install_jdk() {
  local cache=$1 tool
  for tool in micromamba mamba conda; do
    if command -v "$tool" >/dev/null; then
      echo "accord: there is no JDK $ACCORD_JDK_RELEASE here; installing one into $cache with $tool" >&2
      rm -rf "$cache"
      (umask 077 && mkdir -p "${cache%/*}") || return 1
      "$tool" create --yes --quiet --prefix "$cache" --override-channels --channel conda-forge \
        "openjdk=$ACCORD_JDK_RELEASE" >&2 && return 0
      rm -rf "$cache"
      return 1
    fi
  done
  return 1
}

# As UserCache.java does, before a JDK is run from there.
check_cache() {
  local shared=(-perm -002)
  [ -e "$1" ] || return 0
  [ "$(id -gn 2>&1)" = "$(id -un 2>&1)" ] && [ -G "$1" ] || shared+=(-o -perm -020)
  if [ ! -O "$1" ] || [ -n "$(find -H "$1" -prune \( "${shared[@]}" \))" ]; then
    missing "another user owns or can write the cache $1, and Accord runs what it finds there;" \
      "delete it, or set ACCORD_CACHE to a folder that only you can write"
  fi
}

use_jdk() {
  local cache="${ACCORD_CACHE:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/accord}/jdk-$ACCORD_JDK_RELEASE" home
  home=$(find_jdk "$cache") || { check_cache "${cache%/*}" && install_jdk "$cache" && home=$(find_jdk "$cache"); } ||
    missing "Accord needs a JDK $ACCORD_JDK_RELEASE. Install one (Debian 13: openjdk-25-jdk-headless; elsewhere:" \
      "https://adoptium.net) and set JAVA_HOME to it, or install micromamba and Accord will fetch one."
  [[ $home != "$cache"* ]] || check_cache "${cache%/*}"
  export JAVA_HOME=$home
}
