# A data protection policy hides these values.
- commands: ["logs {get-log-events,get-log-record,filter-log-events}"]
  when: ["--unmask or @input jq{.unmask}"]
  unless: [--no-unmask]
  effect: prints-secret
  instead: Run it without --unmask.
  matches: [logs get-log-events --unmask]
  misses: [logs get-log-events]
- commands: [logs start-query]
  when: ['@loaded /(?i).*unmask\W*\(.*/ or @input jq{.queryString} /(?i).*unmask\W*\(.*/']
  effect: prints-secret
  instead: Run the query without unmask().
  matches: [logs start-query --query-string 'fields unmask(@message)']
  misses: [logs start-query --query-string 'fields @message']

- commands: [logs start-live-tail]
  when: [--mode last /interactive/]
  terminal: true
  instead: Use logs tail --follow with a short timeout.
  matches: [logs start-live-tail --mode interactive]
