- when: 'first(("compose", "docker-compose") + (".yaml", ".yml") | files | exists) | ltrimstr($dir + "/")'
  run: compose ps -a
  why: '{} defines a project. See the state of its services.'

- when: 'first(("compose", "docker-compose") + (".yaml", ".yml") | files | exists) | ltrimstr($dir + "/")'
  run: compose config --quiet
  why: Check {} for faults.

- when: 'first(("compose", "docker-compose") + (".yaml", ".yml") | files | exists) | ltrimstr($dir + "/")'
  run: compose up -d --wait
  why: Start the services of {}, or apply changes to it.

- when: '"*/" + ("compose", "docker-compose") + ".y*ml" | files | "./" + ltrimstr($dir + "/")'
  run: compose -f {} ps -a
  why: '{} defines a project. See the state of its services.'

- when: '"Dockerfile", "*/Dockerfile" | files | exists | ltrimstr($dir + "/") | "./" + rtrimstr("Dockerfile")'
  run: build {}
  why: Build the image that {}Dockerfile describes.

- run: ps -a
  why: See which containers run, and which have stopped.

- run: system df
  why: See how much disk space could be freed.
