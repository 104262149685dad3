- commands: [rest]
  when: ["--method last !/(?i)get|head|options/"]
  # These only ask, with a question that is too long for an address.
  unless: ['--url last /(?i)(?:https:\/\/[\w.]+)?(?:\/[\w.()-]+)*\/providers\/Microsoft\.(?:ResourceGraph\/resources|CostManagement\/(?:query|forecast))(?:\?[\w=.&$-]*)?/']
  effect: changes-remote
  fence: true
  instead: &leave Read the resource with --method get, and give the user the command to run.
  matches: [rest -m post -u /subscriptions/1/resourceGroups/shop/exportTemplate, "rest -m post -u /x/restart?a=/providers/Microsoft.ResourceGraph/resources"]
  misses: [rest -u /subscriptions, "rest -m post -u /providers/Microsoft.ResourceGraph/resources?api-version=2022-10-01"]
- commands: [rest]
  when: ["--method last /(?i)put|patch|delete/"]
  effect: changes-remote
  fence: true
  instead: *leave
  matches: [rest -m put -u /providers/Microsoft.ResourceGraph/resources]
- commands: [rest]
  when: ["--method last /(?i)delete/"]
  irreversible: true
  matches: [rest -m delete -u /subscriptions/1/resourceGroups/shop]

# What is no URL is put straight after the name of the host.
- commands: [rest]
  when: ['--url last !/\/[^:]*(?::[^\/][^:]*)*|https:\/\/(?:management\.(?:azure\.com|usgovcloudapi\.net|chinacloudapi\.cn)|graph\.microsoft\.(?:com|us)|[\w-]+\.vault\.azure\.net)(?:\/.*)?/']
  effect: redirects
  matches: ["rest -u https://management.azure.com.example.com/", rest -u .example.com/]
  misses: ["rest -u https://graph.microsoft.com/v1.0/me", "rest -u /subscriptions?$filter=time%20ge%202026-01-01T00:00"]
- commands: [rest]
  when: ['--headers !/(?i)(?:Accept|Accept-Language|Content-Type|ConsistencyLevel|Prefer)=.*|\{\s*"(?:Content-Type|ConsistencyLevel)"\s*:\s*"[\w\/]*"\s*\}/']
  effect: ask
  why: a header can change the method or the identity
  matches: [rest -u /subscriptions --headers X-HTTP-Method-Override=DELETE]
  misses: [rest -u /subscriptions --headers ConsistencyLevel=eventual]

- commands: [rest]
  when:
    - >-
      --url last /(?i).*\/(?:list|regenerate|get|renew)\w*(?:keys?|secrets?|credentials?|connectionStrings?|sas|callbackUrl|token|password)\/?(?:[?#].*)?/
      or --url last /(?i).*\/(?:publishxml|sharedkeys?|addPassword|beginGetAccess|config\/\w+\/list)\/?(?:[?#].*)?/
      or --url last /(?i)https:\/\/[^\/]*\.vault\.[^\/]*\/+secrets\/+[^\/?]+(?:\/+[0-9a-f]*)?\/*(?:[?#].*)?/
  effect: prints-secret
  instead: The user can run it in a terminal. A GET of the resource gives its settings.
  matches: ["rest -m post -u /subscriptions/1/x/listKeys?api-version=1", "rest -u https://shop.vault.azure.net/secrets/db?api-version=7.4", rest -m post -u /x/publishxml]
  misses: ["rest -u https://shop.vault.azure.net/secrets?api-version=7.4", "rest -u https://shop.vault.azure.net/secrets/db/versions"]
- commands: [rest]
  when: ['--url last /[^?]*(?:%[3-7]|\/\.\.?\/).*/']
  effect: ask
  why: the path is spelt so that it may lead elsewhere
  matches: ["rest -u https://shop.vault.azure.net/%73ecrets/db"]
  misses: ["rest -u /subscriptions?$filter=name%3Dshop"]
