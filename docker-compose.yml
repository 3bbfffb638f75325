# Put BLOCKYARD_URL, SECRET_KEY and POSTGRES_PASSWORD in a file called .env. See docs/hosting.md.
name: blockyard

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      BLOCKYARD_URL: ${BLOCKYARD_URL:?set it to the site's address, such as https://arcade.example.org}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "80"]
      interval: 10s
    depends_on:
      app: { condition: service_healthy }

  app:
    build: .
    restart: unless-stopped
    init: true
    deploy:
      replicas: ${BLOCKYARD_WORKERS:-2}
    environment:
      BLOCKYARD_URL: ${BLOCKYARD_URL:?}
      SECRET_KEY: ${SECRET_KEY:?make one with openssl rand -hex 32}
      DATABASE_URL: postgres://blockyard:${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}@postgres/blockyard
      REDIS_URL: redis://redis
      # No port of a worker is published, so a private address here is one of these containers.
      BLOCKYARD_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      BLOCKYARD_LIMITS: ${BLOCKYARD_LIMITS:-}
      BLOCKYARD_METRICS_TOKEN: ${BLOCKYARD_METRICS_TOKEN:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
    volumes:
      - data:/data
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--appendonly", "yes", "--maxmemory-policy", "noeviction"]
    volumes:
      - rooms:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: blockyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "blockyard"]
      interval: 5s

volumes:
  certificates:
  data:
  database:
  rooms:
