# Backplane on the internet. docs/deploy.md is the guide.
name: backplane

x-confined: &confined
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  logging:
    driver: local

x-backplane: &backplane
  <<: *confined
  build:
    context: .
    target: backplane
  user: "1000:1000"
  env_file:
    - path: .env
      required: false
  environment:
    BACKPLANE_URL: https://${BACKPLANE_DOMAIN:?set it in .env to the host name of the portal, such as beta.example.com}
    BACKPLANE_TRUSTED_PROXIES: ${BACKPLANE_SUBNET:-172.29.86.0/24},${BACKPLANE_CDN_RANGES:-}
    MONGODB_URL: mongodb://backplane:${MONGODB_PASSWORD:?set it in .env to the output of openssl rand -hex 32}@mongodb:27017/backplane?authSource=admin
    # These hold whatever .env says.
    BACKPLANE_DATA: /data
    BACKPLANE_HOST: 0.0.0.0
    PORT: 3000
  # Started, not healthy: tickets and boards work without MongoDB, and the ingester waits for it.
  depends_on: [mongodb]
  stop_grace_period: 30s

services:
  traefik:
    <<: *confined
    build:
      context: .
      target: traefik
    user: "1000:1000"
    environment:
      BACKPLANE_DOMAIN: ${BACKPLANE_DOMAIN:-}
    command:
      - --global.checknewversion=false
      - --global.sendanonymoususage=false
      - --providers.file.filename=/etc/backplane/routes.yml
      - --entrypoints.http.address=:8080
      - --entrypoints.http.http.redirections.entrypoint.to=:443
      - --entrypoints.https.address=:8443
      - --entrypoints.https.forwardedheaders.trustedips=${BACKPLANE_CDN_RANGES:-}
      # The default gives a whole upload 60 seconds. Answers have no limit, which event streams need.
      - --entrypoints.https.transport.respondingtimeouts.readtimeout=2h
      - --entrypoints.https.transport.lifecycle.gracetimeout=25s
      - --entrypoints.ping.address=127.0.0.1:8082
      - --ping.entrypoint=ping
      - --certificatesresolvers.acme.acme.caserver=${BACKPLANE_ACME_URL:-https://acme-v02.api.letsencrypt.org/directory}
      - --certificatesresolvers.acme.acme.httpchallenge.entrypoint=http
      - --certificatesresolvers.acme.acme.storage=/var/lib/traefik/acme.json
      - --accesslog=true
      - --accesslog.filepath=/var/log/traefik/access.log
      - --accesslog.format=json
      - --accesslog.fields.headers.names.Referer=keep
      - --accesslog.fields.headers.names.User-Agent=keep
      - --accesslog.fields.headers.names.Content-Type=keep
    # IPv4 alone: Docker would relay IPv6 visitors from one address of its own, and they would share every rate limit.
    ports: ["0.0.0.0:80:8080", "0.0.0.0:443:8443"]
    networks: [edge]
    volumes: ["certificates:/var/lib/traefik", "access-log:/var/log/traefik"]
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8082/ping"]
      interval: 15s

  portal:
    <<: *backplane
    command: [serve]
    networks: [edge, database]
    volumes: ["data:/data", "access-log:/var/log/traefik:ro"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health/live').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 15s
      start_period: 2m

  ingester:
    <<: *backplane
    command: [ingest, --follow, /var/log/traefik/access.log]
    networks: [database]
    # Ingesters take turns through the data folder.
    volumes: ["data:/data", "access-log:/var/log/traefik:ro"]
    healthcheck:
      test: [CMD, backplane, traffic, sources]
      interval: 1m
      start_period: 2m

  mongodb:
    <<: *confined
    image: mongo:${MONGODB_VERSION:-8.0}
    user: mongodb
    environment:
      MONGO_INITDB_ROOT_USERNAME: backplane
      MONGO_INITDB_ROOT_PASSWORD: ${MONGODB_PASSWORD:-}
    command:
      [mongod, --auth, --quiet, --wiredTigerCacheSizeGB, "${MONGODB_CACHE_GB:-0.5}", --zstdDefaultCompressionLevel, "1"]
    networks: [database]
    volumes: ["traffic:/data/db", "traffic-config:/data/configdb"]
    stop_grace_period: 1m
    healthcheck:
      # By name, since the server that only creates the user listens on loopback.
      test: [CMD, bash, -c, ": < /dev/tcp/mongodb/27017"]
      interval: 15s
      start_period: 1m

networks:
  edge:
    ipam:
      config:
        - subnet: ${BACKPLANE_SUBNET:-172.29.86.0/24}
  database:
    internal: true

volumes:
  access-log:
  certificates:
  data:
  traffic:
  traffic-config:
