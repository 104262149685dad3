- name: logins in the config and in the environment
  files:
    ~/.docker/config.json: |
      {"auths": {"https://ours.example.net/v1/": {"auth": "Ym9iOm1hZGUtdXA="}},
       "credHelpers": {"helped.example.net": "pass"},
       "HttpHeaders": {"X-Token": "in-a-header", "User-Agent": "ours"}}
  given: {$DOCKER_AUTH_CONFIG: ['{"auths": {"ci.example.net": {"identitytoken": "of-the-job"}}}']}
  facts:
    credentials: [Ym9iOm1hZGUtdXA=, made-up, in-a-header, of-the-job]
  lines:
    manifest inspect ours.example.net/app: read-only
    manifest inspect helped.example.net/app: read-only
    manifest inspect ci.example.net/app: read-only
    manifest inspect other.example.net/app: confirm redirects

- name: the images of a project
  files:
    .env: REGISTRY=ghcr.io
    compose.yaml: 'services: {a: {image: "${REGISTRY:-other.example.net}/app"}, b: {image: nginx}}'
    other.yaml: 'services: {a: {image: "${HOST:-other.example.net}/app"}}'
    unknown.yaml: 'services: {a: {image: "${COMPOSE_PROJECT_NAME}/app"}}'
    broken.yaml: "services: ["
  lines:
    compose config --resolve-image-digests: read-only
    compose --insecure-registry ghcr.io config: confirm redirects
    compose -f other.yaml config: read-only
    compose -f other.yaml config --resolve-image-digests: confirm redirects
    compose -f other.yaml pull --dry-run: confirm redirects
    compose -f unknown.yaml config: read-only
    compose -f unknown.yaml pull --dry-run: confirm redirects
    compose -f broken.yaml pull --dry-run: confirm redirects
