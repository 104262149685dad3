- about: The arguments of a server's command, such as arguments:set or arguments:client|kill
  kinds: '"arguments:set"'
  match: '^arguments:'
  schema: |
    def argument: {description: ([.token, .type, (.flags // [])[]] | map(strings) | join(", "))}
      + if .arguments then {properties: (.arguments | map({(.name): argument}) | add)} else {} end;
    run(["--json", "command", "docs", ($kind | ltrimstr("arguments:"))]) | fromjson | .[]
    | {type: "object", description: .summary, properties: ((.arguments // []) | map({(.name): argument}) | add // {}),
       required: [.arguments[]? | select(.flags // [] | index("optional") | not).name]}
