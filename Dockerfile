# Not Node 24: from 24.19, its headers make a compiled better-sqlite3 abort.
# The full image has a compiler, for when better-sqlite3 has no prebuilt binary to fetch.
FROM node:26-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY server server
COPY public public
COPY views views
# npm ci builds through "prepare", which needs the development dependencies, so prune afterwards.
RUN npm ci && npm prune --omit=dev --ignore-scripts
# COPY keeps the checkout's modes, which may shut out the user that the server runs as.
RUN chmod -R a+rX .

FROM node:26-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app /app
RUN chmod 755 dist/main.js && ln -s /app/dist/main.js /usr/local/bin/mancala && install -d -o 1000 -g 1000 /data
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["mancala", "serve"]
