- commands: [crate seal]
  effect: changes-remote
  irreversible: true
