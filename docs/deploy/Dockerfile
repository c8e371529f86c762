FROM python:3.11-slim
COPY pyproject.toml README.md /source/
COPY classroom /source/classroom
COPY docs /source/docs
COPY nutty /source/nutty
COPY static /source/static
COPY templates /source/templates
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --system nutty \
    && install -d -o nutty -m 700 /data
USER nutty
ENV NUTTY_DATA=/data
ENTRYPOINT ["nutty"]
CMD ["start"]
