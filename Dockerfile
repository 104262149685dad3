# The image for `cligate serve`, with kubectl and helm. For other CLIs, build FROM it and install them.
FROM --platform=$BUILDPLATFORM golang:1.26-trixie AS build
ARG TARGETARCH
ARG KUBECTL=v1.34.3
ARG HELM=v4.2.0
WORKDIR /out
RUN url=https://dl.k8s.io/release/$KUBECTL/bin/linux/$TARGETARCH/kubectl && \
    curl -fsSLO $url && echo "$(curl -fsSL $url.sha256)  kubectl" | sha256sum -c && chmod 755 kubectl
RUN file=helm-$HELM-linux-$TARGETARCH.tar.gz && \
    curl -fsSLO https://get.helm.sh/$file && curl -fsSL https://get.helm.sh/$file.sha256sum | sha256sum -c && \
    tar -xzf $file --no-same-owner --strip-components=1 linux-$TARGETARCH/helm && rm $file

WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w -X main.version=$VERSION" -o /out/ ./cmd/cligate ./cmd/cligate-serve

# Not an empty image: a line's text tools are the real programs. tini reaps what a stopped command leaves behind.
FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates jq tini && rm -rf /var/lib/apt/lists/* && \
    useradd --uid 65532 --create-home cligate
COPY --from=build /out/ /usr/local/bin/
USER 65532
EXPOSE 8080
ENTRYPOINT ["tini", "--", "cligate", "serve"]
CMD ["kubectl", "helm", "--listen", ":8080"]
