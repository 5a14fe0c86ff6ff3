ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-17
ARG RUNTIME_IMAGE=eclipse-temurin:17-jre

FROM ${BUILD_IMAGE} AS build
ARG MAVEN_FLAGS=
WORKDIR /build
COPY pom.xml LICENSE ./
COPY .mvn .mvn
COPY queries queries
COPY src/build src/build
COPY src/main src/main
RUN mvn --batch-mode --quiet -Dquick -Dmaven.test.skip=true ${MAVEN_FLAGS} package \
    && mkdir /opt/ksql-node \
    && tar -xzf target/ksql-node-*.tar.gz -C /opt/ksql-node --strip-components=1 --no-same-owner \
    && bash src/build/unpack-natives /opt/ksql-node/lib

FROM ${RUNTIME_IMAGE}
COPY --from=build /opt/ksql-node /opt/ksql-node
# The class archive fits one JVM only, so this image's own makes it.
RUN /opt/ksql-node/bin/ksql-node archive-classes \
    && useradd --uid 10001 --user-group --home-dir /var/lib/ksql-node --no-create-home ksql-node \
    && install -d -o 10001 -g 0 -m 0770 /var/lib/ksql-node

ENV PATH=/opt/ksql-node/bin:${PATH} KSQL_HTTP_HOST=0.0.0.0
USER 10001:10001
WORKDIR /var/lib/ksql-node
VOLUME /var/lib/ksql-node
EXPOSE 8088
# The launcher ends in exec, so signals go to the JVM.
ENTRYPOINT ["/opt/ksql-node/bin/ksql-node"]
