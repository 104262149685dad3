run:
  about: Cloud Run.
  use: often
  asks: [serverless containers]
run deploy:
  about: Deploy a container, or source code, as a service.
  use: daily
  asks: [ship my app, release a new version to cloud run, host a container image, publish a web service, deploy from this folder]
run services list:
  about: List Cloud Run services and their addresses.
  use: daily
  asks: [what is deployed, which apps are running]
run services describe:
  about: Show a service's address, image, variables and traffic.
  use: daily
  asks: [url of my service, which image is live, environment variables of the app, memory and cpu settings]
run services update:
  about: Change a service's settings.
  use: daily
  asks: [set an environment variable, raise memory or timeout, min instances against cold starts, mount a secret, limit concurrency or scaling]
run services update-traffic:
  about: Choose which revisions get the requests.
  use: often
  asks: [roll back to the previous revision, canary or split traffic, undo a bad release, send everything to latest]
run services delete:
  about: Delete a service.
  use: often
  asks: [take an app down]
run services replace:
  about: Apply a service's YAML.
  asks: [declarative knative manifest]
run services add-iam-policy-binding:
  about: Let someone call a service.
  use: often
  asks: [make it public, allow unauthenticated, grant invoker, let anyone call it]
run services logs read:
  about: Print a service's recent log.
  use: daily
  asks: [cloud run errors, why does my container crash, output of the app]
run revisions list:
  about: List a service's revisions.
  use: often
  asks: [deployment history, earlier versions]
run jobs list:
  about: List Cloud Run jobs.
  use: often
  asks: [batch containers]
run jobs execute:
  about: Start a job now.
  use: often
  asks: [run a migration or one-off task]
run jobs executions list:
  about: List the runs of a job.
  use: often
  asks: [did the job succeed or fail]
run domain-mappings create:
  about: Serve a service under your own domain.
  asks: [custom hostname]
functions:
  about: Cloud Run functions.
  use: often
  asks: [lambda, faas]
functions list:
  about: List functions.
  use: daily
  asks: [which cloud functions are deployed]
functions describe:
  about: Show a function's trigger, runtime and address.
  use: often
  asks: [url and variables of a function]
functions deploy:
  about: Deploy a function from source.
  use: daily
  asks: [publish or update a function, http or pubsub triggered code]
functions call:
  about: Call a function once.
  use: often
  asks: [invoke or trigger a function with test data]
functions logs read:
  about: Print a function's recent log.
  use: daily
  asks: [why did my function fail, function errors]
functions delete:
  about: Delete a function.
  asks: [remove a function]
app:
  about: App Engine.
  asks: [gae]
app deploy:
  about: Deploy to App Engine.
  use: often
  asks: [ship app.yaml]
app versions list:
  about: List App Engine versions and their traffic.
  use: often
  asks: [which version is serving]
app logs read:
  about: Print App Engine's recent log.
  asks: [gae errors]
app services set-traffic:
  about: Move traffic between App Engine versions.
  asks: [roll back gae]
builds:
  about: Cloud Build.
  use: often
  asks: [ci, pipeline]
builds submit:
  about: Upload the source and build it.
  use: daily
  asks: [build a docker image in the cloud, run cloudbuild.yaml, build and push without local docker]
builds list:
  about: List recent builds.
  use: daily
  asks: [did ci pass, failed or running builds, build history]
builds log:
  about: Print a build's log.
  use: daily
  asks: [why did the build fail, output of a ci run]
builds describe:
  about: Show a build's steps and result.
  use: often
  asks: [status of one build]
builds cancel:
  about: Stop a build.
  asks: [abort a stuck ci run]
builds triggers list:
  about: List what starts builds.
  use: often
  asks: [which pipelines run on push]
builds triggers run:
  about: Start a trigger's build now.
  use: often
  asks: [kick off the pipeline by hand]
artifacts:
  about: Artifact Registry.
  use: often
  asks: [container registry, packages]
artifacts repositories list:
  about: List registries.
  use: often
  asks: ["docker, npm or maven repos"]
artifacts repositories create:
  about: Create a registry.
  use: often
  asks: [somewhere to push images]
artifacts docker images list:
  about: List the images in a registry.
  use: daily
  asks: [which container images were pushed, digests and sizes]
artifacts docker images describe:
  about: Show an image's digest and findings.
  asks: [vulnerabilities or cves of an image]
artifacts docker images delete:
  about: Delete an image.
  asks: [clean up old images]
artifacts docker tags list:
  about: List an image's tags.
  use: often
  asks: [latest tag, does this version exist]
deploy releases list:
  about: List the releases of a Cloud Deploy pipeline.
  asks: [continuous delivery history]
deploy releases promote:
  about: Move a release to the next target.
  asks: [staging to production]
scheduler jobs list:
  about: List scheduled jobs.
  use: often
  asks: [cron jobs, what runs every night]
scheduler jobs run:
  about: Run a scheduled job now.
  use: often
  asks: [force the cron to fire]
scheduler jobs pause:
  about: Stop a job from firing.
  use: often
  asks: [disable a cron for a while]
scheduler jobs create http:
  about: Call an address on a schedule.
  use: often
  asks: [set up a cron, hit a url every hour]
tasks queues list:
  about: List task queues.
  asks: [cloud tasks]
tasks queues purge:
  about: Delete all tasks of a queue.
  asks: [empty a task queue]
workflows list:
  about: List workflows.
  asks: [orchestrations, state machines]
workflows run:
  about: Run a workflow and wait for it.
  asks: [start an orchestration]
workflows executions list:
  about: List a workflow's runs.
  asks: [did the workflow fail]
