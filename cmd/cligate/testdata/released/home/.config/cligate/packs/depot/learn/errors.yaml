- code: no-crate
  match: 'no such crate'
  means: The zone has no crate of that name.
  fix: See the names with `depot list`.
  guide: resize
  samples: ['depot: no such crate: x']
