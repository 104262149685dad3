# Entries that are older than the new period are deleted, and a lock cannot be lifted.
- commands: [logging buckets update]
  when: [--retention-days or --locked]
  irreversible: true
  matches: [logging buckets update _Default --retention-days 1]
