FROM node:20-slim AS client
WORKDIR /app
COPY package.json package-lock.json .npmrc tsconfig.json vite.config.ts ./
RUN npm ci --no-audit --no-fund
COPY frontend frontend
COPY games/rules games/rules
RUN npx vite build

FROM python:3.12-slim
ENV BLOCKYARD_DATA=/data PYTHONUNBUFFERED=1
RUN useradd --system --uid 10001 blockyard && install -d -o blockyard /data
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY manage.py .
COPY config config
COPY games games
COPY leaderboard leaderboard
COPY --from=client /app/frontend frontend
RUN python -m compileall -q .
USER blockyard
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://localhost:8000/healthz', timeout=8)"]
ENTRYPOINT ["python", "manage.py"]
CMD ["serve", "--lan"]
