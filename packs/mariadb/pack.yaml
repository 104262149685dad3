# MariaDB's client, which is often installed as mysql too, so the two have one pack.
version: 1
include: [mysql/common.yaml]
