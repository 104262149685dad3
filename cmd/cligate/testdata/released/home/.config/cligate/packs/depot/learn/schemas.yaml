- about: A crate as the depot lists it
  kinds: '"crate"'
  match: '^crate$'
  schema: 'run(["list"]) | fromjson | .items[0] | infer'
- about: The program's first line
  kinds: '"program"'
  match: '^program$'
  schema: '"depot" | installed | {description: (split("\n") | first)}'
