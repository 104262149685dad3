# Otherwise restore-secret brings it back for at least a week.
- commands: [secretsmanager delete-secret]
  when: ["--force-delete-without-recovery or @input jq{.ForceDeleteWithoutRecovery}"]
  irreversible: true
  matches: [secretsmanager delete-secret --secret-id db --force-delete-without-recovery]
  misses: [secretsmanager delete-secret --secret-id db]
