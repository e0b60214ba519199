# shellcheck shell=sh disable=SC2154
# The launcher reads this in a checkout. It sets $jar, and builds it first if a source has changed.

# Folders count as sources too, since deleting a file changes nothing else.
is_fresh() {
    [ -f "$1" ] && [ -z "$(cd "$home" && find pom.xml solver-core/pom.xml solver-core/src/main \
        tables/pom.xml tables/src/main solver-cli/pom.xml solver-cli/src/main -newer "$1" -print)" ]
}

# Programs run from a copy of Maven's jar, so that a later build cannot pull it from under a long solve.
build() (
    # Launchers that start together share one build. The lock ends with this subshell.
    exec 9>"$folder/lock"
    flock 9 2>/dev/null || perl -e 'open(my $lock, ">&=9"); flock($lock, 2)' 2>/dev/null || true
    is_fresh "$jar" && return
    require_java_17
    touch "$folder/started"
    if ! is_fresh "$built" || ! "$java" -jar "$built" --version >/dev/null 2>&1 </dev/null; then
        command -v mvn >/dev/null ||
            fail 'Maven is missing: install version 3.8 or later (on Debian or Ubuntu: apt install maven)'
        "$java" --list-modules 2>/dev/null | grep -q '^jdk.compiler' || fail "$java cannot compile: $install"
        echo 'morris: building, as the sources are new ...' >&2
        if ! (cd "$home" && mvn -B -q -Dquick package) >"$folder/build.log" 2>&1 </dev/null; then
            cat "$folder/build.log" >&2
            fail 'the build failed'
        fi
    fi
    cp "$built" "$jar.new"
    touch -r "$folder/started" "$jar.new"
    find "$folder" -name '*.jsa' -exec rm -f {} +
    mv -f "$jar.new" "$jar"
)

built=$home/solver-cli/target/morris.jar
folder=$home/solver-cli/target/launcher
jar=$folder/morris.jar
if is_fresh "$jar"; then
    :
elif mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; then
    build
elif [ -f "$built" ]; then
    is_fresh "$built" || echo "morris: $home is read-only, so this is the last build, not the newest sources" >&2
    jar=$built
else
    fail "cannot build in $home, which is read-only: run a copy of it"
fi
