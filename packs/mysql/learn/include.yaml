[sql]
