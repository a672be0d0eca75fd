# Two images: `traefik`, and `backplane` for the portal and the ingester. Both run as user 1000.
# A new volume takes its owner from the folder that it covers, so each such folder is made here.

FROM traefik:v3.7 AS traefik
RUN mkdir /var/log/traefik /var/lib/traefik && chown 1000:1000 /var/log/traefik /var/lib/traefik
COPY deploy/routes.yml deploy/start-traefik.sh /etc/backplane/
RUN chmod -R a+rX /etc/backplane
USER 1000:1000
ENTRYPOINT ["sh", "/etc/backplane/start-traefik.sh", "/var/log/traefik/access.log", "traefik"]

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN mkdir /opt/backplane \
  && npm pack --loglevel=warn --pack-destination /tmp \
  && tar -xzf /tmp/backplane-*.tgz --strip-components=1 --no-same-owner -C /opt/backplane \
  && cp package-lock.json /opt/backplane \
  && cd /opt/backplane \
  && npm ci --omit=dev --ignore-scripts \
  && chmod -R a+rX .

FROM node:24-bookworm-slim AS backplane
# The pictures of boards have labels, and the slim image has no font.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends fontconfig-config fonts-dejavu-core \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/backplane /opt/backplane
RUN ln -s /opt/backplane/bin/backplane.js /usr/local/bin/backplane \
  && mkdir /data /var/log/traefik \
  && chown 1000:1000 /data /var/log/traefik
ENV BACKPLANE_DATA=/data BACKPLANE_HOST=0.0.0.0 XDG_CACHE_HOME=/tmp
# So that glibc gives the memory of uploads and pictures back.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=262144
USER 1000:1000
WORKDIR /tmp
EXPOSE 3000
ENTRYPOINT ["backplane"]
CMD ["serve"]
