- name: crates
  about: Crates in the zone
  run: list
  shape: '.items[] | {name, state}'
  when: 'fact("target")'
