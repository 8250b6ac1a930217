name: furball
services:
  furball:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      FURBALL_DATA_DIR: /data
    volumes:
      - data:/data
    init: true
    restart: unless-stopped # start.sh spaces the restarts out
    stop_grace_period: 2m
volumes:
  data:
