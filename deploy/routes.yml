# Traefik's routes. It fills in the domain itself, and needs no Docker socket to find the portal.
http:
  routers:
    portal:
      entryPoints: [https]
      rule: 'Host(`{{ env "BACKPLANE_DOMAIN" }}`)'
      service: portal
      tls:
        certResolver: acme
  services:
    portal:
      loadBalancer:
        servers:
          - url: http://portal:3000
