name: nutty

x-nutty: &nutty
  build:
    context: ../..
    dockerfile: docs/deploy/Dockerfile
  restart: unless-stopped
  environment:
    NUTTY_URL: ${NUTTY_URL:?put it in .env}
    NUTTY_TIME_ZONE: ${NUTTY_TIME_ZONE:-UTC}
    DATABASE_URL: postgres://nutty:${POSTGRES_PASSWORD:?put it in .env}@postgres/nutty
    REDIS_URL: redis://redis
    # Only the proxy can reach the web processes, so they may believe it about who is asking.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    - data:/data
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web:
    <<: *nutty
    command: start --processes ${NUTTY_PROCESSES:-2}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
  beat:
    <<: *nutty
    command: beat
  clocks:
    <<: *nutty
    command: worker clocks
  chores:
    <<: *nutty
    command: worker chores

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: nutty
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, nutty]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      NUTTY_URL: ${NUTTY_URL}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  postgres:
