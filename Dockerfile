FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md /source/
COPY bot /source/bot
COPY core /source/core
RUN pip install --no-cache-dir --only-binary=:all: --constraint /source/constraints.txt \
        "/source[images,postgres]" \
    && rm -r /source \
    && useradd --system --uid 10001 masume \
    && install -d -o masume /data

USER masume
WORKDIR /data
VOLUME /data
ENTRYPOINT ["masume"]
CMD ["run"]
