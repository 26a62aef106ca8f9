# docs/hosting.md has the steps. The variables can be set in a file named .env beside this one.
services:
  mancala:
    build: .
    restart: unless-stopped
    read_only: true
    stop_grace_period: 1m
    ports:
      - "${PUBLISH:-3000}:3000"
    environment:
      TRUST_PROXY: ${TRUST_PROXY:-}
      BASE_PATH: ${BASE_PATH:-}
    volumes:
      - mancala:/data
volumes:
  mancala:
