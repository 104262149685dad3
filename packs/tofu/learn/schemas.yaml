- about: The variables of the configuration here, or of the one in a folder (tfvars:FOLDER)
  kinds: |
    ["*.tf", "*.tofu", "*.tf.json" | ("", "*/", "*/*/") + . | files | ltrimstr($dir + "/") | select(startswith(".") | not)
      | "tfvars:" + sub("/?[^/]*$"; "") | rtrimstr(":")] | unique[]
  match: '^(tfvars|variables)(:|$)'
  # The CLI tells these only after it has started the providers, so the blocks are read by their layout.
  # A default can be a secret, and is left out.
  schema: |
    def arguments:
      (capture("(?m)^(?<indent>[ \\t]*)\\w").indent // "") as $indent
      | [scan("(?m)^\($indent)(\\w+)[ \\t]*=[ \\t]*(<<.*(?s:.*?)\\n\\s*[A-Z_]+$|.*(?:\\n+\($indent)[ \\t)\\]}].*)*)") | {(.[0]): .[1]}] | add // {}
      | if .description then .description |= ((capture("^(?<text>\"(?:[^\"\\\\]|\\\\.)*\")").text | fromjson?) // (split("\n")[1:-1] | join(" "))) end;
    def blocks:
      gsub("\r"; "") | gsub("(?ms)^[ \\t]*/\\*.*?\\*/"; "")
      | scan("(?ms)^[ \\t]*variable\\s+\"?([\\w-]+)\"?\\s*\\{(?:([^\\n]*)\\}[ \\t]*(?:(?:#|//)[^\\n]*)?$|(.*?)^\\})") | {(.[0]): (.[1] // .[2] // "" | arguments)};
    def tidy: gsub("\\s+"; " ") | ltrimstr(" ") | rtrimstr(" ");
    def property:
      (.type // "any" | gsub("(#|//).*"; "") | tidy) as $type
      | { type: {string: "string", number: "number", bool: "boolean", list: "array", set: "array", tuple: "array", map: "object", object: "object"}[$type | sub("\\W.*"; "")],
          description: (.description | if . then tidy end), "x-type": ($type | select(contains("(")) // null),
          "x-sensitive": (.sensitive | tostring | startswith("true") // null) }
      | del(.[] | nulls);
    ($kind | sub("^\\w+:?"; "./")) as $folder
    | [$folder + ("/*.tf", "/*.tofu", "/*.tf.json") | files] | select(length > 0)
    | [.[] | endswith(".json") as $json | read | ltrimstr("\ufeff") | if $json then fromjson.variable | objects else blocks end] | add // {}
    | {type: "object", properties: map_values(property), required: [to_entries[] | select(.value | has("default") | not).key]}

- about: The attributes of each resource type in the state
  kinds: '[run(["state", "list"])? | scan("(?m)^(?:module\\.[\\w-]+(?:\\[.*?\\])?\\.)*((?:data\\.)?\\w+)\\.")[0]] | unique[]'
  match: '^(data\.)?[a-z][a-z0-9]*_\w+$'
  # A provider's own schema comes only from running it, which asks.
  schema: |
    def shape:
      if type == "object" then {type: "object", properties: map_values(shape)}
      elif type == "array" then {type: "array"} + if length > 0 then {items: (.[0] | shape)} else {} end
      elif . == null or . == "<redacted>" then {}
      else {type: type} end;
    ($kind | ltrimstr("data.")) as $type | (if $type == $kind then ["managed", "resource"] else ["data", "data_source"] end) as [$mode, $part]
    | "For the provider's own schema, run `providers schema -json`, which asks, with the filter `.provider_schemas[].\($part)_schemas.\($type) // empty`." as $more
    | [run(["state", "pull"])? | fromjson? | .resources[]? | select(.type == $type and .mode == $mode) | .instances[].attributes | objects | shape]
    | if length == 0 then error("no \($kind) could be read from the state. " + $more) end
    | reduce .[] as $one ({}; . * $one)
    | .description = "The attributes as the state records them, computed ones included. It does not say which are required. " + $more

- about: The arguments of a built-in function
  kinds: '"function:NAME"'
  match: '^function:'
  schema: |
    def argument: {title: .name, "x-type": .type};
    run(["metadata", "functions", "-json"]) | fromjson.function_signatures[$kind | ltrimstr("function:")] | values
    | { description, type: "array", prefixItems: [.parameters[]? | argument], minItems: (.parameters | length), "x-returns": .return_type }
      + if .variadic_parameter then {items: (.variadic_parameter | argument)} else {maxItems: (.parameters | length)} end
