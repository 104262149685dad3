# This pack is in the files that it shares with mariadb.
version: 1
include: [mysql/common.yaml]
