# shellcheck shell=bash
# Starts Debian's PostgreSQL on a free loopback port until the calling shell exits, and names it in GLOAM_TEST_POSTGRES.
start_postgres() {
  local programs port password
  programs=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
  postgres_control=("$programs/pg_ctl")
  postgres_folder=$(mktemp -d)
  password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  echo "$password" >"$postgres_folder/password"
  # It refuses to run as root.
  if [ "$(id -u)" = 0 ]; then
    chown -R postgres "$postgres_folder"
    postgres_control=(env --chdir=/ runuser -u postgres -- "${postgres_control[@]}")
  fi
  postgres_control+=(--silent --pgdata "$postgres_folder/data")
  trap stop_postgres EXIT
  "${postgres_control[@]}" initdb -o "--username=hall --auth=scram-sha-256 --pwfile=$postgres_folder/password --encoding=UTF8 --no-locale --no-sync"
  for port in $(shuf -i 20000-32000 -n 5); do
    if "${postgres_control[@]}" start --log "$postgres_folder/log" -o "-h 127.0.0.1 -p $port -k $postgres_folder"; then
      export GLOAM_TEST_POSTGRES=postgres://hall:$password@127.0.0.1:$port/postgres
      return
    fi
  done
  cat "$postgres_folder/log"
  return 1
}

stop_postgres() {
  "${postgres_control[@]}" stop --mode immediate || true
  rm -rf "$postgres_folder"
}
