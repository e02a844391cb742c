# shellcheck shell=bash
# Sourced by ./accord and by an archive's bin/accord: how the JVM is started.

# For the site's JRuby. A class cache holds only under the options that it was made with, and workers have none of these.
for_site=(--sun-misc-unsafe-memory-access=allow
  --add-opens java.base/sun.nio.ch=ALL-UNNAMED --add-opens java.base/java.io=ALL-UNNAMED)

# The JVM takes paths in the locale's encoding. That is ASCII in the POSIX locale, and where any part of the locale is not installed.
use_locale() {
  local in_utf8=$'\xc5\x9f' in_one_byte=$'\xfe'
  if [ ${#in_utf8} = 1 ] || [[ $in_one_byte = [[:alpha:]] ]]; then
    export LC_ALL=${LC_ALL:-${LC_CTYPE:-${LANG:-}}}
  else
    export LC_ALL=C.UTF-8
  fi
}
use_locale 2>/dev/null

# Takes the folder that has spec/, and the one that has the jars and the class caches. It needs JAVA_HOME.
use_jars() {
  built=$2
  case $built in
  *:*) missing "Java cannot run from $built, whose path has a colon; move it." ;;
  esac
  # A class cache holds only for one order of the jars, so neither the file system nor the locale may choose it.
  local LC_ALL=C IFS=:
  local jars=("$built"/lib/*.jar)
  # Commands are short, so the JVM is set up to start quickly and to touch little memory; docs/performance.md has the reasons.
  # Its remarks on tuning that does not apply here would go to standard output, so they are off.
  java=("$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:InitialRAMPercentage=5 -Xmn32m -XX:MaxTenuringThreshold=0
    -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:-AOTReplayTraining -XX:-UsePerfData '-Xlog:aot*=off,cds*=off,pagesize=off'
    --enable-native-access=ALL-UNNAMED -Daccord.home="$1" -Djava.io.tmpdir="${TMPDIR:-/tmp}" -cp "${jars[*]}")
  [ ! -d /sys/kernel/mm/transparent_hugepage ] || java+=(-XX:+UseTransparentHugePages)
}

# Records the classes that a program loads, in a cache. A JVM that cannot write or use one only starts more slowly.
train() {
  local cache=$built/$1
  shift
  rm -f "$cache" "$built/draft.aot"
  "${java[@]}" -XX:AOTCacheOutput="$built/draft.aot" "$@" </dev/null || true
  [ ! -s "$built/draft.aot" ] || { mv "$built/draft.aot" "$cache" && touch "$cache.made"; }
}

make_class_caches() {
  train start.aot "${for_site[@]}" dev.accord.internal.cli.Training
  train conform.aot dev.accord.internal.cli.Training "$built/training"
  rm -rf "$built/training"
}

launch() {
  # The JVM cannot tell which of its streams are terminals.
  local cache columns=0 terminals=
  [ ! -t 1 ] || terminals=out
  if [ -t 2 ]; then
    terminals+=,err
    columns=$(stty size <&2 2>/dev/null | cut -d ' ' -f 2) || columns=80
  fi
  case ${1:-} in
  conform | doctor | explore | mutate | providers) cache=$built/conform.aot ;;
  *) cache=$built/start.aot java+=("${for_site[@]}") ;;
  esac
  # The JVM checks only a cache's length and its start, and crashes on one that was changed further in.
  [ ! -f "$cache" ] || [ "$cache" -nt "$cache.made" ] || java+=(-XX:AOTCache="$cache" -Daccord.aot="$cache")
  exec "${java[@]}" -Daccord.columns="$columns" -Daccord.terminals="$terminals" dev.accord.internal.cli.Accord "$@"
}
