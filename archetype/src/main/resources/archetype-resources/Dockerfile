# The dedicated server. First package it on Linux, on the image's kind of CPU: ./mvnw -Pserver package
FROM debian:13-slim
RUN useradd --create-home --uid 1000 game
COPY target/dist/${artifactId}-server /opt/server
USER 1000
EXPOSE 7842/udp
ENTRYPOINT ["/opt/server/bin/${artifactId}-server", "--bind", "0.0.0.0"]
