storage account list:
  about: List storage accounts.
  use: daily
  asks: [which storage do we have]
storage account show:
  about: Show one storage account.
  use: often
  asks: ["endpoints, redundancy or public access of an account", is the account open to the internet]
storage account create:
  about: Create a storage account.
  use: daily
  asks: [new storage for files]
storage account update:
  about: Change a storage account.
  use: often
  asks: [disable public access, require https or tls, access tier]
storage account keys list:
  about: Print an account's keys.
  use: often
  asks: [access key of storage]
storage account keys renew:
  about: Make a new key for an account.
  use: often
  asks: [rotate a leaked storage key]
storage account show-connection-string:
  about: Print an account's connection string.
  use: often
  asks: [connect an app to storage]
storage account network-rule add:
  about: Let an address or subnet reach an account.
  use: often
  asks: [storage firewall]
storage container list:
  about: List an account's containers.
  use: daily
  asks: [buckets]
storage container create:
  about: Create a container.
  use: daily
  asks: [make a bucket]
storage blob list:
  about: List the blobs of a container.
  use: daily
  asks: [which files are in a bucket, browse objects or a folder, what is stored in a container]
storage blob show:
  about: Show a blob's properties.
  use: often
  asks: ["size, type or last modified time of a file"]
storage blob upload:
  about: Upload a file.
  use: daily
  asks: [put or copy a local file into a container]
storage blob upload-batch:
  about: Upload a folder.
  use: daily
  asks: [copy a directory of many files, publish a static website]
storage blob download:
  about: Download or print a blob.
  use: daily
  asks: ["fetch, get or save a file locally", read the contents]
storage blob download-batch:
  about: Download many blobs.
  use: often
  asks: [copy a whole container to a local folder]
storage blob delete:
  about: Delete a blob.
  use: often
  asks: [remove a file from a container]
storage blob delete-batch:
  about: Delete many blobs.
  use: often
  asks: [empty a container, remove files by pattern or age]
storage blob undelete:
  about: Bring back a deleted blob.
  use: often
  asks: [restore a file removed by mistake]
storage blob copy start:
  about: Copy a blob within Azure.
  use: often
  asks: [copy between containers or accounts]
storage blob sync:
  about: Make a container match a folder.
  use: often
  asks: [mirror or rsync a directory]
storage blob generate-sas:
  about: Make a signed link to a blob.
  use: often
  asks: [temporary or presigned download url, share a file]
storage blob set-tier:
  about: Move a blob to another tier.
  use: often
  asks: ["archive, cool or rehydrate"]
storage blob lease break:
  about: End a blob's lease.
  use: often
  asks: [terraform state is locked]
storage share list:
  about: List file shares.
  use: often
  asks: [smb, azure files]
storage queue list:
  about: List storage queues.
  use: often
  asks: [queues of an account]
storage message peek:
  about: Look at a queue's messages and leave them there.
  use: often
  asks: [what is waiting in a storage queue]
storage entity query:
  about: Query a table's rows.
  use: often
  asks: [read table storage]
sql:
  about: Azure SQL.
  use: often
  asks: [mssql, sql server]
sql server list:
  about: List SQL servers.
  use: often
  asks: [logical servers and their host names]
sql server firewall-rule create:
  about: Let an address reach a SQL server.
  use: daily
  asks: [allow or whitelist my ip, client is not allowed to access the database]
sql server firewall-rule list:
  about: List who can reach a SQL server.
  use: often
  asks: [allowed addresses]
sql db list:
  about: List a server's databases.
  use: daily
  asks: [which sql databases exist]
sql db show:
  about: Show one database.
  use: often
  asks: ["tier, size and status"]
sql db create:
  about: Create a database.
  use: often
  asks: [new sql database]
sql db update:
  about: Change a database's tier or size.
  use: often
  asks: [scale up dtus or vcores, database is too slow or full, more capacity]
sql db delete:
  about: Delete a database.
  use: often
  asks: [drop a database]
sql db restore:
  about: Restore a database to a point in time.
  use: often
  asks: [recover lost data from a backup, bring a sql database back to an earlier state]
sql db copy:
  about: Copy a database.
  use: often
  asks: [clone or duplicate production for testing]
sql db export:
  about: Export a database to storage.
  use: often
  asks: [bacpac, dump]
postgres:
  about: PostgreSQL servers.
  use: often
  asks: [postgresql, pg]
postgres flexible-server list:
  about: List PostgreSQL servers.
  use: daily
  asks: [which postgres databases do we run]
postgres flexible-server show:
  about: Show one PostgreSQL server.
  use: often
  asks: ["host name, version and state"]
postgres flexible-server create:
  about: Create a PostgreSQL server.
  use: often
  asks: [new managed postgres]
postgres flexible-server update:
  about: Change a PostgreSQL server.
  use: often
  asks: [more storage or a bigger size, reset the admin password]
postgres flexible-server restart:
  about: Restart a PostgreSQL server.
  use: often
  asks: [reboot postgres]
postgres flexible-server restore:
  about: Restore a PostgreSQL server to a point in time.
  use: often
  asks: [recover from a backup, bring postgres back to an earlier state]
postgres flexible-server parameter set:
  about: Set a server parameter.
  use: often
  asks: [max connections, allow an extension]
postgres flexible-server firewall-rule create:
  about: Let an address reach a PostgreSQL server.
  use: often
  asks: [allow or whitelist my ip]
mysql flexible-server list:
  about: List MySQL servers.
  use: often
  asks: [which mysql databases do we run]
mysql flexible-server create:
  about: Create a MySQL server.
  use: often
  asks: [new managed mysql]
cosmosdb list:
  about: List Cosmos DB accounts.
  use: often
  asks: [nosql or document databases]
cosmosdb keys list:
  about: Print an account's keys.
  use: often
  asks: [cosmos connection string]
cosmosdb sql container list:
  about: List a database's containers.
  use: often
  asks: [collections and partition keys]
cosmosdb sql container throughput update:
  about: Change a container's throughput.
  use: often
  asks: [more request units, ru, throttled with 429]
redis list:
  about: List Redis caches.
  use: often
  asks: [cache host names]
redis list-keys:
  about: Print a cache's keys.
  use: often
  asks: [redis password]
servicebus queue list:
  about: List Service Bus queues.
  use: often
  asks: [message queues of a namespace]
servicebus queue show:
  about: Show a queue and its counts.
  use: often
  asks: [how many messages are waiting, dead letter count, backlog or depth]
servicebus queue create:
  about: Create a queue.
  use: often
  asks: [new message queue]
servicebus topic list:
  about: List topics.
  use: often
  asks: [publish and subscribe]
eventhubs eventhub list:
  about: List event hubs.
  use: often
  asks: [streams and partitions, kafka topics]
appconfig kv list:
  about: List the settings of a configuration store.
  use: often
  asks: [app configuration keys and values]
appconfig kv set:
  about: Set a value in a configuration store.
  use: often
  asks: [change a central setting]
appconfig feature enable:
  about: Turn a feature flag on.
  use: often
  asks: [toggle a feature]
cognitiveservices account list:
  about: List AI service accounts.
  use: often
  asks: [azure openai resources]
cognitiveservices account deployment list:
  about: List deployed models.
  use: often
  asks: [which gpt or openai models are deployed]
cognitiveservices account deployment create:
  about: Deploy a model.
  use: often
  asks: [add a gpt or openai model]
