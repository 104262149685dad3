[sql, mysql]
