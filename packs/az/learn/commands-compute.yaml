vm:
  about: Virtual machines.
  use: often
  asks: [server, instance]
vm list:
  about: List machines, and with -d their state and addresses.
  use: daily
  asks: [which servers are running or stopped, show all vms, power state, how many machines do we have, which vms are on or switched off, deallocated machines]
vm show:
  about: Show all about one machine.
  use: daily
  asks: ["details, size, image or disks of a server"]
vm get-instance-view:
  about: Show a machine's live state.
  use: often
  asks: [is the vm up, agent status]
vm list-ip-addresses:
  about: List the addresses of machines.
  use: daily
  asks: [public or private ip of a vm]
vm create:
  about: Create a machine.
  use: daily
  asks: [launch or spin up a new server, "provision an ubuntu, linux or windows box", spot vm, I need a new machine]
vm delete:
  about: Delete a machine.
  use: daily
  asks: [terminate a server for good]
vm start:
  about: Start a machine.
  use: daily
  asks: [power on, boot, turn a server back on, bring a stopped vm back up, switch a machine on, resume]
vm stop:
  about: Power a machine off. It is still billed.
  use: often
  asks: [shut down]
vm deallocate:
  about: Stop a machine and its billing.
  use: daily
  asks: [turn off a vm to save money, stop paying overnight, shut down and release, switch a machine off]
vm restart:
  about: Restart a machine.
  use: daily
  asks: [reboot a hung server]
vm resize:
  about: Change a machine's size.
  use: often
  asks: [more cpu or memory, bigger or smaller vm]
vm list-skus:
  about: List machine sizes and where they can be had.
  use: often
  asks: [which vm sizes are available in a region or zone]
vm list-usage:
  about: Show the quota of cores and how much is used.
  use: often
  asks: [vcpu limit, quota exceeded]
vm image list:
  about: List images of the marketplace.
  use: often
  asks: [urn of an ubuntu or windows image]
vm run-command invoke:
  about: Run a script in a machine.
  use: daily
  asks: [execute a shell command without ssh, remote powershell]
vm open-port:
  about: Let traffic in to a machine's port.
  use: often
  asks: [allow http or ssh to a vm]
vm boot-diagnostics get-boot-log:
  about: Print a machine's serial log.
  use: often
  asks: [vm will not boot, console output]
vm user update:
  about: Set a user's password or key on a machine.
  use: often
  asks: [locked out, reset ssh key or admin password]
vm disk attach:
  about: Attach a disk to a machine.
  use: often
  asks: [add a data disk, more storage for a server]
vm auto-shutdown:
  about: Turn a machine off every day.
  use: often
  asks: [schedule a nightly shutdown]
vm identity assign:
  about: Give a machine a managed identity.
  use: often
  asks: [let a vm authenticate without secrets]
vmss list:
  about: List scale sets.
  use: often
  asks: [auto scaling groups]
vmss scale:
  about: Set the number of machines in a scale set.
  use: often
  asks: [add or remove instances]
vmss list-instances:
  about: List the machines of a scale set.
  use: often
  asks: [members of a scale set]
disk list:
  about: List managed disks.
  use: often
  asks: [unattached or orphaned disks, which disks are not in use or not attached]
disk update:
  about: Change a disk.
  use: often
  asks: ["grow, expand or resize a disk", premium tier, the disk is full, make it bigger]
snapshot create:
  about: Take a snapshot of a disk.
  use: often
  asks: [back up a disk before a change]
backup protection backup-now:
  about: Back an item up at once.
  use: often
  asks: [on demand backup of a vm]
backup job list:
  about: List backup jobs.
  use: often
  asks: ["did last night's backup succeed"]
backup restore restore-disks:
  about: Restore a machine's disks.
  use: often
  asks: [recover a vm from a recovery point]
aks:
  about: Kubernetes clusters.
  use: often
  asks: [kubernetes, k8s]
aks list:
  about: List clusters.
  use: daily
  asks: [which kubernetes clusters do we have]
aks show:
  about: Show one cluster.
  use: daily
  asks: ["kubernetes version, network or oidc issuer of a cluster", is the cluster running or healthy]
aks get-credentials:
  about: Write a cluster's kubeconfig.
  use: daily
  asks: [connect kubectl to the cluster, set up the context]
aks create:
  about: Create a cluster.
  use: often
  asks: [new kubernetes cluster]
aks delete:
  about: Delete a cluster.
  use: often
  asks: [tear down kubernetes]
aks update:
  about: Change a cluster.
  use: often
  asks: [attach a registry so pods can pull images, authorized ip ranges, enable the autoscaler]
aks upgrade:
  about: Upgrade a cluster.
  use: often
  asks: [move to a newer kubernetes version, patch or update the kubernetes version of a cluster]
aks get-upgrades:
  about: List the versions that a cluster can move to.
  use: often
  asks: [available upgrades]
aks scale:
  about: Set a cluster's number of nodes.
  use: often
  asks: [more or fewer workers]
aks stop:
  about: Stop a cluster.
  use: often
  asks: [pause kubernetes to save cost, shut a cluster down overnight or for the weekend, turn off a dev cluster]
aks start:
  about: Start a cluster that was stopped.
  use: often
  asks: [turn kubernetes back on, resume or bring up a cluster]
aks nodepool list:
  about: List node pools.
  use: daily
  asks: [size and count of the nodes]
aks nodepool add:
  about: Add a node pool.
  use: often
  asks: [gpu or spot nodes]
aks nodepool scale:
  about: Set a pool's number of nodes.
  use: often
  asks: [grow or shrink a node pool]
aks command invoke:
  about: Run kubectl inside a cluster.
  use: often
  asks: [reach a private cluster]
acr:
  about: Container registries.
  use: often
  asks: [docker registry]
acr list:
  about: List registries.
  use: often
  asks: [login server of a registry]
acr create:
  about: Create a registry.
  use: often
  asks: [a place for docker images]
acr login:
  about: Log docker in to a registry.
  use: daily
  asks: [authenticate to push or pull images]
acr build:
  about: Build an image in Azure and push it.
  use: daily
  asks: [build a dockerfile in the cloud without docker]
acr import:
  about: Copy an image into a registry.
  use: often
  asks: [mirror from docker hub or another registry]
acr repository list:
  about: List a registry's repositories.
  use: daily
  asks: [which images are in the registry, what has been pushed]
acr repository show-tags:
  about: List an image's tags.
  use: daily
  asks: [versions of an image, latest tag pushed]
acr repository delete:
  about: Delete an image or a repository.
  use: often
  asks: [remove old images or tags]
container create:
  about: Run a container instance.
  use: often
  asks: [aci, one-off docker container]
container logs:
  about: Print a container instance's log.
  use: often
  asks: [output of an aci container]
containerapp:
  about: Container Apps.
  use: often
  asks: [aca, serverless containers]
containerapp list:
  about: List container apps.
  use: daily
  asks: [which container apps are deployed]
containerapp show:
  about: Show one container app.
  use: daily
  asks: ["its url, fqdn, image or variables"]
containerapp up:
  about: Build and deploy a container app.
  use: often
  asks: [ship from source in one step]
containerapp create:
  about: Create a container app.
  use: often
  asks: [host an image]
containerapp update:
  about: Change a container app.
  use: daily
  asks: [deploy a new image, set environment variables, min and max replicas, scale a container app, more cpu or memory for it]
containerapp logs show:
  about: Print a container app's log.
  use: daily
  asks: [stream console output, why does it crash]
containerapp revision list:
  about: List revisions.
  use: often
  asks: [versions of a container app, which revision is active]
containerapp ingress traffic set:
  about: Split requests between revisions.
  use: often
  asks: [canary, roll back to the previous revision]
containerapp exec:
  about: Run a command in a replica.
  use: often
  asks: [shell into a container app]
containerapp secret set:
  about: Set a container app's secrets.
  use: often
  asks: [give it a password]
containerapp job start:
  about: Start a job.
  use: often
  asks: [trigger a container job now]
webapp:
  about: App Service.
  use: often
  asks: [website, app service, site]
webapp list:
  about: List web apps.
  use: daily
  asks: [which sites are there]
webapp show:
  about: Show one web app.
  use: daily
  asks: ["url, host name, state or outbound ips of a site", is the site running, address of a web app]
webapp create:
  about: Create a web app.
  use: often
  asks: [new app service]
webapp up:
  about: Create a web app and deploy this folder.
  use: often
  asks: [quickly publish my code]
webapp deploy:
  about: Deploy a package to a web app.
  use: daily
  asks: ["upload a zip, jar or war", release a new build of the site, ship or push code to app service]
webapp restart:
  about: Restart a web app.
  use: daily
  asks: [bounce or recycle the site]
webapp start:
  about: Start a web app.
  use: often
  asks: [bring the site back online, turn a web app on]
webapp delete:
  about: Delete a web app.
  use: often
  asks: [remove a site]
webapp stop:
  about: Stop a web app.
  use: often
  asks: [take the site offline, turn off or shut down a web app]
webapp log tail:
  about: Follow a web app's log.
  use: daily
  asks: [stream live logs, why does the site return 500 errors]
webapp log config:
  about: Turn a web app's logging on.
  use: often
  asks: [enable application logs]
webapp config show:
  about: Show a web app's runtime settings.
  use: often
  asks: ["stack, tls version, always on"]
webapp config set:
  about: Change a web app's runtime settings.
  use: often
  asks: [node or python version, startup command, always on]
webapp config appsettings list:
  about: List a web app's settings.
  use: daily
  asks: [environment variables of the site]
webapp config appsettings set:
  about: Set a web app's settings.
  use: daily
  asks: [add or change an environment variable]
webapp config container set:
  about: Change a web app's image.
  use: often
  asks: [point the site at a new docker tag]
webapp config hostname add:
  about: Add a domain to a web app.
  use: often
  asks: [custom domain]
webapp config ssl bind:
  about: Use a certificate for a domain.
  use: often
  asks: [https for my site]
webapp config access-restriction add:
  about: Limit who can reach a web app.
  use: often
  asks: [ip allowlist for the site]
webapp deployment slot list:
  about: List slots.
  use: often
  asks: [staging slots]
webapp deployment slot swap:
  about: Swap two slots.
  use: daily
  asks: [promote staging to production, blue green, roll back a site]
webapp identity assign:
  about: Give a web app a managed identity.
  use: often
  asks: [let the site authenticate without secrets]
appservice plan list:
  about: List App Service plans.
  use: often
  asks: [pricing tier of the hosting]
appservice plan update:
  about: Change a plan's size or workers.
  use: often
  asks: [scale a web app up or out, more instances]
functionapp:
  about: Function apps.
  use: often
  asks: [azure functions, serverless]
functionapp list:
  about: List function apps.
  use: daily
  asks: [which functions do we have]
functionapp create:
  about: Create a function app.
  use: often
  asks: [new serverless app]
functionapp restart:
  about: Restart a function app.
  use: often
  asks: [bounce the functions host]
functionapp function list:
  about: List the functions of an app.
  use: often
  asks: [triggers and their urls]
functionapp config appsettings set:
  about: Set a function app's settings.
  use: often
  asks: [environment variable for a function]
functionapp deployment source config-zip:
  about: Deploy a zip to a function app.
  use: often
  asks: [publish function code]
functionapp keys list:
  about: Print a function app's keys.
  use: often
  asks: [host or master key]
staticwebapp list:
  about: List static web apps.
  use: often
  asks: [static sites]
