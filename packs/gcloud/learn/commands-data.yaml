storage:
  about: Cloud Storage.
  use: often
  asks: [gcs, gsutil, s3]
storage ls:
  about: List buckets, or what is in one.
  use: daily
  asks: [which files are in a bucket, browse a folder, does an object exist]
storage cp:
  about: Copy files to, from or between buckets.
  use: daily
  asks: [upload a file, download an object, put a folder in a bucket, save it locally]
storage cat:
  about: Print an object.
  use: daily
  asks: [read a file in a bucket without downloading, view the contents]
storage rm:
  about: Delete objects, or a bucket with all in it.
  use: daily
  asks: [remove files from a bucket, empty a bucket, wipe a folder]
storage mv:
  about: Move or rename objects.
  use: often
  asks: [rename a file in a bucket]
storage rsync:
  about: Make a folder and a bucket alike.
  use: often
  asks: [sync a directory, mirror a static site, upload only what changed]
storage du:
  about: Add up the size of objects.
  use: often
  asks: [how big is a bucket, space used, total bytes stored]
storage sign-url:
  about: Make a link that needs no login. Never run for an agent.
  asks: [presigned temporary download link, share a file]
storage buckets list:
  about: List buckets with their settings.
  use: daily
  asks: [which buckets do we have]
storage buckets describe:
  about: Show a bucket's settings.
  use: often
  asks: [location and class of a bucket, is versioning or a lifecycle on]
storage buckets create:
  about: Create a bucket.
  use: often
  asks: [make a new bucket]
storage buckets update:
  about: Change a bucket's settings.
  use: often
  asks: [turn on versioning, set cors, lifecycle to expire old files, prevent public access]
storage buckets delete:
  about: Delete an empty bucket.
  asks: [remove a bucket]
storage buckets get-iam-policy:
  about: Show who can use a bucket.
  use: often
  asks: [is the bucket public, who can read the files]
storage buckets add-iam-policy-binding:
  about: Give someone access to a bucket.
  use: often
  asks: [make a bucket public, let an account read or write objects]
storage objects describe:
  about: Show an object's size, type and dates.
  use: often
  asks: [metadata or checksum of a file]
storage restore:
  about: Bring back soft-deleted objects.
  asks: [undelete or recover a file]
sql:
  about: Cloud SQL.
  use: often
  asks: [postgres, mysql, managed database]
sql instances list:
  about: List database servers.
  use: daily
  asks: [which databases are running, their versions and addresses]
sql instances describe:
  about: Show all about one database server.
  use: daily
  asks: [connection name, ip address of the database, "tier, disk and flags", are backups on]
sql instances create:
  about: Create a database server.
  use: often
  asks: [new postgres or mysql]
sql instances patch:
  about: Change a database server.
  use: often
  asks: [resize the database, authorize my ip, set a database flag, stop or start it, maintenance window, allowlist or whitelist an address]
sql instances restart:
  about: Restart a database server.
  use: often
  asks: [reboot postgres]
sql instances delete:
  about: Delete a database server.
  asks: [tear down cloud sql]
sql instances clone:
  about: Copy a database server, as it is or was.
  use: often
  asks: [point in time recovery, duplicate production for testing]
sql instances failover:
  about: Switch to the standby.
  asks: [test high availability]
sql databases list:
  about: List the databases on a server.
  use: often
  asks: [schemas in an instance]
sql databases create:
  about: Create a database on a server.
  use: often
  asks: [add a schema]
sql users list:
  about: List a server's users.
  use: often
  asks: [who can log in to the database]
sql users create:
  about: Add a database user.
  use: often
  asks: [new db login]
sql users set-password:
  about: Change a database user's password.
  use: often
  asks: [reset or rotate the db password]
sql backups list:
  about: List a server's backups.
  use: often
  asks: [when was the database last backed up]
sql backups create:
  about: Back a server up now.
  use: often
  asks: [snapshot the database before a migration]
sql backups restore:
  about: Overwrite a server with a backup.
  use: often
  asks: [recover the database]
sql export sql:
  about: Dump a database to a bucket.
  use: often
  asks: [pg_dump or mysqldump]
sql import sql:
  about: Load a dump from a bucket.
  use: often
  asks: [import a sql file]
sql connect:
  about: Open a database client.
  use: often
  asks: [psql or mysql shell]
sql operations list:
  about: List operations on a server.
  asks: [is maintenance or an import still going]
spanner instances list:
  about: List Spanner instances.
  asks: [spanner capacity]
spanner databases execute-sql:
  about: Run a statement on Spanner.
  use: often
  asks: [query or select rows]
spanner databases ddl describe:
  about: Print a Spanner database's schema.
  asks: [tables and columns]
firestore databases list:
  about: List Firestore databases.
  asks: [document or nosql stores]
firestore export:
  about: Copy Firestore's documents to a bucket.
  asks: [back up firestore]
firestore indexes composite list:
  about: List Firestore's composite indexes.
  asks: [query requires an index]
redis instances list:
  about: List Redis servers.
  use: often
  asks: [memorystore, caches]
redis instances describe:
  about: Show a Redis server.
  asks: [host and port of the cache]
bigtable instances list:
  about: List Bigtable instances.
  asks: [wide column store]
alloydb clusters list:
  about: List AlloyDB clusters.
  asks: [alloy databases]
filestore instances list:
  about: List file servers.
  asks: [nfs shares]
pubsub:
  about: Pub/Sub.
  use: often
  asks: [messaging, queue, events]
pubsub topics list:
  about: List topics.
  use: often
  asks: [which message channels exist]
pubsub topics create:
  about: Create a topic.
  use: often
  asks: [new event channel]
pubsub topics publish:
  about: Send a message to a topic.
  use: often
  asks: [emit a test event]
pubsub subscriptions list:
  about: List subscriptions.
  use: often
  asks: [consumers or subscribers]
pubsub subscriptions describe:
  about: Show a subscription.
  use: often
  asks: [ack deadline, dead letter and retry settings, push endpoint]
pubsub subscriptions create:
  about: Create a subscription.
  use: often
  asks: [subscribe to a topic]
pubsub subscriptions pull:
  about: Take messages from a subscription.
  use: often
  asks: [read or peek at waiting messages, receive from the queue]
pubsub subscriptions seek:
  about: Move a subscription to a time.
  asks: [replay messages, clear the backlog]
logging read:
  about: Search the logs of every product.
  use: daily
  asks: [find errors in the last hour, query log entries, who deleted or changed a resource, audit trail, grep logs by severity or text, 500s in requests, stackdriver, who removed, created or stopped something]
logging tail:
  about: Follow the logs as they come.
  use: often
  asks: [stream live logs]
logging logs list:
  about: List the names of logs.
  asks: [which logs exist]
logging sinks list:
  about: List where logs are routed.
  asks: [log exports]
logging metrics list:
  about: List metrics that count log entries.
  asks: [log-based metrics]
monitoring policies list:
  about: List alerting policies.
  use: often
  asks: [which alerts or alarms are set up]
monitoring dashboards list:
  about: List dashboards.
  asks: [charts and graphs]
monitoring uptime list-configs:
  about: List uptime checks.
  asks: [synthetic probes of a site]
recommender recommendations list:
  about: List Google's advice.
  asks: [idle resources, how to save cost, rightsizing]
dataflow jobs list:
  about: List Dataflow jobs.
  use: often
  asks: [beam or streaming pipelines]
dataflow jobs cancel:
  about: Stop a Dataflow job at once.
  asks: [kill a pipeline]
dataflow jobs drain:
  about: Let a Dataflow job finish what it holds, and stop.
  asks: [stop a stream gracefully]
dataproc clusters list:
  about: List Dataproc clusters.
  asks: [spark or hadoop]
dataproc jobs submit pyspark:
  about: Run a PySpark job.
  asks: [submit a spark script]
composer environments list:
  about: List Composer environments.
  asks: [airflow, dags]
ai models list:
  about: List Vertex AI models.
  asks: [machine learning model registry]
ai endpoints list:
  about: List Vertex AI endpoints.
  asks: [where are models served, inference]
ai custom-jobs list:
  about: List Vertex AI training jobs.
  asks: [ml training runs]
