- id: context
  title: See which engine commands go to
  run: context ls
  verdict: read-only
  expect: default \*

- id: version
  title: Check that the engine answers
  run: version --format '{{.Server.Version}}'
  verdict: read-only
  expect: '27\.5\.1'
  replies: [{match: 'GET \S*/version', body: '{"Version": "27.5.1", "ApiVersion": "1.47"}'}]

- id: engine
  title: See the engine's storage driver and folder
  run: info --format '{{.Driver}} {{.DockerRootDir}}'
  verdict: read-only
  expect: overlay2 /var/lib/docker
  replies: [{match: 'GET \S*/info', body: '{"Driver": "overlay2", "DockerRootDir": "/var/lib/docker"}'}]

- id: containers
  title: List all containers, stopped ones too
  run: ps -a
  verdict: read-only
  expect: Exited \(137\).*web
  replies: [{match: 'GET \S*/containers/json', body: '[{"Id": "c1", "Names": ["/web"], "Image": "nginx:1.27", "State": "exited", "Status": "Exited (137) 1 minute ago"}]'}]
  sent: all=1

- id: exit-reason
  title: See why a container ended
  run: inspect --format '{{.State.ExitCode}} {{.State.OOMKilled}}' web
  verdict: read-only
  expect: '137 true'
  replies:
    - match: 'GET \S*/containers/(web|c1)/json'
      body: >-
        {"Id": "c1", "Name": "/web", "State": {"ExitCode": 137, "OOMKilled": true}, "Config": {"Tty": true}, "HostConfig": {},
        "NetworkSettings": {"Ports": {"80/tcp": [{"HostIp": "0.0.0.0", "HostPort": "8080"}]}}}

- id: logs
  title: Read a container's last lines
  run: logs --tail 100 web
  verdict: read-only
  expect: ready to serve
  replies: [{match: 'GET \S*/logs', body: "ready to serve\n"}]
  sent: tail=100

- id: ports
  title: See a container's published ports
  run: port web
  verdict: read-only
  expect: '80/tcp -> 0.0.0.0:8080'

- id: container-details
  title: Print a container's state, settings and addresses
  run: container inspect web
  verdict: read-only
  expect: '"HostPort": ?"8080"'

- id: processes
  title: List a container's processes
  run: top web
  verdict: read-only
  expect: '41\s+nginx'
  replies: [{match: 'GET \S*/top', body: '{"Titles": ["PID", "CMD"], "Processes": [["41", "nginx"]]}'}]

- id: usage
  title: Take one reading of CPU and memory use
  run: stats --no-stream web
  verdict: read-only
  note: Without --no-stream it runs until the call times out.
  expect: '64MiB / 128MiB'
  replies: [{match: 'GET \S*/stats', body: '{"id": "c1", "name": "/web", "memory_stats": {"usage": 67108864, "limit": 134217728}}'}]

- id: run
  title: Start a container in the background, with a port
  run: run -d --name web -p 127.0.0.1:8080:80 nginx:1.27
  verdict: confirm
  expect: c1
  replies:
    - {match: 'POST \S*/containers/create', status: 201, body: '{"Id": "c1"}'}
    - {match: 'POST \S*/wait', body: '{"StatusCode": 0}'}
    - {match: 'POST \S*/containers/\w+/(start|stop|restart|kill)', status: 204}
  sent: '"HostPort":"8080"'

- id: exec
  title: Run a command in a container
  run: exec web ls /etc/nginx
  verdict: confirm
  note: There is no terminal, so leave out -it.

- id: copy-out
  title: Copy a file out of a container
  run: cp web:/etc/nginx/nginx.conf nginx.conf
  verdict: confirm

- id: stop
  title: Stop a container
  run: stop web
  verdict: confirm
  expect: web
  sent: POST \S*/web/stop

- id: start
  title: Start a stopped container
  run: start web
  verdict: confirm
  expect: web
  sent: POST \S*/start

- id: restart
  title: Restart a container
  run: restart web
  verdict: confirm
  expect: web
  sent: POST \S*/web/restart

- id: kill
  title: End a container that does not stop
  run: kill web
  verdict: confirm
  expect: web
  sent: POST \S*/web/kill

- id: memory-limit
  title: Raise a container's memory limit
  run: update --memory 512m --memory-swap 512m web
  verdict: confirm
  expect: web
  replies: [{match: 'POST \S*/update', body: '{}'}]
  sent: '"Memory":536870912'

- id: remove
  title: Remove a stopped container
  run: rm web
  verdict: confirm
  expect: web
  replies: [{match: 'DELETE \S*/containers/', status: 204}]
  sent: DELETE \S*/containers/web

- id: images
  title: List images with their sizes
  run: images --format '{{.Repository}}:{{.Tag}} {{.Size}}'
  verdict: read-only
  expect: nginx:1.27 190MB
  replies: [{match: 'GET \S*/images/json', body: '[{"Id": "sha256:a1", "RepoTags": ["nginx:1.27"], "Size": 190000000}]'}]

- id: layers
  title: See the size of each layer
  run: history nginx:1.27
  verdict: read-only
  expect: RUN make\s+80MB
  replies: [{match: 'GET \S*/history', body: '[{"Id": "sha256:a1", "CreatedBy": "RUN make", "Size": 80000000}]'}]

- id: image-details
  title: See what an image starts, and on which architecture
  run: image inspect --format '{{.Architecture}} {{.Config.Cmd}}' nginx:1.27
  verdict: read-only
  expect: arm64 \[nginx
  replies: [{match: 'GET \S*/images/nginx:1.27/json', body: '{"Id": "sha256:a1", "Architecture": "arm64", "Config": {"Cmd": ["nginx"]}}'}]

- id: pull
  title: Download an image
  run: pull nginx:1.27
  verdict: confirm
  expect: library/nginx:1.27
  replies: [{match: 'POST \S*/images/create', body: '{"status": "Pull complete"}'}]
  sent: tag=1.27

- id: build
  title: Build an image from this folder
  run: build -t shop:1.0 .
  verdict: confirm

- id: tag
  title: Name an image for a registry
  run: tag shop:1.0 ghcr.io/acme/shop:1.0
  verdict: confirm
  expect: '^\s*$'
  replies: [{match: 'POST \S*/tag\?', status: 201}]
  sent: POST \S*shop:1.0/tag

- id: push
  title: Upload an image
  run: push ghcr.io/acme/shop:1.0
  verdict: confirm
  expect: Pushed
  replies: [{match: 'POST \S*/push', body: '{"status": "Pushed"}'}]
  sent: acme/shop/push

- id: remove-image
  title: Remove an image
  run: rmi shop:1.0
  verdict: confirm
  expect: 'Untagged: shop:1.0'
  replies: [{match: 'DELETE \S*/images/', body: '[{"Untagged": "shop:1.0"}]'}]

- id: disk-usage
  title: See what takes disk space
  run: system df
  verdict: read-only
  expect: Images\s+1\s
  replies: [{match: 'GET \S*/system/df', body: '{"LayersSize": 190000000, "Images": [{"Id": "sha256:a1", "Size": 190000000}]}'}]

- id: prune-images
  title: Remove unused images that are over a week old
  run: image prune -a -f --filter until=168h
  verdict: confirm
  expect: 'reclaimed space: 190MB'
  replies: [{match: 'POST \S*/prune', body: '{"SpaceReclaimed": 190000000}'}]
  sent: images/prune.*168h

- id: prune-containers
  title: Remove all stopped containers
  run: container prune -f
  verdict: confirm
  expect: Total reclaimed space
  sent: containers/prune

- id: prune
  title: Remove stopped containers, unused networks, untagged images and cache
  run: system prune -f
  verdict: confirm
  note: Volumes stay. The files that a stopped container has outside them are lost.
  expect: Total reclaimed space
  sent: containers/prune

- id: unused-volumes
  title: List the volumes that no container uses
  run: volume ls --filter dangling=true
  verdict: read-only
  expect: local\s+pgdata
  replies: [{match: 'GET \S*/volumes(\?| )', body: '{"Volumes": [{"Name": "pgdata", "Driver": "local"}]}'}]
  sent: dangling

- id: volume-path
  title: See where a volume's data lies
  run: volume inspect --format '{{.Mountpoint}}' pgdata
  verdict: read-only
  expect: volumes/pgdata/_data
  replies: [{match: 'GET \S*/volumes/pgdata', body: '{"Name": "pgdata", "Mountpoint": "/var/lib/docker/volumes/pgdata/_data"}'}]

- id: networks
  title: List the networks
  run: network ls
  verdict: read-only
  expect: backend\s+bridge
  replies: [{match: 'GET \S*/networks(\?| )', body: '[{"Id": "n1", "Name": "backend", "Driver": "bridge"}]'}]

- id: create-network
  title: Create a network
  run: network create frontend
  verdict: confirm
  expect: n2
  replies: [{match: 'POST \S*/networks/create', status: 201, body: '{"Id": "n2"}'}]

- id: join-network
  title: Add a container to a network
  run: network connect frontend web
  verdict: confirm
  expect: '^\s*$'
  replies: [{match: 'POST \S*/connect', body: '{}'}]
  sent: frontend/connect .*"web"

- id: compose-config
  title: Check a Compose file and print it resolved
  run: compose config
  verdict: read-only
  expect: 'published: "8080"'
  files:
    compose.yaml: |
      name: shop
      services:
        web:
          image: nginx:1.27
          ports: ["8080:80"]

- id: compose-up
  title: Start a project and wait until it is healthy
  run: compose up -d --wait
  verdict: confirm

- id: compose-ps
  title: See the state of a project's services
  run: compose ps -a
  verdict: read-only
  expect: shop-web-1
  replies:
    - match: 'GET \S*/containers/json'
      body: >-
        [{"Id": "c1", "Names": ["/shop-web-1"], "Image": "nginx:1.27", "State": "running", "Labels": {"com.docker.compose.project": "shop",
        "com.docker.compose.service": "web", "com.docker.compose.oneoff": "False", "com.docker.compose.container-number": "1",
        "com.docker.compose.project.config_files": "compose.yaml"}}]
    # docker-compose has only the examples from here on, and so none of the earlier replies.
    - {match: 'GET \S*/c1/json', body: '{"Id": "c1", "Name": "/shop-web-1", "State": {}, "Config": {"Tty": true}, "HostConfig": {}, "NetworkSettings": {}}'}
    - {match: 'GET \S*/c1/logs', body: "ready to serve\n"}
    - {match: 'POST \S*/c1/restart', status: 204}

- id: compose-projects
  title: List the projects on this engine
  run: compose ls -a
  verdict: read-only
  expect: shop\s+running

- id: compose-logs
  title: Read a service's last lines
  run: compose logs --tail 100 web
  verdict: read-only
  expect: ready to serve

- id: compose-exec
  title: Run a command in a service
  run: compose exec -T web nginx -t
  verdict: confirm

- id: compose-run
  title: Run a task in a container of its own
  run: compose run --rm -T web nginx -t
  verdict: confirm

- id: compose-build
  title: Build one service's image again
  run: compose build web
  verdict: confirm

- id: compose-restart
  title: Restart one service
  run: compose restart web
  verdict: confirm
  expect: shop-web-1\s+Started
  sent: POST \S*/c1/restart

- id: compose-down
  title: Stop and remove a project, and keep its volumes
  run: compose down
  verdict: confirm
  expect: shop-web-1\s+Removed
  replies:
    - {match: 'GET \S*/networks\?', body: '[]'}
  sent: DELETE \S*/containers/c1
