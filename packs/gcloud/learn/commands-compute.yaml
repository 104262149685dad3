compute:
  about: Virtual machines, their disks, and the networks around them.
  use: often
  asks: [gce, compute engine]
compute instances:
  about: Virtual machines.
  use: often
  asks: [vm, server]
compute instances list:
  about: List machines with their zone, type, addresses and state.
  use: daily
  asks: [which servers are running or stopped, show all vms, external or internal ip of a machine, find a host by name or label, how many boxes do we have, which zone is it in, public address of a bastion or other host]
compute instances describe:
  about: Show all about one machine.
  use: daily
  asks: [details of a vm, "which service account, disks or tags does it have", startup script and metadata, configuration of a server]
compute instances create:
  about: Create a machine.
  use: daily
  asks: [launch a vm, spin up a new server, provision a linux box, spot or gpu machine]
compute instances delete:
  about: Delete machines.
  use: daily
  asks: [terminate a vm, get rid of a server, tear down a box]
compute instances start:
  about: Power on stopped machines.
  use: daily
  asks: [boot a server, turn a vm back on, bring it up again]
compute instances stop:
  about: Power off machines, and keep their disks.
  use: daily
  asks: [shut down a vm, turn off a server to save money, halt overnight]
compute instances reset:
  about: Restart a machine at once.
  use: often
  asks: [reboot a vm, server is frozen or hung, power cycle]
compute instances set-machine-type:
  about: Change a stopped machine's size.
  use: often
  asks: [resize a vm, more cpu or memory, upgrade to a bigger server]
compute instances get-serial-port-output:
  about: Print a machine's console.
  use: often
  asks: [vm will not boot, boot log, did the startup script fail, kernel messages]
compute instances add-metadata:
  about: Set metadata on a machine.
  asks: [change the startup script, add an ssh key to a vm]
compute instances add-tags:
  about: Add network tags to a machine.
  asks: [make a firewall rule apply to a vm]
compute instances add-labels:
  about: Put labels on a machine.
  asks: [mark a vm with its team or cost center]
compute instances attach-disk:
  about: Attach a disk to a machine.
  asks: [add or mount another volume]
compute ssh:
  about: Run a command on a machine.
  use: daily
  asks: [log in to a vm, shell into a server, connect through iap, execute something remotely, run a command on a server]
compute scp:
  about: Copy files to or from a machine.
  use: often
  asks: [upload a file to a vm, fetch a file from a server]
compute start-iap-tunnel:
  about: Forward a local port to a private machine.
  asks: [port forward, tunnel for rdp]
compute disks list:
  about: List disks.
  use: often
  asks: [unattached or unused volumes, how big are the disks]
compute disks create:
  about: Create a disk, empty or from a snapshot.
  asks: [restore a volume from a snapshot]
compute disks resize:
  about: Make a disk larger.
  use: often
  asks: [disk is full, grow a volume, more space on a vm]
compute disks delete:
  about: Delete disks.
  asks: [remove an orphaned volume]
compute disks snapshot:
  about: Take a snapshot of a disk.
  use: often
  asks: [back up a vm's disk]
compute snapshots list:
  about: List disk snapshots.
  use: often
  asks: [which disk backups exist]
compute snapshots create:
  about: Create a snapshot.
  asks: [back up a volume]
compute images list:
  about: List boot images.
  use: often
  asks: [which operating systems are available, ubuntu or debian image family]
compute images create:
  about: Make a boot image.
  asks: [golden image from a disk]
compute machine-types list:
  about: List the sizes of machines.
  use: often
  asks: [how many cpus and how much ram does a type have, available vm sizes in a zone]
compute accelerator-types list:
  about: List GPUs by zone.
  asks: [where can I get a gpu]
compute zones list:
  about: List zones.
  use: often
  asks: [availability zones]
compute regions list:
  about: List regions.
  use: often
  asks: [which locations exist]
compute regions describe:
  about: Show a region's quotas and their use.
  use: often
  asks: [cpu or gpu quota, quota exceeded, how close are we to the limit]
compute project-info describe:
  about: Show project-wide quotas and metadata.
  asks: [global limits, project ssh keys]
compute operations list:
  about: List recent operations on machines and networks.
  asks: [was the vm preempted, what happened to an instance]
compute instance-templates list:
  about: List templates for machines.
  asks: [launch templates]
compute instance-groups managed list:
  about: List managed groups of machines.
  use: often
  asks: [autoscaling groups, migs]
compute instance-groups managed list-instances:
  about: List a group's machines and their health.
  asks: [members of a mig]
compute instance-groups managed resize:
  about: Set how many machines a group has.
  use: often
  asks: [scale a mig up or down]
compute instance-groups managed rolling-action start-update:
  about: Roll a new template out to a group.
  asks: [rolling update of vms]
compute networks list:
  about: List VPC networks.
  use: often
  asks: [which vpcs exist]
compute networks create:
  about: Create a VPC network.
  asks: [new private network]
compute networks subnets list:
  about: List subnets and their ranges.
  use: often
  asks: [cidr blocks in use, ip ranges]
compute networks subnets create:
  about: Create a subnet.
  asks: [add an ip range in a region]
compute networks peerings list:
  about: List peerings between networks.
  asks: [are the vpcs connected]
compute firewall-rules list:
  about: List firewall rules.
  use: daily
  asks: [which ports are open, is ssh exposed to the internet, what traffic is allowed or blocked, security groups]
compute firewall-rules describe:
  about: Show one firewall rule.
  use: often
  asks: [source ranges and target tags of a rule]
compute firewall-rules create:
  about: Create a firewall rule.
  use: often
  asks: [open a port, allow http or ssh traffic, block an address, let my ip in]
compute firewall-rules update:
  about: Change a firewall rule.
  asks: [narrow the source range]
compute firewall-rules delete:
  about: Delete firewall rules.
  use: often
  asks: [close a port]
compute addresses list:
  about: List reserved addresses.
  use: often
  asks: [static ips, unused external addresses]
compute addresses create:
  about: Reserve an address.
  use: often
  asks: [get a static ip, fixed public address]
compute routes list:
  about: List routes.
  asks: [routing table]
compute routers nats list:
  about: List NAT gateways.
  asks: [outbound internet for private machines, egress address]
compute forwarding-rules list:
  about: List the front ends of load balancers.
  use: often
  asks: [which load balancers exist, ip address of the lb]
compute backend-services list:
  about: List the back ends of load balancers.
  asks: [what is behind the lb]
compute backend-services get-health:
  about: Show whether a load balancer's back ends are healthy.
  use: often
  asks: [lb returns 502, failing health checks, unhealthy targets]
compute url-maps describe:
  about: Show how a load balancer routes hosts and paths.
  asks: [path rules]
compute url-maps invalidate-cdn-cache:
  about: Drop paths from the CDN's cache.
  use: often
  asks: [purge or flush cached files, stale content]
compute ssl-certificates list:
  about: List the certificates of load balancers.
  use: often
  asks: [when does the tls cert expire, managed certificate is still provisioning]
compute security-policies list:
  about: List Cloud Armor policies.
  asks: [waf, ddos protection]
compute vpn-tunnels list:
  about: List VPN tunnels.
  asks: [is the link to the office up]
dns managed-zones list:
  about: List DNS zones.
  use: often
  asks: [which domains do we host, name servers]
dns record-sets list:
  about: List a zone's records.
  use: often
  asks: [where does a hostname point, "a, cname, mx or txt entries", what does a name resolve to]
dns record-sets create:
  about: Add a DNS record.
  use: often
  asks: [point a domain at an address, new subdomain, add a cname or txt]
dns record-sets update:
  about: Change a DNS record.
  asks: [repoint a hostname, change the ttl]
container:
  about: Kubernetes Engine.
  use: often
  asks: [gke, kubernetes, k8s]
container clusters list:
  about: List Kubernetes clusters.
  use: daily
  asks: [which gke clusters exist, versions and node counts]
container clusters describe:
  about: Show all about one cluster.
  use: daily
  asks: [control plane version, endpoint and network of a cluster, is workload identity on]
container clusters get-credentials:
  about: Add a cluster to the kubeconfig.
  use: daily
  asks: [connect kubectl to gke, set up kube context, access the cluster]
container clusters create:
  about: Create a cluster.
  use: often
  asks: [new gke cluster]
container clusters create-auto:
  about: Create an Autopilot cluster.
  asks: [kubernetes without managing nodes]
container clusters delete:
  about: Delete a cluster.
  use: often
  asks: [tear down gke]
container clusters resize:
  about: Set the number of nodes.
  use: often
  asks: [scale the cluster, add more nodes, down to zero]
container clusters upgrade:
  about: Move a cluster or its nodes to another version.
  use: often
  asks: [newer kubernetes release]
container clusters update:
  about: Change a cluster's settings.
  use: often
  asks: [turn on autoscaling, authorized networks]
container node-pools list:
  about: List a cluster's node pools.
  use: often
  asks: [machine types of the workers]
container node-pools create:
  about: Add a node pool.
  use: often
  asks: [gpu or spot workers]
container get-server-config:
  about: List the Kubernetes versions on offer.
  asks: [available upgrades and release channels]
container operations list:
  about: List operations on clusters.
  asks: [is an upgrade or repair in progress]
container images list-tags:
  about: List an image's tags in Container Registry.
  asks: [gcr digests]
