- about: A chart's definition
  kinds: '"Chart.yaml"'
  match: '(?i)^chart(\.ya?ml)?$'
  schema: |
    def text($about): {type: "string", description: $about};
    def list($items): {type: "array", $items};
    {type: "string"} as $text
    | {type: "object", required: ["apiVersion", "name", "version"], properties: {
        apiVersion: text("v2, or v1 in an old chart"), name: $text,
        version: text("The chart's own version, such as 1.2.0"),
        appVersion: text("The version of what it installs. Quote it, or 1.10 is read as a number"),
        kubeVersion: text("The Kubernetes versions that it may be installed on, such as >=1.30.0-0"),
        type: {enum: ["application", "library"], description: "A library only lends templates, and cannot be installed"},
        description: $text, keywords: list($text), home: text("A URL"), icon: text("A URL"), sources: list(text("A URL")),
        deprecated: {type: "boolean"}, annotations: {type: "object", additionalProperties: $text},
        maintainers: list({type: "object", required: ["name"], properties: {name: $text, email: $text, url: $text}}),
        dependencies: list({type: "object", required: ["name"], properties: {
          name: $text, version: text("A version or a range, such as ~1.2.0"),
          repository: text("An https://, oci:// or file:// URL, or @NAME of a repository that was added"),
          alias: text("The name to use in its place, in the values too"),
          condition: text("The path of a value that turns it on or off, such as redis.enabled"),
          tags: (list($text) + {description: "Keys under the value tags that turn it on or off"}),
          "import-values": (list({type: ["string", "object"]}) + {description: "Its values to copy up: a key of its exports, or {child, parent}"})}})}}

- about: The values of a chart, as values:./FOLDER or values:REPO/CHART
  kinds: '("", "*/", "charts/*/") + "Chart.yaml" | files | exists | ltrimstr($dir + "/") | "values:./" + rtrimstr("Chart.yaml") | sub("/$"; "")'
  # A chart's own schema often covers only some of its values, so it is laid over what the defaults show.
  schema: |
    def only:
      [("", "*/", "charts/*/") + "Chart.yaml" | files | exists | "./" + (ltrimstr($dir + "/") | rtrimstr("Chart.yaml"))]
      | if length == 1 then .[0] else error("\(length) charts are here: name one, as values:./FOLDER or values:REPO/CHART") end;
    ($kind | if test("^values(\\.ya?ml)?$") then only
      elif test("^values:[^-]") then ltrimstr("values:")
      else sub("/values\\.ya?ml$"; "") | select([. + "/Chart.yaml" | files | exists] != []) end) as $chart
    | run(["show", "values", $chart])
    | (first(fromyaml | objects) // {} | infer)
      * ([$chart + "/values.schema.json" | files | read | ltrimstr("\ufeff") | fromjson | objects][0] // {})
