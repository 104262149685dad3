# Compose as a program of its own. Its table, rules and facts are those of docker's pack.
version: 1
is: docker compose
