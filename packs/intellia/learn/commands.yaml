ask:
  about: Put a question about the platform. It spends credits.
  use: often
  asks:
    - have the platform's assistant answer
    - how does a feature of the platform work
    - is this supported or possible
    - question in plain English
guide:
  about: Print a task guide.
  use: often
  asks:
    - read a tutorial
    - step by step instructions
    - documentation for a topic
    - getting started as a beginner
    - learn how to write or author something
    - walkthrough or manual
    - list the topics
    - a how-to on tables, agents, apps or workflows
examples show:
  about: Print a verified example.
  use: often
  asks:
    - sample to copy from
    - working snippet
    - a template to start from
    - what a finished file looks like
explain:
  about: Explain an error code.
  use: often
  asks:
    - what does this error mean
    - why was my command refused or rejected
    - look up a failure code and its fix
    - I do not understand this message
inventory:
  about: List the organization's resources.
  use: daily
  asks:
    - what exists in my org
    - overview of everything we have
    - list all workflows, agents, tables, apps and schedules
    - what is deployed or live in the account
    - which knowledge bases do we have
next:
  about: Suggest commands from the local state.
  use: often
  asks:
    - what should I do now
    - I am stuck
    - recommend a step
    - where do I start in this folder
    - what is left to do
    - not sure how to continue or proceed
schema:
  about: Print the JSON Schema of a file that the CLI reads.
  use: often
  asks:
    - which fields does this file take
    - file format
    - allowed keys and properties in a yaml file
    - structure of a definition or manifest
    - required fields and their types
    - autocomplete in an editor
pull:
  about: Write the platform's resources to local files.
  use: often
  asks:
    - download a workflow to edit it
    - get a local copy of what is live
    - export from the platform to disk
    - sync remote definitions into my workspace
    - back up a deployed workflow
validate:
  about: Check a file without deploying it.
  use: daily
  asks:
    - is my file correct
    - find mistakes before deploying
    - lint a definition
    - syntax errors in my yaml
deploy:
  about: Write a workflow and all that it bundles to the live organization.
  use: daily
  asks:
    - ship to production
    - go live
    - preview a deploy with a dry run
    - what would deploying change
    - roll out a file with its tables and agents
publish:
  about: Make a workflow live.
  asks:
    - release a workflow
delete:
  about: Delete a live workflow.
help:
  about: Print the list of commands, or one's options.
  asks:
    - which commands are available
    - usage and flags
agents:
  about: AI agents.
  use: often
agents push:
  about: Send an agent's file to the organization.
  use: often
  asks:
    - upload an agent definition
    - deploy or sync my local agent yaml
agents create:
  about: Make an agent.
  use: often
  asks:
    - set up a new assistant
agents update:
  about: Change an agent.
  use: often
  asks:
    - edit an agent's prompt or instructions
    - switch the model or tools of an agent
    - rename an agent
agents delete:
  about: Delete an agent.
  use: often
  asks:
    - retire an assistant
app build:
  about: Publish a new version of an app.
  use: often
  asks:
    - release the app
    - ship or deploy my app to the live org
    - upload an app to users
app bundle:
  about: Validate, test and bundle an app, and publish nothing.
  use: often
  asks:
    - check the app without publishing
    - run the app's tests
    - package or compile an app locally
app validate:
  about: Evaluate and check an app's manifest.
  use: often
  asks:
    - is the manifest correct
    - mistakes in intellia.manifest.ts
app-sites:
  about: The sites that serve apps.
  use: often
  asks:
    - website
    - hosting
app-sites create:
  about: Make a site that serves an app.
  use: often
  asks:
    - host an app
    - give an app a public address or domain
    - put my app on the web
app-sites update:
  about: Change a site.
  use: often
  asks:
    - point a site at another app or version
    - edit a site's domain or settings
app-sites delete:
  about: Delete a site.
  use: often
  asks:
    - take a website down
    - stop hosting an app
conditions evaluate:
  about: Try a local file of conditions on the platform.
  use: often
  asks:
    - test a rule against sample data
    - is this expression true or false
    - which branch would an input take
forms acceptance-test:
  about: Run a form's acceptance test on the platform.
  use: often
  asks:
    - test a form end to end
    - does my form work when it is filled in and submitted
kbs:
  about: Knowledge bases.
  use: often
kbs push:
  about: Send a knowledge base's local files to the organization.
  use: often
  asks:
    - upload documents for an agent to use
    - add or sync a pdf or article to a knowledge base
kbs create:
  about: Make a knowledge base.
  use: often
  asks:
    - new collection of documents for retrieval
kbs update:
  about: Change a knowledge base.
  use: often
  asks:
    - rename a knowledge base or edit its description
kbs delete:
  about: Delete a knowledge base.
  use: often
kbs files download:
  about: Save a file from a knowledge base.
  use: often
  asks:
    - get a document out of a knowledge base
modules check:
  about: Check a module without deploying it.
  use: daily
  asks:
    - verify my module
    - is the module ready to ship
    - mistakes in a module
modules deploy:
  about: Deploy a module to the live organization.
  use: often
  asks:
    - ship the module
    - install or release a module to production
schedules:
  about: Timed runs.
  use: often
schedules create:
  about: Run a workflow at set times.
  use: often
  asks:
    - run something every day, night, hour or week
    - set up a cron job
    - trigger a workflow automatically each morning at a fixed time
    - send a report each monday or on weekdays
schedules update:
  about: Change when a timed run happens.
  use: often
  asks:
    - make a job run more or less often
    - move a run to a different time or time zone
    - pause or resume a schedule
    - edit the cron expression
schedules delete:
  about: End a timed run.
  use: often
  asks:
    - stop a job from running again
    - cancel a recurring run
secret get:
  about: Print a secret's value. An agent uses a binding instead.
  use: often
  asks:
    - read an api key or a password
    - reveal a stored credential
secret use:
  about: Hand a secret's value to a program. An agent uses a binding instead.
  use: often
  asks:
    - run a script with a credential
    - inject a secret as an environment variable
tables push:
  about: Apply a table's schema file.
  use: often
  asks:
    - create a table
    - add, rename or drop a column
    - change a table's schema
    - migrate the database structure
    - preview a table change with a dry run
tables rows:
  about: The data in a table.
  use: often
tables rows create:
  about: Add a row to a live table.
  use: often
  asks:
    - insert one record
tables rows update:
  about: Change a row of a live table.
  use: often
  asks:
    - correct a value in a record
    - edit a cell or a field of existing data
tables rows delete:
  about: Delete rows from a live table.
  use: often
  asks:
    - erase a record
tables rows import:
  about: Load many rows into a live table.
  use: often
  asks:
    - bulk load a csv
    - seed data
    - upload a spreadsheet or json file of records
    - fill or populate a table
    - bring in thousands of records at once from excel
webhooks:
  about: Addresses at which other systems can call the platform.
  use: often
webhooks list:
  about: List the webhooks.
  use: often
  asks:
    - which endpoints are registered
    - find a webhook's id or url
webhooks create:
  about: Make a webhook.
  use: often
  asks:
    - let an external system trigger a workflow over http
    - receive events from another service at a url
    - have a third party notify or call us when an event happens
webhooks update:
  about: Change a webhook.
  use: often
  asks:
    - point a webhook at another url or workflow
    - turn a webhook on or off
webhooks delete:
  about: Delete a webhook.
  use: often
  asks:
    - stop receiving events from another service
workflow build:
  about: Build TypeScript workflows locally.
  use: daily
  asks:
    - compile a workflow
    - transpile typescript source code
workflow validate:
  about: Check a workflow without deploying it.
  use: daily
  asks:
    - find mistakes in a workflow
    - lint a workflow's nodes
workflow deploy:
  about: Deploy a workflow to the live organization.
  use: often
  asks:
    - push or upload my workflow changes to production
workflow publish:
  about: Make a workflow live.
  use: often
  asks:
    - activate a draft workflow
    - release a workflow so that people can use it
workflow unpublish:
  about: Take a workflow out of service.
  use: often
  asks:
    - take a workflow offline
    - turn off a workflow without deleting it
    - withdraw or retract a published workflow
workflow delete:
  about: Delete a live workflow.
  use: often
  asks:
    - remove a workflow permanently
agents list:
  about: List the agents.
agents get:
  about: Show an agent.
app list:
  about: List the apps.
app get:
  about: Show an app.
app-sites list:
  about: List the app sites.
app-sites get:
  about: Show an app site.
conditions list:
  about: List the conditions.
conditions get:
  about: Show a condition.
examples list:
  about: List the verified examples.
examples get:
  about: Show an example.
forms list:
  about: List the forms.
forms get:
  about: Show a form.
kbs list:
  about: List the knowledge bases.
kbs get:
  about: Show a knowledge base.
kbs files list:
  about: List the files of a knowledge base.
kbs files get:
  about: Show a file of a knowledge base.
modules list:
  about: List the modules.
modules get:
  about: Show a module.
schedules list:
  about: List the schedules.
schedules get:
  about: Show a schedule.
tables list:
  about: List the tables.
tables get:
  about: Show a table.
tables rows list:
  about: List the rows of a table.
tables rows get:
  about: Show a row of a table.
workflow list:
  about: List the workflows.
workflow get:
  about: Show a workflow.
webhooks get:
  about: Show a webhook.
secret list:
  about: List the secrets.
