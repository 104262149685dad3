ec2:
  about: Virtual machines, their disks and images, and the networks around them.
  use: daily
  asks: [virtual machine, compute, vpc network]
ec2 describe-instances:
  about: List instances, with their state, type, addresses and tags.
  use: daily
  asks: [list virtual machines, which servers are running or stopped, find an instance by name tag, public or private ip address of a vm, which host has this ip, what size or type is this box, how many machines do we have, when was it launched, instance id lookup, which ami or key or subnet does the server use, show all ec2 in the region, what is running right now, which nodes are in a zone, forgotten or untagged machines, hostname of a server, spot or on demand, inventory of compute, uptime of a machine, instances with a public address, details of one server, state of an instance, which security groups or role does a machine have, oldest or newest servers, filter machines by state or type or label]
ec2 describe-instance-status:
  about: Show status checks and scheduled events of instances.
  use: often
  asks: [is the server healthy, failed status checks, vm is unreachable or impaired, scheduled maintenance or retirement, instance is not responding, hardware problem on the host]
ec2 run-instances:
  about: Launch new instances from an image.
  use: daily
  asks: [launch a virtual machine, create a new server, spin up a vm from an ami, provision a box, request a spot or gpu machine, I need a linux or windows machine, start a fresh instance, rent or get a new box for testing, several identical servers]
ec2 start-instances:
  about: Power on stopped instances.
  use: daily
  asks: [boot a stopped server, turn a vm back on, power on, resume or wake up a machine, bring a box back online, switch a machine on in the morning]
ec2 stop-instances:
  about: Power off instances and keep their disks.
  use: daily
  asks: [shut down a server, turn off a vm to save money, power off or halt, pause or hibernate a machine without deleting it, switch off machines for the night or weekend, deallocate a vm, park an idle server, suspend a dev machine]
ec2 reboot-instances:
  about: Restart instances.
  use: often
  asks: [restart a hung server, power cycle a frozen vm, bounce a machine, kick a stuck or unresponsive box, reset a machine]
ec2 terminate-instances:
  about: Delete instances for good.
  use: daily
  asks: [delete a server permanently, destroy or kill a vm, get rid of a machine, decommission a host, throw away a test server, no longer need this machine]
ec2 modify-instance-attribute:
  about: Change an instance's type, groups or protection.
  use: often
  asks: [resize a server, change the instance type, make a vm bigger with more memory or cpu, turn termination protection on or off, swap the security groups of a machine, bump a small or micro instance to large or xlarge, upsize or downsize, scale a machine vertically, upgrade from t2 or t3 to m5, protect a server from accidental deletion, edit user data]
ec2 describe-instance-attribute:
  about: Show one attribute of an instance.
  asks: [read the user data script, is termination protection on, what is in the startup or bootstrap script]
ec2 modify-instance-metadata-options:
  about: Set how an instance reaches its metadata service.
  asks: [enforce imdsv2, metadata hop limit]
ec2 get-console-output:
  about: Print an instance's boot log.
  use: often
  asks: [server will not boot, system or kernel log of a vm, serial console messages, cloud init startup output, boot log, why does the instance not come up, did user data run]
ec2 get-console-screenshot:
  about: Take a picture of an instance's screen.
  asks: [screenshot of a stuck vm]
ec2 get-password-data:
  about: Get a Windows instance's administrator password.
  asks: [rdp login for windows, windows administrator password]
ec2 describe-instance-types:
  about: Show the CPU, memory and features of instance types.
  use: often
  asks: [how many vcpus and how much ram does a size have, compare machine specs, which sizes have gpus, number of cores or processors and memory of an xlarge, arm graviton sizes, network bandwidth of a machine type or sku]
ec2 describe-instance-type-offerings:
  about: Show where instance types can be had.
  asks: [is this size available in a zone, which zones have a machine type]
ec2 associate-iam-instance-profile:
  about: Give an instance a role.
  asks: [attach an iam role to a server, give an instance permissions or credentials]
ec2 describe-images:
  about: List machine images.
  use: often
  asks: [find the latest ubuntu or amazon linux ami, amis that we own, os image id, newest debian or windows or rhel image, search amis by name or owner, which amis are available]
ec2 create-image:
  about: Make an image of an instance.
  use: often
  asks: [bake an ami from a server, clone or back up a whole vm, golden image, save a server as a template, capture a machine]
ec2 copy-image:
  about: Copy an image.
  use: often
  asks: [copy an ami to another region, make an ami available or usable in another region such as eu-west-1, encrypt an ami]
ec2 deregister-image:
  about: Remove an image.
  asks: [delete an old ami, clean up unused images]
ec2 modify-image-attribute:
  about: Change who may launch an image.
  asks: [share an ami with another account]
ec2 describe-volumes:
  about: List EBS volumes.
  use: daily
  asks: [list disks, unattached or unused ebs volumes, size of the drives attached to a server, unencrypted block storage, orphaned disks, what is attached to this instance, type and iops of a disk, available volumes that nothing uses, gp2 volumes]
ec2 create-volume:
  about: Create an EBS volume.
  use: often
  asks: [new disk, restore a disk from a snapshot, more block storage, provision an empty drive, extra storage for a server]
ec2 attach-volume:
  about: Attach a volume to an instance.
  use: often
  asks: [add or mount an extra disk on a server, connect an ebs drive, plug a disk into another machine]
ec2 detach-volume:
  about: Detach a volume from an instance.
  asks: [unmount or unplug a disk from a server, take a drive off an instance]
ec2 modify-volume:
  about: Change a volume's size, type or speed.
  use: daily
  asks: [grow or expand a disk, disk is full and needs more space, resize ebs, convert gp2 to gp3, raise iops, make a disk bigger or larger, root filesystem is out of space, extend a drive by more gigabytes, faster disk throughput]
ec2 delete-volume:
  about: Delete a volume.
  use: often
  asks: [remove an unused ebs disk, clean up orphaned disks]
ec2 describe-snapshots:
  about: List EBS snapshots.
  use: often
  asks: [disk backups, old volume snapshots that we own, when was this disk last backed up, is the snapshot complete, public snapshots]
ec2 create-snapshot:
  about: Take a snapshot of a volume.
  use: often
  asks: [back up a disk, point in time copy of an ebs drive, safety copy or checkpoint of a drive before a change, snapshot an ebs volume]
ec2 copy-snapshot:
  about: Copy a snapshot.
  asks: [disk backup to another region, replicate a snapshot for disaster recovery, encrypt a snapshot]
ec2 delete-snapshot:
  about: Delete a snapshot.
  use: often
  asks: [clean up old disk backups, prune stale ebs snapshots]
ec2 describe-security-groups:
  about: List security groups and their rules.
  use: daily
  asks: [firewall rules, which ports are open, is ssh exposed to the internet or the world, allowed inbound traffic, who can connect to the server, 0.0.0.0/0 rules, why is my connection blocked or timing out, what is allowed in on port 22 or 3389, audit wide open groups, find a group id by name, which addresses may reach the database, inbound and outbound rules of a group]
ec2 describe-security-group-rules:
  about: List security group rules with their IDs.
  use: often
  asks: [individual inbound and outbound firewall rules]
ec2 create-security-group:
  about: Create a security group.
  use: often
  asks: [new firewall for a server, set up a group of firewall rules]
ec2 authorize-security-group-ingress:
  about: Allow inbound traffic.
  use: daily
  asks: [open a port, allow ssh or https from my ip, add an inbound firewall rule, whitelist an address or cidr, let traffic in, let the app reach the database port, expose a service to the office, let my home or office ip address connect, permit tcp on 22 or 80 or 443 or 3306 or 5432 or 8080, punch a hole in the firewall, allow traffic from another group, open ssh or rdp or http to an address, give my laptop network access to a server, unblock a port, make a server reachable from outside]
ec2 revoke-security-group-ingress:
  about: Remove an inbound rule.
  use: often
  asks: [close a port, block ssh from the internet, remove an ip from the firewall allowlist, stop allowing inbound traffic, lock down rdp or a database port, delete an inbound rule, remove 0.0.0.0/0, cut off an address, remove the rule for an old office or vendor or ip, shut ssh or http off, take an address off the whitelist]
ec2 authorize-security-group-egress:
  about: Allow outbound traffic.
  asks: [add an outgoing firewall rule, allow outbound traffic]
ec2 delete-security-group:
  about: Delete a security group.
  asks: [remove an unused firewall]
ec2 describe-vpcs:
  about: List VPCs.
  use: daily
  asks: [virtual private networks in the account, cidr range of the network, find the default vpc id, which cidr blocks or ip ranges are in use, do our networks overlap, how is the network laid out]
ec2 create-vpc:
  about: Create a VPC.
  use: often
  asks: [new private network, set up an isolated network with a cidr]
ec2 delete-vpc:
  about: Delete an empty VPC.
  asks: [tear down a network]
ec2 describe-subnets:
  about: List subnets.
  use: daily
  asks: [subnets of a vpc, how many free ip addresses are left, which zone and cidr is a subnet in, public and private subnets, running out of ip addresses, address space is exhausted]
ec2 create-subnet:
  about: Create a subnet.
  use: often
  asks: [carve an address range out of a vpc, add a subnet in another zone]
ec2 describe-route-tables:
  about: List route tables.
  use: often
  asks: [how is traffic routed, subnet has no internet access, vpc routing, is this subnet public or private, where does the default route go, blackhole routes]
ec2 create-route:
  about: Add a route to a route table.
  asks: [send traffic through a gateway, add a route to a peering or nat]
ec2 describe-internet-gateways:
  about: List internet gateways.
  asks: [igw attached to a vpc]
ec2 describe-nat-gateways:
  about: List NAT gateways.
  use: often
  asks: [outbound or egress ip of private subnets, which address does our traffic come from]
ec2 create-nat-gateway:
  about: Create a NAT gateway.
  asks: [give private subnets internet access]
ec2 describe-network-interfaces:
  about: List network interfaces.
  use: often
  asks: [what is using this private ip, enis, what still uses a security group or subnet, cannot delete a security group or subnet because something is attached, dependency violation, who owns this address, find what has a 10.x address]
ec2 describe-network-acls:
  about: List network ACLs.
  asks: [nacl rules of a subnet, stateless subnet firewall]
ec2 describe-vpc-endpoints:
  about: List VPC endpoints.
  asks: [privatelink connections, do we reach s3 privately]
ec2 describe-vpc-peering-connections:
  about: List peerings between VPCs.
  asks: [which networks are peered, is the peering active]
ec2 describe-vpn-connections:
  about: List site-to-site VPNs.
  asks: [is the vpn tunnel up, site to site status]
ec2 describe-transit-gateways:
  about: List transit gateways.
  asks: [tgw network hub]
ec2 describe-flow-logs:
  about: List flow log settings.
  asks: [is network traffic being logged]
ec2 create-flow-logs:
  about: Start recording network traffic.
  asks: [enable vpc flow logging, capture accepted and rejected traffic]
ec2 describe-addresses:
  about: List Elastic IP addresses.
  use: often
  asks: [static public ips, unused or unassociated elastic ips, eips, which fixed addresses do we hold, idle ips that cost money]
ec2 allocate-address:
  about: Reserve an Elastic IP address.
  use: often
  asks: [get a new static or fixed public ip, address that survives a restart]
ec2 associate-address:
  about: Point an Elastic IP at an instance.
  use: often
  asks: [attach or assign a static ip to a server, move an elastic ip to another machine]
ec2 release-address:
  about: Give an Elastic IP back.
  use: often
  asks: [delete or free an unused static ip, give back an elastic ip]
ec2 describe-key-pairs:
  about: List SSH key pairs.
  use: often
  asks: [which ssh keys are registered, names and fingerprints of key pairs]
ec2 create-key-pair:
  about: Make an SSH key pair, and print its private key.
  use: often
  asks: [generate a new ssh key or pem file, key to log in to new servers with]
ec2 import-key-pair:
  about: Register a public SSH key.
  use: often
  asks: [upload my own ssh public key, use my existing id_rsa or ed25519 key]
ec2 create-tags:
  about: Add or overwrite tags on EC2 resources.
  use: often
  asks: [tag or label a server, rename an instance, set the name of a volume, mark machines with an owner or cost center]
ec2 delete-tags:
  about: Remove tags from EC2 resources.
  asks: [untag a server, remove a label from an instance]
ec2 describe-tags:
  about: List tags of EC2 resources.
  asks: [labels on a server, which tags does an instance or volume have]
ec2 describe-regions:
  about: List regions.
  use: often
  asks: [which regions are available or enabled, all locations]
ec2 describe-availability-zones:
  about: List the zones of a region.
  use: often
  asks: [azs, data centers in this region]
ec2 describe-launch-templates:
  about: List launch templates.
  asks: [saved settings for new servers]
ec2 create-launch-template-version:
  about: Add a version to a launch template.
  asks: [change the ami in a launch template]
ec2 describe-spot-price-history:
  about: Show Spot prices.
  asks: [how cheap are spot machines now, current spot price]
ec2 describe-reserved-instances:
  about: List Reserved Instances.
  asks: [when do our reservations expire, which reserved capacity have we bought]
ec2 wait instance-running:
  about: Wait until instances run.
  asks: [block until the server is up, wait for a vm to start]
ec2 create-vpc-peering-connection:
  about: Ask to peer two VPCs.
  use: often
  asks: [connect or link two networks together, let vpcs talk to each other]
ec2 accept-vpc-peering-connection:
  about: Accept a peering request.
  asks: [approve a pending peering]
ec2 create-transit-gateway:
  about: Create a transit gateway.
  asks: [hub and spoke for many networks]
ec2 create-vpc-endpoint:
  about: Create a private endpoint for a service.
  asks: [reach s3 without nat or the internet, private link]
ec2 create-internet-gateway:
  about: Create an internet gateway.
  asks: [make a network public]
ec2 delete-nat-gateway:
  about: Delete a NAT gateway.
  asks: [stop paying for nat]
ec2 delete-subnet:
  about: Delete a subnet.
  asks: [remove an address range]
ec2 modify-subnet-attribute:
  about: Change a subnet's settings.
  asks: [auto assign public ips]
ec2 modify-vpc-attribute:
  about: Change a VPC's DNS settings.
  asks: [enable dns hostnames]
ec2 associate-vpc-cidr-block:
  about: Add an address range to a VPC.
  asks: [extend the network with another cidr or ipv6]
ec2 associate-route-table:
  about: Give a subnet a route table.
  asks: [change the routing of a subnet]
ec2 create-network-acl-entry:
  about: Add a network ACL rule.
  asks: [deny an ip for a whole subnet]
ec2 create-network-insights-path:
  about: Define a path to test.
  asks: [can one host reach another, reachability analyzer]
ec2 start-network-insights-analysis:
  about: Test a network path.
  asks: [trace connectivity between two servers, what blocks the traffic, traceroute]
ec2 create-vpn-connection:
  about: Create a site-to-site VPN.
  asks: [ipsec tunnel to the office or data center]
ec2 describe-client-vpn-endpoints:
  about: List client VPNs.
  asks: [remote access vpn for staff]
ec2 export-client-vpn-client-configuration:
  about: Print a client VPN's configuration.
  asks: [ovpn or openvpn file]
ec2 enable-ebs-encryption-by-default:
  about: Encrypt new volumes in a region.
  asks: [always encrypt disks]
ec2 modify-snapshot-attribute:
  about: Share a snapshot.
  asks: [give another account a disk backup]
ec2 describe-volumes-modifications:
  about: Show the progress of volume changes.
  asks: [is the disk resize finished]
ec2 describe-spot-instance-requests:
  about: List spot requests.
  asks: [why was my spot or preemptible machine interrupted]
ec2 create-launch-template:
  about: Create a launch template.
  asks: [reusable server settings]
ec2 describe-launch-template-versions:
  about: Show a launch template's versions.
  asks: [which ami and user data will new servers get]
ec2 disassociate-address:
  about: Take a static IP off an instance.
  asks: [detach an elastic ip]
ec2 delete-key-pair:
  about: Delete a key pair.
  asks: [remove an old ssh key]
ec2 create-capacity-reservation:
  about: Reserve capacity in a zone.
  asks: [guarantee gpu machines]
ec2 describe-instance-credit-specifications:
  about: Show the CPU credit mode.
  asks: [burstable unlimited or standard]
ec2 get-ebs-encryption-by-default:
  about: Say whether new volumes are encrypted.
  asks: [is default disk encryption on]

ec2-instance-connect:
  about: SSH to instances with short-lived keys.
  asks: [ssh]
ec2-instance-connect ssh:
  about: Open an SSH session to an instance.
  use: often
  asks: [ssh into a server by id, log in to a vm]

autoscaling:
  about: Groups of instances that grow and shrink.
  use: often
  asks: [asg, auto scaling group, fleet]
autoscaling describe-auto-scaling-groups:
  about: List groups, with their sizes and instances.
  use: often
  asks: [min max and desired size of an asg, which servers are in the scaling group, how many instances does the group want, healthy members of the fleet]
autoscaling set-desired-capacity:
  about: Set how many instances a group runs.
  use: often
  asks: [scale an asg up or down, add more servers to the fleet, scale out to a number of instances, more or fewer workers right now, scale in to zero, change how many servers are in the group]
autoscaling update-auto-scaling-group:
  about: Change a group's limits or launch template.
  use: often
  asks: [raise the maximum or minimum size of an asg, point the group at a new launch template, health check grace period]
autoscaling create-auto-scaling-group:
  about: Create a group.
  asks: [new asg, self healing pool of servers]
autoscaling describe-scaling-activities:
  about: Show why a group launched or ended instances.
  use: often
  asks: [scaling history, why did the asg scale or fail to launch, instances keep getting replaced or terminated, new servers are not coming up]
autoscaling start-instance-refresh:
  about: Replace a group's instances in batches.
  use: often
  asks: [rolling replacement with a new ami, recycle all servers in an asg, roll out a new image or launch template to the fleet]
autoscaling put-scaling-policy:
  about: Set when a group scales.
  use: often
  asks: [scale on cpu with target tracking, add machines automatically under load]
autoscaling suspend-processes:
  about: Pause a group's scaling.
  asks: [freeze autoscaling for a while, pause scaling or health replacement]
autoscaling terminate-instance-in-auto-scaling-group:
  about: Terminate one instance of a group.
  asks: [replace a bad node in the fleet]
autoscaling put-scheduled-update-group-action:
  about: Scale a group on a schedule.
  asks: [scale down at night and on weekends]
autoscaling set-instance-protection:
  about: Protect instances from scale-in.
  asks: [keep the asg from killing a server]
autoscaling delete-auto-scaling-group:
  about: Delete a group.
  asks: [remove an asg and its servers]
autoscaling describe-instance-refreshes:
  about: Show rolling replacements.
  asks: [progress of an instance refresh]

application-autoscaling:
  about: Automatic scaling for ECS services, tables and more.
  asks: [autoscale]
application-autoscaling register-scalable-target:
  about: Set the range in which a resource scales.
  asks: [autoscale an ecs service or dynamodb table between min and max]
application-autoscaling put-scaling-policy:
  about: Set how a service or table scales.
  asks: [scale containers on cpu or requests]

lambda:
  about: Functions that run on demand.
  use: daily
  asks: [serverless function]
lambda list-functions:
  about: List functions.
  use: daily
  asks: [what lambdas are deployed, all serverless functions, which functions use an old runtime, find a function by name, deprecated python or node versions]
lambda get-function:
  about: Show a function, with a link to its code.
  use: often
  asks: [download the source zip of a lambda, details of a function, where is the code of a function, container image of a lambda]
lambda get-function-configuration:
  about: Show a function's settings.
  use: daily
  asks: [environment variables of a lambda, what timeout and memory does it have, runtime handler and execution role, when was the function last modified, how is a function set up, which vpc or layers does it use]
lambda invoke:
  about: Run a function once.
  use: daily
  asks: [call or trigger a lambda, test a function with a payload, execute it by hand with an event, fire or run a function once, smoke test and see the response, send a request to a function, run a function and print its result or return value]
lambda create-function:
  about: Create a function.
  use: often
  asks: [deploy a new lambda, upload my script as a serverless function]
lambda update-function-code:
  about: Upload new code to a function.
  use: daily
  asks: [deploy a zip or image to a lambda, redeploy a function, push new code, publish my latest changes to the function, hotfix a lambda, update or replace what a function runs]
lambda update-function-configuration:
  about: Change a function's settings. --environment replaces all variables, masked ones too.
  use: daily
  asks: [set lambda environment variables, increase the timeout, give a function more memory, upgrade the runtime, attach a layer, function times out or runs out of memory, put a function in a vpc, change the handler, set or change an env var such as a log level on a function, more ram or ephemeral storage, switch the node or python version, change the execution role]
lambda delete-function:
  about: Delete a function.
  use: often
  asks: [remove an old lambda, get rid of an unused function, undeploy, tear down a lambda]
lambda publish-version:
  about: Freeze the current code as a version.
  asks: [release a numbered lambda version, freeze the current code as a version]
lambda list-versions-by-function:
  about: List a function's versions.
  asks: [earlier releases of a lambda, deploy history of a function]
lambda list-aliases:
  about: List a function's aliases.
  asks: [which version is live]
lambda update-alias:
  about: Point an alias at another version.
  use: often
  asks: [roll back a lambda, shift traffic for a canary, point prod or live at an earlier version of a function]
lambda add-permission:
  about: Let a service or account invoke a function.
  use: often
  asks: [allow s3 or api gateway to call a lambda, let a service or another account invoke a function]
lambda get-policy:
  about: Show who may invoke a function.
  asks: [resource policy of a lambda, what may call this function]
lambda list-event-source-mappings:
  about: List the queues and streams that feed functions.
  use: often
  asks: [what triggers this lambda, which queue or stream feeds a function, is the trigger enabled]
lambda create-event-source-mapping:
  about: Feed a function from a queue or stream.
  use: often
  asks: [trigger a lambda from sqs or kinesis, process queue messages or table changes with a function]
lambda put-function-concurrency:
  about: Reserve or cap a function's concurrency.
  use: often
  asks: [throttle a runaway lambda, limit parallel executions, disable a function in an emergency, kill switch, stop a lambda that is in an infinite or recursive loop, cap or reserve concurrency]
lambda put-provisioned-concurrency-config:
  about: Keep instances of a function warm.
  asks: [avoid cold starts, keep functions warm, first request is slow]
lambda list-layers:
  about: List layers.
  asks: [shared lambda libraries]
lambda publish-layer-version:
  about: Upload a layer.
  asks: [share dependencies between functions, upload a layer]
lambda create-function-url-config:
  about: Give a function an HTTPS address.
  use: often
  asks: [expose a lambda by url, give a function a public http or https endpoint, webhook address for a function]
lambda get-function-url-config:
  about: Show a function's HTTPS address.
  asks: [url of a lambda, http endpoint of a function]
lambda update-event-source-mapping:
  about: Change or pause a trigger.
  asks: [stop a lambda from consuming a queue, change the batch size]
lambda get-account-settings:
  about: Show Lambda's limits and use.
  asks: [concurrency limit and code storage]
lambda put-function-event-invoke-config:
  about: Set retries for asynchronous calls.
  asks: [send failed events to a destination]
lambda create-alias:
  about: Name a version.
  asks: [prod pointer for a function]

ecs:
  about: Containers run as tasks and services.
  use: daily
  asks: [fargate, container]
ecs list-clusters:
  about: List ECS clusters.
  use: often
  asks: [which container clusters exist, find the cluster name]
ecs describe-clusters:
  about: Show ECS clusters and their counts.
  asks: [cluster capacity and status]
ecs create-cluster:
  about: Create an ECS cluster.
  asks: [new fargate cluster]
ecs list-services:
  about: List the services of a cluster.
  use: daily
  asks: [what apps run on fargate, services in a cluster, what is deployed on the cluster]
ecs describe-services:
  about: Show services, with deployments and recent events.
  use: daily
  asks: [is the deployment finished or stuck, running versus desired count, service events and health, which task definition is live, service will not stabilize, unable to place a task, how many replicas are up, status of an ecs app, is the new version out]
ecs update-service:
  about: Change or redeploy a service.
  use: daily
  asks: [scale a service to more containers or tasks, force a new deployment, restart or redeploy a fargate app, roll back to an earlier task definition, change the desired count, deploy a new image, turn a service off by scaling to zero, bounce the containers, more replicas, run more or fewer copies or instances of a container, scale the web or worker service up or down, ship or release a new version of a container, pause a service]
ecs create-service:
  about: Create a service.
  use: often
  asks: [keep a container running behind a load balancer, deploy a new long running container app]
ecs delete-service:
  about: Delete a service.
  asks: [remove a fargate app, tear down a container service]
ecs list-tasks:
  about: List running or stopped tasks.
  use: daily
  asks: [which containers are running, recently stopped tasks, ps for a cluster, task ids of a service, what is running in ecs now]
ecs describe-tasks:
  about: Show tasks, and why they stopped.
  use: daily
  asks: [why did my container die or exit, task keeps crashing or restarting, exit code and stopped reason, ip of a task, oom killed container, cannot pull image, stuck in pending, why is a task failing or unhealthy]
ecs run-task:
  about: Start a single task.
  use: often
  asks: [run a one off container job, launch a migration on fargate, start an ad hoc container]
ecs stop-task:
  about: Stop a task.
  use: often
  asks: [kill a running container, terminate one misbehaving task]
ecs execute-command:
  about: Run a command in a running container.
  use: often
  asks: [exec or shell into a fargate container, ssh into a task, interactive bash in a running container, debug inside a task, open a terminal or console in a container, attach to a task]
ecs describe-task-definition:
  about: Show a task definition.
  use: often
  asks: [which image cpu and memory does the container use, container environment variables, ports and secrets and log group of a container, export the task json]
ecs register-task-definition:
  about: Add a revision of a task definition.
  use: often
  asks: [create or update a container spec with a new image tag, give a container more cpu or memory, change a task's environment variables]
ecs list-task-definitions:
  about: List task definition revisions.
  asks: [older container specs, revisions to roll back to]
ecs wait services-stable:
  about: Wait until a deployment settles.
  asks: [block until the rollout is done]
ecs list-container-instances:
  about: List a cluster's instances.
  asks: [hosts behind the cluster]
ecs delete-cluster:
  about: Delete a cluster.
  asks: [tear down fargate]
ecs deregister-task-definition:
  about: Retire a task definition revision.
  asks: [clean up old revisions]
ecs list-service-deployments:
  about: List a service's deployments.
  asks: [rollout history]

eks:
  about: Managed Kubernetes clusters.
  use: daily
  asks: [kubernetes, k8s]
eks list-clusters:
  about: List EKS clusters.
  use: daily
  asks: [which kubernetes clusters do we have]
eks describe-cluster:
  about: Show a cluster's version, endpoint and status.
  use: often
  asks: [what kubernetes version is it on, api server endpoint and oidc issuer, is the kubernetes cluster active, networking of the control plane, details and endpoint of a k8s cluster]
eks update-kubeconfig:
  about: Add a cluster to the kubeconfig file.
  use: daily
  asks: [set up kubectl for a cluster, connect to kubernetes, get cluster credentials, add a kube context, point helm or k9s at the cluster, kubeconfig file, access or reach a kubernetes cluster from my laptop, log in to a cluster, switch kubectl to another cluster]
eks get-token:
  about: Print a token for a cluster.
  asks: [bearer token for the kubernetes api]
eks create-cluster:
  about: Create an EKS cluster.
  asks: [new kubernetes control plane, spin up managed kubernetes]
eks delete-cluster:
  about: Delete an EKS cluster.
  asks: [tear down kubernetes]
eks update-cluster-version:
  about: Upgrade a control plane.
  use: often
  asks: [upgrade kubernetes to a newer version, move or bump the control plane to the next minor release]
eks list-nodegroups:
  about: List a cluster's node groups.
  use: often
  asks: [worker node pools]
eks describe-nodegroup:
  about: Show a node group.
  asks: [size and health of worker nodes, nodes fail to join, instance type and scaling of a node group]
eks create-nodegroup:
  about: Create a node group.
  asks: [new worker pool, add gpu or spot nodes]
eks update-nodegroup-config:
  about: Resize a node group or change its labels.
  use: often
  asks: [scale kubernetes worker nodes, add more nodes to the cluster, resize a node pool, min and max nodes]
eks update-nodegroup-version:
  about: Upgrade a node group.
  asks: [patch worker nodes, upgrade the nodes to a new ami]
eks list-addons:
  about: List a cluster's add-ons.
  asks: [is coredns or the cni installed]
eks list-access-entries:
  about: List who may use a cluster.
  asks: [who has access to kubernetes]
eks create-access-entry:
  about: Let a role or user into a cluster.
  use: often
  asks: [grant kubectl access to a teammate, map an iam role into the cluster, aws-auth]
eks update-addon:
  about: Upgrade an add-on.
  asks: [newer coredns or cni or kube-proxy]
eks create-addon:
  about: Install an add-on.
  asks: [ebs csi driver]
eks update-cluster-config:
  about: Change a cluster's logging or endpoint.
  asks: [enable control plane audit logs, make the kubernetes api private]
eks delete-nodegroup:
  about: Delete a node group.
  asks: [remove a worker pool]
eks list-insights:
  about: List upgrade checks.
  asks: [deprecated apis before a kubernetes upgrade]
eks create-pod-identity-association:
  about: Give a service account a role.
  asks: [workload identity for pods]
eks list-fargate-profiles:
  about: List Fargate profiles.
  asks: [serverless pods]

ecr:
  about: A private registry of container images.
  use: daily
  asks: [docker registry, container image, repo]
ecr get-login-password:
  about: Print a password for docker login.
  use: daily
  asks: [log docker in to the registry, authenticate to push or pull images, docker push says no basic auth credentials]
ecr describe-repositories:
  about: List image repositories.
  use: daily
  asks: [which docker repos exist, uri of a repository]
ecr create-repository:
  about: Create an image repository.
  use: often
  asks: [new docker repo to push to, push fails because the repository does not exist]
ecr delete-repository:
  about: Delete an image repository.
  asks: [remove a docker repo, get rid of an image repository]
ecr list-images:
  about: List the tags and digests in a repository.
  use: often
  asks: [which docker tags exist, what images does a repository hold]
ecr describe-images:
  about: Show images with their size and push time.
  use: daily
  asks: [latest pushed docker image, when was a tag pushed, how big is the container image, digest of a tag, does this image exist, newest build in the registry, list versions of a container image by date]
ecr batch-delete-image:
  about: Delete images.
  use: often
  asks: [remove old or untagged docker images, delete a tag]
ecr describe-image-scan-findings:
  about: Show an image's vulnerabilities.
  use: often
  asks: [cves in a container image, security scan results, is this image vulnerable, critical findings]
ecr start-image-scan:
  about: Scan an image.
  asks: [check a docker image for vulnerabilities now]
ecr put-lifecycle-policy:
  about: Expire images by rule.
  asks: [automatically clean up old docker images, keep only the latest images, retention for the registry]
ecr set-repository-policy:
  about: Replace a repository's policy.
  asks: [let another account pull images]
ecr put-image:
  about: Write an image manifest.
  asks: [retag or promote an image without pulling]
ecr put-image-tag-mutability:
  about: Allow or forbid overwriting tags.
  asks: [immutable tags]

batch:
  about: Queued batch jobs.
  asks: [batch job, hpc]
batch submit-job:
  about: Queue a job.
  asks: [run a batch job, queue a compute job]
batch list-jobs:
  about: List a queue's jobs.
  asks: [failed or pending batch jobs]
batch describe-jobs:
  about: Show jobs and why they ended.
  use: often
  asks: [batch job stuck in runnable, why does a job never start or fail, status reason of a job]
batch terminate-job:
  about: End a job.
  asks: [kill a batch job]

elasticbeanstalk:
  about: Managed web application environments.
  asks: [beanstalk, eb]
elasticbeanstalk describe-environments:
  about: List environments with their health.
  asks: [is the beanstalk app healthy]
elasticbeanstalk update-environment:
  about: Deploy a version or change settings.
  asks: [deploy to beanstalk]
elasticbeanstalk describe-events:
  about: Show recent events.
  asks: [why did the beanstalk deploy fail]
elasticbeanstalk restart-app-server:
  about: Restart an environment's app servers.
  asks: [bounce the beanstalk app]

apprunner:
  about: Web services run from a container or source.
  asks: [app runner]
apprunner list-services:
  about: List App Runner services.
  asks: [app runner urls]
apprunner start-deployment:
  about: Redeploy a service.
  asks: [release to app runner]

lightsail:
  about: Simple fixed-price servers.
  asks: [vps]
lightsail get-instances:
  about: List Lightsail servers.
  asks: [my vps]

workspaces:
  about: Virtual desktops.
  asks: [vdi, remote desktop]
workspaces describe-workspaces:
  about: List virtual desktops.
  asks: [who has a cloud desktop]
workspaces reboot-workspaces:
  about: Restart desktops.
  asks: [virtual desktop is frozen]

s3control:
  about: S3 settings for a whole account, access points and batch jobs.
  asks: [s3 batch operations, access point]
s3control get-public-access-block:
  about: Show the account's block on public buckets.
  asks: [is public access blocked account wide]
