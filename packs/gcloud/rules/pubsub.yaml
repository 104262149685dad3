# A message that has been acknowledged is not delivered again.
- commands: ["pubsub subscriptions {ack,seek}"]
  irreversible: true
- commands: [pubsub subscriptions pull]
  when: [--auto-ack]
  irreversible: true
  matches: [pubsub subscriptions pull jobs --auto-ack]
