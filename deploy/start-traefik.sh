#!/bin/sh
# start-traefik.sh LOG TRAEFIK FLAG...
# Becomes Traefik, and rotates its access log once a UTC day. Traefik writes on into the renamed file until USR1 tells it
# to open the name again, so every line is in one file or the other.
set -u
log=$1
shift
# Or the signal would end a Traefik that is still loading.
trap '' USR1

rotate() {
  copy="$log-$(date -u +%Y%m%d)"
  if [ -s "$log" ] && [ ! -e "$copy" ]; then mv "$log" "$copy"; fi
  # Also repeats a signal that came while Traefik was starting.
  if [ ! -e "$log" ]; then kill -USR1 $$; fi
}

# The copies hold visitors' addresses, so they go once the ingester has had two weeks to read them.
tidy() {
  find "$(dirname "$log")" -name "$(basename "$log")-*" -mtime +13 -exec rm {} +
  find "$(dirname "$log")" -name "$(basename "$log")-*[0-9]" -mtime +1 -exec gzip -f {} +
}

while sleep "${ROTATION_CHECK_SECONDS:-60}" && kill -0 $$; do
  rotate
  tidy
done &

exec "$@"
