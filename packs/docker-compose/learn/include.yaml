[docker compose]
