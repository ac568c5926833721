FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -m 700 -o node -g node /data
USER node
ENV TURNLOG_HOST=0.0.0.0 TURNLOG_PORT=8787 TURNLOG_STORE=dir:/data
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.TURNLOG_PORT}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/turnlog.js"]
CMD ["serve"]
