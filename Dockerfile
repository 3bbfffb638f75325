FROM python:3.13-slim AS wheel
COPY --from=node:20-slim /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
COPY . /source
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel /source

FROM python:3.13-slim
ENV BLOCKYARD_DATA=/data PYTHONUNBUFFERED=1
RUN useradd --system --uid 10001 blockyard && install -d -o blockyard /data
WORKDIR /data
RUN --mount=source=requirements.txt,target=/requirements.txt \
  pip install --no-cache-dir -r /requirements.txt
RUN --mount=from=wheel,source=/wheel,target=/wheel \
  pip install --no-cache-dir --no-deps /wheel/*.whl
USER blockyard
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://localhost:8000/healthz', timeout=8)"]
ENTRYPOINT ["blockyard"]
CMD ["serve", "--lan"]
