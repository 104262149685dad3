variables: [BUILDX_BAKE_FILE, BUILDX_BAKE_PATH_SEPARATOR, COMPOSE_DISABLE_ENV_FILE, COMPOSE_ENV_FILES, COMPOSE_FILE, COMPOSE_PATH_SEPARATOR]

facts:
  # What a compose project would make the command touch, as file=PATH, image=NAME and program=SERVICE.
  # It follows compose's own search, and takes every candidate where it cannot be sure. An error makes the call ask.
  project: go:docker.project

  # The definitions that bake reads, but for the compose files that it finds by itself.
  bake-files: go:docker.bake-files
