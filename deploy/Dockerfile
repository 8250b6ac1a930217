# Build from the repository's root: docker compose -f deploy/compose.yaml up -d
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN UV_PROJECT_ENVIRONMENT=/opt/furball uv sync --locked --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 furball && install -d -o furball -m 0700 /data
COPY --from=build /opt/furball /opt/furball
COPY --chmod=755 deploy/start.sh /usr/local/bin/start
ENV PATH=/opt/furball/bin:$PATH FURBALL_DATA_DIR=/data
USER furball
WORKDIR /data
VOLUME /data
CMD ["start"]
