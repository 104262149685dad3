network vnet list:
  about: List virtual networks.
  use: daily
  asks: [address spaces and cidr ranges, vpcs]
network vnet create:
  about: Create a virtual network.
  use: often
  asks: [new private network]
network vnet subnet list:
  about: List a network's subnets.
  use: daily
  asks: [address prefixes in a vnet]
network vnet subnet create:
  about: Add a subnet.
  use: often
  asks: [carve out an address range]
network vnet peering create:
  about: Peer two networks.
  use: often
  asks: [connect two vnets, link or join networks, hub and spoke]
network vnet peering list:
  about: List peerings.
  use: often
  asks: [which networks are connected]
network nsg list:
  about: List network security groups.
  use: often
  asks: [firewalls]
network nsg rule list:
  about: List a security group's rules.
  use: daily
  asks: [which ports are open, inbound firewall rules, is ssh exposed to the internet]
network nsg rule create:
  about: Add a rule to a security group.
  use: daily
  asks: [open or block a port, allow traffic from my ip, whitelist an address, deny inbound traffic]
network nsg rule delete:
  about: Remove a rule from a security group.
  use: often
  asks: [close a port]
network nic list-effective-nsg:
  about: Show the rules that hold for an interface.
  use: often
  asks: [effective security rules of a vm]
network nic show-effective-route-table:
  about: Show the routes that hold for an interface.
  use: often
  asks: ["where does a vm's traffic go"]
network watcher test-ip-flow:
  about: Say which rule allows or denies a packet.
  use: often
  asks: [why is traffic blocked, cannot reach my vm]
network public-ip list:
  about: List public addresses.
  use: daily
  asks: [external ips, unused addresses, what is exposed to the internet]
network public-ip create:
  about: Reserve a public address.
  use: often
  asks: [static ip]
network lb list:
  about: List load balancers.
  use: often
  asks: [frontends and backend pools]
network application-gateway show-backend-health:
  about: Show whether a gateway's backends answer.
  use: often
  asks: [502 bad gateway, unhealthy backend]
network dns zone list:
  about: List DNS zones.
  use: often
  asks: [which domains do we host]
network dns record-set list:
  about: List a zone's records.
  use: daily
  asks: [dns entries of a domain]
network dns record-set a add-record:
  about: Add an A record.
  use: often
  asks: [point a domain or name at an ip address]
network dns record-set cname set-record:
  about: Set a CNAME.
  use: often
  asks: [alias one host name to another]
network dns record-set txt add-record:
  about: Add a TXT record.
  use: often
  asks: [verify a domain, spf]
network private-endpoint create:
  about: Reach a service from a private network.
  use: often
  asks: [private link]
network private-endpoint list:
  about: List private endpoints.
  use: often
  asks: [private link connections]
network route-table route list:
  about: List a table's routes.
  use: often
  asks: [user defined routes]
network vpn-connection show:
  about: Show a VPN connection.
  use: often
  asks: [is the tunnel up]
afd endpoint purge:
  about: Drop what Front Door has cached.
  use: often
  asks: [invalidate or clear the cache, stale content]
cdn endpoint purge:
  about: Drop what the CDN has cached.
  use: often
  asks: [invalidate or flush the cache]
apim api list:
  about: List the APIs of API Management.
  use: often
  asks: [apis behind the gateway]
