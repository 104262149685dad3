# Each listing is a slow process of its own, and one of them has resources of every kind.
- name: subscriptions
  about: Subscriptions of the login
  run: account list
  shape: '.[] | {name, id, default: .isDefault}'

- name: groups
  about: Resource groups
  run: group list
  shape: '.[] | {name, location}'

- name: resources
  about: Resources of every kind
  run: resource list
  shape: '.[] | {name, type, group: .resourceGroup, location}'
