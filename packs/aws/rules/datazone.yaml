# The option can also come in a JSON or YAML document, or in a file whose name aws expands itself.
- commands: [datazone get-connection]
  when:
    - >-
      --with-secret
      or --cli-input-json !/fileb?:.*/ jq{.withSecret} or --cli-input-json /fileb?://(.*)/ content jq{.withSecret}
      or --cli-input-yaml !/fileb?:.*/ jq{.withSecret} or --cli-input-yaml /fileb?://(.*)/ content jq{.withSecret}
      or --cli-input-json /fileb?:.*[$~].*/ or --cli-input-yaml /fileb?:.*[$~].*/
  unless: [--no-with-secret]
  effect: prints-secret
  instead: Run it without --with-secret.
  matches: [datazone get-connection --with-secret]
  misses: [datazone get-connection]
